"""Parsing of the Thrust in the drive rows of a Mongoose 2e sheet."""

import re
from collections.abc import Sequence
from itertools import accumulate

from generator.games.traveller import THRUST
from generator.importers.candidate import ImportCandidate
from generator.importers.text_normalization import join_lines
from generator.messages import quote_value

# The kinds of drive whose Thrusts add up.
_LABELS = {
    "manoeuvre": r"M[-– ]{0,2}Drive|Man(?:oeu|eu)v(?:re|er)(?: Drive|(?= Thrust\W?\d))",
    "reaction": r"R[-– ]{0,2}Drive|Reaction(?: Drive| Thruster|(?= Thrust\W?\d))",
    "burner": r"(?:High[- ]Burn|H\.? ?B\.?)(?: Thruster|(?= Thrust\W?\d))",
}
_DRIVE_LABEL = "|".join(_LABELS.values())
_ANY_LABEL = rf"\b(?:{_DRIVE_LABEL}|J.Drive|Power Plant|Fuel|Bridge|Computer)"
_VALUE = r"Thrust[ :–-]{0,2}(?P<thrust>\d{1,4}(?:[./]\d+)?)(?P<comment> ?\([^()]{0,80}\))?"
_DRIVE_ROW = re.compile(
    rf"(?<!Backup )\b(?:{'|'.join(f'(?P<{kind}>{label})' for kind, label in _LABELS.items())})s?"
    rf"(?P<description>(?:(?!{_ANY_LABEL}|Thrust\b|Thrust\d).){{0,60}}+)(?:{_VALUE})?",
    re.IGNORECASE,
)
_VALUE_CELL = re.compile(_VALUE, re.IGNORECASE)
_NEXT_DRIVE_LABEL = re.compile(rf"[\s:,(]*(?:{_LABELS['burner']})", re.IGNORECASE)
# What follows the label of an absent drive, or a label that the next label only refines.
_NO_DRIVE = re.compile(r"[\s:,(—–-]*(?:none\b.*)?", re.IGNORECASE)


def read_thrust(table_texts: Sequence[str], candidate: ImportCandidate) -> None:
    """Set the Thrust to the sum of those of the manoeuvre drive, reaction drive and thruster."""
    cells = [
        join_lines([cell]) for text in table_texts for cell in text.split("\t") if cell.strip()
    ]
    text = " ".join(cells)
    rows = list(_DRIVE_ROW.finditer(text))
    loose_values = _find_loose_values(text, rows)
    cell_offsets = {0, *accumulate(len(cell) + 1 for cell in cells)}
    # Only a value that starts a cell can be that of a label elsewhere.
    detached_values = [value for value in loose_values if value.start() in cell_offsets]
    inner_values = [value for value in loose_values if value.start() not in cell_offsets]
    ratings = [
        _read_rating([row for row in rows if row[kind]], detached_values, candidate)
        for kind in _LABELS
    ]
    if any(rating is not None for rating in ratings):
        thrust = sum(filter(None, ratings))
        candidate.set_field("thrust", thrust)
        # A comment may repeat a rating, as in "Fuel for 4 hours at Thrust 2".
        other_values = (value for value in inner_values if value["thrust"] not in map(str, ratings))
        for value in (*detached_values, *other_values):
            message = f"{thrust} is taken from the drives, and {quote_value(value[0])} is left out."
            candidate.add_warning(message, "thrust")
    elif stray := re.search(r"\bThrust\W?\d+", text):
        message = f'found {quote_value(stray[0])} in no drive row; it should follow "M-Drive".'
        candidate.add_error(message, "thrust")
    else:
        candidate.assume_default("thrust")


def _find_loose_values(text: str, rows: list[re.Match[str]]) -> list[re.Match[str]]:
    """Return each Thrust in `text` that is in none of `rows`, and is not that of a backup."""
    row_offsets = {offset for row in rows for offset in range(*row.span())}
    return [
        value
        for value in _VALUE_CELL.finditer(text)
        if value.start() not in row_offsets and "backup" not in value[0].casefold()
    ]


def _read_rating(
    rows: list[re.Match[str]], detached_values: list[re.Match[str]], candidate: ImportCandidate
) -> int | None:
    """Return the Thrust of one kind of drive, whose label may recur among armoured bulkheads.

    If none of `rows` has a value, the first of `detached_values` is removed and used.
    """
    rated_rows = [row for row in rows if row["thrust"]]
    rows = [
        row for row in rows if not _NEXT_DRIVE_LABEL.match(row.string, row.start("description"))
    ]
    if rows and not rated_rows and detached_values:
        rated_rows = [detached_values.pop(0)]
    ratings = list(dict.fromkeys(row["thrust"] for row in rated_rows))
    if len(ratings) == 1 and ratings[0].isdecimal():
        if "thrust" in (rated_rows[0]["comment"] or "").casefold():
            message = f"{ratings[0]} is taken from {quote_value(rated_rows[0][0])}."
            candidate.add_warning(message, "thrust")
        return int(ratings[0])
    invalid_rows = rated_rows or [
        row for row in rows if not _NO_DRIVE.fullmatch(row["description"])
    ]
    if invalid_rows:
        text = quote_value(" and ".join(row[0].strip() for row in invalid_rows))
        message = f'found {text}; it should be one "Thrust N", where N is {THRUST.expected}.'
        candidate.add_error(message, "thrust")
    return None
