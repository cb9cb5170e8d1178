"""The catalog files that `bogey import` takes names from, and adds ships to."""

import codecs
import hashlib
import os
import stat
import tempfile
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from generator.catalog.file_discovery import read_catalog_files
from generator.catalog.loader import list_bundled_ships, load_catalog
from generator.catalog.raw_catalog import RawShip
from generator.catalog.readers.decoding import read_text
from generator.catalog.serialization import SerializedShip
from generator.catalog.ship_resolver import ShipResolver
from generator.errors import Diagnostic, ValidationError, collect_errors, raise_errors
from generator.file_io import reject_players_path, write_atomically
from generator.formula.normalization import normalize_text
from generator.games import GAMES
from generator.games.ship import Ship
from generator.importers.catalog_text import append_ships
from generator.importers.result import ImportResult
from generator.importers.unique_names import assign_names
from generator.resources import CATALOG_DIRECTORY

_YAML_SUFFIXES = (".yaml", ".yml")
_DEFAULT_FILE_NAME = "imported.yaml"


def select_target_file(path: Path) -> Path:
    """Return the file that `--add path` writes, or raise a `UserError` if it cannot be written."""
    is_directory = path.is_dir() if path.exists() else not path.suffix
    file = path / _DEFAULT_FILE_NAME if is_directory else path
    reject_players_path(file)
    if file.suffix.lower() not in _YAML_SUFFIXES:
        message = "--add needs a file that ends in .yaml, or a directory. Nothing was written."
        raise ValidationError([Diagnostic(message, str(path))])
    if file.exists() and not os.access(file, os.W_OK):
        raise ValidationError([Diagnostic("is read-only, so nothing was written.", str(file))])
    return file


def select_catalog_paths(catalog_paths: Sequence[Path], add_path: Path | None) -> list[Path]:
    """Return the paths of the catalog in use, which includes any `add_path`."""
    default = Path(CATALOG_DIRECTORY)
    is_default_in_use = not add_path or add_path.resolve().is_relative_to(default.resolve())
    paths = list(catalog_paths) or ([default] if is_default_in_use and default.is_dir() else [])
    return [*paths, add_path] if add_path else paths


def assign_catalog_names(
    result: ImportResult, catalog_paths: Sequence[Path], *, skip_duplicates: bool
) -> ImportResult:
    """Return `result` with names that the catalog does not use. The catalog may have errors."""
    raw = read_catalog_files(catalog_paths)
    ships = list(ShipResolver(raw.ships, list_bundled_ships).ships.values())
    # A ship that has an error is not among `ships`, but its name is in use, in any game.
    invalid_names = set(_list_values(raw.ships, "name")) - {ship.name for ship in ships}
    ships += [Ship(schema, {"name": name}) for name in invalid_names for schema in GAMES.values()]
    references = _list_values(raw.ships, "like")
    references += [name for scene in raw.scenes for name in scene.list_ship_names()]
    return assign_names(result, ships, references, skip_duplicates=skip_duplicates)


def add_to_catalog(result: ImportResult, file: Path, catalog_paths: Sequence[Path]) -> ImportResult:
    """Add the new ships of `result` to `file`, and return `result` with their final names.

    Raises:
        ValidationError: If the catalog at `catalog_paths` has errors, before or after the change.
    """
    # Without the lock, one of two simultaneous imports would overwrite the ships of the other.
    digest = hashlib.sha256(os.fsencode(file.resolve())).hexdigest()
    with FileLock(Path(tempfile.gettempdir(), f"bogey-{digest}.lock")):
        # The file and its directory may not exist yet. Any other missing path is an error.
        paths = [path for path in catalog_paths if path.exists() or not file.is_relative_to(path)]
        files = _list_valid_files(paths, file) if paths else []
        result = assign_catalog_names(result, paths, skip_duplicates=True)
        if ships := result.serialize_new_ships():
            other_files = [other for other in files if other.resolve() != file.resolve()]
            _write_ships(ships, file, other_files)
    return result


def _list_values(ships: Sequence[RawShip], key: str) -> list[str]:
    return [normalize_text(str(raw.value)) for ship in ships if (raw := ship.find_value(key))]


def _list_valid_files(paths: Sequence[Path], target_file: Path) -> Sequence[Path]:
    """Return the files of the catalog at `paths`, or raise its errors."""
    try:
        return load_catalog(paths).files
    except ValidationError as error:
        message = "nothing was added, because of the errors above."
        raise ValidationError([*error.diagnostics, Diagnostic(message, str(target_file))]) from None


def _write_ships(ships: Sequence[SerializedShip], file: Path, other_files: Sequence[Path]) -> None:
    errors: list[Diagnostic] = []
    data = b""
    with collect_errors(errors, str(file)):
        old_text = read_text(file, []) if file.exists() else ""
        has_bom = file.exists() and file.read_bytes().startswith(codecs.BOM_UTF8)
        data = append_ships(old_text, ships).encode("utf-8-sig" if has_bom else "utf-8")
    raise_errors(errors)
    with tempfile.TemporaryDirectory() as directory:
        draft = Path(directory, file.name)
        draft.write_bytes(data)
        try:
            _list_valid_files([*other_files, draft], file)
        except ValidationError as error:
            raise ValidationError(
                item._replace(location=item.location.replace(str(draft), str(file)))
                for item in error.diagnostics
            ) from None
    mode = stat.S_IMODE(file.stat().st_mode) if file.exists() else None
    # A symbolic link stays a link, and the file that it points to is replaced.
    write_atomically(file.resolve(), data)
    if mode is not None:
        file.chmod(mode)
