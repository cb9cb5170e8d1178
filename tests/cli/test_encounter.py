import json
from pathlib import Path

import pytest

from tests.support import ROOT, compute_answer, list_files, run_cli, write_json
from tests.support.pdfs import extract_pdf_text

# Each scene, then our query about the other ship, and its query about us.
SCENES = [
    (
        ["ct-simple", "Adroit Pursuit:active", "Corsair:silent-orbit@60k", "dm=1"],
        {"distance": 60000, "target_state": "silent-orbit", "dm": 1},
        {"distance": 60000, "target_state": "active", "dm": 1},
    ),
    (
        ["ct-simple", "Yacht", "Corsair:concealed@1k"],
        {"target_state": "concealed"},
        {"target_state": "concealed"},
    ),
    (["ct-simple", "Yacht", "Fighter", "high_guard=short"], *[{"high_guard": "short"}] * 2),
    (
        ["ct-detailed", "Yacht", "Patrol Cruiser:active@400k"],
        {"distance": 400000},
        {"distance": 400000, "array": "active"},
    ),
    (
        ["mgt2", "Old Kettle:broadcasting,active", "Nightjar:dark@20k"],
        {"active": True, "power_plant": False, "distance": 20000},
        {"target_active": True, "transponder": True, "thrust": 1, "distance": 20000},
    ),
    (["mgt2", "Yacht", "Nightjar:thrusting"], {"thrust": 4}, {}),
    (
        ["d6", "Quiet Margin:passive,cover=planet", "X-wing:search:jamming,decoy@20"],
        {"mode": "passive", "distance": 20, "jamming": True, "decoy": True},
        {"mode": "search", "distance": 20, "target_sensors": "passive", "cover": "planet"},
    ),
    (
        ["d6", "X-wing", "CR90 Corvette:silent@20"],
        {"target_sensors": "silent"},
        {"running_silent": True},
    ),
]


def list_records(*arguments):
    return json.loads(run_cli("encounter", *arguments, "--json").stdout)


@pytest.mark.parametrize(("arguments", "ours", "theirs"), SCENES)
def test_each_direction_equals_the_matching_query(arguments, ours, theirs):
    for record, when in zip(list_records(*arguments), (ours, theirs), strict=True):
        expected = compute_answer(
            arguments[0], record["observer"], target=record["target"], when=when
        )
        assert record.items() >= expected.items()


def test_cold_dark_gives_jamming_and_tracking_both_ways():
    records = list_records("cold-dark", "Pale Lantern", "Raider:hidden", "conditions=bad")
    for record, tail in zip(records, ("hidden", "plain"), strict=True):
        for task in ("jam", "track"):
            when = {"task": task, "tail": tail, "conditions": "bad"}
            expected = compute_answer(
                "cold-dark", record["observer"], target=record["target"], when=when
            )
            assert all(record[key] == expected[key] for key in expected.keys() - {"throw", "why"})


def test_file_matches_arguments_and_group_size_multiplies_tries():
    ships = ["Adroit Pursuit:active", "Corsair:silent-orbit@60k", "Fighter@300k x6"]
    records = list_records(ROOT / "examples" / "ct-simple.yaml")
    assert records == list_records("ct-simple", *ships)
    assert [records[2]["any"], records[3]["any"]] == pytest.approx([1 / 6, 1 - (1 / 6) ** 6])
    assert records[2]["within_3"] == pytest.approx(1 - (5 / 6) ** 3)


def test_table_gives_the_throw_at_each_nearer_range():
    table = run_cli("encounter", ROOT / "examples" / "ct-simple.yaml").stdout
    assert "Long to 37.5k: 2D ≤ 4 17%" in table
    assert "to 18,750: 1D ≤ 4 67%" in table


def test_ship_name_may_contain_argument_delimiters(tmp_path):
    ships = [{"name": "Mk: II @home x2", "computer": 2}]
    catalog = ("--catalog", write_json(tmp_path / "ships.json", ships))
    records = list_records("ct-simple", "Yacht", "Mk: II @home x2:active@5k x3", *catalog)
    assert records[0]["target"] == "Mk: II @home x2"


def test_output_never_overwrites_a_user_file():
    Path("fight.pdf").write_text("mine")
    run_cli("encounter", ROOT / "examples" / "d6.yaml", "-o", "fight.pdf")
    assert Path("fight.pdf").read_text() == "mine"
    assert "Running the blockade" in extract_pdf_text(Path("fight.new.pdf"))


def test_output_replaces_only_an_unmodified_encounter_page():
    for name in ("d6", "mgt2"):
        run_cli("encounter", ROOT / "examples" / f"{name}.yaml", "-o", "fight.pdf")
    assert "Something in the belt" in extract_pdf_text(Path("fight.pdf"))
    with Path("fight.pdf").open("ab") as file:
        file.write(b"% an annotation")
    run_cli("encounter", ROOT / "examples" / "d6.yaml", "-o", "fight.pdf")
    assert list_files(Path()) == {"fight.pdf", "fight.new.pdf"}


def test_scene_errors_are_reported_together():
    Path("scene.yaml").write_text(
        "ruleset: ct-simple\nships:\n  - Yacht\n  - {ship: Corsiar, distance: 1k}\n"
        "  - {ship: Fighter}\n  - {ship: Fighter, distance: 1k, state: sleeping}\n"
    )
    errors = run_cli("encounter", "scene.yaml", status=1).stderr.splitlines()
    assert [line.split(" ")[0] for line in errors] == [f"scene.yaml:{n}:" for n in (4, 5, 6)] + [
        "3"
    ]


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        (["mgt2", "Long Listener:active", "Nightjar:dark"], "2D+6 for 12+ 72%"),
        (["mgt2", "Yacht", "Nightjar:thrusting,thrust=1"], "2D−2 for 11+ No"),
        (["ct-simple", "Adroit", "Yacht@120k"], "Short scan, or long ≤4, or very long ≤4"),
        (["ct-detailed", "Adroit", "Yacht@20k"], "Active array: 8+"),
        (["d6", "X-wing", "Y-wing@60"], "Search now: 5D ≥ 11 97%"),
        (["d6", "X-wing", "Y-wing@60"], "In reach: identify ≥16, code ≥25"),
        (["cold-dark", "Pale Lantern", "Raider", "conditions=bad"], "Read a scan: 5d8 76%"),
    ],
)
def test_table_includes_derived_throws(arguments, expected_text):
    assert expected_text in " ".join(run_cli("encounter", *arguments).stdout.split())


def test_task_outside_an_encounter_is_refused():
    assert (
        "Ask bogey odds"
        in run_cli("encounter", "d6", "X-wing", "Y-wing@1", "task=decode", status=1).stderr
    )
