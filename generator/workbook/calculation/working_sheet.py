"""The Working sheet: a row for each input and step of the rules, and a column for each query."""

from openpyxl import Workbook

from generator.formula.expression import Expr, Step
from generator.formula.fields import Input, Scope
from generator.formula.functions import select_first_match
from generator.model.ruleset import RuleModel
from generator.workbook.calculation.dice_sheet import DiceSheet
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.sheet_writer import Formula, SheetWriter

_HEADER_ROW = 3
_SCOPE_LABELS = {
    Scope.SHIP: "Ship",
    Scope.TARGET: "Target",
    Scope.WHEN: "Condition",
    Scope.RULES: "Setting",
    Scope.LOCAL: "Contact",
}


class CalculationSheet:
    def __init__(self, workbook: Workbook, ruleset: RuleModel, lists: ListsSheet) -> None:
        self.sheet = sheet = SheetWriter(workbook, "Working")
        self.dice, self.lists = DiceSheet(workbook), lists
        sheet.write_title(
            "Working",
            "Each column works out one question. A gap is a step that is not needed, or that is"
            " the same as for Lookup or for contact 1. Nothing here needs changing.",
        )
        sheet.write_cell(_HEADER_ROW, 1, "Step", "heading")
        sheet.set_column_widths(48)
        sheet.freeze_panes(_HEADER_ROW, 1)
        sheet.set_row_height(_HEADER_ROW, 32)
        self._rows: dict[Expr, int] = {}
        self._steps: dict[Expr, Step] = {}
        self._column_count = 1
        violations = (
            (constraint.violated_when, constraint.message)
            for constraint in ruleset.constraints
            if constraint.severity != "warning"
        )
        self.first_violation = Step(
            "What the rules refuse", select_first_match(*violations, default=None)
        )

    def append_column(self, title: str) -> int:
        """Add a column with the heading `title`, and return its number."""
        self._column_count += 1
        self.sheet.write_cell(_HEADER_ROW, self._column_count, title, "column heading")
        self.sheet.set_column_widths(20, first_column=self._column_count)
        return self._column_count

    def get_step(self, label: str, expression: Expr) -> Input | Step:
        """Return `expression` as a labelled row, which is the same one for every query."""
        if isinstance(expression, Input | Step):
            return expression
        return self._steps.setdefault(expression, Step(label, expression))

    def write_formula(self, expression: Input | Step, column: int, formula: str) -> int:
        """Write `formula` in `column`, in the row of `expression`. Return that row's number."""
        if expression not in self._rows:
            self._rows[expression] = row = _HEADER_ROW + 1 + len(self._rows)
            if isinstance(expression, Step):
                self.sheet.write_cell(row, 1, expression.label, "label")
            else:
                label = f"{_SCOPE_LABELS[expression.scope]}: {expression.field.label}"
                self.sheet.write_cell(row, 1, label, "hint")
        self.sheet.write_cell(self._rows[expression], column, Formula(formula), "centred")
        return self._rows[expression]
