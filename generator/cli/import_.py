"""`bogey import`"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from generator.catalog.readers.decoding import read_stream, read_text
from generator.catalog.serialization import SerializedShip, serialize_yaml
from generator.cli.import_catalog import (
    add_to_catalog,
    assign_catalog_names,
    select_catalog_paths,
    select_target_file,
)
from generator.cli.options import PATH_TYPE
from generator.errors import Diagnostic, collect_errors
from generator.file_io import reject_existing_path, reject_players_path, write_new_file
from generator.games import GAMES
from generator.importers.foundry.leveldb import reject_leveldb_files
from generator.importers.importer import ImportSource, import_sources


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH_TYPE)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="The ships' game. A Cepheus ship is classic unless you say mongoose.",
)
@click.option(
    "-o",
    "--output",
    type=PATH_TYPE,
    metavar="FILE",
    help="A new file to write. [default: standard output]",
)
@click.option(
    "--add",
    "add_path",
    type=PATH_TYPE,
    metavar="CATALOG",
    help="A YAML catalog to add the ships to, or to create.",
)
@click.option(
    "--catalog",
    "catalog_paths",
    multiple=True,
    type=PATH_TYPE,
    help="A file or directory of ships whose names are in use. [default: ./ship_catalog]",
)
def run_command(
    files: tuple[Path, ...],
    game: str | None,
    output: Path | None,
    add_path: Path | None,
    catalog_paths: Sequence[Path],
) -> None:
    """Turn ships in other formats into a catalog.

    It reads Star Wars D6 stat blocks, Mongoose 2e sheets, Book 2 and Cepheus paragraphs, High
    Guard profiles, and Foundry actors of OpenD6 Space, mgt2e and twodsix. A FILE of - is pasted
    text. It reports each ship that it cannot read, writes the rest, and then exits 1.

    \b
    Example:
      bogey import stat-blocks.txt --add ship_catalog/imported.yaml
      bogey import corvette.txt --game mongoose
    """
    if output and add_path:
        raise click.UsageError("Use either --output or --add, and not both.")
    if output:
        reject_players_path(output)
        reject_existing_path(output)
    target_file = add_path and select_target_file(add_path)
    catalog_paths = select_catalog_paths(catalog_paths, add_path)
    warnings: list[Diagnostic] = []
    errors: list[Diagnostic] = []
    result = import_sources(_read_sources(files, warnings, errors), game)
    if target_file:
        result = add_to_catalog(result, target_file, catalog_paths)
    else:
        result = assign_catalog_names(result, catalog_paths, skip_duplicates=False)
        _write_new_catalog(result.serialize_new_ships(), output)
    errors += result.list_errors()
    notes = (f"note: {warning}" for warning in (*warnings, *result.list_warnings()))
    # The errors come last, so that a long list of warnings cannot scroll them off the screen.
    click.echo("\n".join([*notes, *map(str, errors), result.format_summary()]), err=True)
    sys.exit(1 if errors else 0)


def _write_new_catalog(ships: Sequence[SerializedShip], output: Path | None) -> None:
    if ships and output:
        write_new_file(output, serialize_yaml(ships))
    elif ships:
        click.echo(serialize_yaml(ships), nl=False)


def _read_sources(
    paths: Iterable[Path], warnings: list[Diagnostic], errors: list[Diagnostic]
) -> Iterator[ImportSource]:
    """Yield the text of each of `paths`, where `-` is standard input, or append to `errors`."""
    for path in dict.fromkeys(paths):
        is_stdin = str(path) == "-"
        name = "stdin" if is_stdin else str(path)
        with collect_errors(errors, name):
            if is_stdin:
                yield ImportSource(name, read_stream(sys.stdin.buffer, name, warnings))
            else:
                reject_leveldb_files(map(str, (path, *path.glob("*"))))
                yield ImportSource(name, read_text(path, warnings))
