"""Parsing of the Thrust in the drive rows of a Mongoose 2e sheet."""

import re

from generator.games.traveller import THRUST
from generator.importers.candidate import ImportCandidate
from generator.messages import quote_value

_MANOEUVRE_LABEL = r"M[-– ]?Drive|Man(?:oeu|eu)v(?:re|er) Drive"
_REACTION_LABEL = r"R[-– ]?Drive|Reaction (?:Drive|Thruster)|High[- ]Burn Thruster"
_ANY_LABEL = rf"\b(?:{_MANOEUVRE_LABEL}|{_REACTION_LABEL}|J.Drive|Power Plant|Fuel|Bridge|Computer)"
_DRIVE_ROW = re.compile(
    rf"(?<!Backup )\b(?:(?P<manoeuvre>{_MANOEUVRE_LABEL})|{_REACTION_LABEL})s?"
    rf"(?P<description>(?:(?!{_ANY_LABEL}|Thrust\b|Thrust\d).){{0,60}}+)"
    r"(?:Thrust[ :–-]{0,2}(?P<thrust>\d{1,4}(?:[./]\d+)?)(?P<comment> ?\([^()]{0,80}\))?)?",
    re.IGNORECASE,
)
# What follows the label of an absent drive, or a label that the next label only refines.
_NO_DRIVE = re.compile(r"[\s:,(—–-]*(?:none\b.*)?", re.IGNORECASE)


def read_thrust(table_text: str, candidate: ImportCandidate) -> None:
    """Set the Thrust to that of the manoeuvre drive plus that of any reaction drive."""
    rows = list(_DRIVE_ROW.finditer(table_text))
    manoeuvre_rows = [row for row in rows if row["manoeuvre"]]
    reaction_rows = [row for row in rows if not row["manoeuvre"]]
    ratings = [_read_rating(group, candidate) for group in (manoeuvre_rows, reaction_rows)]
    if any(rating is not None for rating in ratings):
        candidate.set_field("thrust", sum(filter(None, ratings)))
    elif stray := re.search(r"\bThrust\W?\d+", table_text):
        message = f'found {quote_value(stray[0])} in no drive row; it should follow "M-Drive".'
        candidate.add_error(message, "thrust")
    else:
        candidate.assume_default("thrust")


def _read_rating(rows: list[re.Match[str]], candidate: ImportCandidate) -> int | None:
    """Return the Thrust of one kind of drive, whose label may recur among armoured bulkheads."""
    rated_rows = [row for row in rows if row["thrust"]]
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
