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
    ships = _list_ships(root)
    first_mapping = next((ship for ship in ships if isinstance(ship.content, dict)), None)
    if first_mapping and first_mapping.find_child("ship"):
        return True
    starts_with_fields = first_mapping is not None and first_mapping is ships[0]
    return not starts_with_fields and all(map(root.find_child, ("ruleset", "ships")))


def read_scene(node: YamlNode) -> RawScene:
    """Return `node` as plain data, with the location of each key and each ship."""
    sections = node.content if isinstance(node.content, dict) else {}
    document = {
        key: _convert_to_json(section) if normalize_key(key) == "tracker" else section.to_python()
        for key, section in sections.items()
    }
    ships = _list_ships(node)
    parents = [*filter(None, map(node.find_child, ("when", "rules"))), *ships]
    return RawScene(
        document,
        node.location,
        {key: section.location for key, section in sections.items()},
        [ship.location for ship in ships],
        nested_locations={
            (parent.location, key): location
            for parent in parents
            for key, location in _locate_keys(parent).items()
        },
    )


def _locate_keys(node: YamlNode) -> dict[str, str]:
    """Return the location of each normalized key of `node`, or else of a mapping inside it."""
    children = node.content if isinstance(node.content, dict) else {}
    nested = (item for child in children.values() for item in _locate_keys(child).items())
    return dict(nested) | {normalize_key(key): child.location for key, child in children.items()}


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
