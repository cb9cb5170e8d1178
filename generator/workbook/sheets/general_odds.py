"""The General odds sheet: the grids that the GM screen abridges, fixed at build time."""

import re

from openpyxl import Workbook

from generator.model.query import create_query
from generator.presentation.cells import Cell, OddsCell
from generator.presentation.tables import Table
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.spec import WorkbookSpec
from generator.workbook.styles import get_chance_format
from generator.workbook.text_size import LINE_HEIGHT, estimate_heading_width, estimate_text_width

_FIRST_TABLE_ROW = 4
_MIN_COLUMN_WIDTH = 7
_NUMBER = re.compile(r"[+−]?\d+(\.\d+)?")


def write_general_odds_sheet(workbook: Workbook, spec: WorkbookSpec) -> None:
    """Write the ruleset's general tables one below another. With none, there is no sheet."""
    tables = spec.ruleset.build_general_tables(create_query(spec.ruleset, rules=spec.rules))
    if not tables:
        return
    sheet = SheetWriter(workbook, "General odds")
    sheet.write_title(
        "General odds", "Fixed at build time: these tables do not follow changes to House rules."
    )
    row = _FIRST_TABLE_ROW
    for table in tables:
        row = _write_table(sheet, row, table) + 2
    labels = (_get_text(cells[0]) for table in tables for cells in (table.header, *table.rows))
    headings = (_get_text(heading) for table in tables for heading in table.header[1:])
    width = max(estimate_heading_width(headings), _MIN_COLUMN_WIDTH)
    column_count = max(len(table.header) for table in tables)
    sheet.set_column_widths(estimate_text_width(labels) + 2, *[width] * (column_count - 1))


def _write_table(sheet: SheetWriter, first_row: int, table: Table) -> int:
    """Write `table`, which has no groups or spans, and return the number of its last row."""
    title = ": ".join(filter(None, (table.title, table.hint)))
    sheet.write_cell(first_row, 1, title, "table title")
    corner, *headings = map(_get_text, table.header)
    sheet.write_cell(first_row + 1, 1, corner, "heading")
    sheet.write_row(first_row + 1, 2, headings, "column heading")
    line_count = max(len(heading.split()) for heading in headings)
    sheet.set_row_height(first_row + 1, 2 + LINE_HEIGHT * line_count)
    for row, (label, *cells) in enumerate(table.rows, first_row + 2):
        sheet.write_cell(row, 1, _get_text(label), "label")
        for column, cell in enumerate(cells, 2):
            _write_value(sheet, row, column, cell)
    return first_row + 1 + len(table.rows)


def _write_value(sheet: SheetWriter, row: int, column: int, cell: Cell) -> None:
    """Write `cell`. A chance or numeric text becomes a number, which users' formulas can read."""
    if isinstance(cell, OddsCell):
        written = sheet.write_cell(row, column, cell.chance, "step value")
        written.number_format = get_chance_format(cell.chance)
    else:
        text = _get_text(cell)
        value = float(text.replace("−", "-")) if _NUMBER.fullmatch(text) else text
        sheet.write_cell(row, column, value, "step value")


def _get_text(cell: Cell) -> str:
    match cell:
        case str():
            return cell
        case OddsCell():
            return cell.throw
    return cell.text
