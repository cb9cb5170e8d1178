"""Input cells, each with the dropdown or the limits of its field."""

from openpyxl.worksheet.datavalidation import DataValidation

from generator.formula.expression import Value
from generator.formula.field_types import Enumeration, Kilometres, Numeric, Text
from generator.formula.fields import Field
from generator.workbook.calculation.cell_parsers import describe_expected
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.sheet_writer import SheetWriter, format_range

# The file format's limit for the messages of a data validation.
_MAX_MESSAGE_LENGTH = 255


class InputCellWriter:
    def __init__(self, sheet: SheetWriter, lists: ListsSheet) -> None:
        self._sheet, self._lists = sheet, lists
        # Cells share their rules, because each rule adds to the time that a workbook takes to open.
        self._rules: dict[Field | str, DataValidation] = {}

    def write_input(self, row: int, column: int, field: Field, value: Value, name: str) -> str:
        """Write `value` in a validated cell for `field`. Define and return `name`, if not ""."""
        self.write_value(row, column, field, value)
        self.add_validation(range(row, row + 1), column, field)
        return name and self._sheet.define_name(name, row, column)

    def write_ship_input(self, row: int, column: int, choices: str, value: Value, name: str) -> str:
        """Like `write_input`, for a ship's name. `choices` names the dropdown's range."""
        self._sheet.write_cell(row, column, value, "text input")
        rule = DataValidation(
            "list", formula1=choices, error="Choose a ship from the list.", showErrorMessage=True
        )
        self._attach_rule(choices, rule, range(row, row + 1), column)
        return self._sheet.define_name(name, row, column)

    def write_value(self, row: int, column: int, field: Field, value: Value) -> None:
        """Write `value` in the input style of `field`, with no validation."""
        # A distance stays text, so that the Checks sheet parses it and the locale does not.
        is_number = isinstance(field.type, Numeric) and not isinstance(field.type, Kilometres)
        style = "number input" if is_number else "text input"
        self._sheet.write_cell(row, column, field.type.serialize_value(value), style)

    def add_validation(self, rows: range, column: int, field: Field) -> None:
        """Validate `rows` of `column` as `field`. A single cell also shows the description."""
        rule = self._attach_rule(field, self._create_rule(field), rows, column)
        rule.showInputMessage = len(rows) == 1

    def _create_rule(self, field: Field) -> DataValidation:
        is_strict = True
        match field.type:
            case Enumeration(options=options):
                rule = DataValidation("list", formula1=self._lists.resolve_options(options))
            case Kilometres(named_values=names) if names:
                # The dropdown only suggests the names, because a number is valid too.
                rule = DataValidation("list", formula1=self._lists.resolve_options(tuple(names)))
                is_strict = False
            case Kilometres(max_length=max_length) | Text(max_length=max_length):
                rule = DataValidation("textLength", formula1=0, formula2=max_length)
            case Numeric(minimum=minimum, maximum=maximum, is_integer=is_integer):
                rule = DataValidation(
                    "whole" if is_integer else "decimal", formula1=minimum, formula2=maximum
                )
        rule.showErrorMessage = is_strict
        message = f"{field.label} should be {describe_expected(field.type)}."
        rule.error = message[:_MAX_MESSAGE_LENGTH]
        rule.prompt = field.description[:_MAX_MESSAGE_LENGTH] or None
        return rule

    def _attach_rule(
        self, key: Field | str, rule: DataValidation, rows: range, column: int
    ) -> DataValidation:
        """Apply the sheet's first rule for `key`, or else `rule`. Return the one applied."""
        if key not in self._rules:
            self._rules[key], rule.allow_blank = rule, True
            self._sheet.worksheet.add_data_validation(rule)
        self._rules[key].add(format_range(rows, column))
        return self._rules[key]
