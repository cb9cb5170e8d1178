"""Scenes in YAML or JSON: a file of one scene, or an item of a catalog's `scenes`."""

import json
from dataclasses import replace

from generator.catalog.raw_catalog import RawScene
from generator.catalog.readers.yaml_parser import YamlNode
from generator.errors import UserError
from generator.formula.normalization import normalize_key


def read_scene(node: YamlNode) -> RawScene:
    """Return `node` as plain data, with the location of each key and each ship."""
    sections = node.content if isinstance(node.content, dict) else {}
    ships = next((sections[key].content for key in sections if normalize_key(key) == "ships"), None)
    return RawScene(
        node.to_python(),
        node.location,
        {key: section.location for key, section in sections.items()},
        [ship.location for ship in ships] if isinstance(ships, list) else [],
    )


def read_scene_document(root: YamlNode, text: str, file_name: str) -> RawScene:
    """Return the scene that is the whole of the file `file_name`, whose `text` gave `root`."""
    raw = replace(read_scene(root), location=file_name)
    if isinstance(raw.document, dict) and raw.document.get("tracker") is not None:
        raw.document["tracker"] = _read_tracker_state(text)
    return raw


def _read_tracker_state(text: str) -> object:
    """Return the key `tracker` with its JSON types, which the YAML tree does not keep."""
    try:
        return json.loads(text, parse_constant=str)["tracker"]
    except ValueError, KeyError:
        raise UserError(
            "has the key tracker, and so must be JSON, as the tracker saved it."
        ) from None
