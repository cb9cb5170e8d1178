"""Detection of Mongoose 2e ship sheets, and of the lines that are their rows.

A PDF may wrap a row, put a whole table on one line, or mix a sidebar into it. A sheet is
therefore a span of the text, and only its start depends on a fixed form.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.traveller.electronics import GRADE_NAMES, NUMERIC_CELL
from generator.importers.traveller.high_guard import has_profile

HULL_ROW = re.compile(r"\bHull:?\s+(\d[\d,. ]{0,12}?)[\s-]*d?tons?\b", re.IGNORECASE)
# The lookahead excludes Cepheus grades, the grades of options, and Basic Ship Systems.
SENSORS_ROW = re.compile(
    rf"\b(?:Sensors?|SENSORS?):?\s+(?i:({GRADE_NAMES})\b(?:[\s-]grade)?+"
    r"(?!\s+(?:signal|ship|civilian|military\s+(?!counter)|or\b)|/|(?<=military)\s+counter))"
)
KEY_ENTRY = re.compile(r"\d{1,2}\.\s[A-Z]")
PRICE_CELLS = re.compile(rf"(?<!\S){NUMERIC_CELL}\s+{NUMERIC_CELL}")

_COLUMN_HEADINGS = r"Tons\s+(?:Power\s+)?Cost"
_HEADER = re.compile(
    r"\b(?:TL|Tech\sLevel)[\s:-]{0,3}(\d{1,3})\b"
    rf"(?=\D{{0,60}}?(?:({_COLUMN_HEADINGS})|{HULL_ROW.pattern}))",
    re.IGNORECASE,
)
_FIRST_EDITION_ROW = re.compile(r"Computer\s+Model|Power\sPlant\s+s?[A-Z]{1,2}\s+Rating")
_LAST_ROW = re.compile(r"(?:^|[\d.—–-]\s)(?:Cargo\s+[\d—–-]|Total:?\s+MCr)", re.IGNORECASE)
_ROW_START = re.compile(rf"[MR].Drive|{HULL_ROW.pattern}|{SENSORS_ROW.pattern}")
_ROW_END = re.compile(rf"{PRICE_CELLS.pattern}(?:\t|$)")
_RULES_TABLE = re.compile(r"\bTL\s+(?:Power\s+)?Tons\s+Cost")
_NEXT_HULL = re.compile(r"Hull\s+\d[\d,]*\s(?:[Tt]ons|Hull)")
_SIDEBAR_HEADING = re.compile(r"(?:Power Requirements|Running Costs|Crew|Legend)\b", re.IGNORECASE)
_MAX_PREFIX_LENGTH = 200
_MAX_SHEET_LENGTH = 20_000
_MAX_SHEET_LINE_COUNT = 400


class SheetLine(NamedTuple):
    """The part of the source line at `line_index` that is within a sheet."""

    line_index: int
    text: str
    is_in_table: bool


class Sheet(NamedTuple):
    """A sheet's tech level and `lines`, and the text before the tech level on its first line."""

    tech_level: str
    prefix: str
    lines: list[SheetLine]

    @property
    def is_complete(self) -> bool:
        return any(_LAST_ROW.search(line.text) for line in self.lines)

    def join_table_text(self) -> str:
        return join_lines(line.text for line in self.lines if line.is_in_table)

    def list_row_indexes(self) -> list[int]:
        """Return the indexes of the source lines that cannot belong to another format."""
        rows = [line for line in self.lines if line.is_in_table]
        sensors_rows = (line for line in rows if SENSORS_ROW.search(line.text))
        sensors_index = next(sensors_rows, rows[0]).line_index
        return [
            line.line_index
            for line in rows
            if line.line_index <= sensors_index
            or (_ROW_END.search(line.text) and not has_profile(line.text))
        ]


def split_sheets(lines: Sequence[SourceLine]) -> Iterator[Sheet]:
    # Some converters mark a misaligned cell as a superscript.
    text = "\n".join(line.text for line in lines).replace("^", " ")
    offsets = [0, *accumulate(len(line.text) + 1 for line in lines)]
    for header, next_header in pairwise(chain(_HEADER.finditer(text), [None])):
        if header is None:
            break
        start = header.start()
        end = min(next_header.start() if next_header else len(text), start + _MAX_SHEET_LENGTH)
        first_index = bisect_right(offsets, start) - 1
        texts = text[start:end].rstrip("\n").split("\n")[:_MAX_SHEET_LINE_COUNT]
        prefix = text[max(offsets[first_index], start - _MAX_PREFIX_LENGTH) : start].strip()
        sheet = Sheet(header[1], prefix, list(_classify_lines(texts, lines, first_index)))
        table_text = sheet.join_table_text()
        if SENSORS_ROW.search(table_text) or (
            header[2] and not _FIRST_EDITION_ROW.search(table_text)
        ):
            yield sheet


def _classify_lines(
    texts: list[str], lines: Sequence[SourceLine], first_index: int
) -> Iterator[SheetLine]:
    """Yield `texts` up to the end of the table, without the entries of a deck-plan key."""
    is_in_table, is_in_key = True, False
    has_sensors_row = has_last_row = False
    for offset, text in enumerate(texts):
        line = lines[first_index + offset]
        # The label of a row and its value may be on separate lines.
        row_start = join_lines(texts[offset : offset + 3])
        has_price = PRICE_CELLS.search(text)
        is_row = has_price or _ROW_START.match(row_start)
        if has_last_row and (line.starts_block or not has_price):
            return
        is_next_table = _RULES_TABLE.search(text) or (not is_in_table and _NEXT_HULL.match(text))
        if has_sensors_row and is_next_table:
            return
        is_in_key = not is_row and bool(
            KEY_ENTRY.match(text) or (is_in_key and not line.starts_block)
        )
        if is_in_key:
            is_in_table = False
            continue
        if is_row or not offset:
            is_in_table = True
        elif _interrupts_table(line, has_sensors_row):
            is_in_table = False
        has_sensors_row = has_sensors_row or bool(SENSORS_ROW.search(row_start))
        has_last_row = has_last_row or bool(_LAST_ROW.search(text))
        yield SheetLine(first_index + offset, text, is_in_table)


def _interrupts_table(line: SourceLine, has_sensors_row: bool) -> bool:
    """Return whether `line`, which has no tons and cost, starts text that is not in the table."""
    if _SIDEBAR_HEADING.match(line.text) or (line.starts_block and "\t" not in line.text):
        return True
    # The next ship's heading, or a key whose numbers have no full stop.
    return has_sensors_row and bool(line.text.isupper() or re.match(r"\d+ [A-Z]", line.text))
