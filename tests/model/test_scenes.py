"""Two-sided scenes: positions, each ship's own conditions, and the errors of a scene."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.scene import number_duplicates
from tests.support import ROOT, compute_answer, run_cli
from tests.support.scenes import generate_own_conditions, generate_scene, run_encounter

RANDOM = st.randoms(use_true_random=True)
CONVOY = ROOT / "examples" / "mgt2-convoy.yaml"
RELEASED = json.loads((Path(__file__).parent / "released_scenes.json").read_bytes())


def compute_records(scene):
    return {
        (attempt.observer.name, attempt.target.name): attempt.build_record()
        | {"side": None, "target_arc": None}
        for pair in scene.iterate_pairs()
        for attempt in pair
    }


def test_each_of_our_ships_is_paired_with_each_of_theirs():
    records = run_encounter(CONVOY)
    assert [(*pair, record["side"], record["distance"]) for pair, record in records.items()][
        ::2
    ] == [
        ("Long Listener", "Nightjar", "ours", 25_000),
        ("Long Listener", "Light Fighter", "ours", 50_000),
        ("Old Faithful", "Nightjar", "ours", 30_000),
        ("Old Faithful", "Light Fighter", "ours", 30_000),
    ]
    when = {"dm": -1, "distance": 25_000}
    ours = compute_answer(
        "mgt2", "Long Listener", target="Nightjar", when=when | {"edge": "boon", "state": "dark"}
    )
    theirs = compute_answer(
        "mgt2", {"like": "Nightjar", "skill": 3}, target="Long Listener", when=when | {"thrust": 2}
    )
    assert records["Long Listener", "Nightjar"].items() >= ours.items()
    assert records["Nightjar", "Long Listener"].items() >= theirs.items()


def test_command_line_gives_the_same_scene_as_a_file():
    ships = (
        "Long Listener:thrusting,boon",
        "Far Trader:ours,name=Old Faithful,broadcasting@-5,000",
        "Nightjar:dark,skill=3@long",
    )
    assert run_encounter("mgt2", *ships, "dm=-1").items() <= run_encounter(CONVOY).items()


def test_command_line_conditions_override_the_scene():
    before, after = run_encounter(CONVOY), run_encounter(CONVOY, "dm=2")
    assert {after[pair]["dm"] - before[pair]["dm"] for pair in before} == {3}


def test_option_precedence_is_state_then_field_then_condition():
    records = run_encounter("d6", "X-wing:mask=2D,extra_actions=1", "Y-wing@10")
    assert (
        records["X-wing", "Y-wing"]["detect"]
        == compute_answer("d6", "X-wing", when={"extra_actions": 1})["detect"]
    )
    assert (
        records["Y-wing", "X-wing"]["detect"]
        == compute_answer("d6", "Y-wing", when={"mask": "2D"})["detect"]
    )
    records = run_encounter("mgt2", "Yacht:thrust=1", "Free Trader@-very-long")
    assert (records["Free Trader", "Yacht"]["dm"], records["Free Trader", "Yacht"]["distance"]) == (
        0,
        50_000,
    )


@pytest.mark.parametrize("task", ["lock", "break-lock", "jam", "salvo"])
def test_combat_task_uses_sensor_damage_of_both_ships(task):
    records = run_encounter(
        "mgt2", "White Noise:sensor_damage=1,boon", "Nightjar@short", f"task={task}"
    )
    when = {"task": task, "distance": "short"}
    ours = compute_answer(
        "mgt2", "White Noise", target="Nightjar", when=when | {"sensor_damage": 1, "edge": "boon"}
    )
    theirs = compute_answer(
        "mgt2", "Nightjar", target="White Noise", when=when | {"target_sensor_damage": 1}
    )
    assert records["White Noise", "Nightjar"].items() >= ours.items()
    assert records["Nightjar", "White Noise"].items() >= theirs.items()


@given(RANDOM)
def test_own_conditions_do_not_affect_other_observers(ruleset, rng):
    scene = generate_scene(ruleset, rng)
    scene = replace(scene, pair_distances={})
    chosen = rng.choice(scene.participants)
    changed = replace(chosen, when=generate_own_conditions(ruleset, rng, 0.9))
    participants = [changed if item is chosen else item for item in scene.participants]
    before, after = (
        compute_records(scene),
        compute_records(replace(scene, participants=participants)),
    )
    others = [pair for pair in before if pair[0] != chosen.name]
    assert others
    assert [after[pair] for pair in others] == [before[pair] for pair in others]


@given(RANDOM)
def test_swapping_the_sides_swaps_the_answers(ruleset, rng):
    # The sides differ in which way their ships face, which matters only to a Search arc.
    scene = generate_scene(ruleset, rng, omitted_keys=["arc"])
    swapped = {
        item: replace(
            item,
            side="theirs" if item.side == "ours" else "ours",
            position=scene.get_position(item),
        )
        for item in scene.participants
    }
    distances = {frozenset(map(swapped.get, pair)): km for pair, km in scene.pair_distances.items()}
    mirror = replace(scene, participants=list(swapped.values())[::-1], pair_distances=distances)
    assert compute_records(mirror) == compute_records(scene)


@pytest.mark.parametrize(
    ("ships", "message"),
    [
        (["{ship: Yacht, side: mine}"], '4: side: found "mine"; it should be ours or theirs'),
        (["{ship: Yacht, distances: {Ghost: 5}}"], '4: distances: there is no ship "Ghost"'),
        (["{ship: Yacht, side: ours}"], "2: no ship is on their side"),
        (
            ["{ship: Yacht, distances: {Seeker: 5}}", "{ship: Seeker, distances: {Yacht: 6}}"],
            "5: distances: the distance between Seeker and Yacht is given twice",
        ),
        (
            ["Yacht", "Yacht", "{ship: Seeker, distances: {Yacht: 6}}"],
            '6: distances: "Yacht" fits 2 ships',
        ),
        (["{ship: Yacht, distances: {Yacht: 6}}"], "is this ship itself"),
        (["{ship: Yacht, when: {distance: 5}}"], "4: distance: cannot be in a ship's own when"),
        (["{ship: Yacht, set: {tl: }}"], "4: tl: is missing"),
        (["{ship: Yacht, skill: 2}"], "write set: {skill: VALUE}"),
        (["{ship: Yacht, bearing: up}"], '4: bearing: found "up"; it should be degrees clockwise'),
        (["{ship: Yacht, course: 400}"], '4: course: found "400"; it should be degrees clockwise'),
        (["{ship: Yacht, movement: fast}"], '4: movement: found "fast"; it should be 0 km or more'),
        (
            ["{ship: Yacht, arrives: 0}"],
            '4: arrives: found "0"; it should be the number of a round',
        ),
        (["{ship: Yacht, arrives: [2]}"], "from 1 to 10,000, or later"),
        (
            ["{ship: Yacht, harder_to_find: 21}"],
            '4: harder_to_find: found "21"; it should be a whole number from -20 to 20',
        ),
        (["{ship: Yacht, arc: front}"], "4: arc: there is no such key"),
        (
            [f"{{ship: Yacht, set: {{clues: {list('ABCDEFGHIJKLM')}}}}}"],
            "4: clues: found 13 texts; it should be up to 12",
        ),
        (["{ship: Yacht, distance: far}"], "a band with an upper bound"),
        (
            ["{ship: Yacht, side: ours}"] * 50 + ["Seeker"] * 50,
            "2,550 pairs of ships; the limit is 2,500",
        ),
    ],
)
def test_invalid_scene_is_refused_with_its_location(ships, message):
    lines = "".join(f"- {ship}\n" for ship in ["Nightjar", *ships])
    Path("scene.yaml").write_text(f"ruleset: mgt2\nships:\n{lines}")
    (error,) = run_cli("encounter", "scene.yaml", "-o", "page.html", status=1).stderr.splitlines()
    assert (error.startswith("scene.yaml:"), message in error) == (True, True), error
    assert not Path("page.html").exists()


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        (["mgt2", "Yacht", "Nightjar:dark,thrust=2"], "Nightjar: thrust: a dark ship"),
        (["mgt2", "Yacht:thrust=5", "Nightjar"], "5 is above the ship's Thrust of 1"),
        (["cold-dark", "Raider", "Grit Mule@5k"], "cold-dark has no distances"),
        (["cold-dark", "Raider", "Grit Mule:bearing=90"], "bearing: is left out"),
    ],
)
def test_inconsistent_state_is_applied_with_a_warning(arguments, warning):
    assert warning in run_cli("encounter", *arguments).stderr


def test_table_labels_shared_conditions_and_numbers_copies():
    table = run_cli("encounter", "mgt2", "Yacht", "Seeker@long", "Seeker:dark@0", "dm=1").stdout
    for text in (
        "1 for both sides",
        "Seeker 1",
        "Seeker 2",
        "25,000 km (Long)",
        "Minimal: visual",
        "If the target thrusts",
    ):
        assert text in table


def test_numbering_skips_existing_names():
    assert number_duplicates(["A", "a", "A 1", "B"]) == ["A 2", "a 3", "A 1", "B"]


@pytest.mark.parametrize("name", RELEASED)
def test_released_scenes_give_the_same_numbers(name):
    actual = run_encounter(ROOT / "examples" / f"{name}.yaml").values()
    for record, released in zip(actual, RELEASED[name], strict=True):
        assert {key: record[key] for key in released} == pytest.approx(released, abs=1e-9)


def test_custom_column_that_matches_a_field_gets_a_rename_hint():
    Path("c.csv").write_text("name,tl,sensors,Comms\nA,12,basic,Laser link")
    assert (
        "If this is a column of your own, rename it" in run_cli("check", "c.csv", status=1).stderr
    )


def test_odds_accepts_scene_states_and_reports_the_default_distance():
    arguments = ("odds", "mgt2", "Yacht", "--target", "Light Fighter", "active=yes")
    by_state = run_cli(*arguments, "state=thrusting").stdout
    assert by_state == run_cli(*arguments, "thrust=6").stdout
    assert "Light Fighter at 0 km" in by_state
    assert "at 0" not in run_cli(*arguments, "distance=0").stdout
    assert "at 0" not in run_cli("odds", "d6", "X-wing", "task=listen").stdout


def test_mongoose_fields_accept_rulebook_spellings():
    ship = {"tl": 12, "sensors": "military", "skill": "Electronics (sensors) 2"}
    for stealth, expected_dm in (
        ("Improved Stealth", 0),
        ("Stealth (enhanced)", -2),
        ("superior", -4),
    ):
        assert compute_answer("mgt2", ship, target=ship | {"stealth": stealth})["dm"] == expected_dm
