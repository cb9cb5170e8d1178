"""Recognition of the lines that can be a ship's name."""

import re
from collections.abc import Sequence

from generator.games.ship import MAX_NAME_LENGTH
from generator.importers.text_normalization import SourceLine

_MAX_WORD_COUNT = 14
_MAX_LOWERCASE_WORD_COUNT = 4
_SENTENCE_END = re.compile(r"(?<!Inc)(?<!Ltd)(?<!Co)(?<!Corp)(?<!\.[A-Z])[.!?,;]\)?$")
_FUNCTION_WORD = re.compile(
    r"(?<!\S)(?:is|are|was|were|be|has|have|had|can|will|may|to|that|this|these|which|when|it|its"
    r"|they|their|but|not|as|by|from|(?:the|an?|of|and|or|in|on|for|with)$)(?!\S)"
)
_PARENTHESIS = re.compile(r"\([^()]*\)")
# Headings of the parts of a page, and captions that books print around a ship's table.
_SECTION_HEADING = re.compile(
    r"(?:(?:basic |ship |game )*(?:description|capsule|characteristics|stat(?:istic)?s|notes?)"
    r"|specifications|history|background|overview|sources?|code|quote|legend|key|crew|hull|sensors"
    r"|weapons|(?:running|maintenance|purchase) costs?|power(?: requirements)?|requirements|costs?"
    r"|maintenance|purchase|(?:(?:\w+ )?deck(?: plans?| \w{1,2})? ?)+|type \w{1,2}|page \d+"
    r"|batteries\b.*|M?Cr ?\d.*|TL ?\d+|hull points\b.*)",
    re.IGNORECASE,
)
# The column headings of a table, which may follow the name on its line.
_COLUMN_HEADINGS = re.compile(r"(?:\s(?:Tons|Price|Cost|\(MCr\)))+$", re.IGNORECASE)
_DESIGNATION = re.compile(r"\b(TYPE|CLASS|CLASS/TYPE) ?:(.*)", re.IGNORECASE)


def is_prose(text: str) -> bool:
    """Return whether the words of `text` are those of a sentence."""
    text = _PARENTHESIS.sub("", text)
    words = text.split()
    return (
        len(words) > _MAX_WORD_COUNT
        or sum(word.islower() for word in words) > _MAX_LOWERCASE_WORD_COUNT
        or bool(_FUNCTION_WORD.search(text))
    )


def is_title(text: str) -> bool:
    """Return whether `text` can be a name: it is no label, table row, section heading or prose."""
    if not 0 < len(text) <= MAX_NAME_LENGTH or text[0].islower():
        return False
    if re.search(r"[\t:=]", text) or not re.search(r"[^\W\d]", text):
        return False
    if text.count("(") != text.count(")"):
        return False
    return not (_SENTENCE_END.search(text) or _SECTION_HEADING.fullmatch(text) or is_prose(text))


def split_designation(heading: str) -> tuple[str, str]:
    """Split a heading such as `SCOUT TYPE: S` into its name and its class, which may be empty."""
    heading = _COLUMN_HEADINGS.sub("", heading[: 2 * MAX_NAME_LENGTH])
    name, *designation = _DESIGNATION.split(heading, maxsplit=1)
    name = name.strip(" \t-–—(,|")
    if not designation or (value := designation[1].strip(" \t-–—)")) in ("", "N/A"):
        return name, ""
    return name, f"Type {value}" if designation[0].casefold() == "type" else value


def find_heading(lines: Sequence[SourceLine], start: int, stop: int) -> range:
    """Return the indexes of the last heading or title in capitals in `lines[start:stop]`.

    A heading in capitals may be wrapped over several lines. The range is empty if there is none.
    """
    for last in reversed(range(start, stop)):
        if _is_heading(lines[last]):
            first = last
            while first > start and _continues_heading(lines[first - 1], lines[first]):
                first -= 1
            return range(first, last + 1)
    return range(stop, stop)


def _is_heading(line: SourceLine) -> bool:
    if not (line.heading_level or line.text.isupper() or _DESIGNATION.search(line.text)):
        return False
    name, _ = split_designation(line.text)
    # Two capitals alone are a type code, and a line that starts with a number is a key entry.
    is_code = len(name) <= 2 or re.match(r"\d+\. ", name)
    return not is_code and (bool(line.heading_level) or name.isupper()) and is_title(name)


def _continues_heading(previous: SourceLine, line: SourceLine) -> bool:
    return (
        previous.heading_level == line.heading_level
        and (bool(line.heading_level) or not line.starts_block)
        and (previous.text + line.text).isupper()
        and previous.text not in line.text
        and is_title(previous.text)
        and _is_heading(previous)
    )
