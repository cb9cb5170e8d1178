"""Conversion of stat blocks to import candidates."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.games.d6 import MODES, D6ShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.block_splitter import split_blocks
from generator.importers.d6.countermeasures import read_countermeasures
from generator.importers.d6.crew import read_crew_skills
from generator.importers.d6.line_parser import (
    HEADER_LABELS,
    KNOWN_LABELS,
    NAME_LABELS,
    parse_stat_lines,
)
from generator.importers.d6.sensors import read_modes
from generator.importers.d6.stat_block import SCALE_PATTERN, StatBlock
from generator.importers.letter_case import convert_capitals
from generator.importers.text_normalization import SourceLine, join_lines
from generator.importers.titles import find_words, is_prose, is_title
from generator.messages import quote_value

_SCALE_SUFFIX = re.compile(r"(?<=\w)(?:[ -](?:ships?|scale|ship scale)|(?<=er)s)$", re.IGNORECASE)
# A line that starts with one of these is a label without its colon, and not part of a name.
_LABEL_WORDS = (KNOWN_LABELS | HEADER_LABELS) - {"space", "class", *NAME_LABELS}


def parse_stat_blocks(lines: Sequence[SourceLine]) -> Iterator[ImportCandidate]:
    for block in split_blocks(list(parse_stat_lines(lines))):
        if block.is_d6 and not block.is_character:
            yield _parse_block(block)


def _parse_block(block: StatBlock) -> ImportCandidate:
    candidate = ImportCandidate(D6ShipSchema, block.lines[0].source.number)
    candidate.source_line_numbers = block.list_line_numbers()
    _read_name(block, candidate)
    _warn_inner_title(block, candidate)
    _read_scale(block, candidate)
    read_modes(block, candidate)
    read_countermeasures(block, candidate)
    read_crew_skills(block, candidate)
    if indexes := block.find_indexes("space"):
        speeds = " or ".join(dict.fromkeys(map(block.get_value, indexes)))
        candidate.set_printed_field("space", speeds, block.lines[indexes[0]].source.number)
    return candidate


def _read_name(block: StatBlock, candidate: ImportCandidate) -> None:
    titles = [title.value for title in block.titles]
    indexes = (index for label in NAME_LABELS for index in block.find_indexes(label))
    if (index := next(filter(block.get_value, indexes), None)) is not None:
        name, line_number = block.get_value(index), block.lines[index].source.number
        if continuation := join_lines(block.get_continuation(index)):
            is_wrapped = _is_name_continuation(continuation)
            name = f"{name} {continuation}" if is_wrapped else name
            assumption = "is taken to continue" if is_wrapped else "is taken not to continue"
            candidate.add_warning(
                f"{assumption} with {quote_value(continuation)}.", "name", line_number
            )
        # Most titles are a short form of the labelled name, and start with one of its words.
        rivals = [title for title in titles[:1] if find_words(title.split()[0]) - find_words(name)]
        candidate.set_name(name, line_number, *rivals)
    elif titles:
        candidate.line_number = block.titles[0].source.number
        candidate.set_name(convert_capitals(titles[0]), None, *titles[1:2])
        if not (block.titles[0].source.starts_block or block.titles[0].source.heading_level):
            candidate.warn_guessed_name("it is not set apart as a title")
    else:
        candidate.add_error("has no name. Put one after Name:, Craft: or Model:.")


def _is_name_continuation(text: str) -> bool:
    is_label = text.split()[0].casefold() in _LABEL_WORDS
    # A number alone is a page number.
    return not (is_label or text.isdigit() or text.endswith(".") or is_prose(text))


def _warn_inner_title(block: StatBlock, candidate: ImportCandidate) -> None:
    """Warn of a title between the name and the modes: a page header, or another ship's name."""
    header = takewhile(lambda line: line.label not in ("weapons", *MODES), block.lines)
    for index, line in enumerate(header):
        is_separate = line.source.starts_block and not block.is_wrapped_value(index)
        if is_separate and not line.label and is_title(line.value):
            message = (
                f"{quote_value(line.value)} is taken as part of this ship. If it starts another,"
                " put Name: before it."
            )
            candidate.add_warning(message, line_number=line.source.number)
            return


def _read_scale(block: StatBlock, candidate: ImportCandidate) -> None:
    if (index := block.find_unique_index("scale", candidate)) is None:
        candidate.assume_default("scale")
        return
    value = block.get_value(index)
    scale, _, comment = value.partition("(")
    # "Capital (due to power output)" is one scale; "Capital (starfighter for targeting)" is two.
    if SCALE_PATTERN.search(comment) or not scale:
        scale = value
    scale = _SCALE_SUFFIX.sub("", scale.rstrip(" .,;"))
    candidate.set_field("scale", scale or value, block.lines[index].source.number)
