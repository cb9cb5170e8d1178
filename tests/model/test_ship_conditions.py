"""A key on a ship of a scene describes that ship."""

import pytest

from generator.formula.field_types import Boolean
from generator.formula.fields import Scope
from generator.rulesets import get_ruleset
from tests.support import compute_answer, run_cli
from tests.support.scenes import parse_scene_document, run_encounter, write_scene

SHIPS = {
    "ct-simple": ("Yacht", "Corsair"),
    "ct-detailed": ("Yacht", "Corsair"),
    "mgt2": ("Far Trader", "Nightjar"),
    "d6": ("X-wing", "Y-wing"),
    "cold-dark": ("Pale Lantern", "Raider"),
}
# Conditions that describe the ship that makes the throw, each with a value and the same as a key.
OBSERVER_CONDITIONS = [
    ("ct-detailed", {"array": "active"}, {"array": "active"}),
    ("mgt2", {"active": True}, {"active": True}),
    ("mgt2", {"sensor_damage": 1}, {"sensor_damage": 1}),
    ("d6", {"mode": "passive"}, {"mode": "passive"}),
    ("d6", {"arc": "back"}, {"arc": "back"}),
    ("d6", {"running_silent": True}, {"state": "silent"}),
]
# Conditions that describe the target, each with a value and the key that a ship has for it.
TARGET_CONDITIONS = [
    *((name, "harder_to_find", 2, "harder_to_find") for name in SHIPS),
    ("ct-simple", "target_state", "silent", "state"),
    ("mgt2", "target_active", True, "active"),
    ("mgt2", "thrust", 2, "thrust"),
    ("mgt2", "power_plant", False, "state, as in state: dark"),
    ("mgt2", "transponder", True, "transponder"),
    ("mgt2", "array_deployed", True, "array_deployed"),
    ("mgt2", "fired", True, "fired"),
    ("mgt2", "severity", 2, "severity"),
    ("mgt2", "target_sensor_damage", 1, "sensor_damage"),
    ("d6", "target_sensors", "silent", "mode or state"),
    ("d6", "cover", "planet", "cover"),
    ("d6", "mask", "2D", "mask"),
    ("d6", "decoy", True, "decoy"),
    ("d6", "jamming", True, "jamming"),
    ("cold-dark", "tail", "hidden", "tail"),
]
# Conditions that hold between two ships, each with a value and a worse one.
PAIR_CONDITIONS = [
    ("ct-simple", "high_guard", "matched", "short"),
    ("cold-dark", "conditions", "slight", "intense"),
]
# Conditions that belong to one throw, and those about a target for which a ship has no key.
THROW_CONDITIONS = {
    "ct-simple": {"dm"},
    "ct-detailed": {"dm"},
    "mgt2": {"task", "edge", "pace", "dm"},
    "d6": {"task", "difficulty", "extra_actions", "size", "level", "coder"},
    "cold-dark": {"task", "dm"},
}


def build_ships(name, **their_keys):
    ours, theirs = SHIPS[name]
    return [ours, {"ship": theirs, "distance": 10, **their_keys}]


@pytest.mark.parametrize("name", SHIPS)
def test_every_condition_is_classified(name):
    classified = THROW_CONDITIONS[name] | {
        *(key for owner, when, _ in OBSERVER_CONDITIONS if owner == name for key in when),
        *(condition for owner, condition, *_ in TARGET_CONDITIONS if owner == name),
        *(condition for owner, condition, *_ in PAIR_CONDITIONS if owner == name),
    }
    assert classified == get_ruleset(name).when.fields.keys() - {"distance", "target_bearing"}


@pytest.mark.parametrize(("name", "when", "state"), OBSERVER_CONDITIONS)
def test_observer_condition_becomes_the_state_of_its_ship(name, when, state):
    scene = parse_scene_document({"ruleset": name, "ships": build_ships(name, when=when)})
    assert (scene.participants[1].state, scene.participants[1].when) == (state, {})


@pytest.mark.parametrize(("name", "condition", "value", "key"), TARGET_CONDITIONS)
def test_target_condition_is_refused_under_when(name, condition, value, key):
    path = write_scene(name, *build_ships(name, when={condition: value}))
    error = run_cli("encounter", path, status=1).stderr
    assert error.startswith(f"scene.json:1: {condition}: ")
    assert f"use the key {key}." in error


@pytest.mark.parametrize(("name", "condition", "value", "key"), TARGET_CONDITIONS)
def test_target_condition_on_the_command_line_describes_its_ship(name, condition, value, key):
    ours, theirs = SHIPS[name]
    is_flag = value is True and isinstance(get_ruleset(name).when.fields[condition].type, Boolean)
    arguments = (name, ours, f"{theirs}:{condition if is_flag else f'{condition}={value}'}@10")
    if not key.startswith(condition):
        assert f"use the key {key}." in run_cli("encounter", *arguments, status=1).stderr
        return
    records = run_encounter(*arguments)
    when = {"task": "track"} if name == "cold-dark" else {"distance": 10}
    expected_ours = compute_answer(name, ours, target=theirs, when=when | {condition: value})
    assert records[ours, theirs].items() >= expected_ours.items()
    expected_theirs = compute_answer(name, theirs, target=ours, when=when)
    assert records[theirs, ours].items() >= expected_theirs.items()


def test_running_silent_silences_its_ship():
    records = run_encounter("d6", "X-wing", "TIE/ln:running_silent@10")
    assert records == run_encounter("d6", "X-wing", "TIE/ln:silent@10")
    assert records["X-wing", "TIE/ln Fighter"]["throw"] == "4D ≥ 26"


@pytest.mark.parametrize("option", ["running_silent=no", "scan"])
def test_ship_can_override_scene_running_silent(option):
    arguments = ("d6", "X-wing", f"Y-wing:{option}@10", "running_silent=yes")
    assert run_encounter(*arguments) == run_encounter("d6", "X-wing:silent", "Y-wing@10")
    assert "overridden for Y-wing" in run_cli("encounter", *arguments).stdout


@pytest.mark.parametrize(("name", "condition", "value", "worse"), PAIR_CONDITIONS)
def test_pair_condition_on_one_ship_counts_in_both_directions(name, condition, value, worse):
    ours, theirs = SHIPS[name]
    expected = run_encounter(name, ours, theirs, f"{condition}={worse}")
    assert expected != run_encounter(name, ours, theirs, f"{condition}={value}")
    for our_options, their_options in (("", worse), (worse, ""), (value, worse), (worse, value)):
        assert run_encounter(name, f"{ours}:{our_options}", f"{theirs}:{their_options}") == expected
    expected = run_encounter(name, ours, theirs, f"{condition}={value}")
    assert run_encounter(name, ours, f"{theirs}:{value}", f"{condition}={worse}") == expected


@pytest.mark.parametrize(("name", "condition", "value", "_"), PAIR_CONDITIONS)
def test_pair_condition_under_when_changes_only_the_throws_of_its_ship(name, condition, value, _):
    ships = build_ships(name, when={condition: value})
    scene = parse_scene_document({"ruleset": name, "ships": ships})
    values = [item.query.inputs[Scope.WHEN][condition] for item in next(scene.iterate_pairs())]
    assert values == [scene.ruleset.when.defaults[condition], value]


@pytest.mark.parametrize(("mask", "throw"), [("1D", "4D ≥ 11 + 1D"), ("none", "4D ≥ 11")])
def test_ship_mask_overrides_scene_mask(mask, throw):
    arguments = ("d6", "X-wing", f"Y-wing:mask={mask}@10", "mask=3D")
    assert run_encounter(*arguments)["X-wing", "Y-wing"]["throw"] == throw
    assert "3D, overridden for Y-wing" in run_cli("encounter", *arguments).stdout


@pytest.mark.parametrize(
    ("name", "keys", "when", "message"),
    [
        ("d6", {"set": {"mask": "1D"}}, {"mask": "3D"}, "mask: is replaced by the scene's mask."),
        ("d6", {"arc": "back"}, {}, "arc: does not change this ship's throw"),
        ("d6", {"arc": "back", "mode": "focus"}, {"mode": "search"}, "arc: does not change"),
        ("mgt2", {"active": False, "when": {"active": True}}, {}, "active: is left out of when"),
        ("cold-dark", {"distances": {"Pale Lantern": 5}}, {}, "distances: is left out"),
    ],
)
def test_key_with_no_effect_gives_a_warning(name, keys, when, message):
    path = write_scene(name, *build_ships(name, **keys), when=when)
    assert f"scene.json:1: {SHIPS[name][1]}: {message}" in run_cli("encounter", path).stderr


@pytest.mark.parametrize(
    ("keys", "sections"),
    [
        ({"mode": "search"}, {}),
        ({}, {"when": {"mode": "search"}}),
        ({}, {"tracker": {"format": 2, "ships": []}}),
    ],
    ids=["own mode", "scene mode", "saved scene"],
)
def test_arc_gives_no_warning_in_search_or_in_a_saved_scene(keys, sections):
    path = write_scene("d6", *build_ships("d6", arc="back", **keys), **sections)
    assert run_cli("encounter", path).stderr == ""


@pytest.mark.parametrize(
    ("options", "when"),
    [
        ("broadcasting,transponder=no", {"thrust": 4}),
        ("dark,transponder", {"power_plant": False, "transponder": True}),
    ],
)
def test_transponder_overrides_state_without_changing_thrust(options, when):
    record = run_encounter("mgt2", "Yacht", f"Nightjar:{options}")["Yacht", "Nightjar"]
    assert record.items() >= compute_answer("mgt2", "Yacht", target="Nightjar", when=when).items()


def test_size_stays_a_condition_about_targets():
    scene = parse_scene_document(
        {"ruleset": "d6", "ships": build_ships("d6", when={"size": "star"})}
    )
    sizes = [attempt.query.inputs[Scope.WHEN]["size"] for attempt in next(scene.iterate_pairs())]
    assert sizes == [None, "star"]


def test_scene_sensor_damage_applies_to_the_opponent():
    shared = run_encounter("mgt2", "Yacht", "Seeker", "task=jam", "sensor_damage=1")
    ships = ("Yacht:sensor_damage=1", "Seeker:sensor_damage=1")
    assert shared == run_encounter("mgt2", *ships, "task=jam")


@pytest.mark.parametrize(
    ("name", "when", "keys"),
    [
        ("mgt2", {"transponder": True}, {"state": "dark"}),
        ("mgt2", {"active": True}, {"active": False}),
        ("mgt2", {"dm": 1}, {"when": {"dm": 2}}),
        ("d6", {"target_sensors": "passive"}, {"mode": "scan"}),
        ("ct-simple", {"target_state": "concealed"}, {"state": "active"}),
        ("cold-dark", {"harder_to_find": 1}, {"harder_to_find": 0}),
    ],
)
def test_overridden_condition_is_found(name, when, keys):
    scene = parse_scene_document(
        {"ruleset": name, "when": when, "ships": build_ships(name, **keys)}
    )
    assert scene.find_overridden_conditions() == dict.fromkeys(when, scene.participants[1:])


@pytest.mark.parametrize("command", [["encounter"], ["tracker", "--no-open"]])
def test_missing_distance_is_refused_where_other_ships_have_one(command):
    arguments = (*command, "mgt2", "Yacht", "Seeker@50k", "Nightjar")
    assert run_cli(*arguments, status=1).stderr.startswith('"Nightjar": needs its distance')
    run_cli(*arguments, "distance=long")
    run_cli(*command, "mgt2", "Yacht", "Seeker", "Nightjar")
