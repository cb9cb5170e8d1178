"""Catalogs as CSV or TSV."""

import csv
import io
from collections.abc import Iterator

from generator.catalog.raw_catalog import RawCatalog
from generator.catalog.readers.table_reader import (
    MAX_TITLE_ROW_COUNT,
    NO_HEADER_ERROR,
    Row,
    read_table,
    score_header,
)
from generator.errors import Diagnostic, UserError, ValidationError

_DELIMITERS = ",;\t|"
# Bounds on the text that is searched for the header row, in characters.
_MAX_SAMPLE_LENGTH, _MAX_SAMPLE_LINE_LENGTH = 500_000, 10_000
# Appended as the last line. An unclosed quote makes it part of the preceding cell.
_SENTINEL = "\0"


def read_catalog(text: str, file_name: str) -> RawCatalog:
    """Return the ships in `text`. `file_name` is used in locations."""
    if not text.strip():
        return RawCatalog()
    delimiter = _detect_delimiter(text)
    rows = _read_rows(text, delimiter, file_name)
    catalog = read_table(rows, lambda line_number, _: f"{file_name}:{line_number}")
    if catalog is None:
        raise UserError(NO_HEADER_ERROR)
    # With an extra cell, the cells before it may have shifted into the wrong columns.
    message = f'has more cells than headings. Put quotes round text that has "{delimiter}".'
    catalog.errors += [
        Diagnostic(message, ship.location)
        for ship in catalog.ships
        if "" in ship.fields and "" not in (ship.headings or ())
    ]
    return catalog


def _detect_delimiter(text: str) -> str:
    """Return the delimiter that splits one of the first lines into the most field names."""
    lines = [
        line[:_MAX_SAMPLE_LINE_LENGTH]
        for line in text[:_MAX_SAMPLE_LENGTH].splitlines()
        if line.strip(_DELIMITERS + " ")
    ][:MAX_TITLE_ROW_COUNT]

    def score_delimiter(delimiter: str) -> int:
        rows = ([cell.strip(' "') for cell in line.split(delimiter)] for line in lines)
        return max(map(score_header, rows), default=0)

    return max(_DELIMITERS, key=score_delimiter)


def _read_rows(text: str, delimiter: str, file_name: str) -> Iterator[Row]:
    stream = io.StringIO(f"{text}\n{_SENTINEL}", newline=None)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True)
    line_number = 1
    message = "has a quote that is never closed."
    try:
        for cells in reader:
            if cells == [_SENTINEL]:
                return
            if cells and cells[-1].endswith(f"\n{_SENTINEL}"):
                break
            yield Row(line_number, cells)
            line_number = reader.line_num + 1
    except csv.Error:
        message = (
            f"has a cell longer than the limit of {csv.field_size_limit():,} characters, or a"
            " quote that is never closed."
        )
    raise ValidationError([Diagnostic(message, f"{file_name}:{line_number}")])
