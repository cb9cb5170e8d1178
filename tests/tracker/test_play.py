"""Encounters played through the page's controls."""

import pytest
from playwright.sync_api import expect

from generator.rulesets import get_ruleset
from tests.support import ROOT, run_cli
from tests.support.tracker import Tracker, load_example, write_page

# The state to tap in each round, and the totals that the crew calls out.
ROUND_INPUTS = {
    "ct-simple": (("Active", "Quiet", "Active"), (1, 1, 2, 3)),
    "ct-detailed": (("Passive", "Active", "Passive"), (12,)),
    "mgt2": (("Thrusting", "Drifting", "Dark"), (12,)),
    "d6": (("Scan", "Passive", "Search"), (40,)),
    "cold-dark": (("Plain", "Marked", "Hidden"), (2,)),
}


def start_tracker(context, *arguments):
    run_cli("tracker", *arguments, "--no-open", "-o", "tracker.html")
    return Tracker(context, "tracker.html")


@pytest.mark.parametrize("width", [360, 1366])
def test_three_rounds_take_at_most_eight_taps_each(context, ruleset, width):
    scene = load_example(ruleset.name)
    ours, first, second, *_ = scene.labels.values()
    tracker = Tracker(context, write_page(ruleset, [scene]))
    tracker.page.set_viewport_size({"width": width, "height": 740})
    states, totals = ROUND_INPUTS[ruleset.name]
    for round_number, state in enumerate(states, 1):
        tracker.tap_count, before = 0, tracker.get_scene()
        if ruleset.distance_type:
            tracker.tap_button(f"{first}: closer")
            tracker.tap_button(f"{second}: farther")
        tracker.tap_button(state, tracker.find_card(first))
        tracker.call_totals(tracker.find_card(ours), *totals)
        tracker.tap_button("Roll for all")
        tracker.tap_button("Next round")
        after = tracker.get_scene()
        assert tracker.tap_count <= 8
        assert after["tracker"]["round"] == round_number + 1
        assert state.lower() in after["ships"][1].values()
        if ruleset.distance_type:
            assert after["ships"][1]["distance"] < before["ships"][1]["distance"]
            assert after["ships"][2]["distance"] > before["ships"][2]["distance"]
        called = f"Called {', '.join(map(str, totals))}."
        log = [item["text"] for item in after["tracker"]["log"] if item["round"] == round_number]
        assert sum(called in text for text in log) == 1
        assert tracker.page.evaluate("document.documentElement.scrollWidth") <= width
    assert tracker.get_scene()["tracker"]["ships"][0]["contacts"]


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


def test_ships_move_each_round_and_pass_each_other(context):
    tracker = start_tracker(context, "ct-detailed", "Adroit Pursuit", "Seeker@50k")
    tracker.open_ship("Seeker")
    tracker.enter_text("Movement a round", "-40k")
    tracker.tap_button("Close")
    distances = []
    for _ in range(2):
        tracker.tap_button("Next round")
        distances.append(tracker.page.evaluate("bogey.getRecords()[0].distance"))
    assert distances == [10_000, 30_000]
    assert tracker.page.locator(".clock").inner_text() == "Round 3 · 33 min 20 s in"


def test_pair_distance_stays_until_it_is_cleared(context):
    tracker = start_tracker(context, ROOT / "examples" / "mgt2-convoy.yaml")
    tracker.tap_button("Light Fighter: closer")
    assert tracker.page.evaluate("bogey.getRecords().at(-1).distance") == 30_000
    tracker.open_direction("Old Faithful", "Light Fighter")
    tracker.enter_text("Fixed for this pair", "")
    assert tracker.page.evaluate("bogey.getRecords().at(-1).distance") == 25_000 + 5_000


@pytest.mark.parametrize("text", ["far", "150.000", "1e999"])
def test_invalid_distance_is_refused(context, text):
    tracker = start_tracker(context, "ct-detailed", "Adroit Pursuit", "Seeker@50k")
    tracker.enter_text("Seeker: distance", text)
    assert text in tracker.get_error()
    assert tracker.get_scene()["ships"][1]["distance"] == 50_000


def test_impossible_total_is_refused(context):
    tracker = start_tracker(context, "ct-detailed", "Adroit Pursuit", "Seeker@50k")
    tracker.call_totals(tracker.find_card("Adroit Pursuit"), 13)
    assert "2D gives 2 to 12" in tracker.get_error()
    assert tracker.get_scene()["tracker"]["log"] == []


def test_ship_that_is_split_from_a_group_keeps_its_status(context):
    tracker = start_tracker(context, "ct-detailed", "Adroit Pursuit", "Seeker@50k x3")
    tracker.call_totals(tracker.find_card("Adroit Pursuit"), 12)
    tracker.open_ship("Seeker")
    tracker.tap_button("Split one off")
    assert [ship.get("count", 1) for ship in tracker.get_scene()["ships"]] == [1, 2, 1]
    assert tracker.list_badges("Adroit Pursuit", "Seeker 2") == ["Detected"]


def test_side_shares_its_contacts(context):
    tracker = start_tracker(context, ROOT / "examples" / "mgt2-convoy.yaml")
    tracker.tap_button("Detected", tracker.open_direction("Long Listener", "Nightjar"))
    tracker.tap_button("Close")
    assert tracker.list_badges("Old Faithful", "Nightjar") == ["No contact"]
    tracker.tap_button("Share our contacts")
    assert tracker.list_badges("Old Faithful", "Nightjar") == ["Detected"]


def test_ct_simple_contact_ends_past_the_tracking_range(context):
    tracker = start_tracker(context, "ct-simple", "Adroit Pursuit", "Corsair@60k")
    tracker.call_totals(tracker.find_card("Adroit Pursuit"), 1, 1, 2, 3)
    tracker.enter_text("Corsair: distance", "900k")
    assert tracker.list_badges("Adroit Pursuit", "Corsair") == ["Detected", "Clean reading"]
    tracker.enter_text("Corsair: distance", "900,001")
    assert tracker.list_badges("Adroit Pursuit", "Corsair") == ["No contact"]


def test_mgt2_lock_is_made_and_broken(context):
    tracker = start_tracker(
        context, "mgt2", "Long Listener", "Old Kettle:broadcasting,skill=4@short"
    )
    tracker.call_totals(tracker.find_card("Long Listener"), 12)
    tracker.find_direction("Long Listener", "Old Kettle").get_by_text("Lock").click()
    tracker.call_totals(tracker.find_dialog(), 12)
    assert "Locked: DM+2 to attacks" in tracker.list_badges("Long Listener", "Old Kettle")
    tracker.find_direction("Old Kettle", "Long Listener").get_by_text("Break its lock").click()
    tracker.find_dialog().locator(".roll-form input:not([name])").fill("6")
    tracker.call_totals(tracker.find_dialog(), 11)
    assert tracker.list_badges("Long Listener", "Old Kettle") == ["Detected"]


def test_mgt2_stealth_ship_may_break_contact_when_the_band_opens(context):
    tracker = start_tracker(context, "mgt2", "Long Listener", "Nightjar:thrusting@medium")
    tracker.call_totals(tracker.find_card("Long Listener"), 12)
    assert tracker.page.get_by_text("It breaks contact").count() == 0
    tracker.tap_button("Nightjar: farther")
    assert "is now possible" in tracker.page.locator("footer").inner_text()
    tracker.tap_button("It breaks contact")
    assert tracker.list_badges("Long Listener", "Nightjar") == ["No contact", "Contact broken"]
    tracker.call_totals(tracker.find_card("Long Listener"), 14)
    assert "Nightjar reacquired" in tracker.get_scene()["tracker"]["log"][-1]["text"]


def test_d6_ship_stays_identified_after_contact_ends(context):
    tracker = start_tracker(context, "d6", "Quiet Margin", "Lambda Shuttle@10")
    tracker.call_totals(tracker.find_card("Quiet Margin"), 40)
    tracker.enter_text("Lambda Shuttle: distance", "900")
    assert tracker.list_badges("Quiet Margin", "Lambda Shuttle")[:2] == ["No contact", "Identified"]


def test_players_see_a_number_until_the_name_is_revealed(context):
    tracker = start_tracker(context, ROOT / "examples" / "mgt2.yaml")
    window = tracker.open_players_window()
    assert "No contacts." in window.inner_text("body")
    tracker.tap_button("Detected", tracker.open_direction("Long Listener", "Nightjar"))
    tracker.tap_button("Close")
    expect(window.locator("h2")).to_have_text(["Bogey 1"])
    assert "Long, 20,000 km" in window.inner_text("body")
    tracker.page.reload()
    tracker.open_ship("Nightjar")
    tracker.tap_button("Reveal its name")
    expect(window.locator("h2")).to_have_text(["Nightjar"])
    assert len(context.pages) == 2


def test_d6_decoy_is_a_second_bogey_until_the_ship_is_identified(context):
    tracker = start_tracker(context, "d6", "Quiet Margin", "Lambda Shuttle:decoy@10")
    window = tracker.open_players_window()
    tracker.tap_button("Detected", tracker.open_direction("Quiet Margin", "Lambda Shuttle"))
    expect(window.locator("h2")).to_have_text(["Bogey 1", "Bogey 2"])
    assert len(set(window.locator(".card > div").all_inner_texts())) == 1
    tracker.tap_button("Identified")
    expect(window.locator("h2")).to_have_text(["Lambda Shuttle"])


def test_d6_focus_finds_only_the_ship_that_it_is_aimed_at(context):
    tracker = start_tracker(context, "d6", "Quiet Margin:focus", "Lambda Shuttle@10", "X-wing@18")
    tracker.find_direction("Quiet Margin", "X-wing").get_by_text("Sense:").click()
    tracker.call_totals(tracker.find_dialog(), 40)
    assert list(tracker.get_scene()["tracker"]["ships"][0]["contacts"]) == ["X-wing"]


def test_cold_dark_players_are_not_shown_the_share_that_reveals_the_conditions(context):
    tracker = start_tracker(context, "cold-dark", "Pale Lantern", "Raider", "conditions=bad")
    window = tracker.open_players_window()
    tracker.call_totals(tracker.find_card("Pale Lantern"), 1)
    assert tracker.list_badges("Pale Lantern", "Raider") == ["33% read"]
    expect(window.locator(".badge")).to_have_text(["Signal read"])


def test_ct_simple_locks_are_limited_by_the_computer(context):
    tracker = start_tracker(context, "ct-simple", "Corsair:computer=1", "Seeker@1k", "Fighter@1k")
    tracker.tap_button("Menu")
    tracker.page.get_by_label("Locks are in play").select_option("yes")
    tracker.tap_button("Close")
    tracker.call_totals(tracker.find_card("Corsair"), 1, 1, 2, 3)
    assert "Locked: 1 of 1" in tracker.list_badges("Corsair", "Seeker")
    tracker.tap_button("Drop the lock")
    tracker.find_direction("Corsair", "Fighter").get_by_text("Lock:").click()
    tracker.call_totals(tracker.find_dialog(), 1, 1, 2, 3)
    contacts = tracker.get_scene()["tracker"]["ships"][0]["contacts"]
    assert [name for name in contacts if contacts[name].get("locked")] == ["Fighter"]


def test_lock_that_the_referee_sets_implies_detection(context):
    tracker = start_tracker(context, "ct-detailed", "Adroit Pursuit", "Seeker@50k")
    tracker.tap_button("Locked", tracker.open_direction("Adroit Pursuit", "Seeker"))
    assert tracker.list_badges("Adroit Pursuit", "Seeker") == ["Detected", "Locked"]


def test_mgt2_opposed_throw_names_the_dm_that_the_crew_does_not_know(context):
    tracker = start_tracker(context, "mgt2", "Long Listener", "Nightjar@short", "dm=-1")
    tracker.tap_button("Jam", tracker.open_direction("Long Listener", "Nightjar"))
    assert "2D+2 to beat 2D+5, with a further DM−1" in tracker.find_dialog().inner_text()


def test_reloaded_players_window_is_replaced(context):
    context.clock.install()
    tracker = start_tracker(context, ROOT / "examples" / "mgt2.yaml")
    tracker.open_players_window().goto("about:blank")
    context.clock.fast_forward(5000)
    assert "No contacts." in tracker.open_players_window().inner_text("body")
