"""What the players are shown, which depends only on what they may know."""

import json
from dataclasses import replace
from random import Random

import pytest

from generator.rulesets import get_ruleset
from tests.support.engine import get_engine, start_scene
from tests.support.random_play import change_ship_randomly, play_randomly
from tests.support.scenes import generate_scene
from tests.support.tracker import build_fight, load_example

CLUES = ["First clue.", "Second clue.", "Third clue."]
SECRETS = {"class": "Secret class", "gm_notes": "Secret note", "operator": "Secret operator"}


def get_contact(engine):
    [contact] = engine.get_players_view()["contacts"]
    return contact


def list_texts(engine, key):
    return [item["text"] for item in get_contact(engine)[key]]


def list_warnings(engine):
    return [item["text"] for item in engine.get_players_view()["warnings"]]


def start_mgt2(**keys):
    fields = {"clues": CLUES, "transponder_name": "Lady Margaret"}
    entry = {"ship": "Patrol Corvette", "name": "Foe", "distance": 50_000, "set": fields}
    return start_scene("mgt2", "Long Listener", entry | keys)


def start_d6(**keys):
    entry = {"ship": "X-wing", "name": "Foe", "distance": 10, "set": {"clues": CLUES}}
    return start_scene("d6", "Quiet Margin", entry | keys)


def add_secrets(scene):
    ships = {
        item: replace(
            item,
            custom_name=f"Secret {index}!",
            field_overrides=SECRETS | {"clues": "\n".join(CLUES)},
        )
        for index, item in enumerate(scene.participants)
        if item.side == "theirs"
    }
    return replace(
        scene,
        participants=[ships.get(item, item) for item in scene.participants],
        pair_distances={},
    )


@pytest.mark.parametrize("seed", range(4))
def test_ships_that_have_not_been_found_do_not_affect_the_view(ruleset, seed):
    engine, rng, contact_count = get_engine(ruleset.name), Random(seed), 0
    engine.open_scene(
        add_secrets(generate_scene(ruleset, rng) if seed % 2 else load_example(ruleset.name))
    )
    for _ in range(8):
        play_randomly(engine, rng, 8)
        view, text = engine.get_players_view(), engine.get_players_text()
        contact_count += len(view["contacts"])
        assert "Secret" not in json.dumps(view) + text
        ships = engine.get_encounter()["participants"]
        template = rng.choice(ships)
        engine.change("addShip", template["fields"] | {"name": template["name"]}, "theirs")
        hidden_ids = [len(ships)] + [
            ship["id"]
            for ship in engine.select("listPresent", "theirs")[:-1]
            if not engine.select("summarizeShip", ship["id"])["isFound"]
        ]
        for _ in range(8):
            change_ship_randomly(engine, rng, rng.choice(hidden_ids))
            assert (engine.get_players_view(), engine.get_players_text()) == (view, text)
        engine.change("removeShip", len(ships))
        assert engine.get_players_view() == view
    assert contact_count > 0


def test_hidden_ship_of_the_same_name_does_not_number_ours():
    texts = [
        start_scene("mgt2", "Yacht", {"ship": name, "distance": 5}).get_players_text()
        for name in ("Yacht", "Seeker")
    ]
    assert texts[0] == texts[1]


def test_first_opponent_does_not_change_the_view():
    engine = get_engine("mgt2")
    engine.call("startEncounter", engine.call("createEncounter"))
    engine.change("addShip", engine.call("findCatalogShip", "Long Listener"), "ours")
    view = engine.get_players_view()
    engine.change("addShip", engine.call("findCatalogShip", "Nightjar"), "theirs")
    assert engine.get_players_view() == view


def test_text_has_readouts_and_news():
    engine = start_mgt2(bearing=35, movement=-40_000, state="broadcasting")
    engine.set_status("Long Listener", "Foe", "detected")
    assert engine.get_players_view()["news"] == ["New contact: Lady Margaret (Bogey 1)."]
    engine.change("advanceRound")
    engine.set_status("Foe", "Long Listener", "locked")
    assert engine.get_players_text().splitlines() == [
        "Sensors · Long Listener",
        "Round 2 · 6 min in",
        "",
        "Warning: Sensor lock on Long Listener. (new)",
        "",
        "Lady Margaret (Bogey 1)",
        "- Medium · 10,000 km · bearing 35° · closing",
        "- Detected",
        "- Type: Patrol corvette (new)",
        "- Transponder: Lady Margaret",
        "- Size: 1 ship, about 400 tons",
        "- Heat: hot",
        "- Thrust in use: 4 (new)",
        "- Emissions: transponder (new)",
        "",
        "This round",
        "- Lady Margaret (Bogey 1): Type: Patrol corvette · Thrust in use: 4"
        " · Emissions: transponder",
    ]


def test_size_type_and_transponder_stay_known_and_the_rest_is_live():
    engine = start_mgt2(distance=5, state="broadcasting")
    engine.set_status("Long Listener", "Foe", "detected")
    engine.set_state("Foe", state="dark")
    engine.change_ship("setDistance", "Foe", 100_000)
    assert list_texts(engine, "readouts") == [
        "Type: Patrol corvette",
        "Transponder: Lady Margaret",
        "Size: 1 ship, 400 tons",
        "Heat: cold",
    ]


def test_best_readout_of_the_ships_that_hold_the_contact_is_shown():
    engine = start_scene(
        "mgt2",
        "Long Listener",
        {"ship": "Seeker", "side": "ours", "distance": 99_000},
        {"ship": "Yacht", "distance": 100_000},
    )
    engine.set_status("Long Listener", "Yacht", "detected")
    assert "Type: Yacht" not in list_texts(engine, "readouts")
    assert list_texts(engine, "statuses") == ["Detected (Long Listener)"]
    engine.change("shareContacts", "ours")
    assert "Type: Yacht" in list_texts(engine, "readouts")


def test_lost_contact_is_news_and_keeps_its_number():
    engine = start_mgt2()
    engine.set_status("Long Listener", "Foe", "detected")
    engine.change("advanceRound")
    engine.set_status("Long Listener", "Foe", "lost")
    assert engine.get_players_view()["news"] == ["Bogey 1 is no longer on the sensors."]
    engine.set_status("Long Listener", "Foe", "detected")
    assert get_contact(engine)["title"] == "Bogey 1"


def test_mgt2_scan_and_its_analysis_earn_one_clue_a_round():
    engine, counts = start_mgt2(), []
    engine.set_status("Long Listener", "Foe", "detected")
    for labels in (["Analyse"], ["Scan", "Scan"], ["Analyse"], ["Analyse"]):
        for label in labels:
            engine.perform_action("Long Listener", label, "Foe", total=14)
        counts.append(len(list_texts(engine, "clues")))
        engine.change("advanceRound")
    assert counts == [0, 1, 2, 2]


def test_mgt2_analysis_of_a_lost_contact_earns_no_clue():
    engine = start_mgt2()
    engine.set_status("Long Listener", "Foe", "detected")
    engine.perform_action("Long Listener", "Scan", total=14)
    engine.change("advanceRound")
    engine.set_status("Long Listener", "Foe", "lost")
    engine.perform_action("Long Listener", "Analyse", "Foe", total=14)
    assert engine.get_ship("Foe")["disclosure"]["revealedClues"] == CLUES[:1]


def test_milestone_earns_its_clue_once_for_the_whole_side():
    engine = start_scene(
        "ct-detailed",
        "Adroit Pursuit",
        {"ship": "Yacht", "side": "ours"},
        {"ship": "Corsair", "distance": 1000, "set": {"clues": CLUES}},
    )
    for value in (True, False, True):
        for name in ("Adroit Pursuit", "Yacht"):
            engine.set_status(name, "Corsair", "detected", value)
    assert list_texts(engine, "clues") == CLUES[:1]
    engine.set_status("Yacht", "Corsair", "locked")
    assert list_texts(engine, "clues") == CLUES[:2]


def test_clue_that_is_taken_back_is_not_earned_again():
    engine = start_d6()
    engine.set_status("Quiet Margin", "Foe", "identified")
    engine.change_ship("setClueRevealed", "Foe", 0, False)
    engine.set_status("Quiet Margin", "Foe", "transponder_read")
    assert list_texts(engine, "clues") == [CLUES[1]]
    engine.set_fields("Foe", clues="\n".join(["A new secret.", "Another.", *CLUES]))
    assert list_texts(engine, "clues") == [CLUES[1]]


def test_cold_dark_read_gives_its_share_and_never_says_so():
    entry = {"ship": "Raider", "count": 7, "set": {"clues": CLUES}}
    engine = start_scene("cold-dark", "Pale Lantern", entry, when={"conditions": "bad"})
    engine.perform_action("Pale Lantern", "Read", successes=2)
    assert list_texts(engine, "readouts") == ["Number: at least 4"]
    assert list_texts(engine, "clues") == CLUES[:2]
    assert "%" not in engine.get_players_text()


@pytest.mark.parametrize(("successes", "opposing_successes"), [(0, 2), (2, 0)])
def test_cold_dark_jam_makes_no_contact(successes, opposing_successes):
    engine = start_scene("cold-dark", "Pale Lantern", "Raider")
    engine.perform_action(
        "Pale Lantern", "Jam", "Raider", successes=successes, opposing_successes=opposing_successes
    )
    assert engine.list_statuses("Pale Lantern", "Raider")
    assert engine.get_players_view()["contacts"] == []


def test_name_is_only_offered_and_never_has_its_automatic_number():
    ships = [{"ship": "TIE/ln Fighter", "distance": 10}] * 3
    engine = start_scene("d6", "Quiet Margin", *ships)
    engine.set_status("Quiet Margin", "TIE/ln Fighter 3", "identified")
    assert (get_contact(engine)["title"], engine.select("listOffers")) == ("Bogey 1", [])
    engine.set_status("Quiet Margin", "TIE/ln Fighter 3", "transponder_read")
    [offer] = engine.select("listOffers")
    assert (get_contact(engine)["title"], offer["acceptLabel"]) == (
        "Bogey 1",
        'Show "TIE/ln Fighter"',
    )
    engine.change("answerOffer", offer, True)
    assert get_contact(engine)["title"] == "TIE/ln Fighter (Bogey 1)"
    engine.change_ship("setNameRevealed", "TIE/ln Fighter 3", False)
    assert (get_contact(engine)["title"], engine.select("listOffers")) == ("Bogey 1", [])


@pytest.mark.parametrize("is_accepted", [True, False])
def test_class_is_only_offered_as_the_type(is_accepted):
    engine = start_d6(set={"appears_as": None, "class": "ISB spy ship"})
    engine.set_status("Quiet Margin", "Foe", "identified")
    assert "ISB" not in engine.get_players_text()
    engine.change("answerOffer", *engine.select("listOffers"), is_accepted)
    assert ("Type: ISB spy ship" in list_texts(engine, "readouts")) == is_accepted
    assert engine.select("listOffers") == []


def test_decoy_cannot_be_told_from_its_ship_until_that_is_identified():
    engine, real_is_lower = start_d6(), set()
    engine.set_status("Quiet Margin", "Foe", "detected")
    engine.change_ship("setNameRevealed", "Foe", True)
    engine.change_ship("setClueRevealed", "Foe", 0, True)
    for _ in range(8):
        engine.set_state("Foe", decoy=False)
        engine.change("advanceRound")
        old_number = get_contact(engine)["number"]
        engine.set_state("Foe", decoy=True)
        first, second = engine.get_players_view()["contacts"]
        assert old_number < first["number"]
        assert first | {"number": 0, "title": ""} == second | {"number": 0, "title": ""}
        real_number = engine.get_ship("Foe")["disclosure"]["bogeyNumber"]
        real_is_lower.add(real_number == first["number"])
        assert all(
            str(item["number"]) in engine.summarize_ship("Foe")["bogeyText"]
            for item in (first, second)
        )
    assert real_is_lower == {True, False}
    engine.set_status("Quiet Margin", "Foe", "identified")
    assert get_contact(engine)["number"] == real_number


def test_silent_ship_has_only_the_last_position():
    engine = start_d6(movement=100)
    engine.set_status("Quiet Margin", "Foe", "detected")
    engine.set_state("Quiet Margin", state="silent")
    engine.change("advanceRound")
    engine.set_state("Foe", decoy=True)
    contact = get_contact(engine)
    assert (contact["isOld"], contact["rangeText"]) == (True, "Last seen · 10 units · bearing 0°")
    engine.set_state("Quiet Margin", state=None)
    assert engine.get_players_view()["contacts"] == []


@pytest.mark.parametrize("is_accepted", [True, False])
def test_warning_of_a_hidden_ship_is_offered_and_names_nobody(is_accepted):
    engine = start_mgt2()
    for _ in range(2):
        engine.set_status("Foe", "Long Listener", "locked")
        assert list_warnings(engine) == []
        engine.change("answerOffer", *engine.select("listOffers"), is_accepted)
        assert list_warnings(engine) == ["Sensor lock on Long Listener."] * is_accepted
        assert (engine.select("listOffers"), engine.get_players_view()["contacts"]) == ([], [])
        engine.set_status("Foe", "Long Listener", "locked", False)


@pytest.mark.parametrize(
    ("ruleset_name", "keys", "is_warned"),
    [
        ("ct-detailed", {"array": "active"}, True),
        ("ct-detailed", {}, False),
        ("ct-simple", {}, False),
    ],
)
def test_classic_lock_warns_only_with_an_active_array(ruleset_name, keys, is_warned):
    engine = start_scene(ruleset_name, "Yacht", {"ship": "Corsair", "distance": 1000} | keys)
    engine.set_status("Yacht", "Corsair", "detected")
    engine.set_status("Corsair", "Yacht", "locked")
    assert list_warnings(engine) == ["Sensor lock on Yacht."] * is_warned
    assert get_contact(engine)["locksOn"] == [0] * is_warned


def test_silent_ship_does_not_share_a_last_position_as_a_current_one():
    engine = start_scene(
        "d6", "Quiet Margin", {"ship": "Y-wing", "side": "ours"}, {"ship": "X-wing", "distance": 10}
    )
    engine.set_status("Quiet Margin", "X-wing", "detected")
    engine.set_state("Quiet Margin", state="silent")
    engine.change_ship("setDistance", "X-wing", 25)
    engine.change("shareContacts", "ours")
    assert get_contact(engine)["rangeText"] == "Last seen · 10 units · bearing 0°"


def test_ship_at_a_high_guard_range_is_given_no_distance():
    engine = start_scene("ct-simple", "Scout/Courier", {"ship": "Corsair", "high_guard": "short"})
    engine.set_status("Scout/Courier", "Corsair", "detected")
    engine.change("advanceRound")
    assert get_contact(engine)["position"] is None
    assert engine.select("summarizePair", 0, 1)["rangeText"] is None
    assert engine.summarize_ship("Corsair")["bandText"] is None
    assert " km" not in engine.get_players_text() + "".join(engine.list_log_lines())


def test_clue_is_logged_after_the_scan_that_earns_it():
    engine = start_mgt2()
    engine.set_status("Long Listener", "Foe", "detected")
    engine.perform_action("Long Listener", "Scan", total=12)
    scan_line, clue_line = engine.list_log_lines()[-2:]
    assert "Foe scanned" in scan_line
    assert clue_line == "Foe: clue 1 is revealed. First clue."


def test_silent_ship_does_not_see_a_group_split():
    engine = start_d6(count=3, decoy=True)
    engine.set_status("Quiet Margin", "Foe", "detected")
    engine.set_state("Quiet Margin", state="silent")
    view = engine.get_players_view()
    engine.change_ship("splitShip", "Foe")
    assert engine.get_players_view() == view


def test_status_of_many_of_our_ships_gives_their_number():
    engine = get_engine("d6")
    engine.open_scene(build_fight(get_ruleset("d6"), 4, 1))
    for observer_id in range(3):
        engine.change("setStatus", observer_id, 4, "detected", True)
    assert list_texts(engine, "statuses") == ["Detected (3 of our ships)"]


def test_warning_is_offered_before_a_name():
    engine = start_scene(
        "mgt2",
        "Long Listener",
        {"ship": "Yacht", "state": "broadcasting", "distance": 5},
        {"ship": "Nightjar", "distance": 5},
    )
    engine.set_status("Long Listener", "Yacht", "detected")
    engine.set_status("Nightjar", "Long Listener", "locked")
    labels = [offer["acceptLabel"] for offer in engine.select("listOffers")]
    assert labels == ["Warn the players", 'Show "Yacht"']


def test_ct_simple_second_lock_is_not_news_of_the_first():
    opponents = ({"ship": name, "distance": 5} for name in ("Yacht", "Seeker"))
    engine = start_scene("ct-simple", "Patrol Cruiser", *opponents)
    engine.change("setEncounterValues", "options", {"uses_locks": True})
    engine.set_status("Patrol Cruiser", "Yacht", "locked")
    engine.change("advanceRound")
    engine.set_status("Patrol Cruiser", "Seeker", "locked")
    assert engine.get_players_view()["news"] == ["New contact: Bogey 2."]
