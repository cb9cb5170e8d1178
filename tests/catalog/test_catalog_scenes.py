"""Scenes that a catalog holds."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from generator.catalog.json_schema import build_catalog_schema
from generator.catalog.loader import load_catalog
from generator.games import GAMES
from tests.support import ROOT, run_cli
from tests.support.scenes import run_encounter

CAMPAIGN = """\
game: mongoose
rules: {mgt2: {transponder_dm: 3}}
ships:
  - {name: Hero, like: Far Trader, player: yes}
scenes:
  - name: The false merchant
    ruleset: mgt2
    ships:
      - Hero
      - {ship: Nightjar, state: broadcasting, distance: 50k}
"""
SECOND_SCENE = "  - {name: %s, ruleset: mgt2, ships: [Hero, Yacht]}\n"


def write_catalog(text=CAMPAIGN, name="campaign.yaml"):
    path = Path("ship_catalog", name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def list_targets(*arguments):
    return [target for observer, target in run_encounter(*arguments) if observer == "Hero"]


@pytest.mark.parametrize("name", ["The false merchant", "the  FALSE merchant", "merchant"])
def test_encounter_takes_a_scene_name(name):
    write_catalog()
    expected = run_encounter("mgt2", "Hero", "Nightjar:broadcasting@50k", "dm=1")
    assert run_encounter(name, "dm=1") == expected


def test_tracker_takes_a_scene_name():
    write_catalog()
    run_cli("tracker", "The false merchant", "--no-open", "-o", "page.html")
    assert "The false merchant" in Path("page.html").read_text(encoding="utf-8")


def test_json_catalog_holds_scenes():
    write_catalog(json.dumps(yaml.safe_load(CAMPAIGN)), "campaign.json")
    assert list_targets("The false merchant") == ["Nightjar"]


def test_scene_file_in_a_catalog_directory_is_named_by_its_stem():
    write_catalog()
    write_catalog("ruleset: mgt2\nships: [Hero, Seeker]", "belt patrol.yaml")
    assert [scene.name for scene in load_catalog().scenes] == ["belt patrol", "The false merchant"]
    assert list_targets("belt patrol") == ["Seeker"]
    assert run_cli("check").output == "1 ship, no problems.\n2 scenes, no problems.\n"
    assert "Hero, Seeker" in run_cli("list").stdout


def test_file_may_be_only_a_list_of_scenes():
    write_catalog()
    write_catalog(SECOND_SCENE % "One" + SECOND_SCENE % "Two", "scenes.yaml")
    assert [scene.name for scene in load_catalog().scenes] == ["The false merchant", "One", "Two"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ruleset: mgt2\nships: [Yacht, {name: Seeker}]", '2: needs "ship:"'),
        ("ships: [Yacht, {ship: Seeker}]", ' a scene needs "ruleset:"'),
        ("name: Campaign\nscenes:\n" + SECOND_SCENE % "A", "1: name: is not a key of this file"),
        ("---\nruleset: mgt2\nships: [Yacht]\n" * 2, "5: other: name: is already the name"),
    ],
)
def test_invalid_file_is_reported_as_the_kind_that_it_resembles(text, message):
    write_catalog()
    write_catalog(text, "other.yaml")
    (error,) = run_cli("check", status=1).stderr.splitlines()
    assert error.startswith(f"ship_catalog/other.yaml:{message}")


def test_file_and_ruleset_take_precedence_over_a_scene_name():
    write_catalog(CAMPAIGN + SECOND_SCENE % "ambush" + SECOND_SCENE % "mgt2")
    Path("ambush").mkdir()
    assert list_targets("ambush") == ["Yacht"]
    Path("ambush").rmdir()
    Path("ambush").write_text("ruleset: mgt2\nships: [Hero, Seeker]")
    assert list_targets("ambush") == ["Seeker"]
    assert "no ship is on their side" in run_cli("encounter", "mgt2", status=1).stderr


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("The flase merchant", 'Did you mean "The false merchant"?'),
        ("xyz", "The catalog has these scenes: The false merchant, The true merchant."),
        ("merchant", "could be any of these scenes"),
    ],
)
def test_unknown_scene_name_is_refused(name, message):
    write_catalog(CAMPAIGN + SECOND_SCENE % "The true merchant")
    assert message in run_cli("encounter", name, status=1).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            SECOND_SCENE % "the false MERCHANT",
            "11: the false MERCHANT: name: is already the name of the scene at"
            " ship_catalog/campaign.yaml:6.",
        ),
        ("  - {ruleset: mgt2, ships: [Hero, Yacht]}", "11: name: is missing"),
        ("  - {name: B, ships: [Hero]}", '11: a scene needs "ruleset:"'),
        ("  - {name: B, ruleset: gurps, ships: [Hero]}", '11: ruleset: found "gurps"'),
        ("    gm_note: x", '11: gm_note: is not a key of this scene. Did you mean "gm_notes"?'),
        (f"    gm_notes: {'x' * 2001}", "11: gm_notes: has 2,001 characters; the limit is 2000"),
        ("      - {ship: Yacht, distance: 1, bearing: up}", '11: bearing: found "up"'),
        ("      - {ship: Ghost, distance: 1}", '11: there is no mongoose ship "Ghost"'),
        ("      - {ship: Yacht, distance: 1, movement: fast}", '11: movement: found "fast"'),
        ("      - ship: Yacht\n        distance: 1\n        bearing: up", "13: bearing: found"),
        (
            "      - ship: Yacht\n        distance: 1\n        set:\n          TL: x",
            "14: TL: found",
        ),
        ("    when:\n      dm: 1\n      edge: up", "13: edge: found"),
        ("      - Yacht", "11: needs its distance"),
        ("---\nscenes: ambush", "12: scenes: should be a list of scenes"),
    ],
)
def test_check_locates_an_invalid_scene(text, message):
    write_catalog(CAMPAIGN + text)
    (error,) = run_cli("check", status=1).stderr.splitlines()
    assert error.startswith(f"ship_catalog/campaign.yaml:{message}")


def test_misspelled_ruleset_is_not_reported_as_a_missing_file():
    assert 'Did you mean "ct-simple"?' in run_cli("tracker", "ct-smple", status=1).stderr


def test_invalid_ship_is_reported_once_beside_the_errors_of_other_scenes():
    other_scene = "  - {name: B, ruleset: mgt2, ships: [Yacht, {ship: Seeker, arrives: 0}]}"
    write_catalog(CAMPAIGN.replace("player: yes", "tl: high") + other_scene)
    *errors, _ = run_cli("check", status=1).stderr.splitlines()
    assert [error.split(":")[1] for error in errors] == ["4", "11"]


def test_invalid_scene_does_not_block_other_queries():
    write_catalog(CAMPAIGN + "  - {name: Draft, ruleset: mgt2, ships: [Ghost]}")
    assert list_targets("The false merchant") == ["Nightjar"]
    assert run_cli("odds", "mgt2", "Hero").stdout.startswith("Hero")


def test_catalog_with_a_misspelled_rulesets_key_is_not_a_scene():
    write_catalog("ruleset: mgt2\nships: [{name: Hero, tl: 12, sensors: basic}]")
    assert 'Did you mean "rulesets"?' in run_cli("check", status=1).stderr


@pytest.mark.parametrize(
    ("clues", "has_warning"),
    [
        ("[Hot, armed]", False),
        ("[It is hot., it is armed.]", False),
        ('["Hot, and armed.", "and fast."]', False),
        ('[Hot, "Armed."]', False),
        ("[It runs hot, and is armed.]", True),
        ("[It hails as Margaret, Lady of Regina.]", True),
        ("[About 1,000 tons]", True),
    ],
)
def test_ambiguous_comma_in_clue_list_gives_a_warning(clues, has_warning):
    write_catalog(CAMPAIGN.replace("player: yes", f"clues: {clues}"))
    assert len(load_catalog().ships[0].clues) == 2
    assert ("ends at its comma" in run_cli("check").stderr) == has_warning


def test_catalog_given_as_a_scene_file_is_refused():
    error = run_cli("encounter", write_catalog(), status=1).stderr
    assert error.startswith("ship_catalog/campaign.yaml: is a catalog, and not a scene.")


def test_scene_warning_has_the_line_of_its_ship():
    write_catalog(CAMPAIGN.replace("state: broadcasting", "state: dark, thrust: 1"))
    assert run_cli("check").stderr.startswith("warning: ship_catalog/campaign.yaml:10: Nightjar:")


def test_column_that_resembles_a_readout_field_is_only_a_warning():
    path = write_catalog("name,tl,sensors,Clue,Transponder\nHero,12,basic,x,y", "ships.csv")
    assert 'Clue: is not a field. Did you mean "clues"?' in run_cli("check", path).stderr


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_starters_of_all_games_each_have_one_playable_scene(suffix):
    run_cli("init", "--format", suffix, *(f"--game={game}" for game in GAMES))
    scenes = load_catalog().scenes
    assert sorted(scene.ruleset.game for scene in scenes) == sorted(GAMES)
    assert [run_cli("encounter", scene.name).stderr for scene in scenes] == [""] * len(GAMES)


def test_scene_of_the_csv_starter_stays_valid_when_its_rows_are_renamed():
    run_cli("init", "--format", "csv")
    write_catalog("name,computer\nMy own ship,1", "classic.csv")
    assert run_cli("check").output == "1 ship, no problems.\n1 scene, no problems.\n"


def test_cold_dark_example_reveals_four_of_seven_on_two_successes():
    record = run_encounter(ROOT / "examples/cold-dark-cave.yaml")["Pale Lantern", "Cave dwellers"]
    (readout,) = (item for item in record["readouts"] if "2" in item["level"])
    assert readout["facts"] == {"Number": "at least 4"}


def test_json_schema_accepts_valid_scenes_and_rejects_invalid_ones():
    validator = jsonschema.Draft7Validator(build_catalog_schema())
    for path in (*ROOT.glob("examples/*.yaml"), *ROOT.glob("templates/starters/*.yaml")):
        validator.validate(yaml.safe_load(path.read_bytes()))
    for keys in ("bearing: up", "arrives: 0", "arc: back", f"set: {{clues: {['A'] * 13}}}"):
        assert not validator.is_valid(yaml.safe_load(CAMPAIGN.replace("distance: 50k", keys)))
