"""`bogey import`"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from generator.catalog.readers.decoding import read_stream, read_text
from generator.catalog.serialization import serialize_yaml
from generator.cli.options import PATH_TYPE
from generator.errors import Diagnostic, collect_errors
from generator.file_io import reject_existing_path, write_new_file
from generator.games import GAMES
from generator.importers.foundry.leveldb import reject_leveldb_files
from generator.importers.importer import ImportSource, import_sources
from generator.importers.unique_names import assign_names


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
def run_command(files: tuple[Path, ...], game: str | None, output: Path | None) -> None:
    """Turn ships in other formats into a catalog.

    It reads Star Wars D6 stat blocks, Mongoose 2e sheets, Book 2 and Cepheus paragraphs, High
    Guard profiles, and Foundry actors of OpenD6 Space, mgt2e and twodsix. A FILE of - is pasted
    text. It reports each ship that it cannot read, writes the rest, and then exits 1.

    \b
    Example:
      bogey import stat-blocks.txt -o ship_catalog/imported.yaml
      bogey import corvette.txt --game mongoose
    """
    if output:
        reject_existing_path(output)
    warnings: list[Diagnostic] = []
    errors: list[Diagnostic] = []
    result = import_sources(_read_sources(files, warnings, errors), game)
    result = assign_names(result, skip_duplicates=False)
    ships = result.serialize_new_ships()
    if ships and output:
        write_new_file(output, serialize_yaml(ships))
    elif ships:
        click.echo(serialize_yaml(ships), nl=False)
    errors += result.list_errors()
    notes = (f"note: {warning}" for warning in (*warnings, *result.list_warnings()))
    # The errors come last, so that a long list of warnings cannot scroll them off the screen.
    click.echo("\n".join([*notes, *map(str, errors), result.format_summary()]), err=True)
    sys.exit(1 if errors else 0)


def _read_sources(
    paths: Iterable[Path], warnings: list[Diagnostic], errors: list[Diagnostic]
) -> Iterator[ImportSource]:
    """Yield the text of each of `paths`, where `-` is standard input, or append to `errors`."""
    for path in dict.fromkeys(paths):
        name = "stdin" if str(path) == "-" else str(path)
        with collect_errors(errors, name):
            if str(path) == "-":
                yield ImportSource(name, read_stream(sys.stdin.buffer, name, warnings))
            else:
                reject_leveldb_files(map(str, (path, *path.glob("*"))))
                yield ImportSource(name, read_text(path, warnings))
