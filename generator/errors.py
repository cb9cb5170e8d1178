"""Errors that a user can correct, and their collection into one report."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from generator.messages import escape_unprintable


class UserError(Exception):
    """An error in the user's input or environment. Only its message is shown."""


class Diagnostic(NamedTuple):
    """An error or a warning, with as much of its location as is known."""

    message: str
    location: str = ""
    ship: str = ""
    field: str = ""

    def __str__(self) -> str:
        parts = (self.location, self.ship, self.field, self.message)
        return escape_unprintable(": ".join(filter(None, parts)))


class ValidationError(UserError):
    """One or more errors that are reported together."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(dict.fromkeys(diagnostics))
        super().__init__("\n".join(map(str, self.diagnostics)))


@contextmanager
def collect_errors(errors: list[Diagnostic], location: str, field: str = "") -> Iterator[None]:
    """Append any `UserError` of the block to `errors`, and continue after the block.

    `location` is given to each error that has none. `field`, if set, replaces the error's own.
    """
    try:
        yield
    except UserError as error:
        raised = (
            error.diagnostics if isinstance(error, ValidationError) else [Diagnostic(str(error))]
        )
        errors += [
            item._replace(location=item.location or location, field=field or item.field)
            for item in raised
        ]


def raise_errors(errors: list[Diagnostic]) -> None:
    """Raise `errors` as a `ValidationError`, unless the list is empty."""
    if errors:
        raise ValidationError(errors)


def get_file_position(diagnostic: Diagnostic) -> tuple[str, int]:
    """Return a sort key: the file and sheet, and then the line or row number."""
    match = re.fullmatch(r"(.*?)[A-Z]{0,3}(\d{1,9})", diagnostic.location)
    return (match[1], int(match[2])) if match else (diagnostic.location, 0)
