"""axe-core and the layout on every screen."""

import pytest

from generator.games import GAMES
from tests.support import ROOT
from tests.support.app_screens import expect, open_app

AXE_PATH = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FIND_OVERFLOWS = """
[...document.querySelectorAll("html, .pane-body, .pane > header, .start-screen, .dialog-body")]
  .filter((element) => element.scrollWidth > element.clientWidth)
  .map((element) => `${element.tagName} ${element.className} is too wide`)
"""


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
    expect(app.find_button("New ship")).to_be_visible()
    if app.find_button("Paste a ship").is_visible():
        app.click_button("Paste a ship")
        app.click_button("Try an example")
        expect(app.dialog).to_contain_text("1 ship found")
        yield "import"
        app.click_button("Close")
    app.click_button("New ship")
    app.set_field("Name", "Red Harrier")
    expect(app.form.locator("[aria-invalid]").first).to_be_visible()
    for view in ("Ships", "Scenes", "House rules", "Print and export"):
        app.select_view(view)
        pane_buttons = app.page.locator(".workspace > .segments button:visible").all()
        for pane_button in pane_buttons or [None]:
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


@pytest.fixture(scope="module", params=[360, 1366])
def app(request, browser, app_path):
    options = {
        "viewport": {"width": request.param, "height": 740},
        "has_touch": request.param < 400,
    }
    with open_app(browser, app_path.as_uri(), **options) as app:
        app.page.evaluate(AXE_PATH.read_text(encoding="utf-8"))
        yield app


@pytest.mark.parametrize("game", GAMES)
def test_no_screen_has_a_serious_violation(app, game):
    # Each game's accent colour is checked in both schemes, over the two widths.
    is_dark = list(GAMES).index(game) % 2 == (app.page.viewport_size["width"] == 360)
    app.page.emulate_media(color_scheme="dark" if is_dark else "light")
    for screen in visit_screens(app, game):
        assert find_violations(app.page) == [], screen
