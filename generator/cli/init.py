"""`bogey init`"""

from pathlib import Path

import click

from generator.catalog.starter import write_starter
from generator.cli.options import PATH_TYPE
from generator.games import GAMES


@click.command("init")
@click.argument("directory", metavar="[DIR]", type=PATH_TYPE, default=Path())
@click.option(
    "--game",
    "games",
    type=click.Choice(list(GAMES), case_sensitive=False),
    multiple=True,
    default=["classic"],
    show_default=True,
    help="May be repeated.",
)
@click.option(
    "--format",
    "suffix",
    type=click.Choice(["yaml", "csv"], case_sensitive=False),
    default="yaml",
    show_default=True,
    help="Choose csv to work in a spreadsheet program.",
)
def run_command(directory: Path, games: tuple[str, ...], suffix: str) -> None:
    """Start a catalog in DIR/ship_catalog. Nothing is overwritten.

    \b
    Example:
      bogey init my-campaign --game d6 --format csv
    """
    for path in write_starter(directory, games, suffix):
        click.echo(f"Wrote {path}")
    location = "" if directory == Path() else f" in {directory}"
    click.echo(f"Put your ships in it, then run `bogey build`{location}.")
