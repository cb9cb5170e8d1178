"""Keys in users' files come from Python attribute names, so a rename would break those files.

`released_keys.json` holds the keys of version 1.0. More may be added, and none may be removed.
"""

import json
from pathlib import Path

import pytest

from generator.rulesets import get_ruleset
from tests.support import run_cli

RELEASED_KEYS = json.loads(Path(__file__).with_name("released_keys.json").read_text())


@pytest.mark.parametrize("ruleset_name", RELEASED_KEYS)
def test_released_keys_still_exist(ruleset_name):
    ruleset = get_ruleset(ruleset_name)
    current_keys = {
        "ship": ruleset.ship_schema.list_keys(),
        "when": ruleset.when.fields,
        "rules": ruleset.rules.fields,
        "state": ruleset.encounter.state_schema.fields,
        "answer": ruleset.answer_keys,
    }
    for section, keys in RELEASED_KEYS[ruleset_name].items():
        assert set(keys) <= set(current_keys[section]), section


def test_released_catalog_sections_and_manifest_keys_still_exist():
    Path("ships.yaml").write_text(
        "game: classic\npaper: a4\nrulesets: [ct-simple]\nrules: {ct-simple: {dm_cap: 2}}\n"
        "ships: [{name: A, computer: 1}]"
    )
    assert run_cli("build", "ships.yaml", "--format", "csv").stderr == ""
    manifest = json.loads(Path("output/.bogey.json").read_text())
    assert manifest["format"] == 1
    entry = manifest["files"]["ct-simple/tables.csv"]
    assert entry.keys() >= {"planned", "content", "inputs", "catalog"}
    assert (entry["planned"], entry["catalog"]) == ("ct-simple/tables.csv", "../ships.yaml")
