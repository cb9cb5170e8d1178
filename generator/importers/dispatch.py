"""Selection of the parsers for a text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from generator.importers.candidate import ImportCandidate
from generator.importers.completeness import report_unread_ships
from generator.importers.d6.parser import parse_stat_blocks
from generator.importers.foundry.actors import parse_actors
from generator.importers.foundry.json_reader import is_json
from generator.importers.text_normalization import SourceLine, exclude_lines, split_lines
from generator.importers.traveller.high_guard import parse_profiles
from generator.importers.traveller.paragraph_parser import parse_paragraphs
from generator.importers.traveller.sheet_parser import parse_sheets
from generator.importers.traveller.unsupported_tables import (
    merge_description,
    report_unsupported_tables,
)

NO_SHIPS_ERROR = (
    "holds no ship that Bogey can import. It reads D6 stat blocks, Mongoose 2e sheets, Book 2 and"
    " Cepheus paragraphs, High Guard profiles, and Foundry actors of OpenD6 Space, mgt2e and"
    " twodsix."
)


def parse_candidates(text: str, game: str | None) -> Iterator[ImportCandidate]:
    """Yield the candidates in `text`, which may mix the text formats.

    `game` selects the schema for the formats that fit two games.
    """
    text = text.removeprefix("\ufeff")
    if is_json(text):
        yield from parse_actors(text, game)
        return
    lines = split_lines(text)
    read_line_numbers: set[int] = set()
    for candidate in _parse_lines(lines, game):
        read_line_numbers.update([candidate.line_number], candidate.source_line_numbers)
        yield candidate
    yield from report_unread_ships(lines, read_line_numbers)


def _parse_lines(lines: list[SourceLine], game: str | None) -> Iterator[ImportCandidate]:
    line_count = len(lines)
    # Table rows resemble the other formats, so each table is hidden from the later parsers.
    sheets, lines = _extract_tables(parse_sheets(lines), lines)
    tables, lines = _extract_tables(report_unsupported_tables(lines), lines)
    yield from sheets
    yield from parse_stat_blocks(lines)
    for paragraph in parse_paragraphs(lines, game, has_tables=len(lines) < line_count):
        index = bisect_left(tables, paragraph.line_number, key=lambda table: table.line_number) - 1
        if index >= 0 and merge_description(tables[index], paragraph):
            paragraph.source_line_numbers += tables.pop(index).source_line_numbers
        yield paragraph
    yield from tables
    yield from parse_profiles(lines)


def _extract_tables(
    tables: Iterable[tuple[ImportCandidate, list[int]]], lines: list[SourceLine]
) -> tuple[list[ImportCandidate], list[SourceLine]]:
    """Return the candidates of `tables`, and `lines` without the indexes that they consume."""
    candidates, consumed_indexes = [], set()
    for candidate, indexes in tables:
        candidates.append(candidate)
        consumed_indexes.update(indexes)
    return candidates, exclude_lines(lines, consumed_indexes)
