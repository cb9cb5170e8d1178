"""Cell values from selected sheets of an XLSX file, within the file size limit.

openpyxl opens every sheet of a workbook, and the sheets that Bogey generates can exceed the limit.
It is therefore given a copy of the archive that holds only the sheet to be read.
"""

import posixpath
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from typing import Any, BinaryIO, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from generator.catalog.raw_catalog import InvalidCell
from generator.catalog.readers.decoding import FILE_SIZE_ERROR, MAX_FILE_SIZE
from generator.catalog.readers.table_reader import MAX_COLUMN_COUNT, Row, has_value
from generator.errors import UserError

_MAX_ROW_COUNT = 2**20
_RELATIONSHIP_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_MERGED_RANGE = re.compile(rb"""<(?:\w{1,9}:)?mergeCell\s{1,9}ref=["']([A-Z\d:]{1,21})["']""")


class SheetInfo(NamedTuple):
    title: str
    is_visible: bool
    # The name of its XML part in the archive.
    part_name: str


@contextmanager
def _report_corruption() -> Iterator[None]:
    """Convert the errors of zipfile, the XML parser and openpyxl, which share no base class."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UserError:
        raise
    except Exception as error:
        raise UserError("is not a workbook that can be opened. Save it again as .xlsx.") from error


class XlsxPackage:
    """An XLSX archive in `stream`. `sheets` lists its worksheets in order."""

    def __init__(self, stream: BinaryIO) -> None:
        self._unzipped_size = 0
        # The parts that openpyxl needs in order to read any sheet.
        self._shared_parts: dict[str, bytes] = {}
        with _report_corruption():
            self._archive = ZipFile(stream)
            self.sheets = self._read_index()

    def is_within_size_limit(self, sheet: SheetInfo) -> bool:
        """Return whether `sheet` can be read in addition to the parts that were read so far."""
        with _report_corruption():
            size = self._archive.getinfo(sheet.part_name).file_size
        return self._unzipped_size + size <= MAX_FILE_SIZE

    def read_rows(self, sheet: SheetInfo) -> Iterator[Row]:
        """Return the rows of `sheet`. A merged cell's value is repeated across its range."""
        with _report_corruption():
            xml = self._read_part(sheet.part_name)
            merged_ranges = [CellRange(ref.decode()) for ref in _MERGED_RANGE.findall(xml)]
        with ZipFile(archive := BytesIO(), "w") as copy:
            for name, data in (self._shared_parts | {sheet.part_name: xml}).items():
                copy.writestr(name, data)
        return _expand_merged_cells(_read_values(archive), merged_ranges)

    def _read_index(self) -> list[SheetInfo]:
        self._read_shared_part("[Content_Types].xml")
        (workbook_name,) = self._read_relationships("", "officeDocument").values()
        for name in self._read_relationships(workbook_name, "sharedStrings", "styles").values():
            if name in self._archive.namelist():
                self._read_shared_part(name)
        workbook = self._read_shared_part(workbook_name)
        # Defined names refer to sheets by index, and the copy lacks all sheets but one.
        for defined_names in workbook.findall("{*}definedNames"):
            workbook.remove(defined_names)
        self._shared_parts[workbook_name] = ElementTree.tostring(workbook)
        worksheets = self._read_relationships(workbook_name, "worksheet")
        return [
            SheetInfo(sheet.attrib["name"], sheet.get("state", "visible") == "visible", part_name)
            for sheet in workbook.iterfind("{*}sheets/{*}sheet")
            if (part_name := worksheets.get(sheet.get(_RELATIONSHIP_ID, "")))
        ]

    def _read_relationships(self, source_name: str, *types: str) -> dict[str, str]:
        """Return the names of the parts of these `types` that `source_name` refers to, by ID."""
        directory, file_name = posixpath.split(source_name)
        root = self._read_shared_part(posixpath.join(directory, "_rels", f"{file_name}.rels"))
        return {
            item.attrib["Id"]: posixpath.normpath(
                posixpath.join("/", directory, item.attrib["Target"])
            ).lstrip("/")
            for item in root
            if posixpath.basename(item.attrib["Type"]) in types
        }

    def _read_shared_part(self, name: str) -> ElementTree.Element:
        if name not in self._shared_parts:
            self._shared_parts[name] = self._read_part(name)
        return ElementTree.fromstring(self._shared_parts[name])

    def _read_part(self, name: str) -> bytes:
        self._unzipped_size += self._archive.getinfo(name).file_size
        if self._unzipped_size > MAX_FILE_SIZE:
            raise UserError(f"once unzipped, it {FILE_SIZE_ERROR}")
        return self._archive.read(name)


def _read_values(archive: BytesIO) -> Iterator[Row]:
    """Yield the rows of the only sheet in `archive`, with stored results in place of formulas."""
    stored_rows = _read_cells(archive, stored_results=True)
    last_stored_number = 0
    for number, cells in enumerate(_read_cells(archive, stored_results=False), 1):
        results = cells
        if any(cell.data_type == "f" for cell in cells):
            results = next(islice(stored_rows, number - last_stored_number - 1, None))
            last_stored_number = number
        yield Row(number, list(map(_get_cell_value, cells, results, strict=True)))


def _read_cells(archive: BytesIO, *, stored_results: bool) -> Iterator[Sequence[Any]]:
    with _report_corruption():
        workbook = load_workbook(
            archive, read_only=True, data_only=stored_results, keep_links=False
        )
        sheet: Any = workbook.worksheets[0]
        # Some programs write wrong dimensions.
        sheet.reset_dimensions()
        rows = islice(sheet.iter_rows(), _MAX_ROW_COUNT)
    while True:
        with _report_corruption():
            cells = next(rows, None)
        if cells is None:
            return
        # One value beyond the limit is enough for the row to be refused.
        beyond = (cell for cell in cells[MAX_COLUMN_COUNT:] if cell.value is not None)
        yield [*cells[:MAX_COLUMN_COUNT], *islice(beyond, 1)]


def _get_cell_value(cell: Any, result: Any) -> object:
    value = result.value
    if cell.data_type == "f" and result.data_type == "e":
        return InvalidCell(f"is a formula that gives {value}. Correct it, or type the value.")
    if cell.data_type == "f" and value is None and result.data_type == "n":
        return InvalidCell(
            "is a formula with no stored result. Open the workbook in a spreadsheet program and"
            " save it, or type the value."
        )
    if isinstance(value, date | time | timedelta):
        return InvalidCell(
            f"was turned into a date or time ({value}). Format the cell as Text and type it again."
        )
    if isinstance(value, str):
        # openpyxl does not decode the escapes for a carriage return and for an underscore.
        return value.replace("_x000D_", "\r").replace("_x005F_", "_")
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _expand_merged_cells(rows: Iterator[Row], merged_ranges: list[CellRange]) -> Iterator[Row]:
    """Yield `rows`, with the value of each of `merged_ranges` copied into the non-empty ones."""
    pending = sorted(merged_ranges, key=lambda merged: merged.min_row, reverse=True)
    # For each column index: the last row number, the columns and the value of its merged range.
    covered: dict[int, tuple[int, range, object]] = {}
    for number, cells, _ in rows:
        values, spans = dict(enumerate(cells)), {}
        while pending and pending[-1].min_row <= number:
            merged = pending.pop()
            span = range(merged.min_col - 1, min(merged.max_col, MAX_COLUMN_COUNT))
            covered |= dict.fromkeys(span, (merged.max_row, span, values.get(span.start)))
        if any(map(has_value, cells)):
            for index, (last_number, span, value) in covered.items():
                if number <= last_number:
                    values[index], spans[span.start] = value, span
        expanded = [values.get(index) for index in range(max(values, default=-1) + 1)]
        yield Row(number, expanded, list(spans.values()))
