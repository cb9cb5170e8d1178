"""Movement, rounds, rolls and edits, which work alike in every ruleset."""

import pytest

from tests.support.engine import RefusalError, get_engine, start_scene
from tests.support.tracker import load_example


def start_pair(**their_keys):
    return start_scene("mgt2", "Long Listener", {"ship": "Yacht", "distance": 20_000} | their_keys)


def list_names_to_roll(engine, side):
    return [ship["name"] for ship in engine.select("listShipsToRoll", side)]


def test_steps_go_just_inside_the_next_band():
    engine, distances = start_pair(bearing=120), []
    for is_closer in (False, False, True, True, True):
        engine.change_ship("stepShip", "Yacht", is_closer)
        distances.append(engine.get_distance("Yacht"))
    assert distances == [25_001, 50_001, 50_000, 25_000, 10_000]
    assert engine.get_ship("Yacht")["position"]["bearing"] == 120


def test_our_side_closes_in_formation():
    engine = start_scene(
        "mgt2",
        "Long Listener",
        {"ship": "Seeker", "side": "ours", "distance": 10, "bearing": 33},
        {"ship": "Yacht", "distance": 20_000, "bearing": "right"},
        {"ship": "Nightjar", "distance": 5000, "bearing": "left"},
    )
    engine.change_ship("stepOurSide", "Yacht", True)
    assert [ship["position"] for ship in engine.get_encounter()["participants"][1:]] == [
        {"distance": 10, "bearing": 33},
        {"distance": 10_000, "bearing": 90},
        {"distance": 15_000, "bearing": 270},
    ]


def test_closing_ship_passes_and_keeps_its_course():
    engine, seen = start_pair(bearing=35, movement=-15_000), []
    for _ in range(2):
        engine.change("advanceRound")
        seen.append((engine.get_ship("Yacht")["position"], engine.summarize_ship("Yacht")["trend"]))
    assert seen == [
        ({"distance": 5000, "bearing": 35}, "closing"),
        ({"distance": 10_000, "bearing": 215}, "opening"),
    ]
    assert engine.list_log_lines()[-1] == "Round 3 begins, with Yacht at 10,000 km."
    engine.change_ship("moveShip", "Yacht", {"distance": 500, "bearing": 90})
    assert engine.select("serializeEncounter")["ships"][1]["course"] == 35


def test_our_own_movement_moves_every_other_ship():
    engine = start_scene(
        "d6",
        {"ship": "Quiet Margin", "movement": 3},
        {"ship": "X-wing", "distance": 4, "bearing": 90},
    )
    engine.change("advanceRound")
    assert engine.get_ship("X-wing")["position"] == {"distance": 5, "bearing": 126.869898}


def test_step_by_hand_gives_a_trend_for_the_round():
    engine = start_pair()
    engine.change("advanceRound")
    engine.change_ship("stepShip", "Yacht", True)
    assert engine.summarize_ship("Yacht")["trend"] == "closing"
    engine.change("advanceRound")
    assert engine.summarize_ship("Yacht")["trend"] is None


def test_fixed_distance_is_the_one_in_the_heading_and_stays():
    engine = start_pair(movement=-5000, distances={"Long Listener": 7})
    engine.change("advanceRound")
    assert (engine.get_distance("Yacht"), engine.summarize_ship("Yacht")["bandText"]) == (
        7,
        "Close",
    )
    engine.change_ship("moveShip", "Yacht", {"distance": 500, "bearing": 90})
    with pytest.raises(RefusalError, match="is fixed"):
        engine.change_ship("stepShip", "Yacht", True)
    assert engine.get_distance("Yacht") == 7
    engine.change("setPairDistance", 0, 1, None)
    assert engine.get_distance("Yacht") == 15_000


@pytest.mark.parametrize("arrival", [3, "later"])
def test_ship_neither_moves_nor_throws_before_it_arrives(arrival):
    engine = start_pair(movement=-1000, arrives=arrival)
    engine.change("advanceRound")
    assert list_names_to_roll(engine, "ours") == list_names_to_roll(engine, "theirs") == []
    with pytest.raises(RefusalError, match="has not arrived"):
        engine.perform_action("Yacht", "Detect")
    engine.change("advanceRound")
    assert (engine.get_ship("Yacht")["arrival"] is None) == (arrival == 3)
    engine.change_ship("bringInShip", "Yacht")
    assert (engine.get_distance("Yacht"), list_names_to_roll(engine, "theirs")) == (
        20_000,
        ["Yacht"],
    )


def test_roll_for_a_side_is_made_once_a_round():
    engine = start_pair(when={"dm": -50})
    engine.change("rollForSide", "theirs")
    engine.change("rollForSide", "theirs")
    assert (len(engine.list_log_lines()), list_names_to_roll(engine, "theirs")) == (1, [])
    assert engine.inspect_action("Yacht", "Detect", "Long Listener")["isRepeat"]
    engine.change("rollForSide", "theirs", True)
    assert len(engine.list_log_lines()) == 2
    engine.change("advanceRound")
    assert list_names_to_roll(engine, "theirs") == ["Yacht"]


@pytest.mark.parametrize("is_engaging", [False, True])
def test_only_an_engaging_ship_tries_a_lock(is_engaging):
    engine = start_pair(when={"dm": 50})
    engine.change_ship("setEngaging", "Yacht", is_engaging)
    engine.change("rollForSide", "theirs")
    afflictions = [item["text"] for item in engine.summarize_ship("Long Listener")["afflictions"]]
    assert afflictions == (["Locked by 1"] if is_engaging else [])


def test_group_roll_is_logged_as_one_entry_with_any_success():
    engine = start_pair(count=30, when={"dm": -1})
    engine.change("rollForSide", "theirs")
    [entry] = engine.get_encounter()["log"]
    assert entry["text"] == "Yacht ×30 · Detect: Long Listener detected."
    assert entry["detail"].count("Rolled") > 1


@pytest.mark.parametrize(
    "totals", [{"total": 99}, {"total": 10, "opposing_total": 16}, {"opposing_total": -9}]
)
def test_impossible_total_is_refused_and_not_replaced(totals):
    engine = start_pair()
    engine.set_status("Long Listener", "Yacht", "detected")
    before = engine.get_encounter()
    with pytest.raises(RefusalError, match="gives"):
        engine.perform_action("Long Listener", "Jam", "Yacht", **totals)
    assert engine.get_encounter() == before


def test_incomplete_totals_are_refused():
    engine = start_scene("ct-simple", "Free Trader", {"ship": "Corsair", "distance": 1000})
    with pytest.raises(RefusalError, match="Short: type what was rolled"):
        engine.perform_action("Free Trader", "Scan", close=3)


def test_every_closed_action_says_why(ruleset):
    engine = get_engine(ruleset.name)
    engine.open_scene(load_example(ruleset.name))
    for action in engine.select("inspectDirection", 0, 1)["actions"]:
        if action["closedReason"] is None:
            engine.change("performAction", action["attempt"])
            engine.call("undoChange")
        else:
            assert action["closedReason"].endswith(".")
            assert "present status" not in action["closedReason"]


def test_undo_and_redo_name_their_change():
    engine = start_pair()
    before = engine.get_encounter()
    engine.change("advanceRound")
    assert engine.call("getStore")["undoLabel"] == "advanceRound"
    engine.call("undoChange")
    assert (engine.get_encounter(), engine.call("getStore")["redoLabel"]) == (
        before,
        "advanceRound",
    )


def test_copy_and_removal_are_logged_and_free_the_name():
    engine = start_pair(set={"gm_notes": "A decoy"})
    engine.change_ship("copyShip", "Yacht")
    engine.change_ship("removeShip", "Yacht")
    assert engine.list_log_lines() == [
        "Yacht 2 joins their side, as a copy of Yacht.",
        "Yacht is removed.",
    ]
    engine.change_ship("renameShip", "Yacht 2", "Yacht")
    engine.change("restoreShip", 1)
    assert [ship["name"] for ship in engine.get_encounter()["participants"][1:]] == [
        "Yacht 2",
        "Yacht",
    ]
    assert "gm_notes" in [
        field["name"] for field in engine.select("listFieldGroups", 2)[-1]["fields"]
    ]


def test_change_of_side_gives_the_ship_a_distance():
    engine = get_engine("mgt2")
    engine.call("startEncounter", engine.call("createEncounter"))
    for name in ("Long Listener", "Yacht"):
        engine.change("addShip", engine.call("findCatalogShip", name), "ours")
    engine.change_ship("changeSide", "Yacht")
    assert engine.get_distance("Yacht") == 25_000


def test_new_ship_needs_its_required_fields():
    engine = start_scene("d6", "Quiet Margin", {"ship": "X-wing", "distance": 5})
    with pytest.raises(RefusalError, match="at least one of passive"):
        engine.change("addNewShip", {"name": "Skiff"}, "theirs")
    with pytest.raises(RefusalError, match="Name"):
        engine.change("addNewShip", {"scan": "25/1D"}, "theirs")
    engine.change("addNewShip", {"name": "Skiff", "scan": "25/1D", "focus": "none"}, "theirs")
    saved = engine.select("serializeEncounter")["ships"][-1]["ship"]
    assert saved == {"name": "Skiff", "scan_range": 25, "scan_dice": "1D"}


def test_form_for_a_new_ship_lacks_only_text_that_the_page_does_not_use(ruleset):
    exported = get_engine(ruleset.name).ruleset
    fields = exported["editableShipFields"] + exported["unusedShipFields"]
    names = [part["name"] for field in fields for part in field["type"].get("parts") or [field]]
    omitted = {"name", "like", "player", "notes", "source", "programs", "other_skills"}
    assert sorted(names) == sorted(ruleset.ship.fields.keys() - omitted)
