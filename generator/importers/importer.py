"""The import pipeline: files to candidates, and candidates to ships and diagnostics."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from generator.catalog.raw_catalog import MAX_SHIP_COUNT, SHIP_COUNT_ERROR
from generator.catalog.readers.decoding import read_stream, read_text
from generator.catalog.serialization import SerializedShip
from generator.errors import Diagnostic, UserError, ValidationError, collect_errors
from generator.formula.expression import Value
from generator.games.ship import Ship
from generator.importers.candidate import ImportCandidate
from generator.importers.dispatch import NO_SHIPS_ERROR, parse_candidates
from generator.importers.foundry.leveldb import reject_leveldb_pack
from generator.importers.unique_names import UniqueNameAllocator
from generator.messages import format_count, quote_value


@dataclass
class ImportResult:
    ships: list[SerializedShip] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    rejected_count: int = 0

    def format_summary(self) -> str:
        rejected = f"; {self.rejected_count:,} could not be read" if self.rejected_count else ""
        return f"Imported {format_count(len(self.ships), 'ship')}{rejected}."


def import_files(paths: Iterable[Path], game: str | None = None) -> ImportResult:
    """Import the ships in `paths`, where `-` is standard input.

    If `game` is set, a ship of any other game is rejected.
    """
    result = ImportResult()
    located_candidates = list(_read_candidates(paths, game, result))
    allocator = UniqueNameAllocator(candidate for _, candidate in located_candidates)
    for file_name, candidate in located_candidates:
        if game and candidate.schema and candidate.schema.game != game:
            message = f"is a {candidate.schema.game} ship, and is not converted to {game}."
            candidate.errors = [Diagnostic(message)]
        if ship := candidate.build_ship():
            name = allocator.allocate_name(ship)
            if name != ship.name:
                message = f"is taken already, so this ship is renamed {quote_value(name)}."
                candidate.add_warning(message, "name")
            result.ships.append(_serialize_explicit_values(ship) | {"name": name})
        diagnostics = result.errors if candidate.errors else result.warnings
        diagnostics += candidate.locate_diagnostics(file_name)
        result.rejected_count += bool(candidate.errors)
    return result


def _read_candidates(
    paths: Iterable[Path], game: str | None, result: ImportResult
) -> Iterator[tuple[str, ImportCandidate]]:
    """Yield each candidate with its file name. Add the diagnostics of whole files to `result`."""
    ship_count = 0
    for path in dict.fromkeys(paths):
        file_name = "stdin" if str(path) == "-" else str(path)
        candidates: list[ImportCandidate] = []
        previous_count = ship_count
        with collect_errors(result.errors, file_name):
            for candidate in parse_candidates(_read_source(path, result.warnings), game):
                candidates.append(candidate)
                ship_count += bool(candidate.schema or candidate.errors)
                if ship_count > MAX_SHIP_COUNT:
                    break
            if ship_count == previous_count:
                raise UserError(NO_SHIPS_ERROR)
        if ship_count > MAX_SHIP_COUNT:
            message = f"the import {SHIP_COUNT_ERROR} Nothing was written."
            raise ValidationError([Diagnostic(message, file_name)])
        candidates.sort(key=lambda candidate: candidate.line_number)
        yield from ((file_name, candidate) for candidate in candidates)


def _read_source(path: Path, warnings: list[Diagnostic]) -> str:
    if str(path) == "-":
        return read_stream(sys.stdin.buffer, "stdin", warnings)
    reject_leveldb_pack(path)
    return read_text(path, warnings)


def _serialize_explicit_values(ship: Ship) -> dict[str, Value]:
    """Omit the defaults, so that handouts can still mark those values as assumed."""
    defaults = ship.schema.fields.keys() - ship.explicit_values.keys()
    return {name: value for name, value in ship.serialize_fields().items() if name not in defaults}
