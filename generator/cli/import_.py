"""`bogey import`"""

import sys
from pathlib import Path

import click

from generator.catalog.serialization import serialize_yaml
from generator.cli.options import PATH_TYPE
from generator.file_io import reject_existing_path, write_new_file
from generator.games import GAMES
from generator.importers.importer import import_files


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
    result = import_files(files, game)
    if result.ships and output:
        write_new_file(output, serialize_yaml(result.ships))
    elif result.ships:
        click.echo(serialize_yaml(result.ships), nl=False)
    # The errors come last, so that a long list of warnings cannot scroll them off the screen.
    warnings = (f"note: {warning}" for warning in result.warnings)
    click.echo("\n".join([*warnings, *map(str, result.errors), result.format_summary()]), err=True)
    sys.exit(1 if result.errors else 0)
