"""Conversion of Mongoose 2e ship sheets to import candidates."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise

from generator.games.mongoose import MongooseShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.titles import find_heading, is_title, split_designation
from generator.importers.traveller.electronics import (
    UNSUPPORTED_EQUIPMENT,
    OptionMention,
    find_options,
    set_options,
    warn_unsupported_equipment,
)
from generator.importers.traveller.sheet_drives import read_thrust
from generator.importers.traveller.sheet_splitter import (
    HULL_ROW,
    KEY_ENTRY,
    PRICE_CELLS,
    SENSORS_ROW,
    Sheet,
    split_sheets,
)
from generator.messages import quote_value

_MAX_HEADING_DISTANCE = 300
# What follows the name of an item in a row: a quantity or a comment, and then tons and cost.
_ROW_END = re.compile(rf"(?: ?\([^()]{{0,60}}\)| x ?\d+)*+ {PRICE_CELLS.pattern}")
_SENTENCE_BEFORE = re.compile(r"(?<!\S)(?!tons?\b)[a-z]+,? $")
_SENTENCE_AFTER = re.compile(r"[.;]|,? (?!x ?\d)[a-z]")
_ROW_AFTER_HULL = re.compile(r"[MRJ].Drive|Power Plant|Computer|Sensors", re.IGNORECASE)


def parse_sheets(lines: Sequence[SourceLine]) -> Iterator[tuple[ImportCandidate, list[int]]]:
    """Yield the candidate of each sheet, with the indexes of the lines that it consumes."""
    previous_end = 0
    for sheet, next_sheet in pairwise(chain(split_sheets(lines), [None])):
        if sheet is None:
            break
        candidate = ImportCandidate(MongooseShipSchema, lines[sheet.lines[0].line_index].number)
        heading_indexes = _read_name(sheet, lines, previous_end, candidate)
        # An interleaved sheet may have taken the last rows of an incomplete sheet before it.
        if _is_interleaved(sheet) or (
            next_sheet and not sheet.is_complete and _is_interleaved(next_sheet)
        ):
            message = "the rows of two sheets are interleaved. Copy one column at a time."
            candidate.add_error(message)
        else:
            _read_rows(sheet, candidate)
        row_indexes = sheet.list_row_indexes()
        previous_end = row_indexes[-1] + 1
        candidate.source_line_numbers = [lines[i].number for i in (*heading_indexes, *row_indexes)]
        yield candidate, [*heading_indexes, *row_indexes]


def _read_name(
    sheet: Sheet, lines: Sequence[SourceLine], previous_end: int, candidate: ImportCandidate
) -> range:
    """Set the name and the class. Return the indexes of the heading that gives them."""
    first_index = sheet.lines[0].line_index
    start = min(max(previous_end, first_index - _MAX_HEADING_DISTANCE), first_index)
    indexes = find_heading(lines, start, first_index)
    if is_title(split_designation(sheet.prefix)[0]) and not PRICE_CELLS.search(sheet.prefix):
        heading, indexes = sheet.prefix, range(0)
    else:
        if not indexes and start < first_index and _is_isolated_title(lines, first_index - 1):
            indexes = range(first_index - 1, first_index)
        elif previous_end and _follows_own_table(indexes, lines, start, first_index):
            indexes = range(0)
        heading = join_lines(lines[index].text for index in indexes)
    name, ship_class = split_designation(heading)
    candidate.set_name(name or f"Unnamed, line {candidate.line_number}")
    candidate.set_printed_field("class", ship_class)
    if not name:
        candidate.add_warning("the table has no heading of its own above it. Rename it.", "name")
    elif len(indexes) > 1:
        candidate.add_warning(f"is joined from {len(indexes)} lines.", "name")
    return indexes


def _is_isolated_title(lines: Sequence[SourceLine], index: int) -> bool:
    """Return whether the line at `index` is a title, and not the value of a sidebar's Crew."""
    is_crew = index > 0 and lines[index - 1].text.casefold() == "crew"
    return lines[index].starts_block and is_title(lines[index].text) and not is_crew


def _follows_own_table(heading: range, lines: Sequence[SourceLine], start: int, stop: int) -> bool:
    """Return whether `heading` is that of the previous sheet's deck plan, whose key follows it."""
    key_indexes = (index for index in range(start, stop) if KEY_ENTRY.match(lines[index].text))
    return next(key_indexes, -1) >= heading.stop


def _is_interleaved(sheet: Sheet) -> bool:
    text = sheet.join_table_text()
    hull_rows = [row for row in HULL_ROW.finditer(text) if not _is_hull_option(row)]
    if len(hull_rows) > 1 or len(SENSORS_ROW.findall(text)) > 1:
        return True
    if PRICE_CELLS.search(sheet.prefix) and not re.search(r"Cargo|Total", sheet.prefix):
        return True
    # Only the header comes before the Hull row.
    return any(PRICE_CELLS.search(text, 0, row.start()) for row in hull_rows)


def _is_hull_option(row: re.Match[str]) -> bool:
    return row.string.endswith(("Modular ", "Breakaway "), 0, row.start())


def _read_rows(sheet: Sheet, candidate: ImportCandidate) -> None:
    text = sheet.join_table_text()
    candidate.set_field("tl", sheet.tech_level)
    if hull_row := HULL_ROW.search(text):
        candidate.set_printed_field("tons", hull_row[1])
    else:
        candidate.add_warning('is left out, as there is no row such as "Hull 100 tons".', "tons")
    read_thrust(text, candidate)
    if sensors_row := SENSORS_ROW.search(text):
        candidate.set_field("sensors", sensors_row[1])
    else:
        label = re.search(r"\bSensors .{1,40}", text)
        actual = f"found {quote_value(label[0])}" if label else "there is no Sensors row"
        expected = MongooseShipSchema.sensors.type.expected
        candidate.add_error(f"{actual}; it should be {expected}.", "sensors")
    _read_options(sheet, candidate)
    warn_unsupported_equipment(candidate, UNSUPPORTED_EQUIPMENT.findall(text))


def _read_options(sheet: Sheet, candidate: ImportCandidate) -> None:
    """Set the options that are rows. Their names also occur in prose and in power requirements."""
    texts = [join_lines([line.text]) for line in sheet.lines]
    offsets = list(accumulate(len(text) + 1 for text in texts))
    # The sensor grade is masked, so that it is not taken as the grade of the option below it.
    text = SENSORS_ROW.sub(lambda row: "#" * len(row[0]), " ".join(texts))
    hull_end = match.start() if (match := _ROW_AFTER_HULL.search(text)) else len(text)
    installed: list[OptionMention] = []
    ambiguous: list[OptionMention] = []
    for mention in find_options(text):
        start, end = mention.match.span()
        has_price = _ROW_END.match(text, end) or PRICE_CELLS.search(mention.match[0])
        if not has_price and _is_in_sentence(mention.match):
            continue
        # Without a grade, Stealth is an option only among the hull's rows: not in Stealth Fighter.
        if not has_price and mention.field == "stealth" and not mention.value and start > hull_end:
            continue
        is_row = has_price or sheet.lines[bisect_right(offsets, start)].is_in_table
        (installed if is_row else ambiguous).append(mention)
    set_options(candidate, installed)
    for mention in ambiguous:
        if mention.field not in candidate.values:
            message = f"{quote_value(mention.match[0])} is outside the table, so it is left out."
            candidate.add_warning(message, mention.field)


def _is_in_sentence(match: re.Match[str]) -> bool:
    start, end = match.span()
    preceding = match.string[max(start - 30, 0) : start]
    return bool(_SENTENCE_BEFORE.search(preceding) or _SENTENCE_AFTER.match(match.string, end))
