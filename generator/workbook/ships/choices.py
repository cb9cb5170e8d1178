"""The hidden Ship names sheet, which keeps each dropdown's names in one range with no gaps."""

from typing import NamedTuple

from openpyxl import Workbook

from generator.workbook.calculation.text_formulas import escape_wildcards
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.ships.bundled_sheet import BundledShipsSheet
from generator.workbook.ships.ships_sheet import ShipsSheet

# How many rows a user can insert on a sheet of ships before its last ones leave the dropdown.
_MAX_INSERTED_ROW_COUNT = 50
_FIRST_ROW = 3


class ShipChoices(NamedTuple):
    """The ships that an input cell can name. One of `own` hides a bundled one of the same name."""

    own: ShipsSheet
    bundled: BundledShipsSheet | None
    # The formula for the list of a data validation.
    dropdown: str


class ShipNamesSheet:
    def __init__(self, workbook: Workbook) -> None:
        self._sheet = SheetWriter(workbook, "Ship names", is_hidden=True)
        self._next_column = 1

    def add_choices(self, own: ShipsSheet, bundled: BundledShipsSheet | None = None) -> ShipChoices:
        """Write two columns: a running count of the rows that hold a choice, and those choices."""
        sheet, count_column, name_column = self._sheet, self._next_column, self._next_column + 1
        self._next_column += 2
        own_count = own.row_count + _MAX_INSERTED_ROW_COUNT
        conditions = [_emit_own_condition(own, position) for position in range(1, own_count + 1)]
        if bundled:
            conditions += _emit_bundled_conditions(own, bundled)
        counts = sheet.format_address(_FIRST_ROW - 1, count_column, len(conditions) + 1)
        total = sheet.format_address(_FIRST_ROW + len(conditions) - 1, count_column)
        sheet.write_row(1, count_column, ("Count", own.title), "heading")
        sheet.write_cell(_FIRST_ROW - 1, count_column, 0)
        for index, condition in enumerate(conditions):
            row = _FIRST_ROW + index
            previous = format_coordinate(row - 1, count_column)
            sheet.write_cell(row, count_column, Formula(f"{previous}+IF({condition},1,0)"))
            # A binary search finds the last count of `index`. The choice is in the next row.
            position = f"MATCH({index},{counts},1)"
            name = f"INDEX({own.name_column},{position}+1)"
            if bundled:
                bundled_name = f"INDEX({bundled.names},{position}-{own_count})"
                name = f"IF({position}>{own_count},{bundled_name},{name})"
            sheet.write_cell(row, name_column, Formula(f'IF({total}>{index},{name}&"","")'))
        prefix = own.title.lower()
        address = sheet.format_address(_FIRST_ROW, name_column, len(conditions))
        names = sheet.define_name(f"{prefix}_choices", address)
        name_count = sheet.define_name(f"{prefix}_choice_count", total)
        return ShipChoices(own, bundled, f"OFFSET({names},0,0,MAX({name_count},1),1)")


def _emit_own_condition(own: ShipsSheet, position: int) -> str:
    """Return a formula for whether `own` has a name at `position`.

    formualizer cannot store a result that contains an escape sequence, so such a name is left out.
    """
    name = f'INDEX({own.name_column},{position + 1})&""'
    is_name = f'AND(TRIM({name})<>"",NOT(ISNUMBER(SEARCH("_x????_",{name}))))'
    return f"IFERROR(IF(ROWS({own.name_column})>{position + 1},{is_name},FALSE),FALSE)"


def _emit_bundled_conditions(own: ShipsSheet, bundled: BundledShipsSheet) -> list[str]:
    """Return a formula for each bundled ship, for whether `own` lacks its name."""
    names = (f"INDEX({bundled.names},{index + 1})" for index in range(bundled.row_count))
    return [f"NOT(ISNUMBER(MATCH({escape_wildcards(name)},{own.name_column},0)))" for name in names]
