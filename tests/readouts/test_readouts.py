"""What the players are shown at each level of contact, as `bogey encounter --json` gives it."""

import json
from dataclasses import replace
from random import Random

import pytest

from generator.catalog.scene_loader import load_scene
from generator.model.scene_readouts import list_readouts
from tests.support import QUERY_PARSER, run_cli, write_json
from tests.support.scenes import generate_scene

TEXTS = {"appears_as": "Merchant", "transponder_name": "Lady Margaret", "clues": ["A", "B", "C"]}
TYPE, TRANSPONDER = {"Type": "Merchant"}, {"Transponder": "Lady Margaret"}
ROUGH_SIZE, EXACT_SIZE = {"Size": "1 ship, about 1,000 tons"}, {"Size": "1 ship, 1,250 tons"}
SHIPS = {
    "ct-simple": {"computer": 3, "tons": 1250},
    "ct-detailed": {"computer": 3, "power_plant": "H", "tons": 1250, "thrust": 3},
    "mgt2": {"tl": 12, "sensors": "military", "tons": 1250, "thrust": 4},
    "d6": {"scan": "50/1D"},
    "cold-dark": {"attention": 2, "scanners": 1},
}
ACTIVE, NOT_ACTIVE = {"Emissions": "active"}, {"Emissions": "not active"}
HOT, COLD, SILENT = {"Heat": "hot"}, {"Heat": "cold"}, {"Emissions": "silent"}
NO_THRUST = {"Thrust in use": "0"}


def get_readouts(tmp_path, ruleset, ours, theirs, when=None):
    """Return the facts and the joined clues at each level, by that level's label."""
    theirs = theirs | {"set": TEXTS | theirs.get("set", {})}
    ships = [{"ship": SHIPS[ruleset] | {"name": "Ship"}, **keys} for keys in (ours, theirs)]
    scene = {"ruleset": ruleset, "when": when or {}, "ships": ships}
    output = run_cli("encounter", write_json(tmp_path / "scene.json", scene), "--json").stdout
    our_record, their_record = json.loads(output)
    assert their_record["readouts"] is None
    return {
        readout["level"]: (readout["facts"], "".join(readout["clues"]))
        for readout in our_record["readouts"]
    }


@pytest.mark.parametrize(
    ("ruleset", "ours", "theirs", "expected"),
    [
        (
            "ct-simple",
            {},
            {"state": "quiet"},
            {
                "Detected": (ROUGH_SIZE | NOT_ACTIVE, "A"),
                "Clean reading": (TYPE | ROUGH_SIZE | NOT_ACTIVE, "AB"),
            },
        ),
        (
            "ct-simple",
            {},
            {"state": "active", "set": {"tons": None}},
            {
                "Detected": (TRANSPONDER | {"Size": "1 ship"} | ACTIVE, "A"),
                "Clean reading": (TYPE | TRANSPONDER | {"Size": "1 ship"} | ACTIVE, "AB"),
            },
        ),
        (
            "ct-detailed",
            {},
            {},
            {"Detected": (ROUGH_SIZE, "A"), "Locked": (TYPE | ROUGH_SIZE, "AB")},
        ),
        (
            "ct-detailed",
            {"array": "active"},
            {},
            {
                "Detected": (ROUGH_SIZE, "A"),
                "Locked": (TYPE | EXACT_SIZE | {"Thrust rating": "3-G"}, "AB"),
            },
        ),
        (
            "d6",
            {},
            {"count": 4},
            {
                "Detected": ({}, ""),
                "Identified": (TYPE | {"Size": "4 ships"}, "A"),
                "Transponder read": (TYPE | TRANSPONDER | {"Size": "4 ships"}, "AB"),
            },
        ),
    ],
)
def test_each_level_of_contact_shows_more(tmp_path, ruleset, ours, theirs, expected):
    assert get_readouts(tmp_path, ruleset, ours, theirs | {"distance": 10}) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ({}, {"distance": "distant"}, HOT),
        ({"active": True}, {"distance": "distant"}, ROUGH_SIZE | HOT),
        ({}, {"distance": "distant", "state": "broadcasting"}, TRANSPONDER | HOT),
        ({}, {"distance": "very-long", "state": "dark"}, ROUGH_SIZE | COLD | SILENT),
        (
            {},
            {"distance": "very-long", "state": "drifting", "set": {"stealth": "basic"}},
            ROUGH_SIZE | COLD | SILENT,
        ),
        (
            {},
            {"distance": "long", "state": "thrusting", "active": True, "set": {"stealth": "basic"}},
            ROUGH_SIZE | HOT | {"Thrust in use": "4", "Emissions": "emitting"},
        ),
        ({"active": True}, {"distance": "long"}, TYPE | ROUGH_SIZE | HOT | NO_THRUST | SILENT),
        (
            {},
            {"distance": "medium", "active": True},
            TYPE | ROUGH_SIZE | HOT | NO_THRUST | {"Emissions": "active sensors"},
        ),
        (
            {},
            {"distance": "short", "transponder": True},
            TYPE | TRANSPONDER | ROUGH_SIZE | HOT | NO_THRUST | {"Emissions": "transponder"},
        ),
        ({"active": True}, {"distance": "short"}, TYPE | EXACT_SIZE | HOT | NO_THRUST | SILENT),
        ({}, {"distance": "close"}, TYPE | EXACT_SIZE | HOT | NO_THRUST | SILENT),
        ({"sensor_damage": 3}, {"distance": "medium"}, {}),
    ],
)
def test_mgt2_follows_the_table_of_detail(tmp_path, ours, theirs, expected):
    assert get_readouts(tmp_path, "mgt2", ours, theirs) == {"Detected": (expected, "")}


@pytest.mark.parametrize(
    ("count", "expected_counts"),
    [(7, (2, 4, 7)), (6, (2, 4, 6)), (100, (33, 66, 100)), (1, (1,) * 3)],
)
def test_cold_dark_finds_a_share_rounded_down(tmp_path, count, expected_counts):
    one, two, three = ({"Number": f"at least {number}"} for number in expected_counts)
    assert get_readouts(tmp_path, "cold-dark", {}, {"count": count}, {"conditions": "bad"}) == {
        "Followed, or any read": ({"Number": "at least 1"}, ""),
        "Read with 1+ successes": (one, "A"),
        "Read with 2+ successes": (two, "AB"),
        "Read with 3+ successes": (TYPE | three, "ABC"),
    }


def test_cold_dark_shows_everything_where_no_roll_is_needed(tmp_path):
    readouts = get_readouts(tmp_path, "cold-dark", {}, {"count": 7})
    assert list(readouts) == ["Followed, or any read", "Read with no roll"]
    assert readouts["Read with no roll"] == (TYPE | {"Number": "at least 7"}, "ABC")


def count_earned_clues(ruleset, level, query, clue_count):
    """Restate each ruleset's rule for clues, apart from its declarations."""
    if ruleset.name != "cold-dark":
        first = {"Identified"} | (set() if ruleset.name in ("mgt2", "d6") else {"Detected"})
        return (
            2 if level in ("Clean reading", "Locked", "Transponder read") else int(level in first)
        )
    if not level.endswith("successes"):
        return 0 if level == "Followed, or any read" else clue_count
    # In 300ths of the information.
    rates = {"ideal": 300, "slight": 150, "bad": 100, "intense": 75, "extreme": 45, "good-luck": 15}
    success_count = int(level.split()[2].rstrip("+"))
    return clue_count * min(success_count * rates[query.inputs["when"]["conditions"]], 300) // 300


@pytest.mark.parametrize("seed", range(25))
def test_readout_holds_no_private_text_and_no_unearned_clue(ruleset, seed):
    rng = Random(seed)
    scene = generate_scene(ruleset, rng)
    clues = [f"Clue {index}" for index in range(rng.randrange(13))]
    texts = {"name": "SECRET", "class": "SECRET", "gm_notes": "SECRET", "notes": "SECRET"}
    texts |= {"clues": "\n".join(clues) or None}
    texts |= {name: rng.choice((None, "Public")) for name in ("appears_as", "transponder_name")}
    participants = [
        replace(item, custom_name="SECRET", field_overrides=texts) for item in scene.participants
    ]
    scene = replace(scene, participants=participants, pair_distances={})
    for attempt, _ in scene.iterate_pairs():
        readouts = list_readouts([attempt.query], attempt.target.ship, attempt.target.ship_count)
        assert readouts
        for readout in readouts:
            assert "SECRET" not in repr(readout)
            earned_count = count_earned_clues(ruleset, readout.level, attempt.query, len(clues))
            assert readout.clues == clues[:earned_count]
            assert all(texts[name] is None for name in readout.missing_fields)


def test_best_readout_of_our_ships_is_shown(tmp_path):
    ships = [
        "Far Trader",
        {"ship": "Scout/Courier", "side": "ours", "distance": 49_995},
        {"ship": "Patrol Corvette", "distance": 50_000, "state": "thrusting"},
    ]
    path = write_json(tmp_path / "scene.json", {"ruleset": "mgt2", "ships": ships})
    scene = load_scene(path, QUERY_PARSER, [])
    queries = [attempt.query for attempt, _ in scene.iterate_pairs()]
    (readout,) = list_readouts(queries, scene.participants[-1].ship, 1)
    assert readout.facts == {
        "Type": "Patrol corvette",
        "Size": "1 ship, 400 tons",
        "Heat": "hot",
        "Thrust in use": "4",
        "Emissions": "silent",
    }
