"""The hidden Bundled ships sheet, which the catalog reader skips."""

from collections.abc import Sequence

from openpyxl import Workbook

from generator.formula.fields import Field
from generator.formula.formatting import format_title
from generator.games.ship import Ship
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.ships.ships_sheet import get_cell_value


class BundledShipsSheet:
    """A row for each of `ships`, and a column for each of `fields`, of which the name is first."""

    def __init__(self, workbook: Workbook, fields: Sequence[Field], ships: Sequence[Ship]) -> None:
        self._sheet = sheet = SheetWriter(workbook, "Bundled ships", is_hidden=True)
        self._fields, self.row_count = fields, len(ships)
        sheet.write_row(1, 1, (format_title(field.name) for field in fields), "heading")
        for row, ship in enumerate(ships, 2):
            values = (field.type.serialize_value(get_cell_value(ship, field)) for field in fields)
            sheet.write_row(row, 1, values)
        self.names = self._format_column(fields[0])

    def emit_value(self, position: str, field: Field) -> str:
        """Return a formula for `field` of the ship at the formula `position` in `names`."""
        return f"INDEX({self._format_column(field)},{position})"

    def _format_column(self, field: Field) -> str:
        return self._sheet.format_address(2, self._fields.index(field) + 1, self.row_count)
