"""Recognition of the rows of a Mongoose 2e sheet.

Text copied from a PDF may put a value before its label, or list all labels and then all values.
So a row is found by its label, or else by a cell whose form no other row has.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.importers.text_normalization import join_lines
from generator.importers.traveller.electronics import GRADE_NAMES, NUMERIC_CELL

_CONFIGURATION = r"standard|streamlined|sphere|close|dispersed|buffered|planetoid|needle|wedge"
# The lookahead excludes hull points that the column headings follow.
_TONS = r"(\d[\d,. ]{0,12}?)[\s-]*d?tons?\b(?!\s+Cost)"
HULL_ROW = re.compile(rf"\bHull:?\s+{_TONS}", re.IGNORECASE)
HULL_CELL = re.compile(
    rf"(?:^|(?<=\t))(\d[\d,.]{{0,12}}) ?"
    rf"(?:d?tons?(?:,| ?\(| ?$|\t)|(?:d?tons? )?(?:{_CONFIGURATION}))",
    re.IGNORECASE,
)
CONFIGURED_HULL = re.compile(rf"{_TONS},? (?:{_CONFIGURATION})", re.IGNORECASE)
# This follows a word that is a sensor grade, and not a Cepheus grade or part of another name.
_GRADE_END = (
    r"\b(?:[\s-]grade)?+(?!\s+(?:signal|ship|fire|probe|civilian|military\s+(?!counter)|or\b)"
    r"|/|(?<=military)\s+counter)"
)
SENSORS_ROW = re.compile(rf"\b(?:Sensors?|SENSORS?):?\s+(?i:({GRADE_NAMES}){_GRADE_END})")
KEY_ENTRY = re.compile(r"\d{1,2}\.\s?[A-Z]")
PRICE_CELLS = re.compile(rf"(?<!\S){NUMERIC_CELL}\s+{NUMERIC_CELL}")

GRADE_CELL = re.compile(
    rf"(?:^|(?<=\t))({GRADE_NAMES}){_GRADE_END}(?: sensors)?"
    rf"(?=[\t\n,]| ?\(| x ?\d| {NUMERIC_CELL})",
    re.IGNORECASE,
)
_SENSORS_LABEL = re.compile(r"(?:^|\t)Sensors?(?:$|\t| [\d—–-])", re.IGNORECASE)
_COMPUTER_CELL = re.compile(r"\b(?:Computer|Core)/\d")
_MAX_LABEL_DISTANCE = 3


class RowValue(NamedTuple):
    """A row's `value`, and the `offset` of its line in the texts that were searched."""

    offset: int
    value: str


def find_hull_row(texts: Sequence[str]) -> RowValue | None:
    """Return the tons of the first line of `texts` that gives a hull."""
    for offset, text in enumerate(texts):
        if match := _search_from_line(HULL_ROW, texts, offset) or HULL_CELL.search(text):
            return RowValue(offset, match[1])
    return None


def find_sensors_row(texts: Sequence[str]) -> RowValue | None:
    """Return the first sensor grade in `texts`.

    A grade that does not follow its label must be near that label, or just after the computer.
    """
    for offset, text in enumerate(texts):
        if match := _search_from_line(SENSORS_ROW, texts, offset):
            return RowValue(offset, match[1])
        match = GRADE_CELL.search("\n".join([*texts[offset : offset + 2], ""]))
        if match and match.start() < len(text) and _is_beside_sensors_label(texts, offset):
            return RowValue(offset, match[1])
    return None


def _search_from_line(
    pattern: re.Pattern[str], texts: Sequence[str], offset: int
) -> re.Match[str] | None:
    """Return a match that starts in the line at `offset`, and may end in the next lines."""
    match = pattern.search(join_lines(texts[offset : offset + 4]))
    return match if match and match.start() < len(texts[offset]) else None


def _is_beside_sensors_label(texts: Sequence[str], offset: int) -> bool:
    preceding = texts[max(offset - _MAX_LABEL_DISTANCE, 0) : offset]
    # A bare Military may be a hull option, in a column that starts after the last label.
    if any(map(HULL_CELL.search, preceding)) and texts[offset].casefold() == "military":
        return False
    nearby = [*preceding, *texts[offset : offset + _MAX_LABEL_DISTANCE]]
    return any(map(_SENSORS_LABEL.search, nearby)) or any(map(_COMPUTER_CELL.search, preceding))
