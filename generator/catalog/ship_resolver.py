"""Resolution of raw ships: the game of each, a unique name, and the values that it inherits."""

from collections.abc import Callable, Sequence

from generator.catalog.entry_parser import UnresolvedShip, parse_ship
from generator.catalog.game_inference import list_possible_games
from generator.catalog.raw_catalog import RawShip
from generator.errors import Diagnostic, ValidationError
from generator.formula.fields import Values
from generator.formula.normalization import normalize_text
from generator.games import GAMES
from generator.games.ship import Ship, inherit_values
from generator.messages import format_suggestion, quote_value

MAX_LIKE_DEPTH = 20
# A suggestion compares one name with every other, so only the first errors get one.
_MAX_SUGGESTION_COUNT = 20


def normalize_name(name: object) -> str:
    return normalize_text(name).casefold()


class ShipResolver:
    """Resolves `raw_ships` into `ships`, and collects `errors` and `warnings`.

    `get_bundled_ships` is given a game. `like` falls back on its result.
    """

    def __init__(
        self, raw_ships: Sequence[RawShip], get_bundled_ships: Callable[[str], Sequence[Ship]]
    ) -> None:
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self._get_bundled_ships = get_bundled_ships
        self._raw_by_name: dict[str, list[RawShip]] = {}
        for raw in raw_ships:
            if name := raw.find_value("name"):
                self._raw_by_name.setdefault(normalize_name(name.value), []).append(raw)
        self._parsed_by_game_and_name: dict[tuple[str, str], UnresolvedShip] = {}
        self.parsed_ships = list(filter(None, map(self._parse_ship, raw_ships)))
        self.ships = {
            item: ship for item in self.parsed_ships if (ship := self._resolve_ship(item))
        }

    def _parse_ship(self, raw: RawShip) -> UnresolvedShip | None:
        try:
            games = self._infer_games(raw, 0)
        except ValidationError as error:
            self.errors += error.diagnostics
            return None
        if len(games) != 1:
            advice = "a game column" if raw.headings else 'a line such as "game: classic"'
            location = next(iter(raw.headings.values())) if raw.headings else raw.location
            message = f"cannot tell the game. Add {advice}: {', '.join(games or GAMES)}."
            self.errors.append(
                Diagnostic(message, location, "" if raw.headings else raw.format_name())
            )
            return None
        ship = parse_ship(raw, games[0], self.errors, self.warnings)
        if name := ship.explicit_values.get("name"):
            first = self._parsed_by_game_and_name.setdefault((games[0], normalize_name(name)), ship)
            if first is not ship:
                message = f"is already the name of the ship at {first.raw.location}. Rename one."
                self.errors.append(ship.create_diagnostic("name", message))
        return ship

    def _infer_games(self, raw: RawShip, depth: int) -> list[str]:
        """Return the possible games of `raw`, narrowed by the ship that it is `like`."""
        games = list_possible_games(raw)
        if len(games) == 1 or not (like := raw.find_value("like")) or depth > MAX_LIKE_DEPTH:
            return games
        key = normalize_name(like.value)
        parents = [other for other in self._raw_by_name.get(key, ()) if other is not raw]
        if len(parents) == 1:
            return [game for game in self._infer_games(parents[0], depth + 1) if game in games]
        return games if parents else [game for game in games if self._find_bundled_ship(game, key)]

    def _find_bundled_ship(self, game: str, key: str) -> Ship | None:
        ships = self._get_bundled_ships(game)
        return next((ship for ship in ships if normalize_name(ship.name) == key), None)

    def _resolve_ship(self, parsed: UnresolvedShip) -> Ship | None:
        """Return None if `parsed`, or a ship that it inherits from, has an error."""
        try:
            ancestry, values = self._trace_ancestry(parsed)
        except ValidationError as error:
            self.errors += error.diagnostics
            return None
        for item in reversed(ancestry):
            values = inherit_values(
                item.explicit_values, values, parsed.schema, is_parent_bundled=item is ancestry[-1]
            )
        ship = Ship(parsed.schema, values | {"like": None})
        invalid_fields = {name for item in ancestry for name in item.invalid_fields}
        missing = [
            parsed.create_diagnostic(error.field, error.message)
            for error in ship.find_missing_fields()
            if invalid_fields.isdisjoint((error.field, "like"))
        ]
        self.errors += missing
        return None if missing or invalid_fields else ship

    def _trace_ancestry(self, parsed: UnresolvedShip) -> tuple[list[UnresolvedShip], Values]:
        """Return `parsed` and its ancestors in the catalog, and any bundled ancestor's values."""
        ancestry, game = [parsed], parsed.schema.game
        while like := ancestry[-1].explicit_values.get("like"):
            if len(ancestry) > MAX_LIKE_DEPTH:
                raise _create_like_error(
                    parsed, f"is more than {MAX_LIKE_DEPTH} deep, which is the limit."
                )
            key = normalize_name(like)
            parent = self._parsed_by_game_and_name.get((game, key))
            if parent and parent not in ancestry:
                ancestry.append(parent)
            elif parent in (None, ancestry[-1]) and (bundled := self._find_bundled_ship(game, key)):
                return ancestry, bundled.explicit_values
            elif parent:
                raise _create_like_error(parsed, f"{quote_value(like)} forms a cycle of like.")
            else:
                message = (
                    f"there is no {game} ship {quote_value(like)}.{self._suggest_name(game, like)}"
                )
                raise _create_like_error(ancestry[-1], message)
        return ancestry, {}

    def _suggest_name(self, game: str, name: str) -> str:
        if len(self.errors) >= _MAX_SUGGESTION_COUNT:
            return ""
        own_ships = self._parsed_by_game_and_name.values()
        names = [ship.name for ship in self._get_bundled_ships(game)]
        names += [ship.explicit_values["name"] for ship in own_ships if ship.schema.game == game]
        return format_suggestion(name, names)


def _create_like_error(ship: UnresolvedShip, message: str) -> ValidationError:
    return ValidationError([ship.create_diagnostic("like", message)])
