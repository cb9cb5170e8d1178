"""The data that an import returns, which the app shows before it adds a ship."""

import json

import pytest

from generator.errors import ValidationError
from generator.importers.importer import ImportSource, import_sources
from generator.importers.result import ImportResult
from generator.importers.unique_names import assign_names

TABLE = "TL10 Tons Cost (MCr)\nHull 20 tons — 1\nM-Drive Thrust 2 1 2\nSensors Basic — —"
SHIP_TEXTS = [
    f"## Auk\n{TABLE}",
    "Craft: Skiff\nScale: Capital\nScan: 30/1D",
    "Craft: Hulk\nScale: Capital\nScan: 301D",
    "Using a 100-ton hull, the Tug is slow. It has power plant A,\n1-G and a computer Model/1.",
]


def import_content(content):
    return import_sources([ImportSource("pasted", content)])


def test_each_item_has_its_source_text():
    items = import_content("\n\n".join(SHIP_TEXTS).encode("utf-16")).items
    assert [item.source_text for item in items] == SHIP_TEXTS
    assert [item.ship and item.ship.name for item in items] == ["Auk", "Skiff", None, "Tug"]
    assert [error.location for error in items[2].errors] == ["pasted:13"]


def test_actor_has_only_its_own_source_text():
    actors = [{"name": name, "type": "ship"} for name in ("Auk", "Rail")]
    items = import_content(json.dumps(actors)).items
    assert [json.loads(item.source_text) for item in items] == actors


def test_renamed_item_loses_its_name_warning():
    (item,) = import_content(TABLE).items
    assert [warning.field for warning in item.warnings] == ["name"]
    result = assign_names(ImportResult([item.rename_ship("Auk")]))
    assert [ship["name"] for ship in result.serialize_new_ships()] == ["Auk"]
    assert result.list_warnings() == []


@pytest.mark.parametrize("name", ["", "L" * 121])
def test_invalid_new_name_is_rejected(name):
    with pytest.raises(ValidationError, match="name"):
        import_content(TABLE).items[0].rename_ship(name)
