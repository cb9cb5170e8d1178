"""Scenes in YAML or JSON: a file of one scene, or an item of a catalog's `scenes`."""

import json
from contextlib import suppress

from generator.catalog.raw_catalog import RawScene
from generator.catalog.readers.yaml_parser import YamlNode
from generator.formula.normalization import normalize_key


def is_scene(root: YamlNode) -> bool:
    """Return whether the document `root` is a scene, and not a catalog.

    A scene refers to each ship by a name or by the key `ship`, where a catalog gives its fields.
    """
    first = next((ship for ship in _list_ships(root) if isinstance(ship.content, dict)), None)
    if first:
        return first.find_child("ship") is not None
    return all(map(root.find_child, ("ruleset", "ships")))


def read_scene(node: YamlNode) -> RawScene:
    """Return `node` as plain data, with the location of each key and each ship."""
    sections = node.content if isinstance(node.content, dict) else {}
    document = {
        key: _convert_to_json(section) if normalize_key(key) == "tracker" else section.to_python()
        for key, section in sections.items()
    }
    return RawScene(
        document,
        node.location,
        {key: section.location for key, section in sections.items()},
        [ship.location for ship in _list_ships(node)],
    )


def _list_ships(node: YamlNode) -> list[YamlNode]:
    ships = node.find_child("ships")
    return ships.content if ships and isinstance(ships.content, list) else []


def _convert_to_json(node: YamlNode) -> object:
    """Return `node` with JSON's numbers and booleans, as the tracker's own state needs them."""
    match node.content:
        case list(items):
            return list(map(_convert_to_json, items))
        case dict(pairs):
            return {key: _convert_to_json(value) for key, value in pairs.items()}
        case str(text) if node.is_plain:
            with suppress(ValueError):
                return json.loads(text, parse_constant=str)
    return node.content
