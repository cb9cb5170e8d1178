"""The HTML pages, in Chromium."""

import re
from base64 import b64decode
from io import BytesIO

from fontTools.ttLib import TTFont

from generator.html.documents import build_encounter, build_handout, build_roster, build_screen
from generator.html.standalone import render_standalone_html
from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG
from tests.support.documents import load_example_scene
from tests.support.extremes import build_extreme_ships


def generate_documents(ruleset):
    ships = [BUNDLED_CATALOG.list_ships(ruleset.game)[1], *build_extreme_ships(ruleset)]
    yield from (build_handout(ruleset, ship, {}, "letter") for ship in ships)
    yield build_screen(ruleset, {}, "letter")
    yield build_roster(ruleset, ships, {}, "letter")
    yield build_encounter(load_example_scene(ruleset.name), "letter")


def test_embedded_fonts_keep_their_licence(ruleset):
    html = render_standalone_html(build_screen(ruleset, {}, "letter")).decode()
    fonts = [TTFont(BytesIO(b64decode(data))) for data in re.findall(r'base64,([^"]+)', html)]
    assert len(fonts) == 2
    for font in fonts:
        assert "Open Font License" in font["name"].getDebugName(13)
        assert font["name"].getDebugName(14).startswith("http")


def test_pages_are_self_contained_and_fit_a_phone(ruleset, browser, tmp_path):
    tab = browser.new_context(offline=True).new_page()
    requested_urls = []
    tab.on("request", lambda request: requested_urls.append(request.url))
    path = tmp_path / "page.html"
    for document in generate_documents(ruleset):
        path.write_bytes(render_standalone_html(document))
        tab.goto(path.as_uri())
        assert (
            tab.evaluate("document.fonts.ready.then(f => [...f].map(face => face.status))")
            == ["loaded"] * 2
        )
        for width in (360, 800, 1280):
            tab.set_viewport_size({"width": width, "height": 740})
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, document.title
    assert {url for url in requested_urls if not url.startswith("data:")} == {path.as_uri()}


def open_on_phone(browser, document):
    tab = browser.new_context(offline=True, viewport={"width": 360, "height": 740}).new_page()
    tab.set_content(render_standalone_html(document).decode())
    return tab


def test_contact_log_accepts_typing_on_a_phone(browser):
    ruleset = get_ruleset("mgt2")
    ship = BUNDLED_CATALOG.list_ships(ruleset.game)[0]
    tab = open_on_phone(browser, build_handout(ruleset, ship, {}, "letter"))
    log = tab.get_by_role("textbox", name="Contacts")
    log.fill("Round 2: a corsair at Long")
    assert log.input_value() == "Round 2: a corsair at Long"
    assert not tab.locator(".log-header").is_visible()
    tab.emulate_media(media="print")
    assert tab.locator(".log-header").is_visible()


def test_merged_cell_is_headed_by_its_first_and_last_column(browser):
    tab = open_on_phone(browser, build_screen(get_ruleset("mgt2"), {}, "letter"))
    bar = tab.get_by_text("Full: single heat sources")
    heading = bar.evaluate("cell => getComputedStyle(cell, '::before').content")
    assert heading == '"Adjacent through Short (to 1,250 km)"'
