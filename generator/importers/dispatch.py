"""Selection of the parsers for a text."""

from collections.abc import Iterator

from generator.importers.candidate import ImportCandidate
from generator.importers.d6.parser import parse_stat_blocks
from generator.importers.foundry.actors import parse_actors
from generator.importers.foundry.json_reader import is_json
from generator.importers.text_normalization import exclude_lines, split_lines
from generator.importers.traveller.high_guard import parse_profiles
from generator.importers.traveller.paragraph_parser import parse_paragraphs
from generator.importers.traveller.sheet_parser import parse_sheets
from generator.importers.traveller.unsupported_tables import report_unsupported_tables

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
    line_count = len(lines)
    # Table rows resemble the other formats, so each table is hidden from the later parsers.
    for parse_tables in (parse_sheets, report_unsupported_tables):
        consumed_indexes: set[int] = set()
        for candidate, indexes in parse_tables(lines):
            consumed_indexes.update(indexes)
            yield candidate
        lines = exclude_lines(lines, consumed_indexes)
    yield from parse_stat_blocks(lines)
    yield from parse_paragraphs(lines, game, has_tables=len(lines) < line_count)
    yield from parse_profiles(lines)
