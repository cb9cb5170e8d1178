"""Catalogs as Excel workbooks: a user's own, or one that Bogey generated."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from openpyxl.utils import get_column_letter

from generator.catalog.raw_catalog import RawCatalog, RawSetting, RawValue
from generator.catalog.readers.table_reader import (
    MAX_TITLE_ROW_COUNT,
    NO_HEADER_ERROR,
    CellLocator,
    Row,
    has_value,
    read_table,
)
from generator.catalog.readers.xlsx_package import SheetInfo, XlsxPackage
from generator.errors import Diagnostic, UserError
from generator.formula.normalization import normalize_key
from generator.resources import SHEET_TITLES

_SHIPS, _HOUSE_RULES = "ships", "houserules"
_MAX_SETTING_ROW_COUNT = 1000


def read_catalog(path: Path) -> RawCatalog:
    """Return the ships and house rules in the workbook at `path`.

    A sheet named Ships is read if there is one, and otherwise every visible sheet that has a
    header row. Any other sheet that holds a table is named in a warning.
    """
    try:
        stream = path.open("rb")
    except OSError as error:
        raise UserError(f"cannot be read: {error.strerror}.") from None
    with stream:
        return _read_sheets(XlsxPackage(stream), str(path))


def _read_sheets(package: XlsxPackage, file_name: str) -> RawCatalog:
    sheets = _exclude_generated_sheets(package.sheets)
    has_ships_sheet = any(normalize_key(sheet.title) == _SHIPS for sheet in sheets)
    catalog, has_header = RawCatalog(), False
    skipped: dict[SheetInfo, str] = {}
    for sheet in sheets:
        locate_cell = partial(_format_location, file_name, sheet.title)
        if normalize_key(sheet.title) == _HOUSE_RULES:
            if (settings := _read_settings(package.read_rows(sheet), locate_cell)) is None:
                skipped[sheet] = "it needs the headings Ruleset, Setting and Value"
            catalog.settings += settings or ()
        elif has_ships_sheet and normalize_key(sheet.title) != _SHIPS:
            skipped[sheet] = "ships are read only from the sheet named Ships"
        elif not has_ships_sheet and not sheet.is_visible:
            skipped[sheet] = "it is hidden"
        elif (ships := read_table(package.read_rows(sheet), locate_cell)) is None:
            skipped[sheet] = 'it has no row of headings with "name" and a field'
        else:
            catalog.add_contents(ships)
            has_header = True
    if not has_header:
        raise UserError(NO_HEADER_ERROR)
    catalog.warnings += [
        Diagnostic(f"this sheet is not read, because {reason}.", f"{file_name}:{sheet.title}")
        for sheet, reason in skipped.items()
        if normalize_key(sheet.title) == _HOUSE_RULES or _may_hold_table(package, sheet)
    ]
    return catalog


def _exclude_generated_sheets(sheets: list[SheetInfo]) -> list[SheetInfo]:
    """Return `sheets`, without those that Bogey generated and that hold no catalog data."""
    if not {"Lists", "Checks"} <= {sheet.title for sheet in sheets}:
        return sheets
    return [
        sheet
        for sheet in sheets
        if sheet.title not in SHEET_TITLES or normalize_key(sheet.title) in (_SHIPS, _HOUSE_RULES)
    ]


def _may_hold_table(package: XlsxPackage, sheet: SheetInfo) -> bool:
    if not package.is_within_size_limit(sheet):
        return True
    rows = (row for row in package.read_rows(sheet) if row.count_values())
    return any(row.count_values() > 1 for row in islice(rows, MAX_TITLE_ROW_COUNT))


def _format_location(file_name: str, title: str, row_number: int, column_index: int) -> str:
    return f"{file_name}:{title}!{get_column_letter(column_index + 1)}{row_number}"


def _read_settings(rows: Iterator[Row], locate_cell: CellLocator) -> list[RawSetting] | None:
    """Return the non-default settings in `rows`, or None if `rows` has no header."""
    rows = (row for row in rows if row.count_values())
    for header in islice(rows, MAX_TITLE_ROW_COUNT):
        columns = {normalize_key(cell): index for index, cell in enumerate(header.cells)}
        if {"ruleset", "value"} <= columns.keys() and columns.keys() & {"key", "setting"}:
            break
    else:
        return None
    settings = []
    for row_count, (row_number, cells, _) in enumerate(rows):
        if row_count >= _MAX_SETTING_ROW_COUNT:
            raise UserError(
                f"House rules has more than {_MAX_SETTING_ROW_COUNT:,} rows, the limit."
            )
        row = {
            heading: cells[index]
            for heading, index in columns.items()
            if index < len(cells) and has_value(cells[index])
        }
        # A generated sheet lists every setting, so a default value there is not the user's choice.
        # Its section heading is merged across the columns, and so equals the default too.
        if "value" in row and row["value"] != row.get("default"):
            ruleset = str(row["ruleset"]) if "ruleset" in row else None
            value = RawValue(row["value"], locate_cell(row_number, columns["value"]))
            settings.append(RawSetting(ruleset, str(row.get("key", row.get("setting", ""))), value))
    return settings
