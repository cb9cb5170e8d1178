"""Lookup, Contacts and Upgrades fit a laptop's window, and print legibly in LibreOffice."""

from itertools import product

import pdfplumber
import pytest

from generator.catalog.scene_loader import load_scene
from generator.paper import PAPER_SIZES
from generator.rulesets import get_ruleset
from tests.support import QUERY_PARSER, ROOT, RULESETS
from tests.support.sheets import Book, convert_with_libreoffice, create_workbook

LIVE_SHEETS = ("Lookup", "Contacts", "Upgrades")
MIN_FONT_SIZE = 7.5
# A window of 1366 px, less its row numbers and scroll bar. A digit of Calibri 11 is 7 px wide.
MAX_GRID_PIXELS, PIXELS_PER_DIGIT = 1300, 7
LONG_EDGE_POINTS = {"letter": 792, "a4": 842}


def serialize_live_sheets(book):
    """Return `book` as a file in which only the `LIVE_SHEETS` print."""
    for sheet in book.book:
        sheet.sheet_state = "visible" if sheet.title in LIVE_SHEETS else "hidden"
        # LibreOffice prints even a hidden sheet if it has a print area.
        sheet.print_area = None
    return book.to_bytes()


@pytest.fixture(scope="module")
def pdf_paths(tmp_path_factory):
    """The live sheets, filled from each ruleset's example scene, by ruleset and paper."""
    keys, workbooks = list(product(RULESETS, PAPER_SIZES)), []
    for ruleset, paper in keys:
        scene = load_scene(ROOT / "examples" / f"{ruleset.name}.yaml", QUERY_PARSER, [])
        book = Book(
            create_workbook(ruleset, [scene.participants[0].ship], paper=paper, scene=scene)
        )
        workbooks.append(serialize_live_sheets(book))
    paths = convert_with_libreoffice(workbooks, tmp_path_factory.mktemp("pdfs"), "pdf")
    return dict(zip(keys, paths, strict=True))


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_printed_text_is_legible(pdf_paths, ruleset, paper):
    with pdfplumber.open(pdf_paths[ruleset, paper]) as pdf:
        titles = [page.extract_text_simple().split()[0] for page in pdf.pages]
        # Upgrades may take a second page, which repeats its heading.
        assert titles[:2] == [ruleset.title.split()[0], "Contacts"]
        assert set(titles[2:]) == {"Upgrades"}
        for page in pdf.pages:
            assert round(page.width) == LONG_EDGE_POINTS[paper]
            assert all(character["upright"] for character in page.chars)
            assert min(round(character["size"], 1) for character in page.chars) >= MIN_FONT_SIZE
            assert "#" not in {character["text"] for character in page.chars}


@pytest.mark.parametrize("conditions", ["ideal", "extreme"])
def test_contacts_is_legible_with_every_outcome_of_a_group(conditions, tmp_path):
    book = Book(create_workbook(get_ruleset("cold-dark")))
    book["everyone_conditions"] = conditions
    for number, name in enumerate(("Raider", "Grit Mule", "Pale Lantern"), 1):
        book[f"contact_{number}_ship"], book[f"contact_{number}_count"] = name, 4
    (path,) = convert_with_libreoffice([serialize_live_sheets(book)], tmp_path, "pdf")
    with pdfplumber.open(path) as pdf:
        contacts = pdf.pages[1]
        assert "Read a scan" in contacts.extract_text()
        assert min(round(character["size"], 1) for character in contacts.chars) >= MIN_FONT_SIZE


def test_chart_labels_abbreviate_distances(pdf_paths):
    with pdfplumber.open(pdf_paths[get_ruleset("ct-simple"), "letter"]) as pdf:
        text = pdf.pages[0].extract_text()
    assert ("Close, to 100k" in text, "100,000" in text, "100000" in text) == (True, True, False)


def test_visible_columns_fit_a_laptop_window(ruleset):
    workbook = Book(create_workbook(ruleset)).book
    for sheet in (workbook[title] for title in LIVE_SHEETS):
        columns = sheet.column_dimensions.values()
        assert sum(column.max - column.min + 1 for column in columns) >= sheet.max_column
        widths = [column.width for column in columns if not column.hidden]
        assert sum(widths) * PIXELS_PER_DIGIT <= MAX_GRID_PIXELS
