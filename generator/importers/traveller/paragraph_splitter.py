"""Detection of the paragraphs that describe a ship, each with its heading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.formula.normalization import normalize_text
from generator.importers.text_normalization import SourceLine
from generator.importers.titles import is_title

# The tons may hold letters that a scanner confused with digits.
OPENING_PHRASE = re.compile(
    r"(?:Using|Based\son|Built\son)\s(?:an?|the)\s?(?:[A-Za-z][\w-]{0,20},?\s){0,3}?"
    r"(?:(?P<tons>[\dlI][\dlIO,.]{0,12}(?:\s\d{3})?)\W{0,2}(?i:d?tons?),?"
    r"|[Tt]ype[-\s](?P<hull>\d{3,4}))\s(?:[\w-]{1,20},?\s){0,3}?[Hh]ull"
)
COMPUTER_MENTION = re.compile(r"computer,?\s?model|model\W?\d\S{0,4}\scomputer", re.IGNORECASE)
POWER_PLANT_MENTION = re.compile(r"power[\s-]?plant", re.IGNORECASE)
_PRICE = re.compile(r"costs\sM?Cr")
# How the books start the sentences that follow the one about the computer.
_LATER_SENTENCE = re.compile(
    r"(?:(?:The|This) (?:ship|craft|vessel) (?:is equipped|has|requires)|The hull is"
    r"|There (?:is|are)|Cargo capacity|Special features|Installed on)\b"
)
# Traveller5 puts a Quick Ship Profile between the heading and the paragraph.
_QUICK_SHIP_PROFILE = re.compile(r"\s?\bQSP:?\s[\w-]{1,20}\.?$")
_MAX_PARAGRAPH_LENGTH = 20_000
_MAX_BLOCK_COUNT = 200


@dataclass
class Paragraph:
    """The text of a ship.

    Attributes:
        headings: The heading, or "", and then any title on the line directly above that.
        line_numbers: The source lines of `raw_text`.
        has_page_break: `raw_text` continues after a blank line that follows a complete sentence.
        is_double_spaced: `raw_text` has a blank line within a sentence.
    """

    headings: list[str]
    line_numbers: list[int]
    raw_text: str
    block_count: int = 1
    has_page_break: bool = False
    is_double_spaced: bool = False

    @property
    def text(self) -> str:
        return normalize_text(self.raw_text)

    def try_append(self, text: str, line_numbers: list[int]) -> bool:
        """Append the block `text` if it continues the paragraph, whose price comes last."""
        is_too_long = len(self.raw_text) > _MAX_PARAGRAPH_LENGTH
        if is_too_long or self.block_count == _MAX_BLOCK_COUNT or _PRICE.search(self.raw_text):
            return False
        if not self.raw_text.endswith((".", ".)")):
            self.is_double_spaced = True
        elif self._can_continue_after_sentence(text):
            self.has_page_break = True
        else:
            return False
        self.raw_text += f"\n{text}"
        self.block_count += 1
        self.line_numbers += line_numbers
        return True

    def _can_continue_after_sentence(self, text: str) -> bool:
        if is_title(text):
            return False
        if not COMPUTER_MENTION.search(self.raw_text):
            return True
        is_expected = self.is_double_spaced or _PRICE.search(text) or _LATER_SENTENCE.match(text)
        return bool(is_expected) and not COMPUTER_MENTION.search(text)


def split_paragraphs(lines: Sequence[SourceLine]) -> Iterator[Paragraph]:
    current: Paragraph | None = None
    headings = [""]
    for block_lines, text in _split_blocks(lines):
        line_numbers = [line.number for line in block_lines]
        has_opening = bool(OPENING_PHRASE.match(text))
        is_separate = has_opening or block_lines[0].follows_table
        if is_separate or not (current and current.try_append(text, line_numbers)):
            if current:
                # With no blank line between two ships, the first includes the second's heading.
                current.raw_text = current.raw_text.rstrip(": ").removesuffix(headings[0])
                yield current
            current = None
            if has_opening:
                current = Paragraph(headings, line_numbers, text)
            elif COMPUTER_MENTION.search(text) and POWER_PLANT_MENTION.search(text):
                first_line = re.split(r"[:\n]", text, maxsplit=1)[0]
                own_headings = [first_line] if is_title(first_line) else headings
                current = Paragraph(own_headings, line_numbers, text)
        if text := _QUICK_SHIP_PROFILE.sub("", text):
            headings = _find_trailing_titles(text)
    if current:
        yield current


def _split_blocks(lines: Sequence[SourceLine]) -> Iterator[tuple[Sequence[SourceLine], str]]:
    """Yield the lines and the text of each part, split at blank lines and opening phrases."""
    start_indexes = [index for index, line in enumerate(lines) if line.starts_block]
    for index, end_index in pairwise([*start_indexes, len(lines)]):
        text = "\n".join(line.text for line in lines[index:end_index])
        offsets = (opening.start() for opening in OPENING_PHRASE.finditer(text))
        for start, end in pairwise([0, *offsets, len(text)]):
            if part := text[start:end].strip():
                yield lines[index : index + part.count("\n") + 1], part
            index += text.count("\n", start, end)


def _find_trailing_titles(text: str) -> list[str]:
    """Return the title that ends `text`, or "", and then any title on the line above it."""
    *preceding, last_line = text.rsplit("\n", 2)
    # The last sentence of one ship may share its line with the heading of the next.
    title = re.split(r"(?<=[a-z\d]{3}\.) ", last_line)[-1].rstrip(": ").removeprefix("Name: ")
    is_valid = is_title(re.sub(r":(?= \D)", "", title))
    return [title, *filter(is_title, preceding[-1:])] if is_valid else [""]
