"""Selection of each sheet's title among those on its page, and of the reason to doubt it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.importers.markup import BOLD_HEADING_LEVEL
from generator.importers.text_normalization import SourceLine
from generator.importers.titles import is_prose
from generator.importers.traveller.page_titles import (
    Title,
    find_titles,
    is_crew_heading,
    parse_class,
    parse_title,
)
from generator.importers.traveller.sheet_rows import HULL_ROW, KEY_ENTRY, PRICE_CELLS
from generator.importers.traveller.sheet_splitter import Sheet
from generator.importers.traveller.ship_types import has_ship_type, split_class_prefix
from generator.messages import quote_value

_MAX_TITLE_DISTANCE = 300
_MAX_HEADER_LINE_COUNT = 5
_MAX_MERGED_LINE_COUNT = 800
_NO_SHIP_TYPE = "it names no class or type of ship"
_HEADER_CELLS = re.compile(r"\D{2,12}\d+\s(.{0,150}?)\sTons\s+Cost", re.IGNORECASE)
_DECK_PLAN = re.compile(
    rf"{KEY_ENTRY.pattern}|(?i:(?:\w+ )?deck(?: \d+| plans?)?$|(?:\w+ )?legend\b|key(?: to .*)?:?$)"
)


class SheetName(NamedTuple):
    """A sheet with its title, or None. If the title is a guess, `doubt` says why."""

    sheet: Sheet
    title: Title | None
    doubt: str = ""

    @property
    def is_untitled(self) -> bool:
        """Whether no title is above the sheet."""
        return not self.title or self.title.indexes.start > self.sheet.start


def name_sheets(sheets: Sequence[Sheet], lines: Sequence[SourceLine]) -> list[SheetName]:
    """Return `sheets` with their titles. The pages of one sheet are merged."""
    names: list[SheetName] = []
    start = 0
    for sheet in sheets:
        previous = names[-1] if names else None
        start = min(max(start, sheet.start - _MAX_TITLE_DISTANCE), sheet.start)
        titles = list(find_titles(lines, start, sheet.start))
        if previous and _is_continuation(previous, sheet, titles):
            names[-1] = previous._replace(sheet=previous.sheet.append_continuation(sheet))
        else:
            name = _find_name_above(sheet, lines, titles, previous.title if previous else None)
            if (not name.title or name.doubt) and (title := _find_title_in_header(sheet)):
                name = SheetName(sheet, title, "it is among the table's column headings")
            names.append(name)
        start = sheet.end
    return [_add_inner_class(name, lines) for name in _use_titles_below(names, lines)]


def _is_continuation(previous: SheetName, sheet: Sheet, titles: list[Title]) -> bool:
    """Return whether `sheet`, which has `titles` above it, is the next page of `previous`."""
    first = previous.sheet
    if sheet.tons or first.tech_level != sheet.tech_level or (first.sensors and sheet.sensors):
        return False
    if len(first.lines) > _MAX_MERGED_LINE_COUNT:
        return False
    if titles and previous.title:
        words = previous.title.words
        return any(title.words <= words or words <= title.words for title in titles)
    return not titles and not first.is_complete


def _find_name_above(
    sheet: Sheet, lines: Sequence[SourceLine], titles: list[Title], previous: Title | None
) -> SheetName:
    if not PRICE_CELLS.search(sheet.prefix) and (title := parse_title(sheet.prefix)):
        return SheetName(sheet, title, "" if _is_ship_title(title) else _NO_SHIP_TYPE)
    # The previous ship's name recurs as the caption of its picture and of its deck plans.
    while titles and previous and _is_caption(titles[0], previous, lines, sheet, len(titles)):
        titles = titles[1:]
    if not titles:
        return SheetName(sheet, None)
    title = max(reversed(titles), key=lambda title: _rank_title(title, lines, sheet))
    # A caption may repeat the title with no label, and a subtitle may follow the label.
    labelled = (
        other
        for other in titles
        if other.has_label
        and (title.words <= other.words or other.indexes.stop == title.indexes.start)
    )
    title = title if title.has_label else next(labelled, title)
    return SheetName(sheet, title, _describe_doubt(title, titles, lines, sheet))


def _find_title_in_header(sheet: Sheet) -> Title | None:
    """Return a title that lies between the tech level and the heading of the Tons column."""
    header = _HEADER_CELLS.match(
        "\t".join(line.text for line in sheet.lines[:_MAX_HEADER_LINE_COUNT])
    )
    cells = header[1].split("\t") if header and not HULL_ROW.search(header[0]) else []
    return next(filter(None, (parse_title(cell.strip("[] ")) for cell in cells)), None)


def _is_caption(
    title: Title, previous: Title, lines: Sequence[SourceLine], sheet: Sheet, title_count: int
) -> bool:
    """Return whether `title`, the first of `title_count` above `sheet`, repeats `previous`."""
    return title.words - {"type"} <= previous.words and (
        title_count > 1 or _precedes_plan(title, lines, sheet)
    )


def _precedes_plan(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> bool:
    """Return whether a deck plan comes between `title` and `sheet`."""
    return any(map(_DECK_PLAN.match, _list_texts_between(title, lines, sheet)))


def _list_texts_between(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> list[str]:
    return [line.text for line in lines[title.indexes.stop : sheet.start]]


def _rank_title(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> int:
    """Return 2 for a title that heads a page or a table, and less for one that is less likely."""
    if not title.has_label and is_crew_heading(lines, title.indexes.start - 1):
        return -1
    is_prominent = lines[title.indexes.start].starts_block or _is_leading(title, lines, sheet)
    if title.has_label or (title.is_emphasized and is_prominent):
        return 2
    return 0 if title.is_emphasized else 1


def _is_leading(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> bool:
    """Return whether `sheet`, its crew box or a description directly follows `title`."""
    end = title.indexes.stop
    return end == sheet.start or is_prose(lines[end].text) or is_crew_heading(lines, end)


def _describe_doubt(
    title: Title, titles: list[Title], lines: Sequence[SourceLine], sheet: Sheet
) -> str:
    """Return why `title`, one of `titles` above `sheet`, may be wrong, or else ""."""
    competitors = [
        other
        for other in titles
        if not other.words <= title.words and _is_competitor(other, title, lines)
    ]
    if title.line_count > 1:
        return f"it is joined from {title.line_count} lines"
    if competitors and (not title.has_label or competitors[-1].is_emphasized):
        return f"the page also has {quote_value(competitors[-1].name)}"
    if _precedes_plan(title, lines, sheet):
        return "a deck plan comes between it and the table"
    if title.has_label:
        return ""
    if not lines[title.indexes.start].heading_level and not _is_set_apart(title, lines, sheet):
        return "it is not set apart as a title"
    return _compare_with_description(title, lines, sheet)


def _is_set_apart(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> bool:
    """Return whether `title` starts a block of text, and is in no crew box or legend."""
    start = title.indexes.start
    is_prominent = title.is_emphasized or _is_leading(title, lines, sheet)
    is_in_sidebar = is_crew_heading(lines, start - 1) or _follows_legend(title, lines)
    return lines[start].starts_block and is_prominent and not is_in_sidebar


def _compare_with_description(title: Title, lines: Sequence[SourceLine], sheet: Sheet) -> str:
    """Return a doubt unless `title` is worded as a ship's, or the prose below it has that name."""
    description = " ".join(filter(is_prose, _list_texts_between(title, lines, sheet))).casefold()
    if not _is_ship_title(title):
        return "" if title.name.casefold() in description else _NO_SHIP_TYPE
    is_mentioned = any(word in description for word in title.words if len(word) > 2)
    if description and not is_mentioned and not lines[title.indexes.start].heading_level:
        return "the text below it does not use that name"
    return ""


def _is_ship_title(title: Title) -> bool:
    """Return whether `title` has a class or a type of ship, as a page header or caption has not."""
    class_prefix, _ = split_class_prefix(title.name)
    return bool(title.ship_class or class_prefix or has_ship_type(title.name))


def _is_competitor(other: Title, title: Title, lines: Sequence[SourceLine]) -> bool:
    """Return whether `other` is nearer to the table than `title`, or is as prominent."""
    if other.indexes.start > title.indexes.start:
        return other.is_emphasized or not title.has_label
    if title.has_label or not _is_heading(other, lines):
        return False
    level, own_level = (lines[item.indexes.start].heading_level for item in (other, title))
    if level or own_level:
        return 0 < level < (own_level or BOLD_HEADING_LEVEL + 1)
    # A number alone on its line ends a page.
    return not any(line.text.isdigit() for line in lines[other.indexes.stop : title.indexes.start])


def _follows_legend(title: Title, lines: Sequence[SourceLine]) -> bool:
    """Return whether only capitals come between a legend's heading and `title`."""
    start = title.indexes.start
    for line in reversed(lines[max(start - _MAX_TITLE_DISTANCE, 0) : start]):
        if re.search(r"(?i)\b(?:legend|key)\b", line.text) and not is_prose(line.text):
            return True
        if not line.text.isupper() or KEY_ENTRY.match(line.text):
            break
    return False


def _use_titles_below(names: list[SheetName], lines: Sequence[SourceLine]) -> Iterator[SheetName]:
    """Yield `names`, and give a sheet with no title above it the first title below it."""
    titles_below = _find_titles_below(names, lines)
    previous: SheetName | None = None
    for name, title_below in zip(names, titles_below, strict=True):
        if name.title and previous and previous.title == name.title and name.title.indexes:
            name = SheetName(name.sheet, None)
        elif name.title and previous and not previous.title and not name.title.has_label:
            name = name._replace(doubt=name.doubt or "it may belong to the table above it")
        if not name.title and title_below:
            name = SheetName(name.sheet, title_below, "it is below the table")
        yield (previous := name)


def _find_titles_below(names: list[SheetName], lines: Sequence[SourceLine]) -> list[Title | None]:
    """Return the first title below each of `names`, or None where the next sheet needs it."""
    results: list[Title | None] = []
    following: SheetName | None = None
    for name in reversed(names):
        start = name.sheet.end
        stop = min(following.sheet.start if following else len(lines), start + _MAX_TITLE_DISTANCE)
        titles = find_titles(lines, start, stop)
        title = next((item for item in titles if _is_heading(item, lines)), None)
        if (
            following
            and title == following.title
            and not _can_yield_title(following, results[-1], lines)
        ):
            title = None
        results.append(title)
        following = name
    return results[::-1]


def _is_heading(title: Title, lines: Sequence[SourceLine]) -> bool:
    return title.is_emphasized and lines[title.indexes.start].starts_block


def _can_yield_title(
    name: SheetName, title_below: Title | None, lines: Sequence[SourceLine]
) -> bool:
    """Return whether the title of `name` may be the previous sheet's, given its `title_below`."""
    if not name.title or name.title.indexes.stop == name.sheet.start:
        return False
    has_other_title = bool(title_below and not title_below.words <= name.title.words)
    return has_other_title or _precedes_plan(name.title, lines, name.sheet)


def _add_inner_class(name: SheetName, lines: Sequence[SourceLine]) -> SheetName:
    """Add the class that a two-column page puts among the first rows, apart from the title."""
    if not name.title or name.title.has_label or name.title.ship_class:
        return name
    classes = (parse_class(line.text) for line in lines[name.sheet.start : name.sheet.core_end])
    return name._replace(title=name.title._replace(ship_class=next(filter(None, classes), "")))
