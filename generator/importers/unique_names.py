"""Names for imported ships that hide no ship of a catalog, and detection of duplicates."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from generator.catalog.loader import list_bundled_ships
from generator.catalog.ship_resolver import normalize_name
from generator.games import GAMES
from generator.games.ship import MAX_NAME_LENGTH, Ship, ShipSchema
from generator.importers.result import ImportItem, ImportResult
from generator.messages import quote_value

# The class or the number that makes a name unique. A class may itself hold parentheses.
_SUFFIX = re.compile(r" \((?:[^()]|\([^()]*\))*\)$")
_MAX_CLASS_SUFFIX_LENGTH = 40

# A game, and a normalized name.
type _NameKey = tuple[str, str]


def assign_names(
    result: ImportResult,
    catalog_ships: Sequence[Ship] = (),
    references: Collection[str] = (),
    *,
    skip_duplicates: bool = True,
) -> ImportResult:
    """Return a copy of `result` whose ships can join a catalog without hiding any ship.

    A ship is rejected if its name contains the partial name by which a scene refers to another.

    Args:
        result: The result of `import_sources`, less any items that the user left out.
        catalog_ships: The catalog's own ships, with `like` resolved.
        references: Each name that the catalog uses, after `like` or as a ship of a scene.
        skip_duplicates: Whether a ship that the catalog already has is marked, or renamed.
    """
    registry = _NameRegistry(result, catalog_ships, references)
    items = []
    for item in result.items:
        if item.ship and skip_duplicates and (original := registry.find_duplicate(item.ship)):
            message = f"is skipped, as the catalog has {quote_value(original.name)} already."
            item = replace(item, is_duplicate=True, warnings=()).add_warning(message)
        elif item.ship and (part := registry.find_partial_reference(item.ship, item.ship.name)):
            message = (
                f"contains {quote_value(part)}, which a scene uses for another ship. Write that"
                " ship's whole name in the scene, and import this one again."
            )
            item = item.reject_ship(message, "name")
        elif item.ship:
            item = registry.register_item(item, item.ship)
        items.append(item)
    return replace(result, items=items)


class _NameRegistry:
    def __init__(
        self, result: ImportResult, catalog_ships: Sequence[Ship], references: Collection[str]
    ) -> None:
        self._used_keys: set[_NameKey] = set()
        self._ships_by_base_key: dict[_NameKey, list[Ship]] = defaultdict(list)
        self._numbers: dict[_NameKey, Iterator[int]] = defaultdict(lambda: count(2))
        for ship in catalog_ships:
            self._register_ship(ship)
        self._imported_keys = {
            _get_key(item.ship, item.ship.name) for item in result.items if item.ship
        }
        # A reference may be to a ship of any game.
        games = GAMES if references else {game for game, _ in self._imported_keys}
        self._bundled_keys = {
            _get_key(ship, ship.name) for game in games for ship in list_bundled_ships(game)
        }
        # A reference to one of the catalog's own ships reserves no name in other games.
        own_names = {name for _, name in self._used_keys}
        self._references = set(map(normalize_name, references)) - own_names - {""}
        self._parts_by_game = _group_partial_references(
            self._references, self._used_keys | self._bundled_keys
        )

    def find_partial_reference(self, ship: Ship, name: str) -> str:
        """Return a part of `name` by which a scene refers to a ship in the game of `ship`."""
        game, key = _get_key(ship, name)
        return min((part for part in self._parts_by_game[game] if part in key), default="")

    def find_duplicate(self, ship: Ship) -> Ship | None:
        """Return the ship with the figures of `ship`, and its name before any suffix."""
        others = self._ships_by_base_key[_get_key(ship, ship.name)]
        return next((other for other in others if _has_same_figures(ship, other)), None)

    def register_item(self, item: ImportItem, ship: Ship) -> ImportItem:
        """Return `item`, with its `ship` renamed if that name is in use."""
        key = _get_key(ship, ship.name)
        if key in self._used_keys or normalize_name(ship.name) in self._references:
            name = next(filter(lambda name: self._is_free(ship, name), self._suggest_names(ship)))
            cause = "is taken already" if key in self._used_keys else "is used by the catalog"
            message = f"{cause}, so this ship is renamed {quote_value(name)}."
            ship = ship.replace_values({"name": name})
            item = replace(item, ship=ship).add_warning(message, "name")
        elif key in self._bundled_keys:
            message = "is also that of a bundled ship, which this one replaces in your catalog."
            item = item.add_warning(message, "name")
        self._register_ship(ship)
        return item

    def _register_ship(self, ship: Ship) -> None:
        self._used_keys.add(_get_key(ship, ship.name))
        for name in {ship.name, _SUFFIX.sub("", ship.name)}:
            self._ships_by_base_key[_get_key(ship, name)].append(ship)

    def _is_free(self, ship: Ship, name: str) -> bool:
        """Return whether `name` differs from every other, those of later imports included."""
        key_sets = self._used_keys, self._imported_keys, self._bundled_keys
        return not (
            any(_get_key(ship, name) in keys for keys in key_sets)
            or normalize_name(name) in self._references
            or self.find_partial_reference(ship, name)
        )

    def _suggest_names(self, ship: Ship) -> Iterator[str]:
        ship_class = ship.values["class"]
        if ship_class and len(ship_class) <= _MAX_CLASS_SUFFIX_LENGTH:
            yield _append_suffix(ship.name, ship_class)
        for number in self._numbers[_get_key(ship, ship.name)]:
            yield _append_suffix(ship.name, str(number))


def _group_partial_references(references: set[str], keys: set[_NameKey]) -> dict[str, set[str]]:
    """Return, for each game, the `references` that are only a part of a name in `keys`."""
    parts = references - {name for _, name in keys}
    parts_by_game: dict[str, set[str]] = {game: set() for game in GAMES}
    for game, name in keys:
        parts_by_game[game].update(part for part in parts if part in name)
    return parts_by_game


def _get_key(ship: Ship, name: str) -> _NameKey:
    return ship.schema.game, normalize_name(name)


def _append_suffix(name: str, text: str) -> str:
    suffix = f" ({text})"
    return name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix


def _has_same_figures(imported: Ship, other: Ship) -> bool:
    """Compare two ships, but not on the text or the operator that a user adds after an import."""
    classes = {normalize_name(ship.values["class"] or "") for ship in (imported, other)}
    unstated_fields = set(imported.schema.operator_fields) - imported.explicit_values.keys()
    return len(classes - {""}) < 2 and all(
        value == other.values[name]
        for name, value in imported.values.items()
        if name not in ShipSchema.fields and name not in unstated_fields
    )
