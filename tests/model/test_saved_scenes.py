"""Scenes that the tracker saved, and the precedence of house rules."""

import json
from pathlib import Path

import pytest

from generator.catalog.scene_loader import load_scene
from tests.support import QUERY_PARSER, compute_answer, run_cli, write_json
from tests.support.scenes import run_encounter

INPUTS = Path(__file__).parent / "inputs"
SAVED_SCENE = INPUTS / "saved-scene.json"


@pytest.fixture
def saved():
    return json.loads(SAVED_SCENE.read_bytes())


def write_saved_scene(saved):
    return write_json(Path("saved.json"), saved)


def test_rule_precedence_is_option_then_scene_then_catalog():
    def compute_dm(*arguments):
        return run_encounter(*arguments)["Far Trader", "Nightjar"]["dm"]

    Path("catalog.yaml").write_text("rules: {mgt2: {transponder_dm: 3}}")
    catalog, rules = ("--catalog", "catalog.yaml"), ("--rules", INPUTS / "rules-house.yaml")
    from_scene = compute_dm(INPUTS / "rules-scene.yaml", *catalog)
    assert compute_dm("mgt2", "Far Trader", "Nightjar:broadcasting", *catalog) == from_scene - 3
    assert compute_dm(INPUTS / "rules-scene.yaml", *catalog, *rules) == from_scene - 6


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("options", [[], ["--catalog", INPUTS / "saved-scene-later-catalog.yaml"]])
def test_saved_scene_uses_its_own_ships(saved, version, options):
    saved["tracker"]["format"] = version
    hero, raider = (record["fields"] for record in saved["tracker"]["ships"])
    records = run_encounter(write_saved_scene(saved), *options)
    expected = compute_answer("mgt2", hero, target=raider, when={"distance": 50_000})
    assert list(records) == [("Hero", "Raider"), ("Raider", "Hero")]
    assert records["Hero", "Raider"].items() >= expected.items()


def test_catalog_ship_with_different_values_gives_a_warning():
    ships = [
        {"name": "Hero", "like": "Far Trader", "notes": "Text is not a figure."},
        {"name": "Raider", "tl": 15, "sensors": "basic", "stealth": "advanced"},
    ]
    catalog = write_json(Path("catalog.json"), {"game": "mongoose", "ships": ships})
    (warning,) = run_cli("encounter", SAVED_SCENE, "--catalog", catalog).stderr.splitlines()
    assert "Raider: differs from the catalog's ship in tl. The saved figures are used." in warning
    assert run_encounter(SAVED_SCENE, "--catalog", catalog) == run_encounter(SAVED_SCENE)


def test_saved_ship_overrides_bundled_ship_of_the_same_name(saved):
    renamed = json.loads(json.dumps(saved).replace("Raider", "Yacht"))
    expected = run_encounter(SAVED_SCENE)["Hero", "Raider"]["dm"]
    assert run_encounter(write_saved_scene(renamed))["Hero", "Yacht"]["dm"] == expected


def test_records_of_format_1_may_be_in_another_order_and_include_removed_ships(saved):
    hero, raider = saved["tracker"]["ships"]
    removed = raider | {"fields": raider["fields"] | {"tl": 5}, "removed": saved["ships"][1]}
    saved["tracker"]["ships"] = [raider, hero, removed]
    assert run_encounter(write_saved_scene(saved)) == run_encounter(SAVED_SCENE)


def test_movement_of_format_1_runs_along_our_heading(saved):
    saved["ships"][1]["distance"] = -50_000
    saved["tracker"]["ships"][1]["movement"] = 1000
    scene = load_scene(write_saved_scene(saved), QUERY_PARSER, [])
    assert scene.compute_range_trend(*scene.participants) == "closing"


def test_saved_target_condition_is_kept_with_a_warning(saved):
    before = run_encounter(SAVED_SCENE)
    saved["ships"][1]["when"] = {"transponder": True}
    after = run_encounter(write_saved_scene(saved))
    assert after["Hero", "Raider"] == before["Hero", "Raider"]
    assert after["Raider", "Hero"]["dm"] == before["Raider", "Hero"]["dm"] + 6
    notice = run_cli("encounter", "saved.json").stderr
    assert notice.startswith("warning: saved.json:1: Raider: transponder: ")


def test_tracker_state_keeps_its_json_types(saved):
    saved["tracker"]["log"] = ["12", "true", "", 1.5, None, False]
    assert load_scene(write_saved_scene(saved), QUERY_PARSER, []).tracker_state == saved["tracker"]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"format": 99}, 'tracker: has format "99", which needs a later Bogey'),
        ({"format": 1, "ships": 7}, "tracker: is not as the tracker saved it"),
        ([], "tracker: is not as the tracker saved it"),
    ],
)
def test_unreadable_tracker_state_is_refused(saved, state, message):
    path = write_saved_scene(saved | {"tracker": state})
    assert message in run_cli("encounter", path, status=1).stderr
