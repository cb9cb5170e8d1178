"""Allocation of ship names that are unique within each game."""

from collections import Counter
from collections.abc import Iterable

from generator.catalog.ship_resolver import normalize_name
from generator.games.ship import MAX_NAME_LENGTH, Ship
from generator.importers.candidate import ImportCandidate


class UniqueNameAllocator:
    def __init__(self, candidates: Iterable[ImportCandidate]) -> None:
        # A generated name must differ from the explicit name of every later ship.
        self._reserved_names = {normalize_name(item.values.get("name")) for item in candidates}
        self._counts: Counter[tuple[str, str]] = Counter()

    def allocate_name(self, ship: Ship) -> str:
        """Return the name of `ship` on its first use, and then one such as "Courier (2)"."""
        key = ship.schema.game, normalize_name(ship.name)
        self._counts[key] += 1
        if self._counts[key] == 1:
            return ship.name
        while True:
            suffix = f" ({self._counts[key]})"
            name = ship.name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
            if normalize_name(name) not in self._reserved_names:
                self._reserved_names.add(normalize_name(name))
                return name
            self._counts[key] += 1
