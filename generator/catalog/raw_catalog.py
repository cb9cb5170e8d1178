"""What every reader returns: unparsed values, each with its location."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

from generator.errors import Diagnostic, UserError
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.messages import abbreviate_value, format_suggestion, quote_value

MAX_SHIP_COUNT = 2000
SHIP_COUNT_ERROR = f"holds more than {MAX_SHIP_COUNT:,} ships, which is the limit."


class Located(Protocol):
    @property
    def location(self) -> str: ...

    @property
    def is_empty(self) -> bool: ...


class RawValue(NamedTuple):
    value: object
    location: str

    @property
    def is_empty(self) -> bool:
        return self.value is None


class InvalidCell(NamedTuple):
    """A cell with no usable value, which is an error only in a column that is read."""

    reason: str


@dataclass(eq=False)
class RawShip:
    fields: dict[str, RawValue]
    location: str
    # The game that the ship's file names for all ships.
    default_game: RawValue | None = None
    # For a row of a table, the location of each heading. A table may have unknown columns.
    headings: Mapping[str, str] | None = None

    def find_value(self, field_name: str) -> RawValue | None:
        """Return the non-empty value whose key normalizes to `field_name`."""
        values = (raw for key, raw in self.fields.items() if normalize_key(key) == field_name)
        return next((raw for raw in values if raw.value not in (None, "")), None)

    def format_name(self) -> str:
        """Return the ship's name for use in a message, or "" if there is no name."""
        name = self.find_value("name")
        return abbreviate_value(name.value) if name and isinstance(name.value, str | int) else ""


class RawSetting(NamedTuple):
    """A house rule, or if `ruleset` is None, `paper` or `rulesets`."""

    ruleset: str | None
    name: str
    raw: RawValue


@dataclass(eq=False)
class RawScene:
    # Unvalidated strings, numbers, booleans, lists and dicts, as a scene file holds them.
    document: object
    location: str = ""
    # By raw key. A key with no entry is at `location`.
    key_locations: Mapping[str, str] = field(default_factory=dict)
    # With none, the location of a ship is `ships[INDEX]`, from 0.
    ship_locations: Sequence[str] = ()
    # The name of a scene that gives none.
    default_name: str = ""
    # By the location of a ship or a section, and a normalized key inside that.
    nested_locations: Mapping[tuple[str, str], str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The raw `name` of `document`, or else `default_name`."""
        return str(_find_value(self.document, "name") or "").strip() or self.default_name

    def locate_sections(self) -> dict[str, RawValue]:
        sections = self.document if isinstance(self.document, dict) else {}
        return {
            key: RawValue(value, self.key_locations.get(key, self.location))
            for key, value in sections.items()
        }

    def locate_ship(self, index: int) -> str:
        return self.ship_locations[index] if self.ship_locations else f"ships[{index}]"

    def refine_location(self, diagnostic: Diagnostic) -> Diagnostic:
        """Return `diagnostic` located at `diagnostic.field`, if `nested_locations` has that key."""
        key = diagnostic.location, normalize_key(diagnostic.field)
        return diagnostic._replace(location=self.nested_locations.get(key, diagnostic.location))

    def list_ship_names(self) -> list[str]:
        """Return the names by which the scene refers to ships of a catalog, also with `like`."""
        items = _find_value(self.document, "ships")
        ships = (
            (_find_value(item, "ship") or item for item in items) if isinstance(items, list) else ()
        )
        names = (_find_value(ship, "like") or ship for ship in ships)
        return [name for name in names if isinstance(name, str)]


@dataclass
class RawCatalog:
    ships: list[RawShip] = field(default_factory=list)
    settings: list[RawSetting] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    scenes: list[RawScene] = field(default_factory=list)

    def add_contents(self, other: RawCatalog) -> None:
        self.ships += other.ships
        self.scenes += other.scenes
        self.settings += other.settings
        self.errors += other.errors
        self.warnings += other.warnings


def require_mapping(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise UserError(
            f"found {quote_value(value)}; it should be names and values, as {{NAME: VALUE}}."
        )
    return value


def resolve_keys[T: Located](
    mapping: Mapping[str, T], valid_keys: Collection[str], errors: list[Diagnostic], noun: str
) -> dict[str, T]:
    """Return the non-empty values of `mapping` under their spellings in `valid_keys`.

    Unknown and repeated keys are appended to `errors`. `noun` says what `mapping` is.
    """
    spellings = {normalize_key(key): key for key in valid_keys}
    resolved = {}
    for raw_key, item in mapping.items():
        key = spellings.get(normalize_key(raw_key[:MAX_KEY_LENGTH]))
        if key is None:
            listed = ", ".join(filter(str.isidentifier, valid_keys))
            hint = format_suggestion(raw_key, valid_keys) or f" Use {listed}."
            message = f"is not a key of this {noun}.{hint}"
            errors.append(Diagnostic(message, item.location, field=abbreviate_value(raw_key)))
        elif key in resolved:
            errors.append(Diagnostic("is given twice.", item.location, field=raw_key))
        elif not item.is_empty:
            resolved[key] = item
    return resolved


def _find_value(mapping: object, key: str) -> object:
    """Return the value whose key normalizes to `key`, or None if `mapping` has none."""
    items = mapping.items() if isinstance(mapping, dict) else ()
    return next((value for raw_key, value in items if normalize_key(raw_key) == key), None)
