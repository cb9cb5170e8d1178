"""Lookup of ships by whole or partial name."""

from collections.abc import Collection, Sequence

from generator.catalog.model import Catalog
from generator.catalog.name_matching import find_name_matches
from generator.catalog.ship_resolver import normalize_name
from generator.errors import UserError
from generator.games.ship import Ship
from generator.messages import format_name_list, format_suggestion, quote_value


def find_ship(catalog: Catalog, game: str, name: str) -> Ship:
    """Return the ship of `game` that `name` identifies, from `catalog` or else bundled."""
    if exact := find_exact_ship(catalog, game, name):
        return exact
    sources = [catalog.list_ships(game), catalog.list_bundled_ships(game)]
    return _match_name(name, sources, f"{game} ship")[0]


def find_exact_ship(catalog: Catalog, game: str, name: str) -> Ship | None:
    """Return the ship of `game` that has the whole `name`, from `catalog` or else bundled."""
    key = normalize_name(name)
    # A match in the user's catalog avoids loading the bundled one.
    return catalog.ships_by_game_and_name.get((game, key)) or next(
        (ship for ship in catalog.list_bundled_ships(game) if normalize_name(ship.name) == key),
        None,
    )


def find_ships_in_games(catalog: Catalog, games: Collection[str], name: str) -> list[Ship]:
    """Return the ship of `catalog` that `name` identifies, for each of `games` that has one."""
    ships = [ship for ship in catalog.ships if ship.schema.game in games]
    return _match_name(name, [ships], "ship in this build called")


def _match_name(name: str, sources: Sequence[Sequence[Ship]], noun: str) -> list[Ship]:
    """Return the matches for `name`, or raise unless they are all of one name."""
    matches = find_name_matches(name, *sources)
    names = list({normalize_name(ship.name): ship.name for ship in matches}.values())
    if len(names) > 1:
        raise UserError(f"{quote_value(name)} could be any of: {format_name_list(names)}.")
    if matches:
        return matches
    hint = format_suggestion(name, (ship.name for ships in sources for ship in ships))
    raise UserError(f"there is no {noun} {quote_value(name)}.{hint or ' See: bogey list'}")
