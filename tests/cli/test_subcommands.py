import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from generator.catalog.json_schema import build_catalog_schema
from generator.games import GAMES
from tests.support import ROOT, SPECIAL_NAMES, list_ships, run_cli, write_json


@pytest.mark.parametrize("game", GAMES)
def test_yaml_and_csv_starters_hold_the_same_valid_ships(game):
    for suffix in ("yaml", "csv"):
        run_cli("init", suffix, "--game", game, "--format", suffix)
        report = run_cli("check", f"{suffix}/ship_catalog").output
        assert report == "2 ships, no problems.\n1 scene, no problems.\n"
    assert list_ships("yaml") == list_ships("csv")


def test_init_overwrites_nothing():
    run_cli("init")
    Path("ship_catalog/classic.yaml").write_text("mine")
    assert "already exists" in run_cli("init", status=1).stderr
    assert Path("ship_catalog/classic.yaml").read_text() == "mine"


def test_starter_schema_rejects_invalid_fields():
    run_cli("init")
    text = Path("ship_catalog/classic.yaml").read_text()
    schema = json.loads(Path("ship_catalog", text.splitlines()[0].split("=")[1]).read_text())
    jsonschema.validate(yaml.safe_load(text), schema)
    for invalid in ("computer: 12", "computr: 3"):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(text.replace("computer: 3", invalid)), schema)


@pytest.mark.parametrize("game", GAMES)
def test_bundled_catalog_matches_the_schema(game):
    text = (ROOT / "ship_catalog" / f"{game}.yaml").read_text(encoding="utf-8")
    assert jsonschema.Draft7Validator(build_catalog_schema()).is_valid(yaml.safe_load(text))


def test_list_json_round_trips_as_a_catalog(tmp_path):
    ships = list_ships()
    adroit = next(ship for ship in ships if ship["name"] == "Adroit Pursuit")
    assert adroit.items() >= {"computer": "1bis", "skills": "Navigation-2", "player": True}.items()
    assert list_ships(write_json(tmp_path / "all.json", ships)) == ships


def test_special_names_are_printed_verbatim(tmp_path):
    path = write_json(tmp_path / "s.json", [{"name": n, "computer": 1} for n in SPECIAL_NAMES])
    table = run_cli("list", path).stdout
    for name in SPECIAL_NAMES:
        assert f"\n{name} " in table
        assert run_cli("odds", "--catalog", path, "ct-simple", name).stdout.startswith(name)


def test_rules_lists_every_declaration_and_reading(ruleset):
    text = " ".join(run_cli("rules", ruleset.name).stdout.split())
    names = [*ruleset.ship.list_keys(), *ruleset.when.fields, *ruleset.rules.fields]
    assert [name for name in (*names, *ruleset.readings) if name not in text] == []


def test_every_subcommand_has_an_example():
    subcommands = [
        line.split()[0] for line in run_cli("--help").stdout.split("Commands:\n")[1].splitlines()
    ]
    assert len(subcommands) == 9
    assert all(
        f"bogey {subcommand}" in run_cli(subcommand, "--help").stdout.split("Example:")[1]
        for subcommand in subcommands
    )
