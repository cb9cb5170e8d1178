"""The web pages, printed by Chromium and Firefox with the print dialog's defaults."""

import pypdfium2
import pytest

from generator.html.documents import (
    build_encounter,
    build_fleet_book,
    build_roster,
    build_screen,
)
from generator.html.standalone import render_standalone_html
from generator.paper import PAPER_SIZES
from generator.presentation.colours import tint_colour
from generator.rulesets import get_ruleset
from tests.support.browsers import launch_browser
from tests.support.documents import build_large_scene, list_bundled_ships, load_example_scene
from tests.support.extremes import build_extreme_ships, override_every_rule
from tests.support.pdfs import assert_text_is_complete, assert_words_are_legible, open_pdf

on_both_papers = pytest.mark.parametrize("paper", PAPER_SIZES)


@pytest.fixture(scope="module")
def print_in_chromium(browser):
    tab = browser.new_context(offline=True).new_page()

    def print_file(path, paper, is_landscape):
        tab.goto(path.as_uri())
        tab.evaluate("document.fonts.ready")
        return tab.pdf(format=paper, landscape=is_landscape, print_background=False)

    return print_file


@pytest.fixture(scope="module")
def print_in_firefox():
    def print_file(path, paper, is_landscape):
        firefox.open_url(path)
        # On a busy machine, Firefox's `document.fonts.ready` sometimes never resolves.
        firefox.evaluate_script("Promise.all([...document.fonts].map(f => f.load())).then(() => 1)")
        orientation = "landscape" if is_landscape else "portrait"
        return firefox.print_pdf(paper, orientation=orientation, background=False)

    with launch_browser("firefox") as firefox:
        yield print_file


@pytest.fixture(params=["chromium", "firefox"])
def print_document(request, tmp_path):
    """Provide a function that prints a document, by default on the paper that it is built for."""
    print_file = request.getfixturevalue(f"print_in_{request.param}")

    def print_document(document, paper=None):
        path = tmp_path / "page.html"
        path.write_bytes(render_standalone_html(document))
        return print_file(path, paper or document.paper, document.is_landscape)

    return print_document


def read_page_texts(data):
    """PDFium gives no word boxes, and is many times faster than pdfplumber."""
    texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    # U+FFFE stands for a hyphen at the end of a line.
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def validate_pages(data, document, measured_pages=slice(1)):
    """Return the text of each page, after asserting that none is lost and each has the footer.

    The words of `measured_pages` must also be inside the margins, and must not overlap.
    """
    texts = read_page_texts(data)
    assert_text_is_complete(document, "".join(texts))
    assert [document.footer in text for text in texts] == [True] * len(texts)
    with open_pdf(data) as pdf:
        for page in pdf.pages[measured_pages]:
            assert_words_are_legible(page)
    return texts


@on_both_papers
def test_each_handout_is_one_page(ruleset, paper, print_document):
    ships = list_bundled_ships(ruleset) + build_extreme_ships(ruleset)
    data = print_document(document := build_fleet_book(ruleset, ships, {}, paper))
    assert len(validate_pages(data, document, slice(-3, None))) == len(ships)


@on_both_papers
def test_each_panel_is_one_page(ruleset, paper, print_document):
    # House rules lengthen the footer and the prose, and Letter is the narrower landscape page.
    rules = override_every_rule(ruleset) if paper == "letter" else {}
    data = print_document(document := build_screen(ruleset, rules, paper))
    assert len(validate_pages(data, document, slice(None))) == document.body.count("<section")


@pytest.mark.parametrize(("paper", "printer_paper"), [("letter", "a4"), ("a4", "letter")])
def test_page_count_is_the_same_on_the_other_paper(paper, printer_paper, print_document):
    ruleset = get_ruleset("mgt2")
    handouts = build_fleet_book(ruleset, list_bundled_ships(ruleset)[:2], {}, paper)
    for document, page_count in ((handouts, 2), (build_screen(ruleset, {}, paper), 4)):
        texts = read_page_texts(print_document(document, printer_paper))
        assert [document.footer in text for text in texts] == [True] * page_count


def test_shading_is_printed_although_backgrounds_are_off(print_document):
    ruleset = get_ruleset("mgt2")
    data = print_document(build_fleet_book(ruleset, list_bundled_ships(ruleset)[:1], {}, "a4"))
    image = pypdfium2.PdfDocument(data)[0].render().to_pil().convert("RGB")
    colours = {f"#{bytes(colour).hex()}" for count, colour in image.getcolors(2**24) if count > 500}
    assert colours >= {ruleset.accent, tint_colour(ruleset.accent, 0.24)}


@on_both_papers
def test_roster_repeats_its_header_and_footer(paper, print_document):
    ruleset = get_ruleset("d6")
    ships = list_bundled_ships(ruleset) * 2 + build_extreme_ships(ruleset)
    data = print_document(document := build_roster(ruleset, ships, {}, paper))
    texts = validate_pages(data, document)
    assert len(texts) > 1
    assert all("Referee only" in text and ruleset.roster.header[0] in text for text in texts)


def test_encounter_has_its_pairs_on_one_page(ruleset, print_document):
    for scene in (load_example_scene(ruleset.name), build_large_scene(ruleset, 1, 12)):
        data = print_document(document := build_encounter(scene, "letter"))
        assert "What the players are shown" in validate_pages(data, document)[1]


def test_long_encounter_names_our_ship_on_every_page_of_pairs(print_document):
    document = build_encounter(build_large_scene(get_ruleset("mgt2"), 3, 10), "letter")
    texts = validate_pages(print_document(document), document)
    pages_of_pairs = [text for text in texts if "sees us" in text or "Ours:" in text]
    assert len(pages_of_pairs) > 2
    for text in pages_of_pairs:
        assert text.index("Ours:") < text.index("sees us")
        assert text.rindex("Ours:") < text.rindex("sees us")
