"""Conversion of Mongoose 2e ship sheets to import candidates."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from generator.games.mongoose import MongooseShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.letter_case import convert_capitals, find_acronyms
from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.traveller.electronics import (
    UNSUPPORTED_EQUIPMENT,
    OptionMention,
    find_options,
    set_options,
    warn_unsupported_equipment,
)
from generator.importers.traveller.sheet_drives import read_thrust
from generator.importers.traveller.sheet_names import SheetName, name_sheets
from generator.importers.traveller.sheet_rows import GRADE_CELL, HULL_ROW, PRICE_CELLS, SENSORS_ROW
from generator.importers.traveller.sheet_splitter import Sheet, split_sheets
from generator.importers.traveller.ship_types import split_class_prefix
from generator.messages import quote_value

# What follows the name of an item in a row: a quantity or a comment, and then tons and cost.
_ROW_END = re.compile(rf"(?: ?\([^()]{{0,60}}\)| x ?\d+)*+ {PRICE_CELLS.pattern}")
_SENTENCE_BEFORE = re.compile(r"(?<!\S)(?!tons?\b)[a-z]+,? $")
_SENTENCE_AFTER = re.compile(r"[.;]|,? (?!x ?\d)[a-z]")
_ROW_AFTER_HULL = re.compile(r"[MRJ].Drive|Power Plant|Computer|Sensors", re.IGNORECASE)


def parse_sheets(lines: Sequence[SourceLine]) -> Iterator[tuple[ImportCandidate, list[int]]]:
    """Yield the candidate of each sheet in `lines`, with the indexes of the consumed lines."""
    names = name_sheets(list(split_sheets(lines)), lines)
    acronyms = find_acronyms(line.text for line in lines) if names else set()
    for position, name in enumerate(names):
        sheet = name.sheet
        next_sheets = [other.sheet for other in names[position + 1 : position + 2]]
        candidate = ImportCandidate(MongooseShipSchema, lines[sheet.start].number)
        if position and name.is_untitled and _has_same_rows(names[position - 1].sheet, sheet):
            candidate.schema = None
            candidate.add_warning("is skipped, as it repeats the table above it.")
        else:
            _read_name(name, lines, acronyms, candidate)
            # An interleaved sheet may have taken the last rows of an incomplete sheet before it.
            if any(map(_is_interleaved, [sheet] if sheet.is_complete else [sheet, *next_sheets])):
                message = "the rows of two sheets are interleaved. Copy one column at a time."
                candidate.add_error(message)
            else:
                _read_rows(sheet, candidate)
        indexes = [*(name.title.indexes if name.title else ()), *sheet.list_row_indexes()]
        candidate.source_line_numbers = [lines[index].number for index in indexes]
        yield candidate, indexes


def _has_same_rows(first: Sheet, second: Sheet) -> bool:
    shorter, longer = sorted((first.join_table_text(), second.join_table_text()), key=len)
    return first.is_complete and second.is_complete and longer.startswith(shorter)


def _read_name(
    name: SheetName, lines: Sequence[SourceLine], acronyms: set[str], candidate: ImportCandidate
) -> None:
    if not name.title:
        candidate.set_name(f"Unnamed, line {candidate.line_number}")
        candidate.add_warning("the table has no heading of its own. Rename it.", "name")
        return
    class_prefix, ship_name = split_class_prefix(convert_capitals(name.title.name, acronyms))
    ship_class = convert_capitals(name.title.ship_class, acronyms)
    if class_prefix.casefold() not in ship_class.casefold():
        ship_class = f"{ship_class} ({class_prefix} Class)" if ship_class else class_prefix
    candidate.set_name(ship_name)
    candidate.set_printed_field("class", ship_class)
    if name.doubt:
        line_number = lines[name.title.indexes.start].number if name.title.indexes else None
        candidate.warn_guessed_name(name.doubt, line_number)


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
    if sheet.tons:
        candidate.set_printed_field("tons", sheet.tons)
    else:
        candidate.add_warning('is left out, as there is no row such as "Hull 100 tons".', "tons")
    read_thrust(sheet.list_table_texts(), candidate)
    if sheet.sensors:
        candidate.set_field("sensors", sheet.sensors)
    else:
        label = re.search(r"\bSensors .{1,40}", text)
        actual = f"found {quote_value(label[0])}" if label else "there is no Sensors row"
        expected = MongooseShipSchema.sensors.type.expected
        candidate.add_error(f"{actual}; it should be {expected}.", "sensors")
    _read_options(sheet, candidate)
    warn_unsupported_equipment(candidate, UNSUPPORTED_EQUIPMENT.findall(text))


def _read_options(sheet: Sheet, candidate: ImportCandidate) -> None:
    """Set the options in the rows of `sheet`, ignoring prose and power requirements."""
    # The sensor grade is masked, so that it is not taken as the grade of the option below it.
    texts = [
        join_lines([GRADE_CELL.sub("#", f"{text}\n", 1) if index + 1 == sheet.core_end else text])
        for index, text, _ in sheet.lines
    ]
    offsets = list(accumulate(len(text) + 1 for text in texts))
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
        line = sheet.lines[bisect_right(offsets, start)]
        is_row = has_price or line.is_in_table or _is_priced_cell(mention, line.text)
        (installed if is_row else ambiguous).append(mention)
    set_options(candidate, installed)
    for mention in ambiguous:
        if mention.field not in candidate.values:
            message = f"{quote_value(mention.match[0])} is outside the table, so it is left out."
            candidate.add_warning(message, mention.field)


def _is_priced_cell(mention: OptionMention, text: str) -> bool:
    """Return whether `mention` fills a cell of `text`, and the next cell is a number."""
    return bool(re.search(rf"(?:^|\t){re.escape(mention.match[0])}(?: x ?\d+)?\t[\d—–-]", text))


def _is_in_sentence(match: re.Match[str]) -> bool:
    start, end = match.span()
    preceding = match.string[max(start - 30, 0) : start]
    return bool(_SENTENCE_BEFORE.search(preceding) or _SENTENCE_AFTER.match(match.string, end))
