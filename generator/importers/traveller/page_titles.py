"""Recognition of the titles on the pages of a Traveller book, each with its class."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.importers.markup import BOLD_HEADING_LEVEL
from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.titles import find_words, is_prose, is_title

_MAX_LINE_COUNT = 4
_MAX_LINE_LENGTH = 240
# The words of crew boxes, sidebars and deck plans. No ship is named with these alone.
_PAGE_WORDS = re.compile(
    r"(?:(?:(?:crew|none|varie|captain|owner|pilot|astrogator|engineer|medic|gunner|steward|marine"
    r"|officer|mechanic|administrator|sensop|operator|technician|vacc suit"
    r"|basic ship|system|power|plant|requirement|point|hull|armour|sensor|weapon|screen|software"
    r"|running|maintenance|purchase|cost|total|ton|mcr?|man(?:oeu|eu)v(?:re|er)|jump|drive|fuel"
    r"|processor|tank|only|ammunition|craft|spacecraft|computer|str|dex|end|int|edu|soc"
    r"|deck|deckplan|plan|legend|key|upper|middle|lower|main|top|bottom|section|square|level"
    r"|hatch|hatche|ladder|door|iri|valve|lift|up|down|air|lock|airlock|raft|fresher|chair|bed"
    r"|wall|internal|workstation|crate|machinery|bridge|stateroom|common|area|cargo|bay|hold|crane"
    r"|low|berth|turret|ship.s locker|item|component|detail|option|category|name"
    r"|bulkhead|grav|symbol|variant|design|note|quirk|feature"
    r"|to|the|and|or|more)s?|\w?\d\w*|\w|x+)\b[\W_]*+|[\W_]++)++",
    re.IGNORECASE,
)
_PADDING = " -–—(,|"
_LABEL = r"(?P<label>CLASS/TYPE|TYPE|CLASS) ?:"
_LABELLED_CLASS = re.compile(rf"\b{_LABEL}(?P<value>.*)", re.IGNORECASE)
_TYPE_CODE = re.compile(r"\w{1,3}\b|\S*\d")
# A class with no label, at the end of a title or on the line below it.
_UNLABELLED_CLASS = re.compile(
    r"(?:^|(?<=[\t(])|(?<= )(?=[A-Z ]+$))(?:(?P<label>type)[ -](?=\w{1,3}\)?$)|(?=small craft$))"
    r"(?P<value>.+)|^(?P<name>[\w’'-]+(?: [\w’'-]+)?)-class$",
    re.IGNORECASE,
)
# The column headings of a table, and other text that may follow a name on its line.
_TITLE_SUFFIX = re.compile(r"(?:\s(?:Tons|Price|Cost|\(MCr\)|\(cont[\w.']*\)))+$", re.IGNORECASE)


class Title(NamedTuple):
    """A possible name of a ship, and the `indexes` of its lines.

    Attributes:
        line_count: The number of lines that were joined to give `name`.
        has_label: TYPE: or CLASS: follows the name, which occurs only in a ship's title.
        is_emphasized: The title is a heading, in bold or in capitals.
    """

    name: str
    ship_class: str
    indexes: range
    line_count: int = 1
    has_label: bool = False
    is_emphasized: bool = True

    @property
    def words(self) -> set[str]:
        return find_words(f"{self.name} {self.ship_class}") - {"class"}


def find_titles(lines: Sequence[SourceLine], start: int, stop: int) -> Iterator[Title]:
    """Yield the titles in `lines[start:stop]`."""
    index = start
    while index < stop:
        end = index + 1
        if _is_emphasized(lines[index]):
            while end < stop and _continues_title(lines[end - 1], lines[end]):
                end += 1
            title = _read_title(lines, range(index, end), stop)
            # A longer run of capitals is a list.
            if title.line_count <= _MAX_LINE_COUNT and _is_name(title.name):
                yield title
            end = title.indexes.stop
        elif _is_plain_title(lines, index, stop):
            yield _read_title(lines, range(index, end), stop)._replace(is_emphasized=False)
        index = end


def parse_title(text: str) -> Title | None:
    """Return the title that `text`, a part of one line, holds."""
    name, designation = _split_line(text)
    return Title(name, _format_class(designation), range(0)) if _is_name(name) else None


def parse_class(text: str) -> str:
    """Return the class in a line such as `CLASS: PETREL`, or else ""."""
    return _format_class(_LABELLED_CLASS.match(text))


def is_crew_heading(lines: Sequence[SourceLine], index: int) -> bool:
    return 0 <= index < len(lines) and lines[index].text.rstrip(":").casefold() == "crew"


def _is_name(text: str) -> bool:
    # Two capitals alone are a type code, and a line that starts with a number is a key entry.
    is_code = len(text) <= 2 or re.search(r"(?:^|\s)\d+\.\s?[A-Z]", text)
    return not is_code and is_title(text) and not _PAGE_WORDS.fullmatch(text)


def _split_line(text: str) -> tuple[str, re.Match[str] | None]:
    """Return the name that starts `text`, and the match of any class after it."""
    text = _TITLE_SUFFIX.sub("", text[:_MAX_LINE_LENGTH])
    designation = _LABELLED_CLASS.search(text) or _UNLABELLED_CLASS.search(text)
    if designation and designation.groupdict().get("name"):
        designation = None
    name = text[: designation.start()] if designation else text
    return name.partition("\t")[0].strip(_PADDING), designation


def _is_emphasized(line: SourceLine) -> bool:
    # A name has at least three characters. This rejects prose before the slower patterns run.
    if not line.heading_level and any(map(str.islower, line.text.lstrip(_PADDING)[:3])):
        return False
    name, _ = _split_line(line.text)
    is_table_row = line.text.count("\t") > 1 and not line.heading_level
    return not is_table_row and (bool(line.heading_level) or name.isupper()) and _is_name(name)


def _is_plain_title(lines: Sequence[SourceLine], index: int, stop: int) -> bool:
    """Return whether a line in ordinary case stands alone above a description or the table."""
    line = lines[index]
    if not line.starts_block or "\t" in line.text or not _is_name(_split_line(line.text)[0]):
        return False
    if is_crew_heading(lines, index - 1):
        return False
    following = lines[index + 1 : min(index + 4, stop)]
    is_above_text = any(is_prose(other.text) for other in following)
    return len(following) < 2 or is_above_text or is_crew_heading(lines, index + 1)


def _continues_title(previous: SourceLine, line: SourceLine) -> bool:
    is_bold = line.heading_level == BOLD_HEADING_LEVEL
    return (
        previous.heading_level == line.heading_level
        and (bool(line.heading_level) or not line.starts_block)
        and (is_bold or (previous.text + line.text).isupper())
        and previous.text not in line.text
        and is_title(previous.text)
        and _is_emphasized(line)
    )


def _read_title(lines: Sequence[SourceLine], indexes: range, stop: int) -> Title:
    """Return the title at `indexes`, with the class on its last line or on the next two."""
    texts = [lines[index].text for index in indexes]
    following = [line.text for line in lines[indexes.stop : min(indexes.stop + 2, stop)]]
    name, designation = _split_line(texts[-1])
    names, end = [*texts[:-1], name], indexes.stop
    ship_class = _format_class(designation)
    has_label = bool(_LABELLED_CLASS.search(texts[-1]))
    for offset, text in enumerate([] if designation else following):
        label = _LABELLED_CLASS.match(text)
        if label and (not offset or not label["value"]):
            # A PDF often puts the value before its label: on the line above, or in the next cell.
            value = label["value"] or (following[0] if offset else texts[-1].partition("\t")[2])
            if not value and len(names) > 1:
                value = names.pop()
            ship_class, has_label, end = _format_class(label, value), True, end + offset + 1
            break
        if not offset and (subtitle := _UNLABELLED_CLASS.match(text)):
            ship_class, end = _format_class(subtitle), end + 1
            break
    return Title(join_lines(names), ship_class, range(indexes.start, end), len(names), has_label)


def _format_class(designation: re.Match[str] | None, value: str = "") -> str:
    if not designation:
        return ""
    value = value or designation["value"] or (designation.groupdict().get("name") or "").title()
    value = join_lines([value]).strip(" -–—")
    if value.count(")") > value.count("("):
        value = value.removesuffix(")")
    if value in ("", "N/A"):
        return ""
    is_code = (designation["label"] or "").casefold() == "type" and _TYPE_CODE.match(value)
    return f"Type {value}" if is_code else value
