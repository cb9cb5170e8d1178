"""Parsing of one raw ship's fields, before `like` is resolved."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.catalog.raw_catalog import InvalidCell, RawShip
from generator.errors import Diagnostic
from generator.formula.fields import Values
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.games import GAMES
from generator.games.ship import ShipSchema, format_field_suggestion
from generator.messages import abbreviate_value, find_closest_match

# No figure depends on these, so a column that only resembles one is left out with a warning.
_READOUT_FIELDS = ("appears_as", "transponder_name", "clues")


@dataclass(eq=False)
class UnresolvedShip:
    raw: RawShip
    schema: type[ShipSchema]
    explicit_values: Values
    # Fields that already have an error, and so are not also reported as missing.
    invalid_fields: set[str]

    def create_diagnostic(self, field_name: str, message: str) -> Diagnostic:
        """Return `message`, located where `field_name` or its compound field was written."""
        compounds = self.schema.compound_fields
        keys = {field_name, *(key for key in compounds if field_name in compounds[key].field_names)}
        locations = (
            value.location
            for key, value in self.raw.fields.items()
            if self.schema.resolve_field_name(key) in keys
        )
        return Diagnostic(
            message, next(locations, self.raw.location), self.raw.format_name(), field_name
        )


def parse_ship(
    raw: RawShip, game: str, errors: list[Diagnostic], warnings: list[Diagnostic]
) -> UnresolvedShip:
    """Parse `raw` as a ship of `game`, and append to `errors` and `warnings`."""
    schema = GAMES[game]
    raw_values: dict[str, object] = {}
    field_errors: list[Diagnostic] = []
    for key, (value, _) in raw.fields.items():
        if normalize_key(key) == "game":
            continue
        if raw.headings and not schema.resolve_field_name(key):
            _report_unknown_column(key, raw.headings, game, errors, warnings)
        elif isinstance(value, InvalidCell):
            field_errors.append(Diagnostic(value.reason, field=key))
        else:
            raw_values[key] = value
    values = schema.parse_values(raw_values, field_errors)
    errors += [
        Diagnostic(
            error.message + _format_rename_hint(raw, schema, error.field),
            raw.fields[error.field].location,
            raw.format_name(),
            abbreviate_value(error.field).strip(),
        )
        for error in field_errors
    ]
    invalid_fields = {
        schema.resolve_field_name(error.field)
        or find_closest_match(error.field, schema.list_keys())
        or ""
        for error in field_errors
    }
    return UnresolvedShip(raw, schema, values, invalid_fields)


def _format_rename_hint(raw: RawShip, schema: type[ShipSchema], key: str) -> str:
    """Return a hint if the column `key` is an optional field, and so may be the user's own."""
    field = schema.fields.get(schema.resolve_field_name(key) or "")
    return (
        " If this is a column of your own, rename it."
        if raw.headings and field and not field.is_required
        else ""
    )


def _report_unknown_column(
    key: str,
    headings: Mapping[str, str],
    game: str,
    errors: list[Diagnostic],
    warnings: list[Diagnostic],
) -> None:
    location, heading = headings.get(key, ""), abbreviate_value(key).strip()
    if field_name := _find_misspelled_field(key, game, tuple(headings)):
        suggestion = format_field_suggestion(key, field_name)
        message = f"is not a field.{suggestion} If not, rename the column."
        reported = warnings if field_name in _READOUT_FIELDS else errors
        reported.append(Diagnostic(message, location, field=heading))
    elif heading:
        message = f"is not a field of {game} ships, so this column is left out."
        warnings.append(Diagnostic(message, location, field=heading))


@lru_cache(maxsize=1024)
def _find_misspelled_field(key: str, game: str, headings: tuple[str, ...]) -> str | None:
    """Return the field that the heading `key` resembles, unless that field has its own column."""
    is_other_games_field = any(schema.resolve_field_name(key) for schema in GAMES.values())
    if is_other_games_field and "game" in map(normalize_key, headings):
        return None
    schema = GAMES[game]
    present = set(map(schema.resolve_field_name, headings))
    spellings = (*schema.list_keys(), *(field.label for field in schema.fields.values()))
    absent = [
        spelling for spelling in spellings if schema.resolve_field_name(spelling) not in present
    ]
    match = find_closest_match(
        re.sub(r"\(.*\)", "", key[:MAX_KEY_LENGTH]).strip(), absent, cutoff=0.8
    )
    return match and schema.resolve_field_name(match)
