"""The manifest of an output directory: which files Bogey wrote there, and from what."""

import json
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

MANIFEST_NAME = ".bogey.json"
# Subdirectories of each ruleset's output directory.
PLAYERS_DIRECTORY, PREVIOUS_DIRECTORY = "players", "previous"
_FORMAT_VERSION = 1
# The JSON key of each required field of `ManifestEntry`, in order.
_JSON_KEYS = ("planned", "content", "inputs", "catalog")
_MAX_PATH_LENGTH = 250


class ManifestEntry(NamedTuple):
    # The path that the build planned. It differs from the actual path for NAME.new.SUFFIX.
    planned_path: str
    # The SHA-256 of the file as written. Empty once the file belongs to the user.
    content_hash: str
    # PROGRAM-DATA: a hash of Bogey's code, and one of the ships and settings in the file.
    input_digest: str
    catalog_id: str
    # The scenes that the file offers, if it is a tracker.
    scene_names: tuple[str, ...] = ()


def read_manifest(directory: Path) -> dict[str, ManifestEntry]:
    """Return the manifest entries by relative POSIX path.

    Return an empty dict if the manifest is missing or invalid, so that no existing file is
    overwritten. An entry whose path is not a plain path inside `directory` is dropped.
    """
    try:
        files = json.loads((directory / MANIFEST_NAME).read_bytes())["files"]
        entries = {path: _parse_entry(entry) for path, entry in files.items()}
    except OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError:
        return {}
    return {path: entry for path, entry in entries.items() if _is_valid_path(path)}


def serialize_manifest(entries: Mapping[str, ManifestEntry]) -> bytes:
    files = {path: _serialize_entry(entry) for path, entry in sorted(entries.items())}
    return json.dumps({"format": _FORMAT_VERSION, "files": files}, indent=1).encode()


def _parse_entry(raw: Mapping[str, Any]) -> ManifestEntry:
    planned_path, content_hash, input_digest, catalog_id = (str(raw[key]) for key in _JSON_KEYS)
    scene_names = tuple(map(str, raw.get("scenes", ())))
    return ManifestEntry(planned_path, content_hash, input_digest, catalog_id, scene_names)


def _serialize_entry(entry: ManifestEntry) -> dict[str, object]:
    *required_values, scene_names = entry
    raw: dict[str, object] = dict(zip(_JSON_KEYS, required_values, strict=True))
    return raw | {"scenes": scene_names} if scene_names else raw


def _is_valid_path(path: str) -> bool:
    # Windows syntax treats both slashes as separators, so it is the stricter test.
    parsed = PureWindowsPath(path)
    return (
        path.isprintable()
        and len(path.encode()) <= _MAX_PATH_LENGTH
        and len(parsed.parts) > 1
        and not parsed.anchor
        and ".." not in parsed.parts
    )


def get_ruleset_name(path: str) -> str:
    """Return the ruleset whose directory holds the manifest path `path`."""
    return path.partition("/")[0]
