"""Discovery of a catalog's files, and dispatch of each to its reader."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from generator.catalog.raw_catalog import MAX_SHIP_COUNT, SHIP_COUNT_ERROR, RawCatalog
from generator.catalog.readers import csv_reader, yaml_reader
from generator.catalog.readers.decoding import read_text
from generator.errors import Diagnostic, UserError, ValidationError, collect_errors
from generator.manifest import MANIFEST_NAME, PREVIOUS_DIRECTORY, read_manifest

# Given the text and the file name.
type TextReader = Callable[[str, str], RawCatalog]

_TEXT_READERS: dict[str, TextReader] = {
    **dict.fromkeys((".yaml", ".yml", ".json"), yaml_reader.read_catalog),
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), csv_reader.read_catalog),
}
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
# Unsupported spreadsheet formats are discovered too, so that they are reported and not ignored.
_DISCOVERED_SUFFIXES = {*_TEXT_READERS, *_WORKBOOK_SUFFIXES, ".xls", ".ods", ".numbers"}


def read_catalog_files(paths: Iterable[Path]) -> RawCatalog:
    """Return the merged contents of `paths`, each a file or a directory."""
    paths = list(paths)
    files = {file.resolve(): file for path in paths for file in discover_files(path)}
    catalog = RawCatalog()
    for file in files.values():
        contents = _read_catalog_file(file)
        if file.suffix.lower() == ".txt" and file not in paths:
            # In a directory, a .txt file is usually notes or a stat block that awaits import.
            message = "is not read, as a .txt file. To use its ships, rename it to .csv."
            catalog.warnings += [Diagnostic(message, str(file))] if contents.ships else []
            continue
        catalog.add_contents(contents)
        catalog.files.append(file)
        if len(catalog.ships) > MAX_SHIP_COUNT:
            raise ValidationError([Diagnostic(f"the catalog {SHIP_COUNT_ERROR}", str(file))])
    return catalog


def read_text_file(file: Path, read_contents: TextReader) -> RawCatalog:
    """Return the result of `read_contents` on `file`. An unreadable file is an error there."""
    catalog = RawCatalog()
    with collect_errors(catalog.errors, str(file)):
        catalog.add_contents(read_contents(read_text(file, catalog.warnings), str(file)))
    return catalog


def discover_files(path: Path) -> Iterator[Path]:
    """Yield `path` if it is not a directory, and otherwise the catalog files below it.

    Symbolic links are followed. Hidden files, Excel's lock files and build output are skipped.
    """
    if not path.is_dir():
        yield path
        return
    # `path` itself may have been used as an output directory.
    outputs = {path / output for output in read_manifest(path)}
    outputs |= {output.parent / PREVIOUS_DIRECTORY for output in outputs}
    visited = set()
    for directory, subdirectories, file_names in path.walk(follow_symlinks=True):
        if directory.resolve() in visited:
            subdirectories.clear()
            continue
        visited.add(directory.resolve())
        subdirectories[:] = sorted(
            name
            for name in subdirectories
            if not name.startswith(".")
            and directory / name not in outputs
            and not (directory / name / MANIFEST_NAME).exists()
        )
        for file in (directory / name for name in sorted(file_names)):
            is_skipped = file.name.startswith((".", "~$")) or file in outputs
            if not is_skipped and file.suffix.lower() in _DISCOVERED_SUFFIXES:
                yield file


def _read_catalog_file(file: Path) -> RawCatalog:
    suffix = file.suffix.lower()
    errors: list[Diagnostic] = []
    with collect_errors(errors, str(file)):
        if not file.exists():
            raise UserError("there is no such file or directory.")
        if suffix in _TEXT_READERS:
            return read_text_file(file, _TEXT_READERS[suffix])
        if suffix not in _WORKBOOK_SUFFIXES:
            raise UserError(
                "is not a catalog format. Save it as .xlsx, .csv, .tsv, .yaml or .json."
            )
        from generator.catalog.readers import xlsx_reader

        return xlsx_reader.read_catalog(file)
    return RawCatalog(errors=errors)
