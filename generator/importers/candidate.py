"""The result of every parser: one possible ship, with its warnings and errors."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.errors import Diagnostic
from generator.formula.fields import Values
from generator.games.ship import Ship, ShipSchema
from generator.messages import abbreviate_value, quote_value
from generator.model.query import create_query
from generator.rulesets import list_rulesets


@dataclass
class ImportCandidate:
    """A ship as parsed so far. One error prevents the import.

    Attributes:
        schema: The game's ship schema, or None if the input is unsupported or is no ship.
        line_number: The ship's first line, and the default location of a diagnostic.
        label: The name in messages, which need not be a valid ship name.
        source_line_numbers: The ship's other lines. With `line_number`, these span the source
            text, unless `source_text` is set.
    """

    schema: type[ShipSchema] | None
    line_number: int
    label: str = ""
    values: Values = field(default_factory=dict)
    warnings: list[Diagnostic] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    source_line_numbers: list[int] = field(default_factory=list)
    source_text: str = ""

    def add_warning(self, message: str, field: str = "", line_number: int | None = None) -> None:
        self.warnings.append(Diagnostic(message, str(line_number or ""), field=field))

    def add_error(self, message: str, field: str = "", line_number: int | None = None) -> None:
        self.errors.append(Diagnostic(message, str(line_number or ""), field=field))

    def set_name(self, name: str, line_number: int | None = None, alternative: str = "") -> None:
        """Set the name. Warn if `alternative`, a nearby title, may be the name or part of it."""
        self.label = abbreviate_value(name)
        self.set_field("name", name, line_number)
        if alternative.casefold() not in name.casefold():
            message = f"is taken from this line, and not {quote_value(alternative)}."
            self.add_warning(message, "name", line_number)

    def warn_guessed_name(self, reason: str, line_number: int | None = None) -> None:
        self.add_warning(f"is a guess, as {reason}. Check it.", "name", line_number)

    def set_field(self, field: str, raw: object, line_number: int | None = None) -> None:
        """Set a field that the rules use. An invalid `raw` is an error."""
        for error in self._parse_field(field, raw):
            self.add_error(error.message, field, line_number)

    def set_unique_field(self, field: str, raw_values: Iterable[str]) -> None:
        """Set `field` if `raw_values` has one distinct value. More than one is an error."""
        distinct_values = list(dict.fromkeys(raw_values))
        if len(distinct_values) > 1:
            self.add_error(f"found {quote_value(' and '.join(distinct_values))}. Keep one.", field)
        elif distinct_values:
            self.set_field(field, distinct_values[0])

    def set_printed_field(self, field: str, raw: object, line_number: int | None = None) -> None:
        """Set a field that is only printed. An invalid `raw` is omitted, with a warning."""
        for error in self._parse_field(field, raw):
            self.add_warning(f"{error.message} It is left out.", field, line_number)

    def assume_default(self, field: str, reason: str = "is not given") -> None:
        """Set `field` to its default, with a warning that starts with `reason`."""
        if self.schema:
            self.values[field] = default = self.schema.defaults[field]
            self.add_warning(f"{reason}, so {default} is assumed.", field)

    def build_ship(self) -> Ship | None:
        """Return the ship of `values` if valid, and otherwise append to `errors`."""
        if self.errors or not self.schema:
            return None
        ship = Ship(self.schema, self.values)
        self.errors += ship.find_missing_fields() or [
            query.describe_violation(constraint)
            for query in (create_query(item, ship) for item in list_rulesets(self.schema.game))
            for constraint in query.find_violations()
            if constraint.severity == "error"
        ]
        return None if self.errors else ship

    def locate_diagnostics(self, file_name: str) -> list[Diagnostic]:
        """Return `errors`, or else `warnings`, with `file_name`, a line number and `label`."""
        return [
            item._replace(
                location=f"{file_name}:{item.location or self.line_number}", ship=self.label
            )
            for item in self.errors or self.warnings
        ]

    def _parse_field(self, field: str, raw: object) -> list[Diagnostic]:
        if isinstance(raw, list | dict | bool):
            return [Diagnostic(f"found {quote_value(raw)}; it should be one number or text.")]
        if isinstance(raw, float) and "e" in repr(raw):
            # The catalog holds it in this form, so it must be valid as text.
            raw = repr(raw)
        errors: list[Diagnostic] = []
        if self.schema:
            self.values |= self.schema.parse_values({field: raw}, errors)
        return errors


def create_unsupported_candidate(message: str, line_number: int, name: str = "") -> ImportCandidate:
    """Return a candidate of no game whose only error is `message`."""
    return ImportCandidate(None, line_number, abbreviate_value(name), errors=[Diagnostic(message)])
