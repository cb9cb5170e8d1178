"""Conversion of copied text to numbered plain lines, once for every text format."""

import io
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.errors import UserError
from generator.importers.markup import BOLD_HEADING_LEVEL, convert_line, remove_hidden_text

_MAX_LINE_COUNT = 400_000
_INVISIBLE_CHARACTERS = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# The second halves of compounds, before which a hyphen is part of the spelling.
_COMPOUND_SUFFIX = r"(?:class|wing|type|series|scale|range|d?tons?)\b"
# The position of a hyphen that only splits a word between two lines.
_WORD_BREAK = re.compile(rf"(?<=[a-z]{{2}})[-\x02](?!{_COMPOUND_SUFFIX})(?=[a-z]{{2}})")
# Some PDF viewers copy a hyphen at the end of a line as U+0002, and omit the line break.
_HYPHEN_VARIANTS = re.compile(
    rf"[\u2010\u2011]|(?<=\w)(?:·(?=\w)|\u00ad(?=[ \t]*+[\r\n]|\d|{_COMPOUND_SUFFIX}))"
)
_LABEL_PREFIX = re.compile(r"[A-Z][\w ]{0,30}:")
# The two sides of a line break inside a value such as 45/2D+1.
_SPLIT_VALUE = re.compile(r"\d ?[Dd]6?(?:\n\+(?: ?\d(?![\dDd])|$)| ?\+\n\d)|\d(?:\n/| ?/\n[+\d])")
_CONTEXT_LENGTH = 40


class SourceLine(NamedTuple):
    """A non-empty line without markup. Tabs separate the cells of a table row.

    Attributes:
        number: The 1-based line of the file on which `text` starts.
        starts_block: True for the first line, a heading, and a line after a blank line or a rule.
        heading_level: 1 to 6 for a heading, 7 for a line in bold, and otherwise 0.
        follows_table: True after an excluded table, so that `text` continues no earlier line.
    """

    number: int
    text: str
    starts_block: bool
    heading_level: int = 0
    follows_table: bool = False


def remove_invisible_characters(text: str) -> str:
    return _INVISIBLE_CHARACTERS.sub("", text)


def split_lines(text: str) -> list[SourceLine]:
    """Return the lines of `text`. Lines that split a word or a value are joined."""
    text = remove_invisible_characters(_HYPHEN_VARIANTS.sub("-", text))
    text = re.sub(r"\w?\w\x02\w{0,8}", _resolve_control_hyphen, text)
    groups: list[tuple[SourceLine, list[str]]] = []
    for line in _convert_lines(remove_hidden_text(text)):
        if groups and (ending := _join_ending(groups[-1][1][-1], line)) is not None:
            # The last part keeps enough context for the next line to be tested against it.
            groups[-1][1][-1:] = ending[:-_CONTEXT_LENGTH], ending[-_CONTEXT_LENGTH:] + line.text
        else:
            groups.append((line, [line.text]))
    return [line._replace(text="".join(parts)) if parts[1:] else line for line, parts in groups]


def exclude_lines(lines: Sequence[SourceLine], indexes: Container[int]) -> list[SourceLine]:
    """Return `lines` without those at `indexes`. The line after each gap starts a block."""
    return [
        line._replace(starts_block=True, follows_table=True) if index - 1 in indexes else line
        for index, line in enumerate(lines)
        if index not in indexes
    ]


def join_lines(texts: Iterable[str]) -> str:
    """Return `texts` as one line with single spaces."""
    return " ".join(" ".join(texts).split())


def _resolve_control_hyphen(match: re.Match[str]) -> str:
    """Remove the U+0002 in `match` if it splits a word, or else replace it with a hyphen."""
    is_word_break = _WORD_BREAK.search(match[0])
    return match[0].replace("\x02", "" if is_word_break else "-")


def _convert_lines(text: str) -> Iterator[SourceLine]:
    starts_block, line_count = True, 0
    for number, raw in enumerate(io.StringIO(text, newline=None), 1):
        segments = convert_line(raw.rstrip()) if raw.strip() else []
        line_count += len(segments) or 1
        if line_count > _MAX_LINE_COUNT:
            raise UserError(f"has more than {_MAX_LINE_COUNT:,} lines, which is the limit.")
        for plain_text, level in segments:
            if plain_text:
                is_heading = 0 < level < BOLD_HEADING_LEVEL
                yield SourceLine(number, plain_text, starts_block or is_heading, level)
                starts_block = False
        if not any(plain_text for plain_text, _ in segments):
            starts_block = True


def _join_ending(previous: str, line: SourceLine) -> str | None:
    """Return `previous` as it stands before `line` in one line, or None if they are separate."""
    tail, head = previous[-_CONTEXT_LENGTH:], line.text[:_CONTEXT_LENGTH]
    if line.heading_level:
        return None
    if tail.endswith("-") and tail[-2:-1].isalnum() and head[0].isalnum():
        if _WORD_BREAK.match(tail + head, len(tail) - 1):
            return previous[:-1]
        return None if line.starts_block or _LABEL_PREFIX.match(head) else previous
    if head[0] == "(" and not line.starts_block:
        return f"{previous} "
    return previous if _SPLIT_VALUE.search(f"{tail[-5:]}\n{head[:5]}") else None
