"""Detection of the ships that no parser accounted for.

The patterns share nothing with the parsers, and depend on no layout: they look only for several
figures of a ship that are close together.
"""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from generator.importers.candidate import ImportCandidate, create_unsupported_candidate
from generator.importers.text_normalization import SourceLine
from generator.messages import quote_value

_TONNAGE = re.compile(
    r"(?:^|\t|\b(?:hull|tonnage|displacement|size)\b\W{1,3}|[:,(] ?)\d[\d,.]{0,9} ?d?tons?\b(?!/)"
    r"|\b(?:tonnage|displacement|d?tons)\b[ :=\t]{1,3}\d"
    r"|\d[- ]d?ton,? (?:\w+ )?hull|\d ?dt(?:ons?)?\b",
    re.IGNORECASE,
)
# The name of each group is a kind of equipment, with the rating that a real ship gives it.
_EQUIPMENT = re.compile(
    r"(?P<drive>\b(?:thrust|m\W{0,2}drive|man(?:oeu|eu)v\w+(?: drive)?)[\s:=-]{1,3}"
    r"(?:\d|(?-i:[A-Z]\b))|\b\d-?G\b)"
    r"|(?P<plant>\b(?:power\W?plant|p\W?plant)[\s:=-]{1,3}(?:\d|(?-i:s?[A-Z]\b)|fusion|fission)"
    r"|\bfusion\b.{0,12}\bpower\W{1,2}\d)"
    r"|(?P<computer>\b(?:computer|core|model)[ /:=-]{1,2}\d)"
    r"|(?P<sensors>\b(?:sensors?|electronics)[\s:=]{1,3}(?:basic|civil|milit|improved|advanced|stand)"
    r"|\b(?:civilian|military) (?:grade|sensors))",
    re.IGNORECASE,
)
# The range and the dice of a D6 sensor mode.
_SENSOR_MODE = re.compile(r"(?<![\w/])\d[\d,]{0,6} ?/ ?\d{1,2}D")
_MIN_MODE_COUNT = 3
_MIN_KIND_COUNT = 2
# A table with one cell on each line has this many between its hull and its computer.
_MAX_LINE_COUNT = 40
_MAX_CHARACTER_COUNT = 500
_MAX_LINE_LENGTH = 2000


def report_unread_ships(
    lines: Sequence[SourceLine], read_line_numbers: Container[int]
) -> Iterator[ImportCandidate]:
    """Yield a rejected candidate for each ship in `lines` that is outside `read_line_numbers`."""
    texts = [
        "" if line.number in read_line_numbers else line.text[:_MAX_LINE_LENGTH] for line in lines
    ]
    index = 0
    while index < len(lines):
        line_count = _measure_traveller_ship(texts, index) or _measure_d6_ship(texts, index)
        if line_count:
            message = (
                f"{quote_value(' '.join(texts[index].split()))} looks like a ship, in a layout that"
                " Bogey does not read. Add it to a catalog, or copy it in another layout."
            )
            candidate = create_unsupported_candidate(message, lines[index].number)
            candidate.source_line_numbers = [lines[index + line_count - 1].number]
            yield candidate
        index += line_count or 1


def _measure_traveller_ship(texts: Sequence[str], start: int) -> int:
    """Return the number of lines from a tonnage at `start` to the equipment near it, or else 0."""
    if not _TONNAGE.search(texts[start]):
        return 0
    kinds: set[str | None] = set()
    previous, character_count = "", 0
    for line_count, text in enumerate(texts[start : start + _MAX_LINE_COUNT], 1):
        if not text or character_count > _MAX_CHARACTER_COUNT:
            break
        # A label and its rating may be on separate lines.
        kinds |= _find_equipment_kinds(f"{previous[-20:]}\n{text}")
        if len(kinds) >= _MIN_KIND_COUNT:
            return line_count
        previous, character_count = text, character_count + len(text)
    return 0


# The lines near one tonnage are often near the next too.
@lru_cache(_MAX_LINE_COUNT)
def _find_equipment_kinds(text: str) -> frozenset[str | None]:
    return frozenset(match.lastgroup for match in _EQUIPMENT.finditer(text))


def _measure_d6_ship(texts: Sequence[str], start: int) -> int:
    """Return the number of lines that hold the sensor modes which begin at `start`, or else 0."""
    if not _SENSOR_MODE.search(texts[start]):
        return 0
    mode_count = 0
    for line_count, text in enumerate(texts[start : start + 2 * _MIN_MODE_COUNT], 1):
        mode_count += len(_SENSOR_MODE.findall(text))
        if mode_count >= _MIN_MODE_COUNT:
            return line_count
    return 0
