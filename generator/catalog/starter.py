"""The starter catalog that `bogey init` writes."""

import json
from collections.abc import Sequence
from pathlib import Path

from generator.catalog.json_schema import build_catalog_schema
from generator.catalog.loader import CATALOG_DIRECTORY
from generator.catalog.readers.yaml_reader import read_catalog
from generator.catalog.serialization import serialize_csv
from generator.file_io import reject_existing_path, write_new_file
from generator.resources import get_resource_directory

# The leading dot excludes this file from the catalog.
_SCHEMA_FILE_NAME = ".bogey-schema.json"


def write_starter(directory: Path, games: Sequence[str], suffix: str) -> list[Path]:
    """Write a catalog file for each of `games` below `directory`, and return their paths.

    Nothing is written if any of those games already has a file, with any suffix.
    """
    directory /= CATALOG_DIRECTORY
    for game in games:
        for existing in directory.glob(f"{game}.*"):
            reject_existing_path(existing)
    texts = {directory / f"{game}.{suffix}": _render_starter(game, suffix) for game in games}
    for path, text in texts.items():
        write_new_file(path, text)
    if suffix == "yaml" and not (directory / _SCHEMA_FILE_NAME).exists():
        write_new_file(directory / _SCHEMA_FILE_NAME, json.dumps(build_catalog_schema()))
    return list(texts)


def _render_starter(game: str, suffix: str) -> str:
    path = get_resource_directory("templates") / "starters" / f"{game}.yaml"
    text = path.read_text(encoding="utf-8")
    if suffix == "yaml":
        return f"# yaml-language-server: $schema={_SCHEMA_FILE_NAME}\n{text}"
    return serialize_csv(
        [
            {"game": game, **{key: _format_cell(raw.value) for key, raw in ship.fields.items()}}
            for ship in read_catalog(text, game).ships
        ]
    )


def _format_cell(value: object) -> str:
    return " | ".join(value) if isinstance(value, list) else str(value)
