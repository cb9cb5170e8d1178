"""Lookup, Contacts and Upgrades fit a laptop's window, and print legibly in LibreOffice."""

from itertools import product
from random import Random

import pdfplumber
import pytest

from generator.catalog.scene_loader import load_scene
from generator.formula.fields import Scope
from generator.formula.formatting import format_percent
from generator.model.query import Query
from generator.paper import PAPER_SIZES
from generator.rulesets import get_ruleset
from generator.workbook.sheets.contacts.layout import CONTACT_ROWS
from generator.workbook.sheets.contacts.results import get_result_texts
from generator.workbook.text_size import INDENT_WIDTH, LINE_HEIGHT, count_lines
from tests.support import QUERY_PARSER, ROOT, RULESETS
from tests.support.scenes import generate_scene
from tests.support.sheets import Book, convert_with_libreoffice, create_workbook

LIVE_SHEETS = ("Lookup", "Contacts", "Upgrades")
MIN_FONT_SIZE = 7.5
# LibreOffice's window at 1366 px, less its row numbers, scroll bar and sidebar. A digit is 7 px
# wide in Calibri, and this wide where DejaVu Sans replaces that font.
MAX_GRID_PIXELS, PIXELS_PER_DIGIT = 1267, 9.85
LONG_EDGE_POINTS = {"letter": 792, "a4": 842}


def serialize_live_sheets(book):
    """Return `book` as a file in which only the `LIVE_SHEETS` print."""
    for sheet in book.book:
        if sheet.title not in LIVE_SHEETS:
            # LibreOffice prints even a hidden sheet if it has a print area.
            sheet.sheet_state, sheet.print_area = "hidden", None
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
        # Contacts and Upgrades may take a second page, which repeats their headings.
        assert titles[:2] == [ruleset.title.split()[0], "Contacts"]
        assert set(titles[2:]) - {"Contacts", "From"} == {"Upgrades"}
        for page in pdf.pages:
            assert round(page.width) == LONG_EDGE_POINTS[paper]
            assert all(character["upright"] for character in page.chars)
            assert min(round(character["size"], 1) for character in page.chars) >= MIN_FONT_SIZE
            assert "#" not in {character["text"] for character in page.chars}


def test_contacts_cells_fit_every_throw_and_note_without_shrinking(ruleset):
    sheet = Book(create_workbook(ruleset)).book["Contacts"]
    assert not any(cell.alignment.shrink_to_fit for row in sheet.iter_rows() for cell in row)
    widths = [column.width for column in sheet.column_dimensions.values() if not column.hidden]
    line_count = sheet.row_dimensions[CONTACT_ROWS[0] + 1].height // LINE_HEIGHT
    rng, contact = Random(0), {Scope.LOCAL: {"count": 12, "lock": False}}
    for pair in (pair for _ in range(30) for pair in generate_scene(ruleset, rng).iterate_pairs()):
        for observer, _, query in pair:
            texts = get_result_texts(ruleset, observer.side)
            row = Query(ruleset, query.ship, {**query.inputs, **contact})
            throw, note = row[texts.throw] or "", row[texts.note] or ""
            assert count_lines(throw, widths[2] - INDENT_WIDTH, is_bold=True) <= line_count, throw
            assert count_lines(note, sum(widths[3:]) - INDENT_WIDTH) <= line_count, note


def test_chance_on_contacts_has_its_own_heading():
    scene = load_scene(ROOT / "examples/d6.yaml", QUERY_PARSER, [])
    book = Book(create_workbook(scene.ruleset, scene=scene), results=True)
    column = [row[1] for row in book.list_rows("Contacts")]
    heading, *percents = filter(None, column)
    assert heading == "Chance"
    assert percents[0] == format_percent(book["contact_1_we_find"])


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
