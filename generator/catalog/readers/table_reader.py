"""Ships as rows under a header row, from any tabular format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.catalog.raw_catalog import (
    MAX_SHIP_COUNT,
    SHIP_COUNT_ERROR,
    RawCatalog,
    RawShip,
    RawValue,
)
from generator.errors import Diagnostic, UserError, ValidationError
from generator.formula.normalization import normalize_key, normalize_text
from generator.games import GAMES
from generator.messages import abbreviate_value, quote_value

# Returns the location of a cell, given its row number and its column index.
type CellLocator = Callable[[int, int], str]

MAX_COLUMN_COUNT = 200
# The number of non-empty rows that are searched for the header.
MAX_TITLE_ROW_COUNT = 50
NO_HEADER_ERROR = 'has no row of headings. It needs "name" and the fields, as "computer" or "scan".'
_MAX_HEADING_LENGTH = 40
_MAX_ROW_COUNT = 10 * MAX_SHIP_COUNT
_NAME_HEADINGS = ("name", "shipname", "ship", "vessel")


class Row(NamedTuple):
    number: int
    cells: Sequence[object]
    # The column indexes of each merged cell that covers this row.
    merged_spans: Sequence[range] = ()

    def count_values(self) -> int:
        """Return the number of distinct values, so that a merged title counts once."""
        return len(set(filter(has_value, self.cells)))


def has_value(cell: object) -> bool:
    """Return whether `cell` holds anything but whitespace and invisible characters."""
    return cell is not None and (
        not isinstance(cell, str) or bool(normalize_text(cell[:50]) or cell[50:])
    )


def score_header(cells: Sequence[object]) -> int:
    """Return the number of `cells` that name a field, or 0 if none is the name column."""
    headings = [
        cell
        for cell in cells[:MAX_COLUMN_COUNT]
        if isinstance(cell, str) and len(cell) < _MAX_HEADING_LENGTH
    ]
    if not any(normalize_key(heading) in _NAME_HEADINGS for heading in headings):
        return 0
    return 1 + sum(normalize_key(heading) != "name" and _is_field(heading) for heading in headings)


def read_table(rows: Iterable[Row], locate_cell: CellLocator) -> RawCatalog | None:
    """Return the ships under the first header row, or None if `rows` has no header."""
    non_empty_rows = (row for row in rows if any(map(has_value, row.cells)))
    warnings: list[Diagnostic] = []
    for row in islice(non_empty_rows, MAX_TITLE_ROW_COUNT):
        if score_header(row.cells) > 1:
            catalog = _read_ships(row, non_empty_rows, locate_cell)
            catalog.warnings[:0] = warnings
            return catalog
        if row.count_values() > 1:
            message = "this row is above the headings, so it is not read as a ship."
            warnings.append(Diagnostic(message, locate_cell(row.number, 0)))
    return None


def _read_ships(header: Row, rows: Iterator[Row], locate_cell: CellLocator) -> RawCatalog:
    keys = _get_column_keys(header.cells)
    headings = {key: locate_cell(header.number, index) for index, key in enumerate(keys)}
    field_keys = {key for key in keys if _is_field(key) and normalize_key(key) != "game"}
    catalog = RawCatalog()
    # The first discarded cell of each column that has no heading.
    unlabelled: dict[int, Diagnostic] = {}
    for row_count, (row_number, cells, merged_spans) in enumerate(rows):
        if row_count > _MAX_ROW_COUNT or len(catalog.ships) > MAX_SHIP_COUNT:
            raise UserError(SHIP_COUNT_ERROR)
        if cells == header.cells:
            continue
        if any(map(has_value, cells[MAX_COLUMN_COUNT:])):
            message = f"has a value beyond column {MAX_COLUMN_COUNT}, which is the limit."
            raise ValidationError([Diagnostic(message, locate_cell(row_number, 0))])
        merge_errors = [
            Diagnostic(error, locate_cell(row_number, span.start))
            for span in merged_spans
            if has_value(cells[span.start]) and (error := _validate_merged_span(keys, span))
        ]
        if merge_errors:
            catalog.errors += merge_errors
            continue
        fields = {}
        for index, cell in enumerate(cells[:MAX_COLUMN_COUNT]):
            if not has_value(cell):
                continue
            location = locate_cell(row_number, index)
            key = keys[index] if index < len(keys) else ""
            fields[key] = RawValue(cell, location)
            if not key.strip() and index not in unlabelled:
                message = f"{quote_value(cell)} has no heading, so its column is left out."
                unlabelled[index] = Diagnostic(message, location)
        if field_keys.isdisjoint(fields):
            catalog.warnings += [
                Diagnostic(
                    "is in a row with no ship, so it is left out.",
                    location,
                    field=abbreviate_value(key),
                )
                for key, (_, location) in fields.items()
                if key.strip() and normalize_key(key) != "game"
            ]
        else:
            catalog.ships.append(RawShip(fields, locate_cell(row_number, 0), headings=headings))
    catalog.warnings += unlabelled.values()
    return catalog


def _validate_merged_span(keys: Sequence[str], span: range) -> str | None:
    """Return an error if a cell merged over `span` would give a field another column's value."""
    first, *others = [key.strip() for key in keys[span.start : span.stop]] or [""]
    other = next((key for key in others if key and normalize_key(key) != normalize_key(first)), "")
    if not other or not any(map(_is_field, (first, *others))):
        return None
    headings = [quote_value(key) if key else "a column with no heading" for key in (first, other)]
    return f"is merged across {' and '.join(headings)}. Unmerge it, and give each its own value."


def _is_field(heading: str) -> bool:
    return normalize_key(heading) == "game" or any(
        schema.resolve_field_name(heading) for schema in GAMES.values()
    )


def _get_column_keys(cells: Sequence[object]) -> list[str]:
    keys = [normalize_text(cell) if has_value(cell) else "" for cell in cells[:MAX_COLUMN_COUNT]]
    normalized = list(map(normalize_key, keys))
    keys[next(normalized.index(name) for name in _NAME_HEADINGS if name in normalized)] = "name"
    # Trailing spaces make repeated headings distinct, so that their cells can be compared.
    return [key + " " * keys[:index].count(key) for index, key in enumerate(keys)]
