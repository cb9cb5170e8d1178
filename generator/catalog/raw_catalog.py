"""What every reader returns: unparsed values, each with its location."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.errors import Diagnostic, UserError
from generator.formula.normalization import normalize_key
from generator.messages import abbreviate_value, quote_value

MAX_SHIP_COUNT = 2000
SHIP_COUNT_ERROR = f"holds more than {MAX_SHIP_COUNT:,} ships, which is the limit."


class RawValue(NamedTuple):
    value: object
    location: str


class InvalidCell(NamedTuple):
    """A cell with no usable value. It is an error only if its column is read."""

    reason: str


@dataclass(eq=False)
class RawShip:
    fields: dict[str, RawValue]
    location: str
    # The game that its file names for all ships.
    default_game: RawValue | None = None
    # For a row of a table, the location of each heading. A table may have unknown columns.
    headings: Mapping[str, str] | None = None

    def find_value(self, field_name: str) -> RawValue | None:
        """Return the non-empty value whose key normalizes to `field_name`."""
        values = (raw for key, raw in self.fields.items() if normalize_key(key) == field_name)
        return next((raw for raw in values if raw.value not in (None, "")), None)

    def format_name(self) -> str:
        """Return its name for use in a message, or "" if it has none."""
        name = self.find_value("name")
        return abbreviate_value(name.value) if name and isinstance(name.value, str | int) else ""


class RawSetting(NamedTuple):
    """A house rule, or if `ruleset` is None, `paper` or `rulesets`."""

    ruleset: str | None
    name: str
    raw: RawValue


@dataclass
class RawCatalog:
    ships: list[RawShip] = field(default_factory=list)
    settings: list[RawSetting] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)

    def add_contents(self, other: RawCatalog) -> None:
        self.ships += other.ships
        self.settings += other.settings
        self.errors += other.errors
        self.warnings += other.warnings


def require_mapping(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise UserError(
            f"found {quote_value(value)}; it should be names and values, as {{NAME: VALUE}}."
        )
    return value
