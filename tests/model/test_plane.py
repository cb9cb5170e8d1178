"""Scenes on a plane, against a separate calculation that uses complex numbers."""

import cmath
import json
import math
from pathlib import Path
from random import Random

import pytest

from generator.catalog.scene_loader import load_scene
from generator.catalog.scene_serialization import serialize_scene
from generator.model.geometry import BEARING
from generator.rulesets import get_ruleset
from tests.support import QUERY_PARSER, ROOT, compute_answer, run_cli, write_json
from tests.support.scenes import parse_scene_document, run_encounter

NAMED_BEARINGS = {"front": 0, "starboard": 90, "back": 180, "port": 270}
SHIP_NAMES = {
    "classic": ["Adroit Pursuit", "Corsair", "Patrol Cruiser"],
    "mongoose": ["Long Listener", "Nightjar", "Far Trader"],
    "d6": ["Quiet Margin", "X-wing", "CR90 Corvette"],
    "cold-dark": ["Pale Lantern", "Raider", "Grit Mule"],
}
# For each ruleset: a typical distance, the condition that `harder_to_find` changes, the sign of
# that change, and each task to try with whether the change applies.
RULES = {
    "ct-simple": (50_000, "dm", 1, {None: True}),
    "ct-detailed": (50_000, "dm", -1, {None: True}),
    "mgt2": (5000, "dm", -1, {"detect": True, "reacquire": True, "scan": False, "lock": False}),
    "d6": (10, "difficulty", 1, {None: True}),
    "cold-dark": (None, "dm", -1, {"read": True, "track": True, "jam": False}),
}


def generate_ships(ruleset, unit, rng):
    """Return two of our ships and three of theirs. Many lie on a bound, or on the same point."""
    ships = []
    for index in range(5):
        ship = {
            "ship": rng.choice(SHIP_NAMES[ruleset.game]),
            "name": f"Ship {index}",
            "side": "ours" if index < 2 else "theirs",
            "harder_to_find": rng.randint(-3, 3),
        }
        if unit and index:
            ship["distance"] = unit * rng.choice((0, 1, 1, 2, -1, 5, rng.randint(1, 500) / 100))
            ship["bearing"] = rng.choice(
                (*NAMED_BEARINGS, 45 * rng.randrange(8), rng.randrange(3600) / 10)
            )
        if ruleset.name == "d6":
            ship |= {"mode": "search", "arc": rng.choice(("front", "right", "back", "left", None))}
        ships.append(ship)
    return ships


def locate_ship(ship):
    """Return a point whose real axis is our heading, and whose imaginary axis is to the right."""
    bearing = ship.get("bearing", 0)
    return cmath.rect(ship.get("distance", 0), math.radians(NAMED_BEARINGS.get(bearing, bearing)))


def find_arc(observer, target):
    point = locate_ship(observer)
    offset = locate_ship(target) - point
    if abs(offset) < 1e-6:
        return None
    if observer["side"] == "theirs" and point:
        offset /= -point / abs(point)
    if abs(offset.real) + 1e-9 >= abs(offset.imag):
        return "front" if offset.real > 0 else "back"
    return "right" if offset.imag > 0 else "left"


@pytest.mark.parametrize("name", RULES)
def test_random_scenes_match_reference_implementation(name):
    unit, condition, sign, tasks = RULES[name]
    ruleset, rng = get_ruleset(name), Random(name)
    arcs = set()
    for _ in range(60):
        ships, dm, task = (
            generate_ships(ruleset, unit, rng),
            rng.randint(-2, 2),
            rng.choice([*tasks]),
        )
        shared = {condition: dm, "task": task} if task else {condition: dm}
        rules = {"penalty_after_cap": rng.random() < 0.5} if name == "ct-simple" else {}
        scene = parse_scene_document(
            {"ruleset": name, "when": shared, "rules": rules, "ships": ships}
        )
        by_name = {ship["name"]: ship for ship in ships}
        for attempt in (attempt for pair in scene.iterate_pairs() for attempt in pair):
            observer, target = by_name[attempt.observer.name], by_name[attempt.target.name]
            when = shared | {condition: dm + sign * target["harder_to_find"] * tasks[task]}
            record, arc = attempt.build_record(), find_arc(observer, target)
            if unit:
                when["distance"] = round(abs(locate_ship(target) - locate_ship(observer)), 3)
                assert record["distance"] == when["distance"]
            if name == "d6":
                when["mode"] = "search"
                assert record["target_arc"] == arc
                arcs.add(arc)
                if arc and observer["arc"] not in (None, arc):
                    assert (record["detect"], record["throw"]) == (0, None)
                    assert f"in the {arc} arc" in record["why"]
                    continue
            assert attempt.query.compute_answer() == compute_answer(
                name, observer["ship"], target=target["ship"], when=when, rules=rules
            )
    assert len(arcs) == (5 if name == "d6" else 0)


def test_ship_on_a_bound_stays_in_its_band_at_every_bearing():
    ships = [{"ship": "Nightjar", "distance": "long", "bearing": angle} for angle in range(360)]
    scene = parse_scene_document({"ruleset": "mgt2", "ships": ["Yacht", *ships]})
    assert {ours.build_record()["band"] for ours, _ in scene.iterate_pairs()} == {"long"}


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        *(("Ahead", 0), ("starboard", 90), ("ASTERN", 180), ("port", 270), ("left", 270)),
        *(("045", 45), ("45°", 45), ("45 degrees", 45), ("22,5", 22.5), ("35.125", 35.125)),
        *(("360", 0), ("−90", 270), (-1e-9, 0)),
    ],
)
def test_bearing_spellings(raw, expected):
    assert BEARING.parse_value(raw) == expected


def test_pair_distance_changes_no_arc():
    ships = [
        {"ship": "X-wing", "mode": "search", "arc": "front"},
        {"ship": "Y-wing", "distance": 900, "bearing": "back", "distances": {"X-wing": 0}},
    ]
    ((ours, _),) = parse_scene_document({"ruleset": "d6", "ships": ships}).iterate_pairs()
    assert ours.build_record().items() >= {"distance": 0, "detect": 0, "target_arc": "back"}.items()


def test_search_with_no_arc_names_the_assumed_arc():
    output = run_cli("encounter", "d6", "X-wing:search", "Y-wing:bearing=port@20").stdout
    assert "Searching the left arc" in output


def test_harder_to_find_does_not_change_listening():
    when = {"task": "listen"}
    assert compute_answer("d6", "X-wing", when=when | {"harder_to_find": 9}) == compute_answer(
        "d6", "X-wing", when=when
    )


def test_harder_to_find_has_its_own_line_in_an_explanation(ruleset):
    ship = SHIP_NAMES[ruleset.game][0]
    answer = json.loads(run_cli("odds", ruleset.name, ship, "harder_to_find=2", "--json").stdout)
    assert answer["steps"]["Harder to find"] == 2 * RULES[ruleset.name][2]


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ({}, {"distance": 20, "bearing": 35}, None),
        ({}, {"distance": 20, "bearing": 35, "movement": -5}, "closing"),
        ({}, {"distance": -20, "bearing": 35, "movement": -5}, "closing"),
        # It passes us within the round.
        ({}, {"distance": 2, "movement": -50}, "closing"),
        ({}, {"distance": 20, "bearing": "back", "movement": 5}, "opening"),
        ({}, {"distance": 20, "bearing": "back", "movement": 5, "course": "front"}, "closing"),
        ({}, {"distance": 20, "bearing": "right", "movement": 5, "course": "front"}, None),
        ({"movement": 6}, {"distance": 20, "movement": 5}, "closing"),
        ({"movement": 5}, {"distance": 20, "movement": 5}, None),
        ({}, {"distance": 0, "movement": -5}, "opening"),
        ({}, {"distance": 20, "movement": -5, "distances": {"X-wing": 9}}, None),
    ],
)
def test_range_trend(ours, theirs, expected):
    ships = [{"ship": "X-wing", **ours}, {"ship": "Y-wing", **theirs}]
    scene = parse_scene_document({"ruleset": "d6", "ships": ships})
    assert scene.compute_range_trend(*scene.participants) == expected
    assert scene.compute_range_trend(*scene.participants[::-1]) == expected


def test_command_line_takes_every_key_of_a_file():
    options = "search,arc=astern,bearing=120,movement=-4,course=left,arrives=3,harder_to_find=2"
    keys = dict(option.split("=") for option in f"mode={options}".split(","))
    ships = ["X-wing", {"ship": "Y-wing", "distance": 20, **keys}]
    records = run_encounter("d6", "X-wing", f"Y-wing:{options}@20")
    assert records == run_encounter(write_json(Path("s.json"), {"ruleset": "d6", "ships": ships}))
    assert records["X-wing", "Y-wing"]["target_arrives"] == 3
    assert records["Y-wing", "X-wing"]["observer_arrives"] == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["d6", "X-wing", "Y-wing:back@1"], "Write bearing=back or arc=back."),
        (["d6", "X-wing", "Y-wing:astern@1"], "Write bearing=astern or arc=astern."),
        (["d6", "X-wing", "Y-wing:hiding@1"], "search, focus, silent"),
        (["mgt2", "Yacht", "Seeker:port@1"], "Write bearing=port."),
        (["mgt2", "Yacht:bearing=90", "Seeker"], "the first ship is ours, and so has no bearing"),
        (["d6", "X-wing", "Y-wing@1", "target_bearing=9"], "Give each ship a bearing"),
    ],
)
def test_direction_in_invalid_context_is_rejected(arguments, message):
    assert message in run_cli("encounter", *arguments, status=1).stderr


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_serialized_example_is_the_same_scene(path):
    document = serialize_scene(load_scene(path, QUERY_PARSER, []))
    assert run_encounter(write_json(Path("copy.json"), document)) == run_encounter(path)
    assert serialize_scene(parse_scene_document(document)) == document


def test_serialization_keeps_every_key():
    theirs = {
        "ship": "Y-wing",
        "name": "Gold Two",
        "side": "theirs",
        "count": 2,
        "distance": "-1.1250",
        "bearing": "35.1250",
        "movement": -2,
        "course": 0,
        "arrives": "later",
        "jamming": False,
        "harder_to_find": 0,
        "distances": {"X-wing": 4},
        "when": {"difficulty": 0},
        "set": {"appears_as": None},
    }
    document = {
        "name": "Patrol",
        "ruleset": "d6",
        "gm_notes": "First line.\nSecond line.",
        "when": {"cover": "planet"},
        "rules": {"ties_succeed": False},
        "ships": [{"ship": "X-wing", "side": "ours"}, theirs],
    }
    scene = load_scene(write_json(Path("scene.json"), document), QUERY_PARSER, [])
    serialized = serialize_scene(scene)
    ships = [item | {"ship": item["ship"]["name"]} for item in serialized["ships"]]
    assert serialized | {"ships": ships} == document
