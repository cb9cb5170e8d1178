"""axe-core and the layout on every screen, and the main path by keyboard alone."""

import pytest
from playwright.sync_api import expect

from generator.games import GAMES
from tests.support import ROOT
from tests.support.app_screens import AppScreens, get_game_title

AXE_PATH = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FIND_OVERFLOWS = """
[...document.querySelectorAll("html, .pane-body, .pane > header, .start-screen, .dialog-body")]
  .filter((element) => element.scrollWidth > element.clientWidth)
  .map((element) => `${element.tagName} ${element.className} is too wide`)
"""
MAX_TAB_COUNT = 80


def find_violations(page):
    result = page.evaluate("axe.run({preload: false, iframes: false, resultTypes: ['violations']})")
    return page.evaluate(FIND_OVERFLOWS) + [
        (item["id"], item["nodes"][0]["html"])
        for item in result["violations"]
        if item["impact"] in ("serious", "critical")
    ]


def visit_screens(app, game):
    """Go to each screen of `game`, and yield its name."""
    app.start_campaign(game)
    app.click_button("Paste a ship")
    if app.find_button("Try an example").is_visible():
        app.click_button("Try an example")
        expect(app.dialog).to_contain_text("1 ship found")
    yield "import"
    app.click_button("Close")
    app.click_button("New ship")
    app.set_field("Name", "Red Harrier")
    expect(app.form.locator("[aria-invalid]").first).to_be_visible()
    for view in ("Ships", "Scenes", "House rules", "Print and export"):
        app.select_view(view)
        for pane_button in app.page.locator(".workspace > .segments button:visible").all() or [
            None
        ]:
            if pane_button:
                pane_button.click()
            if (card := app.form.locator(".participant [aria-expanded]").last).is_visible():
                card.click()
            expect(app.page.locator(".progress")).to_have_count(0)
            yield view
    app.choose_menu_item("About and licences")
    yield "licences"
    app.click_button("Close")
    app.show_start_screen()
    yield "start"


@pytest.mark.parametrize(("width", "color_schemes"), [(360, "dark light"), (1366, "light dark")])
def test_no_screen_has_a_serious_violation(browser, app_path, width, color_schemes):
    viewport = {"width": width, "height": 740}
    with browser.new_context(viewport=viewport, has_touch=width == 360) as context:
        app = AppScreens(context, app_path.as_uri())
        app.page.evaluate(AXE_PATH.read_text(encoding="utf-8"))
        # Each game's accent colour is checked in both schemes, over the two widths.
        for game, color_scheme in zip(GAMES, color_schemes.split() * len(GAMES), strict=False):
            app.page.emulate_media(color_scheme=color_scheme)
            for screen in visit_screens(app, game):
                assert find_violations(app.page) == [], (game, screen)


def press_button(page, text):
    """Press Tab until the focus is on the element whose text starts with `text`, and then Enter."""
    for _ in range(MAX_TAB_COUNT):
        if page.evaluate("document.activeElement.closest('button')?.textContent ?? ''").startswith(
            text
        ):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"{MAX_TAB_COUNT} presses of Tab do not reach {text!r}")


def test_main_path_needs_only_the_keyboard(browser, app_path):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        app = AppScreens(context, app_path.as_uri())
        expect(app.page.locator(".game").first).to_be_visible()
        press_button(app.page, get_game_title("d6"))
        press_button(app.page, "Paste a ship")
        expect(app.dialog.locator("textarea")).to_be_focused()
        app.page.keyboard.type("Craft: Petrel\nSensors:\nScan: 35/1D")
        expect(app.find_button("Add 1 ship")).to_be_enabled()
        press_button(app.page, "Add 1 ship")
        expect(app.find_button("Print")).to_be_focused()
        with app.page.expect_popup() as popup:
            app.page.keyboard.press("Enter")
        expect(popup.value.locator("h1")).to_have_text("Petrel")
        popup.value.close()
        press_button(app.page, "Scenes")
        press_button(app.page, "Add a ship")
        expect(app.page.get_by_label("Find a ship")).to_be_focused()
        app.page.keyboard.type("petr\n")
        expect(app.page.locator(".pair").last).to_contain_text("Petrel")
