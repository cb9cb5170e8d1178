"""The result of an import, as data that the command line and the app both present."""

from dataclasses import dataclass, field, replace

from generator.catalog.serialization import SerializedShip
from generator.errors import Diagnostic, raise_errors
from generator.games.ship import Ship
from generator.messages import abbreviate_value, format_count


@dataclass(frozen=True)
class ImportItem:
    """One ship that was found in a source, whether or not it could be read.

    Attributes:
        label: The name in messages. It is empty for an unread ship with no known name.
        source_text: The part of the source that the ship came from, truncated if it is long.
        ship: None if there are `errors`.
        warnings: What was assumed or left out. A guessed name has one whose field is `name`.
        is_duplicate: The catalog already has `ship`, so it is not to be added.
    """

    file_name: str
    line_number: int
    label: str
    source_text: str
    ship: Ship | None
    warnings: tuple[Diagnostic, ...] = ()
    errors: tuple[Diagnostic, ...] = ()
    is_duplicate: bool = False

    def add_warning(self, message: str, field: str = "") -> ImportItem:
        """Return a copy with one more warning."""
        return replace(self, warnings=(*self.warnings, self._create_diagnostic(message, field)))

    def reject_ship(self, message: str, field: str) -> ImportItem:
        """Return a copy with the error `message`, and with no `ship` or `warnings`."""
        errors = (self._create_diagnostic(message, field),)
        return replace(self, ship=None, warnings=(), errors=errors)

    def rename_ship(self, name: str) -> ImportItem:
        """Return a copy whose ship has the `name` that the user chose, and no warning about it.

        Raises:
            ValidationError: If `name` is not a valid ship name.
        """
        if not self.ship:
            return self
        errors: list[Diagnostic] = []
        ship = self.ship.replace_values(
            {"name": None} | self.ship.schema.parse_values({"name": name}, errors)
        )
        raise_errors(errors or ship.find_missing_fields())
        warnings = tuple(warning for warning in self.warnings if warning.field != "name")
        return replace(self, ship=ship, label=abbreviate_value(ship.name), warnings=warnings)

    def _create_diagnostic(self, message: str, field: str) -> Diagnostic:
        return Diagnostic(message, f"{self.file_name}:{self.line_number}", self.label, field)


@dataclass
class ImportResult:
    """The `items` in source order, and the diagnostics that concern no single ship."""

    items: list[ImportItem] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)

    def serialize_new_ships(self) -> list[SerializedShip]:
        """Return each ship that is to be added, as a catalog entry that names its game."""
        ships = (item.ship for item in self.items if not item.is_duplicate)
        return [serialize_explicit_values(ship) for ship in ships if ship]

    def list_warnings(self) -> list[Diagnostic]:
        return [*self.warnings, *(warning for item in self.items for warning in item.warnings)]

    def list_errors(self) -> list[Diagnostic]:
        return [*self.errors, *(error for item in self.items for error in item.errors)]

    def format_summary(self) -> str:
        rejected_count = sum(not item.ship for item in self.items)
        duplicate_count = sum(item.is_duplicate for item in self.items)
        imported_count = len(self.items) - rejected_count - duplicate_count
        parts = [f"Imported {format_count(imported_count, 'ship')}"]
        parts += [f"{duplicate_count:,} already in the catalog"] if duplicate_count else []
        parts += [f"{rejected_count:,} could not be read"] if rejected_count else []
        return f"{'; '.join(parts)}."


def serialize_explicit_values(ship: Ship) -> SerializedShip:
    """Return `ship` without its defaults, so that handouts can mark those values as assumed."""
    defaults = ship.schema.fields.keys() - ship.explicit_values.keys()
    return {
        name: value
        for name, value in ship.serialize_fields().items()
        if name not in defaults and value is not None
    }
