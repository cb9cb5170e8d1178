"""axe-core, touch targets and the keyboard, in both colour schemes on narrow and wide screens."""

import re

import pytest

from generator.resources import get_resource_directory
from generator.rulesets import MODULES, get_ruleset
from tests.support import ROOT
from tests.support.tracker import Tracker, load_example, write_page

FIND_SMALL_TARGETS = """
[...document.querySelectorAll("button, input, select")]
  .filter((item) => item.checkVisibility() && Math.min(item.offsetWidth, item.offsetHeight) < 44)
  .map((item) => item.outerHTML)
"""


def find_violations(page):
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    result = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
    return page.evaluate(FIND_SMALL_TARGETS) + [
        (item["id"], item["nodes"][0]["html"])
        for item in result["violations"]
        if item["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(("width", "color_scheme"), [(360, "dark"), (1366, "light")])
def test_no_view_has_a_serious_violation(context, ruleset, width, color_scheme):
    scene = load_example(ruleset.name)
    ours, theirs, *_ = scene.labels.values()
    tracker = Tracker(context, write_page(ruleset, [scene]))
    tracker.page.set_viewport_size({"width": width, "height": 740})
    tracker.page.emulate_media(color_scheme=color_scheme)
    tracker.tap_button("Roll", tracker.find_card(ours))
    assert find_violations(tracker.page) == []
    for label in ("Menu", "Add ship"):
        tracker.tap_button(label)
        assert find_violations(tracker.page) == []
        tracker.tap_button("Close")
    tracker.open_ship(ours)
    assert find_violations(tracker.page) == []
    tracker.tap_button("Close")
    tracker.open_direction(ours, theirs)
    assert find_violations(tracker.page) == []
    tracker.tap_button("Close")
    assert find_violations(tracker.open_players_window()) == []


def test_keyboard_keeps_its_focus_and_can_undo(context):
    tracker = Tracker(context, write_page(get_ruleset("mgt2"), [load_example("mgt2")]))
    keyboard = tracker.page.keyboard
    tracker.page.get_by_label("Nightjar: distance").focus()
    for key in ("Tab", "Enter", "Enter"):
        keyboard.press(key)
    assert tracker.get_scene()["ships"][1]["distance"] == 300_000
    keyboard.press("Control+z")
    assert tracker.get_scene()["ships"][1]["distance"] == 50_000


def test_page_says_when_scripts_are_off(browser):
    with browser.new_context(java_script_enabled=False) as context:
        tracker = Tracker(context, write_page(get_ruleset("d6")))
        assert "The tracker needs scripts" in tracker.page.inner_text("body")


def test_script_names_no_ruleset_or_game():
    names = {*MODULES, *(get_ruleset(name).game for name in MODULES), "traveller", "mongoose"}
    files = list((get_resource_directory("templates") / "tracker").rglob("*.js"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert files
    assert re.findall(rf"(?i)\b(?:{'|'.join(names)})\b", source) == []
