"""A sheet with a row for each ship under a row of field names, which reads back as a catalog."""

from collections.abc import Sequence
from itertools import zip_longest

from openpyxl import Workbook

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.expression import Value
from generator.formula.field_types import Enumeration, Numeric, Text
from generator.formula.fields import Field
from generator.formula.formatting import format_title
from generator.games.ship import Ship, ShipSchema
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.text_size import estimate_heading_width, estimate_text_width

SPARE_ROW_COUNT = 50
_SPARE_COLUMN_COUNT = 10
_MIN_TEXT_LENGTH, _MAX_COLUMN_WIDTH = 24, 50


def list_rule_columns(schema: type[ShipSchema]) -> list[Field]:
    """Return the name, and then the game's own fields, which are all that a rule can read."""
    names = (name for name in schema.fields if name not in ShipSchema.fields)
    return [schema.fields[name] for name in ("name", *names)]


def list_columns(schema: type[ShipSchema], *, include_private: bool) -> list[Field]:
    """Return `list_rule_columns`, and then the other fields. `like` is already resolved."""
    others = (schema.fields[name] for name in ShipSchema.fields if name not in ("name", "like"))
    fields = (*list_rule_columns(schema), *others)
    return [field for field in fields if include_private or not field.is_private]


def get_cell_value(ship: Ship, field: Field) -> Value:
    """Return `field` of `ship`, or None for an assumed default, which is never written out."""
    value: Value = (ship.explicit_values if field.is_assumed else ship.values).get(field.name)
    return value


class ShipsSheet:
    """The editable sheet `title`, with a column for each of `fields`."""

    def __init__(
        self,
        workbook: Workbook,
        title: str,
        fields: Sequence[Field],
        game: str,
        ships: Sequence[Ship],
        lists: ListsSheet,
        spare_row_count: int = SPARE_ROW_COUNT,
    ) -> None:
        self.title, self.fields = title, fields
        self._sheet = sheet = SheetWriter(workbook, title)
        self.row_count = len(ships) + spare_row_count
        self._rows = range(2, 2 + self.row_count)
        inputs = InputCellWriter(sheet, lists)
        for column, field in enumerate(fields, 1):
            self._write_column(inputs, column, field, ships)
        game_column = len(fields) + 1
        sheet.write_cell(1, game_column, "Game", "heading")
        for row in self._rows:
            sheet.write_cell(row, game_column, game, "hint")
        sheet.set_column_widths(12, first_column=game_column)
        sheet.set_row_height(1, 32)
        sheet.freeze_panes(1, 1)
        sheet.paginate_rows(len(ships) + 1, 1)
        # Only the name and the game's own fields are printed.
        printed_count = 1 + sum(field.name not in ShipSchema.fields for field in fields)
        sheet.add_print_area(range(1, len(ships) + 2), printed_count)
        # These ranges include the header row and one row past the end, so that a spreadsheet
        # program extends them wherever a row is inserted.
        column_count = game_column + _SPARE_COLUMN_COUNT
        self._table = sheet.format_address(1, 1, self.row_count + 2, column_count)
        self._header = sheet.format_address(1, 1, 1, column_count)
        self.name_prefix = title.lower().replace(" ", "_")
        self.name_column = sheet.define_name(f"{self.name_prefix}_names", 1, 1, self.row_count + 2)
        self.names = f"OFFSET({self.name_column},1,0,ROWS({self.name_column})-2,1)"

    def emit_column_number(self, field: Field) -> str:
        """Return a formula for the column number of `field`, which follows its heading."""
        return f"MATCH({emit_literal(format_title(field.name))},{self._header},0)"

    def emit_value(self, position: str, field: Field) -> str:
        """Return a formula for `field` of the ship at the formula `position` in `names`."""
        return f"INDEX({self._table},{position}+1,{self.emit_column_number(field)})"

    def _write_column(
        self, inputs: InputCellWriter, column: int, field: Field, ships: Sequence[Ship]
    ) -> None:
        values = [get_cell_value(ship, field) for ship in ships]
        heading = format_title(field.name)
        self._sheet.write_cell(1, column, heading, "heading")
        inputs.add_validation(self._rows, column, field)
        for row, value in zip_longest(self._rows, values):
            inputs.write_value(row, column, field, value)
        width = _estimate_column_width(field, heading, values)
        self._sheet.set_column_widths(min(width, _MAX_COLUMN_WIDTH), first_column=column)


def _estimate_column_width(field: Field, heading: str, values: Sequence[Value]) -> float:
    """Return a width for `heading`, for `values`, and for others that a user may type."""
    texts = [str(value or "") for value in values]
    match field.type:
        case Enumeration(options=options):
            texts += options
        case Numeric(maximum=maximum):
            texts.append(str(maximum))
        case Text():
            texts.append(" " * _MIN_TEXT_LENGTH)
    return 2 + max(estimate_text_width(texts), estimate_heading_width([heading]))
