"""Encounters played through the page's controls."""

import pytest
from playwright.sync_api import expect

from generator.rulesets import get_ruleset
from tests.support import ROOT
from tests.support.tracker import Tracker, build_fight, write_page

CONVOY = ROOT / "examples" / "mgt2-convoy.yaml"
FALSE_MERCHANT = ROOT / "examples" / "mgt2-false-merchant.yaml"
# The state to choose, and the totals that the crew calls out.
ROUND_INPUTS = {
    "ct-simple": ("Active", (3, 4, 7, 11)),
    "ct-detailed": ("Active", (9,)),
    "mgt2": ("Dark", (12,)),
    "d6": ("Passive", (19,)),
    "cold-dark": ("Marked", (1,)),
}
COUNT_INPUT_EVENTS = """
window.counts = {taps: 0, otherKeys: 0};
addEventListener("pointerdown", () => counts.taps++, true);
addEventListener("keydown", ({key}) => { counts.otherKeys += !/^\\d$/.test(key) }, true);
"""


def list_pair_distances(tracker):
    return tracker.page.evaluate("bogey.getRecords().map(({distance}) => distance)")


@pytest.mark.parametrize("width", [360, 1366])
def test_ordinary_round_takes_at_most_eight_taps_besides_digits(context, ruleset, width):
    scene = build_fight(ruleset, 1, 3)
    ours, first, second, _ = scene.labels.values()
    context.add_init_script(COUNT_INPUT_EVENTS)
    tracker = Tracker(context, write_page(ruleset, [scene]))
    tracker.page.set_viewport_size({"width": width, "height": 740})
    state, totals = ROUND_INPUTS[ruleset.name]
    before = tracker.get_scene()
    if ruleset.distance_type:
        tracker.tap_button(f"{first}: closer")
        tracker.tap_button(f"{second}: farther")
    tracker.set_state(first, state)
    tracker.call_totals(ours, *totals)
    tracker.tap_button("Roll for their side")
    tracker.tap_button("Next round")
    counts, after = tracker.page.evaluate("counts"), tracker.get_scene()
    assert 0 < counts["taps"] <= 8
    assert counts["otherKeys"] == 0
    assert after["tracker"]["round"] == 2
    assert state.lower() in after["ships"][1].values()
    if ruleset.distance_type:
        assert after["ships"][1]["distance"] < before["ships"][1]["distance"]
        assert after["ships"][2]["distance"] > before["ships"][2]["distance"]
    log = "".join(tracker.list_log_lines())
    assert log.count(f"Called {'; '.join(map(str, totals))}.") == 1
    assert "Rolled" in log


def test_encounter_is_set_up_from_nothing(context):
    tracker = Tracker(context, write_page(get_ruleset("mgt2")))
    tracker.tap_button("Add the first ship")
    tracker.page.keyboard.type("listen")
    tracker.tap_button("Add Long Listener to ours")
    tracker.page.get_by_label("Part of its name").fill("JAR")
    tracker.tap_button("Add Nightjar to theirs")
    tracker.tap_button("Close")
    tracker.enter_text("Nightjar: distance", "very long")
    for label in ("Copy", "Remove"):
        tracker.open_ship("Nightjar")
        tracker.tap_button(label)
    tracker.tap_button("Menu")
    tracker.tap_button("Bring back Nightjar")
    tracker.tap_button("Close")
    tracker.open_ship("Nightjar 2")
    tracker.tap_button("Change sides")
    ships = [(ship["side"], ship["distance"]) for ship in tracker.get_scene()["ships"]]
    assert ships == [("ours", 0), ("theirs", 50_000), ("ours", 50_000)]
    tracker.tap_button("Menu")
    tracker.tap_button("With our side")
    assert [ship["side"] for ship in tracker.get_scene()["ships"]] == ["ours", "ours"]


def test_new_ship_keeps_its_form_until_it_is_added(start_tracker):
    tracker = start_tracker("mgt2", "Long Listener", "Nightjar@long")
    for label in ("Add ship", "New ship"):
        tracker.tap_button(label)
    tracker.enter_text("Name", "Rust Bucket")
    tracker.tap_button("Add to theirs")
    assert "Tech level is missing" in tracker.get_error()
    for label in ("Close", "Add ship", "New ship"):
        tracker.tap_button(label)
    tracker.enter_text("Tech level", "11")
    tracker.dialog.locator('[name="sensors"]').select_option("civilian")
    tracker.dialog.locator('[name="edu"]').fill("C")
    tracker.tap_button("Add to theirs")
    expected = {"name": "Rust Bucket", "tl": 11, "sensors": "civilian", "edu": 12}
    assert tracker.get_scene()["ships"][2]["ship"] == expected


def test_ships_move_each_round_and_pass_each_other(start_tracker):
    tracker = start_tracker("ct-detailed", "Adroit Pursuit", "Seeker@50k")
    tracker.open_ship("Seeker")
    tracker.enter_text("Movement a round", "-40k")
    tracker.tap_button("Close")
    distances = []
    for _ in range(2):
        tracker.tap_button("Next round")
        distances.append(list_pair_distances(tracker)[0])
    assert distances == [10_000, 30_000]
    assert tracker.page.locator(".clock").inner_text() == "Round 3 · 33 min 20 s in"


def test_our_side_closes_on_the_chosen_ship(start_tracker):
    tracker = start_tracker("ct-detailed", "Adroit Pursuit", "Seeker@50k", "Yacht:bearing=back@50k")
    tracker.find_direction("Adroit Pursuit", "Yacht").click()
    tracker.tap_button("Our side closes on Yacht")
    assert sorted(set(list_pair_distances(tracker))) == [40_000, 60_000]
    expect(tracker.page.get_by_label("Yacht: distance")).to_have_value("40,000")


def test_pair_distance_stays_until_it_is_cleared(start_tracker):
    tracker = start_tracker(CONVOY)
    tracker.tap_button("Light Fighter: closer")
    assert list_pair_distances(tracker)[-1] == 30_000
    tracker.find_direction("Old Faithful", "Light Fighter").click()
    tracker.tap_button("Set by hand")
    tracker.enter_text("Fixed distance", "")
    tracker.tap_button("Close")
    assert "fixed" not in tracker.inspector.inner_text()
    assert list_pair_distances(tracker)[-1] == 25_000 + 5_000


def test_ship_that_has_not_arrived_is_brought_in(start_tracker):
    tracker = start_tracker(FALSE_MERCHANT)
    assert tracker.find_direction("Long Listener", "Light Fighter").count() == 0
    tracker.tap_button("Bring in now: Light Fighter")
    assert "%" in tracker.find_direction("Light Fighter", "Long Listener").inner_text()


def test_board_says_what_is_left_to_roll_and_what_undo_undoes(start_tracker):
    tracker = start_tracker(CONVOY)
    left_to_roll = tracker.page.locator(".side-roll.ours p")
    assert left_to_roll.inner_text() == "To roll: Long Listener, Old Faithful"
    tracker.call_totals("Long Listener", 8)
    assert left_to_roll.inner_text() == "To roll: Old Faithful"
    assert "rolled" in tracker.find_heading("Long Listener").inner_text()
    tracker.tap_button("Undo detect")
    assert left_to_roll.inner_text() == "To roll: Long Listener, Old Faithful"


def test_only_an_engaging_ship_tries_for_a_lock(start_tracker):
    tracker = start_tracker("ct-detailed", "Adroit Pursuit", "Seeker@1k", "Corsair@1k")
    tracker.tap_button("Corsair: Engaging")
    tracker.tap_button("Roll for their side")
    assert tracker.list_badges("Seeker", "Adroit Pursuit") == ["Detected"]
    assert "Locked" in tracker.list_badges("Corsair", "Adroit Pursuit")
    assert "Locked by 1" in tracker.find_heading("Adroit Pursuit").inner_text()


def test_ship_that_is_split_from_a_group_keeps_its_status(start_tracker):
    tracker = start_tracker("ct-detailed", "Adroit Pursuit", "Seeker@50k x3")
    tracker.call_totals("Adroit Pursuit", 12)
    tracker.open_ship("Seeker")
    tracker.tap_button("Split one off")
    assert [ship.get("count", 1) for ship in tracker.get_scene()["ships"]] == [1, 2, 1]
    assert tracker.list_badges("Adroit Pursuit", "Seeker 2") == ["Detected"]


def test_side_shares_its_contacts(start_tracker):
    tracker = start_tracker(CONVOY)
    tracker.toggle_status("Long Listener", "Nightjar", "Detected")
    assert tracker.list_badges("Old Faithful", "Nightjar") == []
    tracker.tap_button("Share our contacts")
    assert tracker.list_badges("Old Faithful", "Nightjar") == ["Detected"]


def test_inspector_says_why_an_action_is_not_open(start_tracker):
    tracker = start_tracker("mgt2", "Long Listener", "Nightjar@short")
    tracker.choose_action("Long Listener", "Nightjar", "Lock")
    assert "detect" in tracker.inspector.locator(".action-reason").inner_text()
    assert tracker.inspector.locator("input").count() == 0


def test_mgt2_lock_is_made_and_broken_with_no_dialog(start_tracker):
    tracker = start_tracker("mgt2", "Long Listener", "Old Kettle:broadcasting,skill=4@short")
    tracker.call_totals("Long Listener", 12)
    tracker.choose_action("Long Listener", "Old Kettle", "Lock")
    tracker.type_keys(12, "Enter")
    assert "Locked: DM+2 to attacks" in tracker.list_badges("Long Listener", "Old Kettle")
    assert "Active sensors" in tracker.find_heading("Long Listener").inner_text()
    tracker.choose_action("Old Kettle", "Long Listener", "Break its lock")
    tracker.type_keys(6, "Tab", 11, "Enter")
    assert tracker.list_badges("Long Listener", "Old Kettle") == ["Detected"]


def test_mgt2_stealth_ship_may_break_contact_when_the_band_opens(start_tracker):
    tracker = start_tracker("mgt2", "Long Listener", "Nightjar:thrusting@medium")
    offers = tracker.page.locator(".questions")
    tracker.call_totals("Long Listener", 12)
    assert "It breaks contact" not in offers.inner_text()
    tracker.tap_button("Nightjar: farther")
    tracker.tap_button("Next round")
    tracker.tap_button("It breaks contact", offers)
    assert tracker.list_badges("Long Listener", "Nightjar") == ["Contact broken"]
    tracker.call_totals("Long Listener", 14)
    assert "Nightjar reacquired" in "".join(tracker.list_log_lines())


def test_mgt2_opposed_throw_names_the_dm_that_the_crew_does_not_know(start_tracker):
    tracker = start_tracker("mgt2", "Long Listener", "Nightjar@short", "dm=-1")
    tracker.toggle_status("Long Listener", "Nightjar", "Detected")
    tracker.choose_action("Long Listener", "Nightjar", "Jam")
    assert "to beat 2D+5, with a further DM−1" in tracker.inspector.inner_text()


def test_d6_search_finds_only_ships_in_the_arc_that_is_tapped(start_tracker):
    tracker = start_tracker("d6", "Quiet Margin:search", "X-wing@10", "Y-wing:bearing=left@10")
    tracker.tap_button("Search arc: left", tracker.find_heading("Quiet Margin"))
    tracker.call_totals("Quiet Margin", 40)
    assert tracker.list_badges("Quiet Margin", "X-wing") == []
    assert "Identified" in tracker.list_badges("Quiet Margin", "Y-wing")


def test_d6_focus_is_aimed_at_the_chosen_ship(start_tracker):
    tracker = start_tracker("d6", "Quiet Margin:focus", "Y-wing@8", "X-wing@18", "A-wing@19")
    tracker.find_direction("Quiet Margin", "X-wing").click()
    assert "Aimed at X-wing" in tracker.find_heading("Quiet Margin").inner_text()
    tracker.call_totals("Quiet Margin", 40)
    badges = [tracker.list_badges("Quiet Margin", f"{letter}-wing") for letter in "YXA"]
    assert list(map(bool, badges)) == [False, True, True]


def test_ct_simple_locks_are_limited_by_the_computer(start_tracker):
    tracker = start_tracker("ct-simple", "Corsair:computer=1", "Seeker@1k", "Fighter@2k")
    tracker.tap_button("Menu")
    tracker.page.get_by_label("Locks are in play").select_option("yes")
    tracker.tap_button("Close")
    tracker.call_totals("Corsair", 1, 1, 2, 3)
    assert "Locked: 1 of 1" in tracker.list_badges("Corsair", "Seeker")
    tracker.tap_button("Drop the lock", tracker.inspector)
    tracker.choose_action("Corsair", "Fighter", "Lock")
    tracker.type_keys(1123, "Enter")
    assert "Locked: 1 of 1" in tracker.list_badges("Corsair", "Fighter")
