"""The rules that apply between one throw and the next, in each ruleset."""

import re

import pytest

from tests.support.engine import RefusalError, start_scene

LOCKED = "Locked: DM+2 to attacks"
CLEAN_SCAN = {"close": 1, "short": 1, "long": 2, "very_long": 3}
# Only the short scan succeeds, with a signal error for a ship that has no DMs.
POOR_SCAN = {"close": 6, "short": 1, "long": 12, "very_long": 18}


def build_entry(ship, name, distance=None, **keys):
    return {
        "ship": ship,
        "name": name,
        **({} if distance is None else {"distance": distance}),
        **keys,
    }


def list_offer_labels(engine, observer, target):
    return [offer["label"] for offer in engine.summarize_direction(observer, target)["offers"]]


def start_mgt2(**their_keys):
    return start_scene(
        "mgt2", "Long Listener", {"ship": "Nightjar", "distance": 20_000} | their_keys
    )


@pytest.mark.parametrize("label", ["Lock", "Break its lock", "Jam", "Salvo"])
def test_mgt2_combat_action_switches_sensors_to_active_even_if_it_fails(label):
    engine = start_mgt2()
    engine.set_status("Long Listener", "Nightjar", "detected")
    engine.set_status("Nightjar", "Long Listener", "locked")
    attempt = engine.build_attempt("Long Listener", label, "Nightjar")
    [own_input] = [
        item
        for item in engine.select("describeRollForm", attempt)["inputs"]
        if not item["isOpposition"]
    ]
    engine.perform_action("Long Listener", label, "Nightjar", total=own_input["minimum"])
    assert engine.get_ship("Long Listener")["state"] == {"active": True}
    assert f'Long Listener · Active sensors: yes, to use "{label}".' in engine.list_log_lines()


def test_mgt2_scan_is_one_roll_for_all_contacts_and_logs_its_time():
    ships = [build_entry("Yacht", name, 5000) for name in ("First", "Second", "Hidden")]
    engine = start_scene("mgt2", "Long Listener", *ships)
    for name in ("First", "Second"):
        engine.set_status("Long Listener", name, "detected")
    engine.perform_action("Long Listener", "Scan", "First", total=9)
    line = engine.list_log_lines()[-1]
    assert "First scanned, Effect 3; Second scanned, Effect 3. It takes 1D × 10 minutes." in line
    assert "Hidden" not in line
    assert engine.get_ship("Long Listener")["state"] == {}
    engine.perform_action("Long Listener", "Analyse", "First", total=6)
    assert "fails against First. It takes 1D × 10 minutes." in engine.list_log_lines()[-1]


def test_mgt2_break_of_contact_stays_on_offer_until_answered_or_closed():
    engine, offers = start_mgt2(), ["It breaks contact", "Contact holds"]
    engine.set_status("Long Listener", "Nightjar", "detected")
    assert list_offer_labels(engine, "Long Listener", "Nightjar") == []
    engine.change_ship("stepShip", "Nightjar", False)
    engine.change("advanceRound")
    assert list_offer_labels(engine, "Long Listener", "Nightjar") == offers
    engine.change_ship("stepShip", "Nightjar", True)
    assert list_offer_labels(engine, "Long Listener", "Nightjar") == []
    engine.change_ship("stepShip", "Nightjar", False)
    engine.perform_action("Long Listener", "Contact holds", "Nightjar")
    assert list_offer_labels(engine, "Long Listener", "Nightjar") == []
    engine.change_ship("stepShip", "Nightjar", False)
    engine.perform_action("Long Listener", "It breaks contact", "Nightjar")
    assert engine.list_statuses("Long Listener", "Nightjar") == ["Contact broken"]


def test_mgt2_contact_broken_by_hand_must_be_reacquired():
    engine = start_mgt2()
    engine.set_status("Long Listener", "Nightjar", "locked")
    engine.set_status("Long Listener", "Nightjar", "lost")
    assert engine.list_statuses("Long Listener", "Nightjar") == ["Contact broken"]
    assert engine.get_players_view()["contacts"] == []
    engine.perform_action("Long Listener", "Detect", total=16)
    assert "Nightjar reacquired" in engine.list_log_lines()[-1]


def test_mgt2_new_state_replaces_the_thrust_in_use():
    engine, dark = start_mgt2(state="dark"), ("Long Listener", "Nightjar")
    expected = engine.summarize_direction(*dark)
    engine.set_state("Nightjar", state="thrusting", thrust=3, transponder=True)
    assert engine.get_ship("Nightjar")["state"]["thrust"] == 3
    engine.set_state("Nightjar", state="dark")
    assert engine.summarize_direction(*dark) == expected


@pytest.mark.parametrize(("damage", "keeps_lock"), [(1, True), (2, False), (6, False)])
def test_mgt2_lock_does_not_reach_past_damaged_sensors(damage, keeps_lock):
    engine = start_mgt2()
    engine.set_status("Nightjar", "Long Listener", "locked")
    engine.set_state("Nightjar", sensor_damage=damage)
    assert (LOCKED in engine.list_statuses("Nightjar", "Long Listener")) == keeps_lock
    assert ("do not reach" in engine.list_log_lines()[-1]) != keeps_lock


def test_mgt2_opposed_roll_logs_the_dm_that_decides_it():
    engine = start_scene(
        "mgt2",
        "Nightjar",
        build_entry("Yacht", "Yacht", 5000, set={"signal_processing": "improved"}),
    )
    engine.set_status("Nightjar", "Yacht", "detected")
    engine.perform_action("Nightjar", "Jam", "Yacht", total=8, opposing_total=10)
    line = engine.list_log_lines()[-1]
    assert "Yacht jammed. Called 8. Yacht opposes with 10." in line
    assert "with a further DM+4" in line


def start_ct_simple(*ships, uses_locks=True):
    engine = start_scene("ct-simple", *ships)
    engine.change("setEncounterValues", "options", {"uses_locks": uses_locks})
    return engine


def list_locked(engine, observer):
    ships = engine.get_encounter()["participants"]
    contacts = engine.get_ship(observer)["contacts"]
    return [ships[int(key)]["name"] for key, contact in contacts.items() if contact.get("locked")]


def test_ct_simple_shared_contact_keeps_its_quality_and_skips_concealed_ships():
    engine = start_scene(
        "ct-simple",
        "Free Trader",
        build_entry("Yacht", "Partner", side="ours"),
        build_entry("Yacht", "Hider", side="ours", state="concealed"),
        build_entry("Corsair", "Corsair", 120_000),
    )
    engine.perform_action("Free Trader", "Scan", **POOR_SCAN)
    engine.change("shareContacts", "ours")
    for name in ("Free Trader", "Partner"):
        assert engine.list_statuses(name, "Corsair") == ["Detected", "Signal error 1"]
    assert engine.list_statuses("Hider", "Corsair") == []
    engine.set_status("Partner", "Corsair", "signal_error", 0)
    engine.change("shareContacts", "ours")
    for name in ("Free Trader", "Partner"):
        assert engine.list_statuses(name, "Corsair") == ["Detected", "Clean reading"]


def test_ct_simple_locks_the_nearest_ships_first():
    ships = [
        build_entry("Corsair", name, km)
        for name, km in (("Far", 90_000), ("Near", 1000), ("Middle", 5000))
    ]
    engine = start_ct_simple("Lab Ship", *ships)
    engine.perform_action("Lab Ship", "Scan", **CLEAN_SCAN)
    assert list_locked(engine, "Lab Ship") == ["Near", "Middle"]
    assert (
        engine.inspect_action("Lab Ship", "Lock", "Far")["closedReason"]
        == "The computer holds no more locks."
    )
    with pytest.raises(RefusalError, match="the limit on its locks is 2"):
        engine.set_status("Lab Ship", "Far", "locked")


def test_ct_simple_ships_of_a_group_each_have_their_own_limit():
    ships = [build_entry("Corsair", f"Corsair {letter}", 1000) for letter in "ABC"]
    engine = start_ct_simple({"ship": "Free Trader", "count": 2}, *ships)
    engine.perform_action("Free Trader", "Scan", **CLEAN_SCAN)
    assert list_locked(engine, "Free Trader") == ["Corsair A"]
    engine.perform_action("Free Trader", "Lock", "Corsair C", **CLEAN_SCAN)
    assert "Locked: 2 of 2" in engine.list_statuses("Free Trader", "Corsair C")
    engine.change_ship("splitShip", "Free Trader")
    assert [len(list_locked(engine, name)) for name in ("Free Trader", "Free Trader 2")] == [1, 1]


def test_ct_simple_split_of_a_locked_group_stays_within_the_limit():
    engine = start_ct_simple("Free Trader", build_entry("Fighter", "Fighter", 1000, count=6))
    engine.perform_action("Free Trader", "Scan", **CLEAN_SCAN)
    engine.change_ship("splitShip", "Fighter")
    assert list_locked(engine, "Free Trader") == ["Fighter"]
    assert "Locked: 1 of 1" in engine.list_statuses("Free Trader", "Fighter")
    assert "Detected" in engine.list_statuses("Free Trader", "Fighter 2")


def test_ct_simple_lock_does_not_worsen_a_reading():
    engine = start_ct_simple("Free Trader", build_entry("Corsair", "Corsair", 120_000))
    engine.set_status("Free Trader", "Corsair", "detected")
    engine.perform_action("Free Trader", "Lock", "Corsair", **POOR_SCAN)
    assert engine.list_statuses("Free Trader", "Corsair") == [
        "Detected",
        "Clean reading",
        "Locked: 1 of 1",
    ]


@pytest.mark.parametrize("changes", [{"sensor_ops": 0}, {"operator": "A passenger"}])
def test_new_operator_has_no_substitute_skills(changes):
    engine = start_scene("ct-simple", "Adroit Pursuit", build_entry("Corsair", "Corsair", 120_000))

    def list_modifier_labels():
        return [
            item["label"]
            for item in engine.inspect_action("Adroit Pursuit", "Scan", "Corsair")["modifiers"]
        ]

    assert "Sensor Ops" in list_modifier_labels()
    engine.set_fields("Adroit Pursuit", **changes)
    assert "Sensor Ops" not in list_modifier_labels()


@pytest.mark.parametrize("rounding", ["down", "up"])
def test_ct_detailed_zone_agrees_with_the_throw(rounding):
    engine = start_scene(
        "ct-detailed",
        "Adroit Pursuit",
        build_entry("Corsair", "Corsair", 0),
        rules={"range_rounding": rounding},
    )
    lowest_chances = {"Certain zone": 1, "Even odds zone": 0.5, "Possible zone": 0.01}
    for distance in range(0, 200_000, 5000):
        engine.change_ship("setDistance", "Corsair", distance)
        chance = engine.summarize_direction("Adroit Pursuit", "Corsair")["nextThrow"]["chance"]
        expected = next(
            (zone for zone, lowest in lowest_chances.items() if chance >= lowest),
            "Beyond the zones",
        )
        assert engine.summarize_ship("Corsair")["bandText"] == expected, distance


def test_d6_search_is_judged_only_against_its_arc():
    ships = [build_entry("X-wing", name, 10, bearing=name.lower()) for name in ("Front", "Right")]
    engine = start_scene("d6", {"ship": "Quiet Margin", "mode": "search"}, *ships)
    assert "in the right arc" in engine.summarize_direction("Quiet Margin", "Right")["reason"]
    engine.perform_action("Quiet Margin", "Sense", total=15)
    assert [engine.list_statuses("Quiet Margin", name) for name in ("Front", "Right")] == [
        ["Detected"],
        [],
    ]
    engine.set_state("Quiet Margin", arc="right")
    assert engine.select("describeScope")["arcs"] == [
        {"observerId": 0, "direction": 90, "reach": 60}
    ]
    engine.perform_action("Quiet Margin", "Sense", total=15)
    assert engine.list_statuses("Quiet Margin", "Right") == ["Detected"]


def test_d6_focus_is_judged_against_every_ship_in_its_spot():
    distances = {"Nearest": 5, "Centre": 20, "Edge": 23, "Outside": 23.5}
    ships = [build_entry("X-wing", name, distance) for name, distance in distances.items()]
    engine = start_scene("d6", {"ship": "Quiet Margin", "mode": "focus"}, *ships)
    engine.perform_action("Quiet Margin", "Sense", "Centre", total=9)
    assert [name for name in distances if engine.list_statuses("Quiet Margin", name)] == [
        "Centre",
        "Edge",
    ]
    assert engine.select("describeScope")["spots"] == [
        {"observerId": 0, "targetId": 2, "radius": 3}
    ]


def test_d6_ship_can_lose_its_search_mode():
    engine = start_scene(
        "d6", {"ship": "Quiet Margin", "mode": "focus"}, build_entry("X-wing", "X-wing", 50)
    )
    assert engine.summarize_direction("Quiet Margin", "X-wing")["nextThrow"]
    engine.set_fields("Quiet Margin", search="none")
    assert (
        engine.summarize_direction("Quiet Margin", "X-wing")["reason"]
        == "The target is out of reach."
    )
    engine.change_ship("setDistance", "X-wing", 40)
    assert engine.summarize_direction("Quiet Margin", "X-wing")["nextThrow"]
    group = engine.select("listFieldGroups", 0)[-1]
    assert (group["values"]["search"], group["fallbacks"]["search"]) == ("none", "60/2D")


def test_d6_silent_ship_is_offered_no_roll():
    engine = start_scene(
        "d6", {"ship": "Quiet Margin", "state": "silent"}, build_entry("X-wing", "X-wing", 5)
    )
    actions = engine.select("inspectDirection", 0, 1)["actions"]
    assert all("running silent" in action["closedReason"] for action in actions)
    assert engine.select("listShipsToRoll", "ours") == []
    assert (
        engine.select("describeRollForm", engine.build_attempt("Quiet Margin", "Sense"))["inputs"]
        == []
    )


def test_cold_dark_follow_waits_for_the_navigator():
    engine = start_scene("cold-dark", "Pale Lantern", {"ship": "Raider", "tail": "hidden"})
    attempt = engine.build_attempt("Pale Lantern", "Follow", "Raider")
    forms = [
        engine.select("describeRollForm", attempt, totals)
        for totals in ({}, {"opposing_successes": 1})
    ]
    assert [[item["isWaiting"] for item in form["inputs"]] for form in forms] == [
        [False, True],
        [False, False],
    ]
    assert forms[1]["inputs"][1]["maximum"] == forms[0]["inputs"][1]["maximum"] - 1


@pytest.mark.parametrize("totals", [{}, {"successes": 2}], ids=["rolled", "called"])
@pytest.mark.parametrize("keys", [{"harder_to_find": 3}, {"conditions": "ideal"}])
def test_cold_dark_read_uses_the_pool_of_each_target(keys, totals):
    engine = start_scene(
        "cold-dark",
        "Pale Lantern",
        {"ship": "Raider", "conditions": "bad"} | keys,
        {"ship": "Grit Mule", "conditions": "bad"},
    )
    form = engine.select("describeRollForm", engine.build_attempt("Pale Lantern", "Read"))
    assert [item["notation"] for item in form["inputs"]] == ["5d8"]
    engine.perform_action("Pale Lantern", "Read", **totals)
    line = engine.list_log_lines()[0]
    successes = {pool: int(total) for pool, total in re.findall(r"(\dd8) \[.*?\] = (\d)", line)}
    if totals:
        assert "5d8" not in successes
        successes["5d8"] = totals["successes"]
    shares = {pool: min(round(100 * count / 3), 100) for pool, count in successes.items()}
    assert f"Grit Mule {shares.pop('5d8')}% read" in line
    assert f"Raider {shares.pop('2d8') if 'harder_to_find' in keys else 100}% read" in line
    assert shares == {}
