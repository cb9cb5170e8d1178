"""The starter catalog that `bogey init` writes."""

import json
from collections.abc import Sequence
from pathlib import Path

from generator.catalog.json_schema import build_catalog_schema
from generator.catalog.readers.yaml_reader import read_catalog
from generator.catalog.serialization import serialize_csv
from generator.file_io import reject_existing_path, write_new_file
from generator.formula.fields import Values
from generator.resources import CATALOG_DIRECTORY, get_resource_directory

# The leading dot excludes this file from the catalog.
_SCHEMA_FILE_NAME = ".bogey-schema.json"


def write_starter(directory: Path, games: Sequence[str], suffix: str) -> list[Path]:
    """Write the catalog files of each of `games` below `directory`, and return their paths.

    Nothing is written if any of those games already has a file, with any suffix.
    """
    directory /= CATALOG_DIRECTORY
    texts = {
        directory / name: text
        for game in games
        for name, text in _render_starter(game, suffix).items()
    }
    for path in (*texts, *(path for game in games for path in directory.glob(f"{game}.*"))):
        reject_existing_path(path)
    for path, text in texts.items():
        write_new_file(path, text)
    if suffix == "yaml" and not (directory / _SCHEMA_FILE_NAME).exists():
        write_new_file(directory / _SCHEMA_FILE_NAME, json.dumps(build_catalog_schema()))
    return list(texts)


def _render_starter(game: str, suffix: str) -> dict[str, str]:
    """Return texts by file name. A table cannot hold a scene, so a CSV starter has two files."""
    yaml_name, scene_name = f"{game}.yaml", f"{game}-scene.yaml"
    text = _read_template(yaml_name)
    if suffix == "yaml":
        return {yaml_name: f"# yaml-language-server: $schema={_SCHEMA_FILE_NAME}\n{text}"}
    rows: list[Values] = [
        {"game": game, **{key: _format_cell(raw.value) for key, raw in ship.fields.items()}}
        for ship in read_catalog(text, game).ships
    ]
    return {f"{game}.csv": serialize_csv(rows), scene_name: _read_template(scene_name)}


def _read_template(name: str) -> str:
    return (get_resource_directory("templates") / "starters" / name).read_text(encoding="utf-8")


def _format_cell(value: object) -> str:
    return " | ".join(value) if isinstance(value, list) else str(value)
