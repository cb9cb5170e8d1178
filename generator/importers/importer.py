"""The import pipeline: sources to candidates, and candidates to items. It opens no file."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from generator.catalog.raw_catalog import MAX_SHIP_COUNT, SHIP_COUNT_ERROR
from generator.catalog.readers.decoding import read_stream
from generator.errors import Diagnostic, UserError, ValidationError, collect_errors
from generator.importers.candidate import ImportCandidate
from generator.importers.dispatch import NO_SHIPS_ERROR, parse_candidates
from generator.importers.foundry.leveldb import reject_leveldb_files
from generator.importers.result import ImportItem, ImportResult

_MAX_SOURCE_TEXT_LENGTH = 8000


class ImportSource(NamedTuple):
    """Pasted text or the bytes of a file, and the `name` that locates its diagnostics."""

    name: str
    content: str | bytes


def import_sources(sources: Iterable[ImportSource], game: str | None = None) -> ImportResult:
    """Return the ships in `sources`, whose names `assign_names` then makes unique.

    If `game` is set, a ship of any other game is rejected.

    Raises:
        ValidationError: If `sources` hold more ships than a catalog can.
    """
    result = ImportResult()
    for source in sources:
        with collect_errors(result.errors, source.name):
            result.items += _import_source(source, game, result)
        if len(result.items) > MAX_SHIP_COUNT:
            message = f"the import {SHIP_COUNT_ERROR} Nothing was written."
            raise ValidationError([Diagnostic(message, source.name)])
    return result


def _import_source(
    source: ImportSource, game: str | None, result: ImportResult
) -> list[ImportItem]:
    """Return the items of `source`, up to one past the limit. Add its warnings to `result`."""
    reject_leveldb_files([source.name])
    text = source.content
    if isinstance(text, bytes):
        text = read_stream(io.BytesIO(text), source.name, result.warnings)
    candidates = []
    for candidate in parse_candidates(text, game):
        if candidate.schema or candidate.errors:
            candidates.append(candidate)
        else:
            result.warnings += candidate.locate_diagnostics(source.name)
        if len(result.items) + len(candidates) > MAX_SHIP_COUNT:
            break
    if not candidates:
        raise UserError(NO_SHIPS_ERROR)
    candidates.sort(key=lambda candidate: candidate.line_number)
    lines = io.StringIO(text, newline=None).readlines()
    return [_create_item(candidate, source.name, lines, game) for candidate in candidates]


def _create_item(
    candidate: ImportCandidate, file_name: str, lines: list[str], game: str | None
) -> ImportItem:
    if game and candidate.schema and candidate.schema.game != game:
        message = f"is a {candidate.schema.game} ship, and is not converted to {game}."
        candidate.errors = [Diagnostic(message)]
    ship = candidate.build_ship()
    diagnostics = tuple(candidate.locate_diagnostics(file_name))
    numbers = candidate.line_number, *candidate.source_line_numbers
    source_text = candidate.source_text or "".join(
        line[:_MAX_SOURCE_TEXT_LENGTH] for line in lines[min(numbers) - 1 : max(numbers)]
    )
    return ImportItem(
        file_name,
        candidate.line_number,
        candidate.label,
        source_text[:_MAX_SOURCE_TEXT_LENGTH].rstrip(),
        ship,
        warnings=diagnostics if ship else (),
        errors=() if ship else diagnostics,
    )
