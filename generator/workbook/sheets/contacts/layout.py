"""The positions, headings and sizes of the parts of Contacts.

From the top: the conditions, the ships with their results, the other operators, and the extra
inputs and notes of a scene.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from generator.formula.field_types import Enumeration
from generator.formula.fields import Field
from generator.presentation.ruleset import Ruleset
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.sheets.contacts.fields import CONTACT_COUNT, ContactFields
from generator.workbook.text_size import (
    INDENT_WIDTH,
    LINE_HEIGHT,
    SHEET_WIDTH,
    count_lines,
    count_throw_lines,
    estimate_heading_width,
    estimate_text_width,
)

_CONDITION_HEADER_ROW, FIRST_CONDITION_ROW, HEADER_ROW, OUR_ROW = 3, 4, 7, 8
# A contact has a row of inputs, and then a row of results for each direction.
_ROWS_PER_CONTACT = 3
CONTACT_ROWS = range(
    OUR_ROW + 1, OUR_ROW + 1 + _ROWS_PER_CONTACT * CONTACT_COUNT, _ROWS_PER_CONTACT
)
# The operator of our ship, and then that of each contact.
OPERATOR_ROWS = range(CONTACT_ROWS.stop + 1, CONTACT_ROWS.stop + 2 + CONTACT_COUNT)
LABEL_COLUMN, PERCENT_COLUMN, SHIP_COLUMN, FIRST_FIELD_COLUMN = range(1, 5)
LABEL_COLUMNS = range(LABEL_COLUMN, SHIP_COLUMN)

_LABEL_WIDTH, _PERCENT_WIDTH, _MIN_SHIP_WIDTH, _MAX_SHIP_WIDTH = 10.5, 7, 20, 26
_MIN_LAST_WIDTH, _MAX_FIELD_PADDING = 0.1, 3
_HEADING_MARGIN = 0.5
_INPUT_ROW_HEIGHT = 14.5


class ContactsLayout:
    def __init__(self, ruleset: Ruleset, fields: ContactFields) -> None:
        self._ruleset, self._fields = ruleset, fields
        self.field_columns = _number_columns(fields.columns, FIRST_FIELD_COLUMN)
        self.condition_columns = _number_columns(fields.conditions, SHIP_COLUMN)
        self.operator_columns = _number_columns(fields.operator, SHIP_COLUMN)
        self._widths = self._compute_column_widths()
        # This column takes up the width that the inputs leave. Two hidden ones follow it.
        self.last_column = len(self._widths)
        self.chance_column, self.error_column = self.last_column + 1, self.last_column + 2

    def write_frame(self, sheet: SheetWriter) -> None:
        """Write the headings, and set the sizes of the rows and columns."""
        if self.condition_columns:
            sheet.write_merged(_CONDITION_HEADER_ROW, LABEL_COLUMNS, "Applies to", "heading")
            self._write_header(sheet, _CONDITION_HEADER_ROW, self.condition_columns)
        outcome = self._ruleset.encounter.main_outcome
        ship_heading = f"Ship\n(below: {outcome.label.lower()})"
        sheet.write_row(HEADER_ROW, LABEL_COLUMN, (None, "Chance", ship_heading), "column heading")
        self._write_header(sheet, HEADER_ROW, self.field_columns)
        sheet.write_cell(HEADER_ROW, self.last_column, None, "heading")
        header_row = OPERATOR_ROWS.start - 1
        sheet.write_merged(header_row, LABEL_COLUMNS, "Another operator (optional)", "heading")
        self._write_header(sheet, header_row, self.operator_columns)
        sheet.set_column_widths(*self._widths, 0, 0)
        # The throw sets the height. The tests check that every note fits too.
        throw_width = self._widths[SHIP_COLUMN - 1] - INDENT_WIDTH
        line_count = count_throw_lines(self._ruleset, outcome.throw, throw_width)
        result_height = 1 + LINE_HEIGHT * line_count
        for row in range(FIRST_CONDITION_ROW, CONTACT_ROWS.stop):
            is_result = row > OUR_ROW and row not in CONTACT_ROWS
            if row != HEADER_ROW:
                sheet.set_row_height(row, result_height if is_result else _INPUT_ROW_HEIGHT)
        sheet.freeze_panes(HEADER_ROW)
        sheet.add_print_area(range(1, CONTACT_ROWS.stop), self.last_column)
        sheet.paginate_rows(CONTACT_ROWS.stop - 1, HEADER_ROW)

    def _write_header(self, sheet: SheetWriter, row: int, columns: Mapping[Field, int]) -> None:
        for field, column in columns.items():
            sheet.write_cell(row, column, field.label, "column heading")
        line_counts = (
            count_lines(field.label, self._widths[column - 1] - _HEADING_MARGIN, is_bold=True)
            for field, column in columns.items()
        )
        sheet.set_row_height(row, 1 + LINE_HEIGHT * max(2, *line_counts))

    def _compute_column_widths(self) -> list[float]:
        fields = self._fields
        # A column after the ship's can hold a contact's field, a condition and an operator's score.
        widths = [
            max(_estimate_field_width(field) for field in column if field)
            for column in zip_longest(fields.columns, fields.conditions[1:], fields.operator[1:])
        ]
        available = SHEET_WIDTH - _LABEL_WIDTH - _PERCENT_WIDTH - _MIN_LAST_WIDTH - sum(widths)
        ship_width = min(max(available - len(widths), _MIN_SHIP_WIDTH), _MAX_SHIP_WIDTH)
        padding = min((available - ship_width) / len(widths), _MAX_FIELD_PADDING)
        widths = [_LABEL_WIDTH, _PERCENT_WIDTH, ship_width, *(width + padding for width in widths)]
        return [*widths, SHEET_WIDTH - sum(widths)]


def _number_columns(fields: Sequence[Field], first_column: int) -> dict[Field, int]:
    return {field: column for column, field in enumerate(fields, first_column)}


def _estimate_field_width(field: Field) -> float:
    options = field.type.options if isinstance(field.type, Enumeration) else ()
    return max(estimate_heading_width([field.label]), estimate_text_width(options))
