"""What fits on the screen, and what stays in place."""

import pytest

from tests.support.tracker import Tracker, build_fight, write_page

LIST_SCROLLING_PANELS = """
[document.documentElement, ...document.querySelectorAll(".matrix, .inspector")]
  .filter((item) => item.scrollHeight > item.clientHeight || item.scrollWidth > item.clientWidth)
  .map((item) => item.className || "page")
"""
LIST_SIDEWAYS_SCROLLING = """
[document.documentElement, ...document.querySelectorAll("body *")]
  .filter((item) => !item.parentElement || /auto|scroll/.test(getComputedStyle(item).overflowX))
  .filter((item) => item.scrollWidth > item.clientWidth)
  .map((item) => item.className || "page")
"""
# The controls that are there throughout a round.
LIST_CONTROL_BOXES = """
[...document.querySelectorAll(`.toolbar button, .ship-title button, .state-menu, .pair-cell,
  .distance-stepper > *, .side-roll > :first-child, .action-buttons button`)]
  .map((item) => item.getBoundingClientRect())
  .map(({x, y, width, height}) => [x, y, width, height].map(Math.round))
"""
LIST_LABEL_BOXES = """
[...document.querySelectorAll(".scope-marker text")].map((text) => {
  const {x, y, width, height} = text.getBBox();
  return {x, y: y + height / 4, width, height: height / 2};
})
"""


def open_fight(context, ruleset, our_count, their_count):
    return Tracker(context, write_page(ruleset, [build_fight(ruleset, our_count, their_count)]))


def play_round(tracker):
    for button in tracker.page.get_by_role("button", name="Engaging").all():
        button.click()
    for label in ("Roll for our side", "Roll for their side"):
        tracker.tap_button(label)


def test_three_against_five_needs_no_scrolling(context, ruleset):
    tracker = open_fight(context, ruleset, 3, 5)
    for cell in tracker.page.locator(".pair-cell").all():
        cell.click()
        assert tracker.page.evaluate(LIST_SCROLLING_PANELS) == [], cell.inner_text()
    play_round(tracker)
    for button in tracker.inspector.locator(".action-buttons button").all():
        button.click()
        assert tracker.page.evaluate(LIST_SCROLLING_PANELS) == [], button.inner_text()


def test_three_against_five_fits_under_the_bars_of_a_laptop_browser(context, ruleset):
    tracker = open_fight(context, ruleset, 3, 5)
    tracker.page.set_viewport_size({"width": 1366, "height": 650})
    assert set(tracker.page.evaluate(LIST_SCROLLING_PANELS)) <= {"inspector panel"}


def test_no_control_moves_during_a_round(context, ruleset):
    tracker = open_fight(context, ruleset, 3, 5)
    tracker.page.evaluate("document.fonts.ready")
    boxes = tracker.page.evaluate(LIST_CONTROL_BOXES)
    play_round(tracker)
    tracker.page.locator(".pair-cell").last.click()
    assert tracker.page.evaluate(LIST_CONTROL_BOXES) == boxes
    tracker.tap_button("Next round")
    assert tracker.page.evaluate(LIST_CONTROL_BOXES) == boxes


def test_nothing_scrolls_sideways_on_a_phone(browser, ruleset):
    viewport = {"width": 360, "height": 740}
    with browser.new_context(viewport=viewport, has_touch=True, is_mobile=True) as context:
        tracker = open_fight(context, ruleset, 3, 5)
        page = tracker.page
        play_round(tracker)
        assert page.evaluate(LIST_SIDEWAYS_SCROLLING) == []
        assert page.locator(".pair-cell:visible").count() == 5
        for opener, closing_label in (
            (page.locator(".pair-cell:visible"), "Back"),
            (page.locator(".ship-title button:visible"), "Close"),
            (page.get_by_role("button", name="Menu"), "Close"),
            (page.get_by_role("button", name="Add ship"), "Close"),
        ):
            opener.last.tap()
            assert page.evaluate(LIST_SIDEWAYS_SCROLLING) == []
            tracker.tap_button(closing_label)
        assert page.evaluate("innerWidth") == viewport["width"]


def test_large_fight_scrolls_inside_the_matrix_under_fixed_headings(context, ruleset):
    tracker = open_fight(context, ruleset, 6, 12)
    assert tracker.page.evaluate(LIST_SCROLLING_PANELS) == ["matrix panel"]
    corner = tracker.page.locator(".matrix-corner")
    box = corner.bounding_box()
    tracker.page.locator(".pair-cell").last.click()
    assert tracker.page.evaluate("document.querySelector('.matrix').scrollTop") > 0
    assert corner.bounding_box() == box


@pytest.fixture
def tracker(start_tracker):
    return start_tracker("mgt2", "Long Listener", "Nightjar@long")


def get_position(tracker):
    ship = tracker.get_scene()["ships"][1]
    return ship["distance"], ship.get("bearing", 0)


def test_drag_moves_a_ship_in_one_undo_step(tracker):
    page = tracker.page
    centre = page.locator(".scope svg").bounding_box()
    page.get_by_label("Nightjar on the scope").locator("path").hover()
    page.mouse.down()
    page.mouse.move(
        centre["x"] + centre["width"] / 2 + 60, centre["y"] + centre["height"] / 2, steps=5
    )
    assert "Medium" in tracker.find_heading("Nightjar").inner_text()
    page.mouse.up()
    distance, bearing = get_position(tracker)
    assert 1250 < distance <= 10_000
    assert bearing == pytest.approx(90, abs=2)
    tracker.tap_button("Undo move of Nightjar")
    assert get_position(tracker) == (25_000, 0)


def test_arrow_keys_move_a_ship(tracker):
    tracker.page.get_by_label("Nightjar on the scope").focus()
    tracker.type_keys("ArrowLeft", "ArrowLeft")
    assert get_position(tracker) == (25_000, 330)
    tracker.type_keys("ArrowUp")
    assert 25_000 < get_position(tracker)[0] < 50_000


def test_labels_of_ships_on_one_point_do_not_overlap(start_tracker):
    names = ("Nightjar", "Yacht", "Seeker", "Far Trader", "White Noise", "Patrol Corvette")
    tracker = start_tracker("mgt2", "Long Listener", *(f"{name}@long" for name in names))
    boxes = tracker.page.evaluate(LIST_LABEL_BOXES)
    assert len(boxes) == len(names) + 1
    for index, first in enumerate(boxes):
        for second in boxes[:index]:
            assert any(
                a[start] + a[size] <= b[start]
                for a, b in ((first, second), (second, first))
                for start, size in (("x", "width"), ("y", "height"))
            )


def test_scene_with_no_distances_has_no_scope(start_tracker):
    tracker = start_tracker("cold-dark", "Pale Lantern", "Raider")
    assert tracker.page.locator(".pair-cell").count() == 1
    assert tracker.page.locator(".scope, .distance-stepper").count() == 0
