"""The positions, headings and column widths of Contacts."""

from itertools import zip_longest
from operator import add

from generator.formula.field_types import Enumeration
from generator.formula.fields import Field
from generator.presentation.ruleset import Ruleset
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.sheets.contacts.fields import CONTACT_COUNT, ContactFields
from generator.workbook.styles import (
    LINE_HEIGHT,
    SHEET_WIDTH,
    estimate_heading_width,
    estimate_text_width,
)
from generator.workbook.throw_size import find_longest_throw

CONDITION_HEADER_ROW, FIRST_CONDITION_ROW, LOCKS_ROW, HEADER_ROW, OUR_ROW = 3, 4, 7, 8, 9
# A contact has a row of inputs, and then a row of results for each direction.
_ROWS_PER_CONTACT = 3
CONTACT_ROWS = range(
    OUR_ROW + 1, OUR_ROW + 1 + _ROWS_PER_CONTACT * CONTACT_COUNT, _ROWS_PER_CONTACT
)
LABEL_COLUMN, SHIP_COLUMN, FIRST_FIELD_COLUMN = 1, 2, 3
THROW_COLUMN, PERCENT_COLUMN, NOTE_COLUMN = 2, 3, 4

_LABEL_WIDTH, _MIN_SHIP_WIDTH, _MIN_LAST_WIDTH = 11.5, 26, 0.1
_MAX_FIELD_PADDING = 4
_INPUT_ROW_HEIGHT, _RESULT_ROW_HEIGHT = 14.5, 14


class ContactsLayout:
    def __init__(self, ruleset: Ruleset, fields: ContactFields) -> None:
        self._ruleset, self._fields = ruleset, fields
        self.field_columns = {
            field: column for column, field in enumerate(fields.columns, FIRST_FIELD_COLUMN)
        }
        self.condition_columns = {
            field: column for column, field in enumerate(fields.conditions, SHIP_COLUMN)
        }
        # This column takes up the width that the inputs leave. Two hidden ones follow it.
        self.last_column = 1 + max((self.condition_columns | self.field_columns).values())
        self.chance_column, self.error_column = self.last_column + 1, self.last_column + 2

    def write_frame(self, sheet: SheetWriter) -> None:
        """Write the headings, and set the sizes of the rows and columns."""
        if self.condition_columns:
            sheet.write_cell(CONDITION_HEADER_ROW, LABEL_COLUMN, "Applies to", "heading")
        for field, column in self.condition_columns.items():
            sheet.write_cell(CONDITION_HEADER_ROW, column, field.label, "column heading")
        outcome_label = self._ruleset.encounter.outcomes[0].label.lower()
        ship_heading = f"Ship\n(below: {outcome_label}, then its chance)"
        sheet.write_row(HEADER_ROW, LABEL_COLUMN, (None, ship_heading), "heading")
        for field, column in self.field_columns.items():
            sheet.write_cell(HEADER_ROW, column, field.label, "column heading")
        sheet.write_cell(HEADER_ROW, self.last_column, None, "heading")
        columns = range(self.field_columns[self._fields.operator[0]], self.last_column + 1)
        sheet.write_merged(LOCKS_ROW, columns, "Another operator", "subheading")
        sheet.set_column_widths(*self._compute_column_widths(), 0, 0)
        for row in range(FIRST_CONDITION_ROW, CONTACT_ROWS.stop):
            is_input = row <= OUR_ROW or row in CONTACT_ROWS
            sheet.set_row_height(row, _INPUT_ROW_HEIGHT if is_input else _RESULT_ROW_HEIGHT)
        for row in (CONDITION_HEADER_ROW, HEADER_ROW):
            sheet.set_row_height(row, 3 * LINE_HEIGHT)
        sheet.freeze_panes(HEADER_ROW)

    def _compute_column_widths(self) -> list[float]:
        # Each column after the ship's holds a contact's field, a condition, or both.
        widths = [
            max(_estimate_field_width(field) for field in pair if field)
            for pair in zip_longest(self._fields.columns, self._fields.conditions[1:])
        ]
        available = SHEET_WIDTH - _LABEL_WIDTH - _MIN_LAST_WIDTH - sum(widths)
        # The ship's column also holds the throws.
        throw_width = estimate_text_width([find_longest_throw(self._ruleset)])
        ship_width = max(min(throw_width, available), _MIN_SHIP_WIDTH)
        padding = min((available - ship_width) / len(widths), _MAX_FIELD_PADDING)
        # The notes start after the first field, so widening it would take their room.
        paddings = [min(padding, 0), *[padding] * (len(widths) - 1)]
        widths = [_LABEL_WIDTH, ship_width, *map(add, widths, paddings, strict=True)]
        return [*widths, SHEET_WIDTH - sum(widths)]


def _estimate_field_width(field: Field) -> float:
    options = field.type.options if isinstance(field.type, Enumeration) else ()
    return max(estimate_heading_width([field.label]), estimate_text_width(options))
