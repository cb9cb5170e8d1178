"""Matching of a whole or partial name."""

from collections.abc import Sequence
from typing import Protocol

from generator.catalog.ship_resolver import normalize_name


class Named(Protocol):
    @property
    def name(self) -> str: ...


def find_name_matches[T: Named](name: str, *sources: Sequence[T]) -> list[T]:
    """Return the items of one of `sources` whose name equals `name`, or else contains `name`.

    An equal name in any source wins over a partial one, and then an earlier source wins.
    """
    key = normalize_name(name)
    for is_match in (key.__eq__, lambda candidate: bool(key) and key in candidate):
        for items in sources:
            if matches := [item for item in items if is_match(normalize_name(item.name))]:
                return matches
    return []
