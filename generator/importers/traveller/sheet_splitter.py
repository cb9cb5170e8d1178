"""Detection of Mongoose 2e ship sheets, and of the lines that are their rows.

A PDF may wrap a row, put a whole table on one line, or mix a sidebar into it. A sheet is
therefore a span of the text, and only its header, the tech level, depends on a fixed form.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.titles import is_prose
from generator.importers.traveller.high_guard import has_profile
from generator.importers.traveller.sheet_rows import (
    CONFIGURED_HULL,
    HULL_CELL,
    HULL_ROW,
    KEY_ENTRY,
    PRICE_CELLS,
    SENSORS_ROW,
    RowValue,
    find_hull_row,
    find_sensors_row,
)

_TECH_LEVEL = r"(?:TL|Tech\sLevel)[\s:-]{0,3}"
_HEADER = re.compile(
    rf"\b{_TECH_LEVEL}(\d{{1,3}})\b(?=\D{{0,60}}?(?:Tons\s+(?:Power\s+)?Cost|{HULL_ROW.pattern}))"
    # A tech level that starts a line, with the corner of a table in the next few lines.
    rf"|^{_TECH_LEVEL}(\d{{1,3}})(?=(?:\W{{1,3}}Hull\W{{1,3}}[\d,]++)?(?:[\t,].{{0,200}})?"
    r"(?:\n(?!TL).{0,200}+){0,12}?[\n\t](?-i:Hull|Tons|HULL|TONS)(?:$|\t|\sCost))",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_EDITION_ROW = re.compile(r"Computer\s+Model|Power\sPlant\s+s?[A-Z]{1,2}\s+Rating")
_SHIP_ROW = re.compile(r"[MR].Drive|Power Plant|Thrust\W?\d|Tons Cost \(MCr", re.IGNORECASE)
_LAST_ROW = re.compile(r"(?:^|[\d.—–-]\s)(?:Cargo\s+[\d—–-]|Total:?\s+MCr)", re.IGNORECASE)
_LAST_LABEL = re.compile(r"Cargo(?:$|\t| [\d—–-])")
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
    """A sheet's `lines`, and the values that locate it.

    Attributes:
        prefix: The text before the tech level on the first line.
        tons, sensors: The value of that row, or "" if there is none.
        core_end: The index after the Sensors row, or after the table if it has none. Lines up to
            there are certainly the sheet's.
    """

    tech_level: str
    prefix: str
    lines: list[SheetLine]
    tons: str
    sensors: str
    core_end: int

    @property
    def start(self) -> int:
        return self.lines[0].line_index

    @property
    def is_complete(self) -> bool:
        return any(_LAST_ROW.search(line.text) for line in self.lines)

    @property
    def end(self) -> int:
        """The index after the Cargo row, or if none follows the core, `core_end`."""
        last_rows = (line for line in self.lines if _LAST_LABEL.match(line.text))
        return max(next((line.line_index + 1 for line in last_rows), 0), self.core_end)

    def list_table_texts(self) -> list[str]:
        return [line.text for line in self.lines if line.is_in_table]

    def join_table_text(self) -> str:
        return join_lines(self.list_table_texts())

    def list_row_indexes(self) -> list[int]:
        """Return the indexes of the source lines that cannot belong to another format."""
        return [
            index
            for index, text, is_in_table in self.lines
            if is_in_table
            and (index < self.core_end or (_ROW_END.search(text) and not has_profile(text)))
        ]

    def append_continuation(self, other: Sheet) -> Sheet:
        """Return this sheet with the rows of `other`, which is its next page."""
        return self._replace(
            lines=[*self.lines, *other.lines],
            sensors=self.sensors or other.sensors,
            core_end=other.core_end if other.sensors else self.core_end,
        )


def split_sheets(lines: Sequence[SourceLine]) -> Iterator[Sheet]:
    # Some converters mark a misaligned cell as a superscript.
    text = "\n".join(line.text for line in lines).replace("^", " ")
    offsets = [0, *accumulate(len(line.text) + 1 for line in lines)]
    previous_end = 0
    for header, next_header in pairwise(chain(_HEADER.finditer(text), [None])):
        if header is None:
            break
        start, tech_level = header.start(), header[1] or header[3]
        end = min(next_header.start() if next_header else len(text), start + _MAX_SHEET_LENGTH)
        index = bisect_right(offsets, start) - 1
        texts = text[start:end].rstrip("\n").split("\n")[:_MAX_SHEET_LINE_COUNT]
        prefix = text[max(offsets[index], start - _MAX_PREFIX_LENGTH) : start].strip()
        sheet = _read_sheet(tech_level, prefix, texts, lines, index)
        if not sheet.tons and not sheet.sensors:
            sheet = _read_sheet_above(tech_level, lines, previous_end, index) or sheet
        if _is_sheet(sheet, has_standard_header=bool(header[1])):
            yield sheet
        previous_end = max(sheet.core_end, index + 1)


def _is_sheet(sheet: Sheet, *, has_standard_header: bool) -> bool:
    text = sheet.join_table_text()
    # A vehicle's table also starts with a tech level, and has a hull and sensors.
    is_ship = has_standard_header or bool(sheet.tons and _SHIP_ROW.search(text))
    return is_ship and bool(sheet.sensors or not _FIRST_EDITION_ROW.search(text))


def _read_sheet(
    tech_level: str, prefix: str, texts: list[str], lines: Sequence[SourceLine], first_index: int
) -> Sheet:
    """Return the sheet in `texts`, the first of which is a part of `lines[first_index]`."""
    sensors_row = find_sensors_row(texts)
    sheet_lines = list(_classify_lines(texts, lines, first_index, sensors_row))
    if sensors_row and first_index + sensors_row.offset <= sheet_lines[-1].line_index:
        sensors, core_end = sensors_row.value, first_index + sensors_row.offset + 1
    else:
        priced = (line.line_index for line in sheet_lines if re.search(r"[a-z].*\d \d", line.text))
        sensors, core_end = "", max(priced, default=first_index) + 1
    # The value of the last row of the core may be on the lines after its label.
    core_texts = [line.text for line in sheet_lines if line.is_in_table]
    hull_row = find_hull_row(core_texts[: sensors_row.offset + 1] if sensors_row else core_texts)
    tons = hull_row.value if hull_row else ""
    return Sheet(tech_level, prefix, sheet_lines, tons, sensors, core_end)


def _read_sheet_above(
    tech_level: str, lines: Sequence[SourceLine], start: int, header_index: int
) -> Sheet | None:
    """Return the sheet in `lines[start:header_index]` whose header was copied after its rows."""
    start = max(start, header_index - _MAX_SHEET_LINE_COUNT)
    texts = [line.text for line in lines[start:header_index]]
    hull_offsets = [offset for offset, text in enumerate(texts) if _NEXT_HULL.match(text)]
    if not hull_offsets:
        return None
    sheet = _read_sheet(tech_level, "", texts[hull_offsets[-1] :], lines, start + hull_offsets[-1])
    return sheet if sheet.sensors else None


def _classify_lines(
    texts: list[str], lines: Sequence[SourceLine], first_index: int, sensors_row: RowValue | None
) -> Iterator[SheetLine]:
    """Yield `texts` up to the end of the table, without the entries of a deck-plan key."""
    is_in_table, is_in_key, has_last_row = True, False, False
    for offset, text in enumerate(texts):
        line = lines[first_index + offset]
        is_core = not sensors_row or offset <= sensors_row.offset
        has_price = PRICE_CELLS.search(text)
        # The label of a row and its value may be on separate lines.
        is_row = has_price or _ROW_START.match(join_lines(texts[offset : offset + 3]))
        if has_last_row and (line.starts_block or not has_price):
            return
        if not is_core and _starts_next_table(text, is_in_table):
            return
        is_in_key = not is_row and bool(
            KEY_ENTRY.match(text) or (is_in_key and not line.starts_block)
        )
        if is_in_key and offset:
            is_in_table = False
            continue
        if is_row or not offset:
            is_in_table = True
        elif is_core:
            is_in_table = "\t" in text or not is_prose(text)
        elif _interrupts_table(line):
            is_in_table = False
        has_last_row = has_last_row or bool(_LAST_ROW.search(text))
        yield SheetLine(first_index + offset, text, is_in_table)


def _starts_next_table(text: str, is_in_table: bool) -> bool:
    is_hull = _NEXT_HULL.match(text) or (HULL_CELL.match(text) and not PRICE_CELLS.search(text))
    is_certain = _RULES_TABLE.search(text) or CONFIGURED_HULL.match(text)
    return bool(is_certain or (is_hull and not is_in_table))


def _interrupts_table(line: SourceLine) -> bool:
    """Return whether `line`, which has no tons and cost, starts text that is not in the table."""
    if _SIDEBAR_HEADING.match(line.text) or (line.starts_block and "\t" not in line.text):
        return True
    # The next ship's heading, or a key whose numbers have no full stop.
    return bool(line.text.isupper() or re.match(r"\d+ [A-Z]", line.text))
