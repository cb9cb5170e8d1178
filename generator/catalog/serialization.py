"""Serialization of ships as catalog text."""

import csv
import io
from collections.abc import Mapping, Sequence

import yaml

from generator.formula.expression import Value

type SerializedShip = Mapping[str, Value]


def serialize_yaml(ships: Sequence[SerializedShip]) -> str:
    """Return a catalog of `ships`. If they share a game, it is named once, at the top."""
    games = {ship["game"] for ship in ships}
    shared = {"game": games.pop()} if len(games) == 1 else {}
    items = [
        {key: value for key, value in ship.items() if value is not None and key not in shared}
        for ship in ships
    ]
    catalog = {**shared, "ships": items}
    return yaml.dump(
        catalog, Dumper=yaml.SafeDumper, sort_keys=False, allow_unicode=True, width=100
    )


def serialize_csv(ships: Sequence[SerializedShip]) -> str:
    stream = io.StringIO()
    writer = csv.DictWriter(stream, list(dict.fromkeys(key for ship in ships for key in ship)))
    writer.writeheader()
    writer.writerows(ships)
    return stream.getvalue()
