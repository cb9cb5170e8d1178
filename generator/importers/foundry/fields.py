"""Typed access to the values of an actor, which may have any JSON type."""

from generator.errors import UserError
from generator.formula.field_types import Numeric
from generator.formula.normalization import normalize_text
from generator.importers.candidate import ImportCandidate
from generator.importers.foundry.json_reader import get_nested_value

_MAX_TEXT_LENGTH = 200


def parse_number[T: float](
    raw: object, field_type: Numeric[T], candidate: ImportCandidate, field: str
) -> T | None:
    """Return `raw` as a number of `field_type`, or add an error for `field` and return None."""
    if raw is None or isinstance(raw, list | dict):
        candidate.add_error(f"is missing; it should be {field_type.expected}.", field)
        return None
    try:
        return field_type.parse_value(raw)
    except UserError as error:
        candidate.add_error(str(error), field)
        return None


def get_text(document: object, *path: str) -> str:
    """Return the start of the string or number at `path` as normalized text, or else ""."""
    value = get_nested_value(document, *path)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return normalize_text(str(value)[:_MAX_TEXT_LENGTH])


def list_items(actor: object) -> list[object]:
    items = get_nested_value(actor, "items")
    return items if isinstance(items, list) else []
