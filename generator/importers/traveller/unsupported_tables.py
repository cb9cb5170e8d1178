"""Detection of Traveller ship tables that no parser reads, so that each is reported once."""

import re
from collections.abc import Iterator, Sequence

from generator.importers.candidate import ImportCandidate, create_unsupported_candidate
from generator.importers.letter_case import convert_capitals
from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.titles import is_title
from generator.importers.traveller.electronics import GRADE_NAMES
from generator.importers.traveller.page_titles import find_titles, parse_title

# The name of each group is a kind of row that a ship's table has once.
_ROW = re.compile(
    r"(?:\d{1,2}\.?\s)?(?:"
    r"(?P<size>(?:Hull|Tonnage|Size|Displacement)\b[^.]{0,30}?\d(?![\d ]?D\b)|size: \d)"
    r"|(?P<drive>(?:Performance|Man(?:eu|oeu)v(?:er|re)(?: Drive)?|M-Drive)\b.{0,40}?\d)"
    r"|(?P<plant>Power Plant\b.{0,30}?\d)"
    r"|(?P<profile>(?:Universal Ship Profile|USP|usp)[:\t])"
    r"|(?P<computer>(?:Electronics|Computer|[Mm]odel:)[^.]{0,30}?(?:Model|Computer|Core)\W{0,2}\d)"
    rf"|(?P<sensors>Electronics\b[^.]{{0,50}}?DM|Sensors:?\s(?i:{GRADE_NAMES})\b)"
    r")"
)
_PARAGRAPH_ADVICE = (
    'Write it as a paragraph under its name, such as "Using a 200-ton hull, it has power plant B,'
    ' 2-G and a computer Model/1.", or add it to a catalog.'
)
_PROFILE_ADVICE = "Import its name and Universal Ship Profile on one line, or add it to a catalog."
_SHEET_ADVICE = 'Put the line "TL12 Tons Cost (MCr)", with its own TL, above its Hull row.'
# A pattern that identifies each layout, its name, and the advice. The first match applies.
_LAYOUTS = (
    (r"Rating\s\d|Hull\s\d+$|Electronics.*DM", "a Mongoose 1e table", _PARAGRAPH_ADVICE),
    (r"M-Drive|^Sensors", "a Mongoose 2e sheet with no header", _SHEET_ADVICE),
    (r"^Tonnage:", "a High Guard card", _PROFILE_ADVICE),
    (r"Performance|Universal|^(?i:usp|size:)", "a Traveller wiki table", _PROFILE_ADVICE),
    (r"", "a table of ship components", _PARAGRAPH_ADVICE),
)
_MAX_ROW_DISTANCE = 40


def report_unsupported_tables(
    lines: Sequence[SourceLine],
) -> Iterator[tuple[ImportCandidate, list[int]]]:
    """Yield a rejected candidate for each table in `lines`, with the indexes of those rows."""
    previous_end = 0
    for rows in _group_rows(lines):
        if not rows.keys() & {"computer", "sensors"} or not rows.keys() - {"computer", "sensors"}:
            continue
        indexes = list(rows.values())
        text = "\n".join(lines[index].text for index in indexes)
        layout, advice = next(
            (name, advice)
            for pattern, name, advice in _LAYOUTS
            if re.search(f"(?m){pattern}", text)
        )
        start = max(previous_end, indexes[0] - _MAX_ROW_DISTANCE)
        message = f"is {layout}, which Bogey does not read. {advice}"
        name = _find_name(lines, start, indexes[0])
        candidate = create_unsupported_candidate(message, lines[indexes[0]].number, name)
        rows_span = lines[indexes[0] : indexes[-1] + 1]
        candidate.source_line_numbers = [line.number for line in rows_span]
        candidate.source_text = "\n".join(line.text for line in rows_span)
        yield candidate, indexes
        previous_end = indexes[-1] + 1


def merge_description(table: ImportCandidate, paragraph: ImportCandidate) -> bool:
    """Return whether `paragraph` describes the ship of the unread `table`, as on a wiki page.

    If so, `paragraph` gets the fuller name that the table has.
    """
    distance = paragraph.line_number - table.source_line_numbers[-1]
    numbers = re.findall(r"\d+", table.source_text.replace(",", ""))
    name = str(paragraph.values.get("name"))
    if not 0 < distance <= _MAX_ROW_DISTANCE or str(paragraph.values.get("tons")) not in numbers:
        return False
    if not table.label.casefold().endswith(name.casefold()):
        return False
    paragraph.set_name(table.label)
    paragraph.add_warning(f"is that of the table on line {table.line_number}.", "name")
    return True


def _group_rows(lines: Sequence[SourceLine]) -> Iterator[dict[str, int]]:
    """Yield the line index of each kind of row, for each run of rows with no kind repeated."""
    rows: dict[str, int] = {}
    for index, line in enumerate(lines):
        if (match := _ROW.match(line.text)) and (kind := match.lastgroup):
            if rows and (kind in rows or index - max(rows.values()) > _MAX_ROW_DISTANCE):
                # A wiki page gives the size in its infobox, and again in its table.
                if kind == "size" and "profile" in rows and "drive" not in rows:
                    continue
                yield rows
                rows = {}
            rows[kind] = index
    yield rows


def _find_name(lines: Sequence[SourceLine], start: int, stop: int) -> str:
    """Return the name in `lines[start:stop]` of a table that starts at `stop`, or else ""."""
    titles = list(find_titles(lines, start, stop))
    headings = [title for title in titles if title.is_emphasized]
    # A name may also be a labelled value, or precede the column headings.
    for line in reversed(lines[headings[-1].indexes.stop if headings else start : stop]):
        text = join_lines([line.text])
        title = parse_title(re.sub(r"(?i)^name:? ", "", text))
        if title and title.name != text:
            return convert_capitals(title.name)
    if titles:
        return convert_capitals((headings or titles)[-1].name)
    return next((line.text for line in lines[start:stop] if is_title(line.text)), "")
