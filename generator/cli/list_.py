"""`bogey list`"""

import json
from pathlib import Path

import click

from generator.catalog.loader import load_catalog
from generator.cli.diagnostics import print_warnings
from generator.cli.options import catalogs_argument, json_option
from generator.cli.terminal import print_table
from generator.formula.expression import Value
from generator.games import GAMES
from generator.games.ship import ShipSchema
from generator.messages import format_name_list


@click.command("list")
@catalogs_argument
@json_option
def run_command(catalog_paths: tuple[Path, ...], as_json: bool) -> None:
    """The ships and scenes of a catalog. --json gives only the ships.

    \b
    Example:
      bogey list
      bogey list --json
    """
    catalog = load_catalog(catalog_paths)
    print_warnings(catalog.warnings)
    if as_json:
        ships = [ship.serialize_fields() for ship in catalog.ships]
        click.echo(json.dumps(ships, ensure_ascii=False, indent=1))
        return
    for game in GAMES:
        if ships := [ship.serialize_fields() for ship in catalog.list_ships(game)]:
            _print_ships(game, ships)
    if catalog.scenes:
        rows = [
            [scene.name, scene.ruleset.name, format_name_list(list(scene.labels.values()))]
            for scene in catalog.scenes
        ]
        print_table("scenes", ["name", "ruleset", "ships"], rows)


def _print_ships(game: str, ships: list[dict[str, Value]]) -> None:
    """Print the fields that are particular to `game`, and that at least one of `ships` has."""
    game_keys = [key for key in ships[0] if key not in ("game", *ShipSchema.fields)]
    keys = ["name", *(key for key in game_keys if any(ship[key] is not None for ship in ships))]
    rows = [
        [
            *("" if ship[key] is None else str(ship[key]) for key in keys),
            "yes" if ship["player"] else "",
        ]
        for ship in ships
    ]
    print_table(game, [*keys, "player"], rows)
