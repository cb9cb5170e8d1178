"""Seeded sequences of real clicks and keystrokes. The fixture `context` fails on a page error."""

from pathlib import Path
from random import Random

from tests.support.tracker import Tracker, build_fight, write_page

STEP_COUNT = 220
# The controls to click, by their weights.
SELECTOR_WEIGHTS = {
    ".roll-form input": 8,
    ".roll-form button": 5,
    ".action-buttons button": 5,
    ".pair-cell": 2,
    ".toolbar-round .is-primary": 2,
    ".side-roll button": 1,
    ".menu button, dialog > header > button, dialog .notice button": 3,
    "button, input, textarea, .scope-marker path": 6,
}
TEXTS = (*map(str, range(19)), "1", "2", "3", "1123", "3479", "99", "-1", "x", "1.5", "5k", " ")
KEYS = ("Enter",) * 8 + ("Tab", "Tab", "Shift+Tab", "Escape", "Backspace", "Control+z", "ArrowUp")
# Returns the centre of each control that a click would reach, except those that leave the page.
LIST_TARGET_POINTS = """
(selector) => [...document.querySelectorAll(selector)]
  .filter((item) => !/window|Save as|Copy (for|the)|From nothing|With our/.test(item.textContent))
  .filter((item) => item.type !== "file")
  .map((item) => [item, item.getBoundingClientRect()])
  .map(([item, {x, y, width, height}]) => [item, x + width / 2, y + height / 2])
  .filter(([item, x, y]) => item.contains(document.elementFromPoint(x, y)))
  .map(([item, x, y]) => [x, y, item.matches("input, textarea")])
"""


def take_random_step(page, rng):
    """Click a control, and if it is a text box, type in it. Then perhaps press a key."""
    (selector,) = rng.choices(list(SELECTOR_WEIGHTS), list(SELECTOR_WEIGHTS.values()))
    points = page.evaluate(LIST_TARGET_POINTS, selector)
    if not points:
        page.keyboard.press("Escape")
        return
    x, y, is_text_box = rng.choice(points)
    page.mouse.click(x, y, click_count=rng.choice((1, 1, 2)))
    if is_text_box:
        page.keyboard.press("Control+a")
        page.keyboard.type(rng.choice(TEXTS))
    if is_text_box or rng.random() < 0.2:
        page.keyboard.press(rng.choice(KEYS))


def test_only_totals_of_the_attempt_are_applied(context, ruleset):
    context.add_init_script(path=Path(__file__).with_name("attempt_monitor.js"))
    page = Tracker(context, write_page(ruleset, [build_fight(ruleset, 2, 3)])).page
    rng = Random(ruleset.name)
    for _ in range(STEP_COUNT):
        take_random_step(page, rng)
    monitor = page.evaluate("monitor")
    assert monitor["faults"] == []
    assert monitor["calledCount"] > 0
    assert monitor["rolledCount"] > 0
