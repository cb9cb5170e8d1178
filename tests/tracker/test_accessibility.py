"""axe-core, touch targets and the keyboard, in both colour schemes on narrow and wide screens."""

import re

import pytest

from generator.rulesets import MODULES, get_ruleset
from tests.support import ROOT
from tests.support.tracker import (
    SEEDED_RANDOM_SCRIPT,
    Tracker,
    build_fight,
    load_example,
    write_page,
)

FIND_SMALL_TOUCH_TARGETS = """
[...document.querySelectorAll("button, input:not([type=file]), select")]
  .filter((item) => matchMedia("(pointer: coarse)").matches && item.checkVisibility())
  .filter((item) => Math.min(item.offsetWidth, item.offsetHeight) < 44)
  .map((item) => item.outerHTML)
"""


def find_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    result = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
    return page.evaluate(FIND_SMALL_TOUCH_TARGETS) + [
        (item["id"], item["nodes"][0]["html"], item["nodes"][0]["failureSummary"])
        for item in result["violations"]
        if item["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(
    ("width", "color_scheme", "has_touch"), [(360, "dark", True), (1366, "light", False)]
)
def test_no_view_has_a_serious_violation(browser, ruleset, width, color_scheme, has_touch):
    viewport = {"width": width, "height": 768}
    with browser.new_context(
        viewport=viewport, color_scheme=color_scheme, has_touch=has_touch
    ) as context:
        context.add_init_script(SEEDED_RANDOM_SCRIPT)
        tracker = Tracker(context, write_page(ruleset, [build_fight(ruleset, 2, 2)]))
        page = tracker.page
        tracker.tap_button("Roll for their side")
        assert find_violations(page) == []
        tracker.tap_button("Roll for our side")
        for labels in (["Menu"], ["Add ship"], ["Add ship", "New ship"]):
            for label in labels:
                tracker.tap_button(label)
            assert find_violations(page) == []
            tracker.tap_button("Close")
        page.locator(".ship-title button").last.click()
        tracker.enter_text("Ships in the group", "many")
        assert find_violations(page) == []
        tracker.type_keys("Escape", "Escape")
        window = tracker.open_players_window()
        assert find_violations(window) == []
        page.locator(".pair-cell").first.click()
        assert find_violations(page) == []


def test_keyboard_keeps_its_focus_and_can_undo(context):
    tracker = Tracker(context, write_page(get_ruleset("mgt2"), [load_example("mgt2")]))
    tracker.page.get_by_label("Nightjar: distance").focus()
    tracker.type_keys("Tab", "Enter", "Enter")
    assert tracker.get_scene()["ships"][1]["distance"] == 50_001
    tracker.type_keys("Control+z")
    assert tracker.get_scene()["ships"][1]["distance"] == 25_001


def test_closed_dialog_returns_the_focus(context):
    tracker = Tracker(context, write_page(get_ruleset("mgt2"), [load_example("mgt2")]))
    tracker.page.get_by_role("button", name="Menu").focus()
    tracker.type_keys("Enter", "Escape")
    assert tracker.page.evaluate("document.activeElement.textContent") == "Menu"


def test_page_says_when_scripts_are_off(browser):
    with browser.new_context(java_script_enabled=False) as context:
        tracker = Tracker(context, write_page(get_ruleset("d6")))
        assert "The tracker needs scripts" in tracker.page.inner_text("body")


def test_script_names_no_ruleset_or_game():
    names = {*MODULES, *(get_ruleset(name).game for name in MODULES), "traveller", "mongoose"}
    files = [
        file
        for directory in ("components", "tracker")
        for file in (ROOT / "web" / directory).rglob("*.ts*")
        if ".test." not in file.name
    ]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert files
    assert re.findall(rf"(?i)\b(?:{'|'.join(names)})\b", source) == []
