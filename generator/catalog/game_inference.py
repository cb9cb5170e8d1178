"""Inference of a ship's game from its keys."""

from functools import lru_cache

from generator.catalog.raw_catalog import RawShip
from generator.errors import Diagnostic, UserError, ValidationError
from generator.formula.normalization import normalize_key
from generator.games import GAME_CHOICE, GAMES


def list_possible_games(ship: RawShip) -> list[str]:
    """Return the game named by `ship` or its file, or else the games whose fields match best."""
    if named := ship.find_value("game") or ship.default_game:
        try:
            return [GAME_CHOICE.parse_value(str(named.value))]
        except UserError as error:
            raise ValidationError([Diagnostic(str(error), named.location, field="game")]) from None
    # A table with a game column may mix games, so only the row's own cells are evidence.
    has_game_column = "game" in map(normalize_key, ship.headings or ())
    keys = tuple(ship.headings if ship.headings and not has_game_column else ship.fields)
    scores = {game: _score_keys(game, keys) for game in GAMES}
    return [game for game in GAMES if scores[game] == max(scores.values())]


@lru_cache(maxsize=1024)
def _score_keys(game: str, keys: tuple[str, ...]) -> tuple[int, bool]:
    """Return how many of `keys` are fields of `game`, and whether they suffice for a ship."""
    schema = GAMES[game]
    names = set(filter(None, map(schema.resolve_field_name, keys)))
    required = {name for name, field in schema.fields.items() if field.is_required}
    return len(names), required <= names or "like" in names
