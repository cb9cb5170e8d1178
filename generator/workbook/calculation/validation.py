"""The hidden Checks sheet, which validates every input before a rule reads it.

An invalid value is replaced by a valid one, so that no formula fails, and yields an error message
that blanks the answers.
"""

from collections.abc import Callable

from openpyxl import Workbook

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.expression import Value
from generator.formula.field_types import Enumeration, Numeric
from generator.formula.fields import Field
from generator.workbook.calculation.cell_parsers import describe_expected, emit_parser
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.sheet_writer import Formula, SheetWriter

_VALUE_COLUMN, _ERROR_COLUMN = 4, 5


class ValidationSheet:
    def __init__(self, workbook: Workbook, lists: ListsSheet) -> None:
        self.sheet = SheetWriter(workbook, "Checks", is_hidden=True)
        self.lists = lists
        headings = ("Input", "As typed", "Understood", "Used", "Problem")
        self.sheet.write_row(1, 1, headings, "heading")
        self.sheet.set_column_widths(44, 18, 18, 18, 80)
        self.next_row = 2

    def append_row(self, label: str, *formulas: str | None) -> int:
        """Write `formulas` from column B of `next_row`, and return that row's number."""
        row = self.next_row
        self.sheet.write_cell(row, 1, label)
        for column, text in enumerate(formulas, 2):
            if text is not None:
                self.sheet.write_cell(row, column, Formula(text))
        self.next_row += 1
        return row


class ValidatedInputGroup:
    """Input cells that are validated as a unit, such as the fields of one ship.

    `error_cell` is the address of the cell that holds the first error message, or "" if all inputs
    are valid. A field is validated only once `resolve_field` has been called for it.

    Args:
        validation: The sheet to write to.
        title: The prefix of each error message.
        get_source: Returns the formula for a field's raw value, or None if it has no cell.
        is_optional: An empty cell stays null, in place of taking its field's default.
        initial_error: A formula for an error that precedes those of the fields.
        explain_error: Returns a condition, and the message that replaces a field's if it holds.
    """

    def __init__(
        self,
        validation: ValidationSheet,
        title: str,
        get_source: Callable[[Field], str | None],
        *,
        is_optional: bool = False,
        initial_error: str = '""',
        explain_error: Callable[[Field], tuple[str, str]] | None = None,
    ) -> None:
        self._validation, self._title, self._get_source = validation, title, get_source
        self._is_optional, self._explain_error = is_optional, explain_error
        self._values: dict[Field, str] = {}
        self._last_error = f"E{validation.append_row(title, None, None, None, initial_error)}"
        self._error_row = validation.append_row(
            f"{title}: first problem", None, None, None, self._last_error
        )
        self.error_cell = validation.sheet.format_address(self._error_row, _ERROR_COLUMN)

    def resolve_field(self, field: Field) -> str:
        """Return a formula for the validated value of `field`."""
        if field not in self._values:
            source = self._get_source(field)
            self._values[field] = (
                self._write_validation(field, source)
                if source
                else emit_literal(self._get_default(field))
            )
        return self._values[field]

    def resolve_field_or(self, field: Field, fallback: str) -> str:
        """Like `resolve_field` in an optional group, with the formula `fallback` for null."""
        value, null = self.resolve_field(field), emit_literal(None)
        if null in (value, fallback):
            return fallback if value == null else value
        return f"IF({value}={null},{fallback},{value})"

    def _get_default(self, field: Field) -> Value:
        return None if self._is_optional else field.default

    def _get_fallback(self, field: Field) -> Value:
        """Return the value that replaces an empty or invalid one."""
        match field.type:
            case Enumeration(options=options) if field.is_required:
                return options[0]
            case Numeric(minimum=minimum) if field.is_required:
                return minimum
        return self._get_default(field)

    def _write_validation(self, field: Field, source: str) -> str:
        validation, row = self._validation, self._validation.next_row
        raw, parsed, intermediates = emit_parser(field.type, source, row, validation.lists)
        is_unparsed = f'C{row}&""=""'
        is_invalid = is_unparsed if field.is_required else f'AND(B{row}&""<>"",{is_unparsed})'
        expected = describe_expected(field.type)
        message = emit_literal(f"{self._title}: {field.label} should be {expected}.")
        if self._explain_error:
            condition, explanation = self._explain_error(field)
            message = f"IF({condition},{emit_literal(explanation)},{message})"
        validation.append_row(
            f"{self._title}: {field.label}",
            raw,
            parsed,
            f"IF({is_unparsed},{emit_literal(self._get_fallback(field))},C{row})",
            f'IF({self._last_error}<>"",{self._last_error},IF({is_invalid},{message},""))',
            *intermediates,
        )
        self._last_error = f"E{row}"
        validation.sheet.write_cell(self._error_row, _ERROR_COLUMN, Formula(self._last_error))
        return validation.sheet.format_address(row, _VALUE_COLUMN)
