"""Detection of the ships that no parser accounted for.

The patterns share nothing with the parsers, and depend on no layout: they look only for several
figures of a ship that are close together.
"""

import re
from collections import Counter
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
_DRIVE_CELL = re.compile(r"(?:^|\t)(?:M-Drive )?Thrust \d")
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
# The name of each group is a kind of figure in a D6 stat block. A mode is a range and its dice.
_D6_FIGURE = re.compile(
    r"(?P<mode>(?<![\w/])\d[\d,]{0,6} ?/ ?\d{1,2}D)"
    r"|\b(?:(?P<hull>hull)|(?P<maneuverability>man\w{1,3}v\w{0,10}))\W{1,5}\d{1,2}D",
    re.IGNORECASE,
)
_MAX_MODE_COUNT = 4
# The figures of one stat block are at most this many lines apart.
_MAX_FIGURE_DISTANCE = 24
_MIN_KIND_COUNT = 3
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
    """Return the number of lines from a tonnage or a drive at `start` to its equipment, or 0."""
    if _TONNAGE.search(texts[start]):
        kinds: set[str | None] = {"tonnage"}
    elif _DRIVE_CELL.search(texts[start]):
        kinds = set()
    else:
        return 0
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
    """Return the number of lines that hold the D6 figures which begin at `start`, or else 0.

    A ship has two modes, or a hull and another figure. A figure that recurs is the next ship's.
    """
    if not _D6_FIGURE.search(texts[start]):
        return 0
    counts: Counter[str | None] = Counter()
    end = start
    for index in range(start, len(texts)):
        if not texts[index] or index - end > _MAX_FIGURE_DISTANCE:
            break
        kinds = Counter(match.lastgroup for match in _D6_FIGURE.finditer(texts[index]))
        if counts and _starts_next_d6_ship(kinds, counts):
            break
        if kinds:
            counts += kinds
            end = index + 1
    is_ship = counts["mode"] > 1 or (counts["hull"] and len(counts) > 1)
    return end - start if is_ship else 0


def _starts_next_d6_ship(kinds: Counter[str | None], counts: Counter[str | None]) -> bool:
    """Return whether a line with `kinds` cannot follow the `counts` of figures of one ship."""
    if kinds.keys() - {"mode"}:
        # A stat block gives its modes after its other figures.
        return bool(counts["mode"] or kinds.keys() & counts.keys())
    return bool(kinds) and counts["mode"] + kinds["mode"] > _MAX_MODE_COUNT
