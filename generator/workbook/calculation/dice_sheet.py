"""The hidden Dice sheet: the exact distributions that the formulas look up."""

from itertools import product

from openpyxl import Workbook

from generator.formula.backends.spreadsheet import DiceRange
from generator.formula.dice import DiceTable
from generator.workbook.sheet_writer import SheetWriter

# Formulas read past the end of a table and must find empty cells there.
_ROWS_PER_TABLE = 1000


class DiceSheet:
    def __init__(self, workbook: Workbook) -> None:
        self._sheet = SheetWriter(workbook, "Dice", is_hidden=True)
        self._ranges: dict[DiceTable, DiceRange] = {}

    def resolve_table(self, table: DiceTable) -> DiceRange:
        """Return the range of `table`, which is written on first use."""
        if table not in self._ranges:
            self._ranges[table] = self._write_table(table, 3 + _ROWS_PER_TABLE * len(self._ranges))
        return self._ranges[table]

    def _write_table(self, table: DiceTable, first_row: int) -> DiceRange:
        sheet = self._sheet
        columns = {keys: table.compute_column(*keys) for keys in product(*table.axes)}
        row_count = max(map(len, columns.values()))
        sheet.write_cell(first_row - 2, 1, table.name, "title")
        for index in range(row_count):
            sheet.write_cell(first_row + index, 1, index)
        for column, (keys, values) in enumerate(columns.items(), 2):
            sheet.write_cell(first_row - 1, column, ", ".join(map(str, keys)), "column heading")
            for row, value in enumerate(values, first_row):
                sheet.worksheet.cell(row, column, value)
        return DiceRange(sheet.format_address(first_row, 2), row_count)
