"""Forms lose nothing that was typed, and apply nothing that was not."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def jamming_tracker(start_tracker):
    """A tracker with the form of an opposed roll open, and the focus on our total."""
    tracker = start_tracker("mgt2", "Long Listener", "Nightjar@short")
    tracker.toggle_status("Long Listener", "Nightjar", "Detected")
    tracker.choose_action("Long Listener", "Nightjar", "Jam")
    return tracker


@pytest.fixture
def tracker(start_tracker):
    return start_tracker("ct-detailed", "Adroit Pursuit", "Seeker@500k x3")


def list_attempts(tracker):
    return [line for line in tracker.list_log_lines() if re.search("Called|Rolled", line)]


def test_opposing_total_is_not_reused_by_the_next_attempt(jamming_tracker):
    tracker = jamming_tracker
    tracker.type_keys(5, "Shift+Tab", 17, "Enter")
    tracker.tap_button("Roll again", tracker.inspector)
    expect(tracker.inspector.get_by_label("Theirs", exact=True)).to_have_value("")
    tracker.tap_button("Roll", tracker.inspector)
    first, second = list_attempts(tracker)
    assert "Called 5. Nightjar opposes with 17." in first
    assert "opposes with 2D+5" in second


def test_opposing_roll_that_is_made_first_is_logged_with_its_dice(jamming_tracker):
    tracker = jamming_tracker
    tracker.tap_button("Roll theirs now")
    total = tracker.inspector.get_by_label("Theirs", exact=True).input_value()
    tracker.enter_text("Ours", "9")
    (attempt,) = list_attempts(tracker)
    assert re.search(rf"Nightjar opposes with 2D\+5 \[\d, \d\] = {total}\.", attempt)


def test_valid_total_holds_the_inspector_until_escape(jamming_tracker):
    tracker = jamming_tracker
    tracker.type_keys(9)
    tracker.choose_action("Long Listener", "Nightjar", "Lock")
    assert "Jam by Long Listener: apply the typed total" in tracker.get_error()
    expect(tracker.inspector.get_by_label("Ours", exact=True)).to_have_value("9")
    tracker.type_keys("Escape")
    tracker.choose_action("Long Listener", "Nightjar", "Lock")
    expect(tracker.inspector.get_by_label("Total")).to_have_value("")
    assert list_attempts(tracker) == []


@pytest.mark.parametrize("is_typed_in_heading", [True, False])
def test_total_in_one_form_is_not_replaced_by_a_roll_in_the_other(tracker, is_typed_in_heading):
    panels = [tracker.find_heading("Adroit Pursuit"), tracker.inspector]
    typed_panel, rolled_panel = panels if is_typed_in_heading else reversed(panels)
    typed_panel.locator("input").fill("7")
    tracker.tap_button("Roll", rolled_panel)
    expect(typed_panel.locator("input")).to_have_value("7")
    assert list_attempts(tracker) == []


@pytest.mark.parametrize("button", ["Apply", "Roll", "Next round"])
def test_impossible_opposing_total_stays_and_blocks(jamming_tracker, button):
    tracker = jamming_tracker
    tracker.type_keys(9, "Shift+Tab", 18, "Enter")
    assert "2D+5 gives 7 to 17" in tracker.get_error()
    tracker.tap_button(button, None if button == "Next round" else tracker.inspector)
    tracker.choose_action("Long Listener", "Nightjar", "Lock")
    expect(tracker.inspector.get_by_label("Theirs", exact=True)).to_have_value("18")
    assert list_attempts(tracker) == []
    assert tracker.get_scene()["tracker"]["round"] == 1


@pytest.mark.parametrize(
    "keys",
    [
        (3, "Tab", 4, "Tab", 7, "Tab", 11, "Enter"),
        (3, "Enter", 4, "Enter", 7, "Enter", 11, "Enter"),
        (3, "Space", 4, ",", 7, "Space", 11, "Enter"),
        (34711, "Enter"),
    ],
)
def test_four_totals_are_applied_as_typed(start_tracker, keys):
    tracker = start_tracker("ct-simple", "Adroit Pursuit", "Corsair@60k")
    tracker.find_heading("Adroit Pursuit").locator("input").first.click()
    tracker.type_keys(*keys)
    (attempt,) = list_attempts(tracker)
    assert "Called 3; 4; 7; 11." in attempt


def test_total_that_is_too_high_leaves_the_next_ones_in_their_inputs(start_tracker):
    tracker = start_tracker("ct-simple", "Adroit Pursuit", "Corsair@60k")
    tracker.call_totals("Adroit Pursuit", 7, 4, 7, 11)
    assert 'Close: found "7"' in tracker.get_error()
    tracker.type_keys("Backspace", 3, "Enter")
    (attempt,) = list_attempts(tracker)
    assert "Called 3; 4; 7; 11." in attempt


def test_missing_total_is_asked_for_and_not_rolled(start_tracker):
    tracker = start_tracker("ct-simple", "Adroit Pursuit", "Corsair@60k")
    tracker.call_totals("Adroit Pursuit", 3, 4)
    assert "Type the total of 2D" in tracker.get_error()
    assert list_attempts(tracker) == []


def test_impossible_total_stays_with_its_message(tracker):
    tracker.call_totals("Adroit Pursuit", 13)
    assert "2D gives 2 to 12" in tracker.get_error()
    expect(tracker.find_heading("Adroit Pursuit").locator("input")).to_have_value("13")
    assert list_attempts(tracker) == []


@pytest.mark.parametrize("button", ["Roll", "Roll for our side", "Next round"])
def test_typed_total_is_neither_dropped_nor_replaced_by_a_roll(tracker, button):
    heading = tracker.find_heading("Adroit Pursuit")
    heading.locator("input").fill("7")
    tracker.tap_button(button, heading if button == "Roll" else None)
    assert "clear" in tracker.get_error()
    expect(heading.locator("input")).to_have_value("7")
    assert tracker.list_log_lines() == []


@pytest.mark.parametrize("text", ["far", "150.000", "1e999"])
def test_refused_distance_stays_and_blocks_until_escape(tracker, text):
    tracker.enter_text("Seeker: distance", text)
    assert text in tracker.get_error()
    for button in ("Roll for their side", "Next round", "Seeker: closer"):
        tracker.tap_button(button)
    field = tracker.page.get_by_label("Seeker: distance")
    expect(field).to_have_value(text)
    assert tracker.list_log_lines() == []
    tracker.type_keys("Escape")
    expect(field).to_have_value("500,000")


def test_refused_field_does_not_hold_back_others_or_vanish_on_close(tracker):
    tracker.open_ship("Seeker")
    tracker.dialog.get_by_label("Ships in the group").fill("many")
    tracker.dialog.get_by_label("Movement a round").fill("-5k")
    tracker.tap_button("Close")
    assert tracker.get_scene()["ships"][1]["movement"] == -5000
    assert "many" in tracker.get_error()
    tracker.tap_button("Remove")
    tracker.tap_button("Close without it")
    assert tracker.get_scene()["ships"][1]["count"] == 3


def test_tap_on_a_button_is_not_lost_to_the_field_that_it_ends(tracker):
    tracker.open_ship("Seeker")
    tracker.dialog.get_by_label("Ships in the group").fill("1")
    tracker.tap_button("Remove")
    assert len(tracker.get_scene()["ships"]) == 1
    tracker.tap_button("Undo removal of Seeker")
    assert "count" not in tracker.get_scene()["ships"][1]


def test_escape_restores_a_half_typed_field_and_then_closes_the_dialog(tracker):
    tracker.open_ship("Seeker")
    name = tracker.dialog.get_by_label("Name", exact=True)
    name.fill("Seek")
    tracker.type_keys("Escape")
    expect(name).to_have_value("Seeker")
    tracker.type_keys("Escape")
    expect(tracker.dialog).to_have_count(0)


def test_navigators_successes_are_kept_when_the_page_rolls_the_rest(start_tracker):
    tracker = start_tracker("cold-dark", "Pale Lantern", "Raider:tail=hidden")
    tracker.choose_action("Pale Lantern", "Raider", "Follow")
    tracker.type_keys(1)
    tracker.tap_button("Roll", tracker.inspector)
    (attempt,) = list_attempts(tracker)
    assert "Raider opposes with 1." in attempt


def test_double_tap_acts_once_except_on_a_step(tracker):
    heading, page = tracker.find_heading("Adroit Pursuit"), tracker.page
    heading.locator("input").fill("2")
    heading.get_by_role("button", name="Apply").dblclick()
    expect(heading.get_by_role("button", name="Roll again")).to_be_visible()
    for label in ("Roll for their side", "Next round", "Seeker: closer"):
        page.get_by_role("button", name=label, exact=True).dblclick()
    scene = tracker.get_scene()
    assert len(list_attempts(tracker)) == 2
    assert (scene["tracker"]["round"], scene["ships"][1]["distance"]) == (2, 350_000)
    assert page.locator(".field-message, .is-error").count() == 0


def test_values_that_are_valid_only_together_are_applied_with_the_last(start_tracker):
    tracker = start_tracker("ct-simple", "Adroit Pursuit", "Corsair@60k")
    tracker.tap_button("Menu")
    tracker.enter_text("Standard long reach", "700k")
    assert "must be beyond" in tracker.get_error()
    tracker.enter_text("Standard very long reach", "800k")
    tracker.tap_button("Close")
    expect(tracker.dialog).to_have_count(0)
    assert {700_000, 800_000} <= set(tracker.get_scene()["rules"].values())
