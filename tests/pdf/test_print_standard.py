"""No text is missing, clipped or overprinted, on either paper."""

import re
from dataclasses import replace
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
import weasyprint
from PIL import ImageOps

from generator.games.ship import Ship
from generator.html.documents import (
    build_encounter,
    build_fleet_book,
    build_handout,
    build_roster,
    build_screen,
    concatenate_documents,
)
from generator.pdf import chunked_documents
from generator.pdf.chunked_documents import render_encounter_pdf, render_roster_pdf
from generator.pdf.layout import lay_out_batch, write_tagged_pdf
from generator.pdf.renderer import render_pdf
from generator.rulesets import get_ruleset
from tests.support import RULESETS
from tests.support.documents import build_large_scene, list_bundled_ships, load_example_scene
from tests.support.extremes import MAX_LENGTH_TEXTS, build_extreme_ships, override_every_rule
from tests.support.pdfs import (
    MARGIN,
    extract_pdf_lines,
    extract_pdf_text,
    list_page_texts,
    open_pdf,
    render_and_validate_pdf,
)

LOG_ROW_HEIGHT = 20

on_both_papers = pytest.mark.parametrize("paper", ["letter", "a4"])


def assert_pairs_fit_first_page(document):
    pairs_text, readouts_text, *_ = list_page_texts(render_and_validate_pdf(document))
    assert pairs_text.startswith("ENCOUNTER · REFEREE ONLY")
    assert readouts_text.startswith("ENCOUNTER · REFEREE ONLY What the players are shown")


def copy_bundled_ship(ruleset, index, values):
    base_ship = list_bundled_ships(ruleset)[index]
    return Ship(ruleset.ship_schema, base_ship.explicit_values | values)


@on_both_papers
def test_bundled_handouts_fit_one_page(ruleset, paper):
    for ship in list_bundled_ships(ruleset):
        render_and_validate_pdf(build_handout(ruleset, ship, {}, paper), page_count=1)


@on_both_papers
def test_handout_fits_one_page_with_maximum_field_values(ruleset, paper):
    for ship in build_extreme_ships(ruleset):
        render_and_validate_pdf(build_handout(ruleset, ship, {}, paper), page_count=1)


@on_both_papers
def test_handout_fits_one_page_with_maximum_text_and_every_house_rule(ruleset, paper):
    ship = copy_bundled_ship(ruleset, -1, MAX_LENGTH_TEXTS)
    document = build_handout(ruleset, ship, override_every_rule(ruleset), paper)
    text = " ".join(extract_pdf_text(render_and_validate_pdf(document, page_count=1)).split())
    assert all(field.label in text for field in ruleset.rules.fields.values())


@on_both_papers
@pytest.mark.parametrize("character", ["W", "艦"])
def test_handout_fits_one_page_with_wide_characters(ruleset, paper, character):
    ship = copy_bundled_ship(ruleset, -1, {"name": character * 120, "notes": character * 600})
    render_and_validate_pdf(build_handout(ruleset, ship, {}, paper), page_count=1)


def test_chart_labels_stay_inside_the_margins_with_irregular_reaches():
    ruleset = get_ruleset("ct-simple")
    rules = {"standard_close": 1234, "standard_very_long": 1_234_567}
    ship = copy_bundled_ship(ruleset, 0, {"sensors": "standard"})
    render_and_validate_pdf(build_handout(ruleset, ship, rules, "a4"), page_count=1)


@on_both_papers
def test_overflowing_text_continues_on_a_second_page(paper):
    ship = copy_bundled_ship(RULESETS[0], 0, {"notes": "Overlong notes. " * 400})
    render_and_validate_pdf(build_handout(RULESETS[0], ship, {}, paper), page_count=2)


@on_both_papers
def test_contact_log_shrinks_before_page_overflow(paper):
    page_counts = set()
    for sentence_count in range(60, 330, 12):
        ship = copy_bundled_ship(RULESETS[0], 0, {"notes": "Overlong notes. " * sentence_count})
        data = render_pdf(build_handout(RULESETS[0], ship, {}, paper))
        assert "Round Bogey Range State Lock" in extract_pdf_lines(data, page_index=-1)
        page_counts.add(len(pypdfium2.PdfDocument(data)))
    assert page_counts == {1, 2}


@on_both_papers
def test_contact_log_ends_with_a_whole_row_at_the_bottom_margin(ruleset, paper):
    data = render_pdf(build_handout(ruleset, list_bundled_ships(ruleset)[0], {}, paper))
    # At this scale, a pixel is a point. The footer is to the left of the cropped area.
    image = pypdfium2.PdfDocument(data)[0].render(scale=1).to_pil()
    ink = ImageOps.invert(image.crop((300, 0, *image.size)))
    *_, ink_bottom = ink.getbbox()
    left, _, right, _ = ink.crop((0, ink_bottom - 1, ink.width, ink_bottom)).getbbox()
    assert 40 <= image.height - ink_bottom <= 44 + LOG_ROW_HEIGHT
    # The last ink is a horizontal line, and not the ends of vertical ones.
    assert right - left > ink.width - 2 * MARGIN


def test_handouts_laid_out_together_equal_those_laid_out_alone(ruleset):
    values = [
        {},
        {"notes": "Overlong notes. " * 400},
        {"name": "Звезда <b> 宇宙"},
        MAX_LENGTH_TEXTS,
    ]
    handouts = [
        build_handout(ruleset, copy_bundled_ship(ruleset, index, item), {}, "a4")
        for index, item in enumerate(values)
    ]
    source = concatenate_documents(handouts).render_print_source()
    layouts = list(lay_out_batch(source, [handout.title for handout in handouts]))
    assert [len(layout.pages) for layout in layouts] == [1, 2, 1, 1]
    # Comparing the files directly would make pytest diff them on failure.
    matches = map(
        bytes.__eq__, map(write_tagged_pdf, layouts), map(render_pdf, handouts), strict=True
    )
    assert list(matches) == [True] * len(handouts)


def test_bundled_pages_need_only_the_common_fonts(ruleset):
    ships, paper = list_bundled_ships(ruleset), "a4"
    for document in (
        build_handout(ruleset, ships[-1], {}, paper),
        build_screen(ruleset, {}, paper),
    ):
        with open_pdf(render_pdf(document)) as pdf:
            names = {character["fontname"].partition("+")[2] for character in pdf.chars}
        assert names == {"Bogey", "Bogey Semi-Bold"}


@on_both_papers
def test_screen_has_one_page_for_each_panel(ruleset, paper):
    for rules in ({}, override_every_rule(ruleset)):
        document = build_screen(ruleset, rules, paper)
        render_and_validate_pdf(document, page_count=document.body.count("<section"))


def test_readings_page_labels_each_setting(ruleset):
    *_, readings = build_screen(ruleset, {}, "letter").body.split("<section")
    for name, field in ruleset.rules.fields.items():
        assert f">{field.label}</th>" in readings
        assert f"setting {name}" not in readings


def test_text_has_no_trailing_space_that_would_break_its_last_line(ruleset):
    """If a last line fits except for a trailing space, WeasyPrint breaks it after one word."""
    for rules in ({}, override_every_rule(ruleset)):
        screen = build_screen(ruleset, rules, "letter")
        handouts = build_fleet_book(ruleset, list_bundled_ships(ruleset), rules, "letter")
        assert re.findall(r".*\s</(?:p|td|h2)>", screen.body + handouts.body) == []


def test_player_pages_do_not_mention_fan_references(ruleset):
    handouts = build_fleet_book(ruleset, list_bundled_ships(ruleset), {}, "letter")
    assert "fan reference" not in handouts.body.lower()


@on_both_papers
def test_roster_repeats_its_header_and_footer(ruleset, paper):
    ships = (list_bundled_ships(ruleset) * 6)[:30] + build_extreme_ships(ruleset)
    data = render_and_validate_pdf(build_roster(ruleset, ships, {}, paper))
    lines = extract_pdf_lines(data, page_index=1)
    assert any(line.startswith("Ship ") for line in lines[:3])
    assert lines[-1].startswith("Referee only")


@on_both_papers
def test_chunked_roster_equals_unchunked_roster(paper, monkeypatch):
    ruleset = RULESETS[1]
    ships = [copy_bundled_ship(ruleset, 0, {"name": f"No. {number}"}) for number in range(70)]
    expected = extract_pdf_text(render_roster_pdf(ruleset, ships, {}, paper))
    monkeypatch.setattr(chunked_documents, "_ROSTER_CHUNK_SIZE", 40)
    assert extract_pdf_text(render_roster_pdf(ruleset, ships, {}, paper)) == expected


@on_both_papers
def test_example_encounter_fits_one_page(ruleset, paper):
    document = build_encounter(load_example_scene(ruleset.name), paper)
    assert_pairs_fit_first_page(document)


@on_both_papers
@pytest.mark.parametrize(("our_count", "their_count"), [(2, 3), (1, 12), (12, 1)])
def test_encounter_fits_one_page_for_up_to_twelve_pairs(ruleset, paper, our_count, their_count):
    scene = build_large_scene(ruleset, our_count, their_count)
    assert_pairs_fit_first_page(build_encounter(scene, paper))


@on_both_papers
def test_twelve_mgt2_pairs_fit_one_page_with_every_alternative(paper):
    example = load_example_scene("mgt2-convoy")
    our_ship, _, nightjar, _ = example.participants
    theirs = [replace(nightjar, position=5, ship_count=2) for _ in range(12)]
    scene = replace(example, participants=[our_ship, *theirs], pair_distances={})
    assert_pairs_fit_first_page(build_encounter(scene, paper))


@on_both_papers
def test_larger_encounter_repeats_its_header(paper):
    scene = build_large_scene(get_ruleset("mgt2"), 2, 10)
    data = render_and_validate_pdf(build_encounter(scene, paper))
    assert extract_pdf_lines(data, page_index=1)[0].startswith("Their ship")


@pytest.mark.parametrize(("our_count", "their_count"), [(3, 24), (1, 40)])
def test_chunked_encounter_equals_unchunked_encounter(our_count, their_count, monkeypatch):
    scene = build_large_scene(get_ruleset("d6"), our_count, their_count)
    expected = list_page_texts(render_pdf(build_encounter(scene, "a4")))
    monkeypatch.setattr(chunked_documents, "_ENCOUNTER_CHUNK_SIZE", 40)
    assert list_page_texts(render_encounter_pdf(scene, "a4")) == expected


def test_encounter_loses_no_text_with_maximum_notes_and_clues(ruleset):
    example = load_example_scene(ruleset.name)
    ships = [replace(ship, field_overrides=MAX_LENGTH_TEXTS) for ship in example.participants]
    notes = MAX_LENGTH_TEXTS["gm_notes"] * 3
    scene = replace(example, participants=ships, pair_distances={}, gm_notes=notes)
    render_and_validate_pdf(build_encounter(scene, "letter"))


@on_both_papers
def test_pdf_has_title_language_tags_and_embedded_fonts(paper):
    ship = list_bundled_ships(RULESETS[0])[0]
    with pikepdf.open(BytesIO(render_pdf(build_handout(RULESETS[0], ship, {}, paper)))) as pdf:
        assert ship.name in str(pdf.docinfo.Title)
        assert (pdf.Root.Lang, pdf.Root.MarkInfo.Marked) == ("en", True)
        assert round(float(pdf.pages[0].MediaBox[2])) == {"letter": 612, "a4": 595}[paper]
        fonts = [font.DescendantFonts[0] for font in pdf.pages[0].Resources.Font.values()]
        assert len(fonts) == 2
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)


def test_minimal_default_styles_equal_weasyprint_defaults(ruleset, monkeypatch):
    """A failure means that a template has an element that elements.css lacks."""
    ships = list_bundled_ships(ruleset)
    documents = [
        build_handout(ruleset, ships[-1], {}, "letter"),
        build_screen(ruleset, {}, "letter"),
        build_roster(ruleset, ships, {}, "letter"),
        build_encounter(load_example_scene(ruleset.name), "letter"),
    ]

    def read_content_streams(document):
        with pikepdf.open(BytesIO(render_pdf(document))) as pdf:
            return [page.Contents.read_bytes() for page in pdf.pages]

    actual = list(map(read_content_streams, documents))
    monkeypatch.setattr("generator.pdf.layout._MinimalUserAgentHTML", weasyprint.HTML)
    assert actual == list(map(read_content_streams, documents))
