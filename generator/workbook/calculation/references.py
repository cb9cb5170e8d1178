"""Resolvers, which give the spreadsheet backend a reference for each input and step."""

from collections.abc import Callable, Sequence
from typing import Any, override

from generator.formula.backends.spreadsheet import DiceRange, emit_formula
from generator.formula.dice import DiceTable
from generator.formula.expression import Constant, Domain, Expr, Operand, Step, to_expression
from generator.formula.fields import Input, Overrides
from generator.formula.lookups import LookupTable, TextMetric
from generator.workbook.calculation.working_sheet import CalculationSheet
from generator.workbook.sheet_writer import Formula, format_coordinate

# Returns the formula for the value of an input.
type InputSource = Callable[[Input], str]

_ERROR_STEP = Step("Problem", None)


class CellReference(Step[Any]):
    """The result of `formula`, as an operand of an expression that has no row on Working."""

    def __init__(self, formula: str) -> None:
        super().__init__(formula, None)
        self.formula = formula

    @override
    def _compute_domain(self) -> Domain:
        return None


LINE_BREAK = CellReference("CHAR(10)")


class InlineResolver:
    """Emits self-contained formulas: each input comes from `source`, and each step is inlined."""

    def __init__(self, calculation: CalculationSheet, source: InputSource) -> None:
        self.calculation, self.source = calculation, source

    def emit_formula(self, operand: Operand) -> str:
        return emit_formula(to_expression(operand), self)

    def apply_overrides(self, overrides: Overrides) -> InputSource:
        """Return a source with `overrides` applied. This resolver evaluates their expressions."""
        return lambda key: self.emit_formula(overrides.get(key, key))

    def resolve_cell(self, expression: Input | Step) -> str:
        if isinstance(expression, Input):
            return self.source(expression)
        if isinstance(expression, CellReference):
            return expression.formula
        return f"({self.emit_formula(expression.rule)})"

    def resolve_table(self, table: LookupTable[Any]) -> str:
        return self.calculation.lists.resolve_table(table)

    def resolve_metric(self, metric: TextMetric, text: str) -> str:
        return self.calculation.lists.emit_metric(metric, text)

    def resolve_dice(self, table: DiceTable) -> DiceRange:
        return self.calculation.dice.resolve_table(table)


class QueryColumn(InlineResolver):
    """One query, as a column of the Working sheet. Each cell is written on first reference.

    `error_cell` holds the query's first error message, or "" if it has none.

    Args:
        calculation: The sheet to add the column to.
        title: The column's heading.
        source: Gives the formula for each input.
        input_errors: Formulas that are each an error message, or "" for valid input.
        base: A query whose cell is reused wherever this one's formula would be the same.
    """

    def __init__(
        self,
        calculation: CalculationSheet,
        title: str,
        source: InputSource,
        input_errors: Sequence[str],
        base: QueryColumn | None = None,
    ) -> None:
        super().__init__(calculation, source)
        self._input_errors, self._base = input_errors, base
        self._cells: dict[Expr, str] = {}
        self._formulas: dict[Expr, str] = {}
        self._column = calculation.append_column(title)
        self._prefix = calculation.sheet.reference_prefix
        first_error = self.resolve_cell(calculation.first_violation)
        for error in reversed(input_errors):
            first_error = f'IF({error}<>"",{error},{first_error})'
        self.error_cell = self._prefix + self._write_cell(_ERROR_STEP, first_error)

    def override_inputs(self, title: str, overrides: Overrides) -> QueryColumn:
        """Return a new column, headed `title`, for this query with `overrides` applied."""
        source = self.apply_overrides(overrides)
        return QueryColumn(self.calculation, title, source, self._input_errors, base=self)

    @override
    def resolve_cell(self, expression: Input | Step) -> str:
        if isinstance(expression, CellReference):
            return expression.formula
        if expression not in self._cells:
            self._formulas[expression] = formula = (
                self.source(expression)
                if isinstance(expression, Input)
                else self.emit_formula(expression.rule)
            )
            base = self._base
            if base and formula in (base.resolve_cell(expression), base._formulas[expression]):
                self._cells[expression] = base.resolve_cell(expression)
            else:
                self._cells[expression] = self._write_cell(expression, formula)
        return self._cells[expression]

    def resolve_result(self, label: str, operand: Operand) -> str:
        """Return a reference to `operand` for use on another sheet, even if the query has an error.

        `label` names the row of `operand`, unless `operand` is an input or a step.
        """
        expression = to_expression(operand)
        if isinstance(expression, Constant):
            return self.emit_formula(expression)
        return self._prefix + self.resolve_cell(self.calculation.get_step(label, expression))

    def get_operand(self, label: str, operand: Operand) -> CellReference:
        """Return `resolve_result` for use in an expression on another sheet."""
        return CellReference(self.resolve_result(label, operand))

    def emit_answer(self, label: str, operand: Operand) -> Formula:
        """Return a formula for `resolve_result` that is blank while the query has an error."""
        return Formula(f'IF({self.error_cell}="",{self.resolve_result(label, operand)},"")')

    def define_answer(self, name: str, operand: Operand) -> None:
        """Define `name` for a new cell of this column that holds the answer `operand`."""
        formula = self.emit_answer(name, operand).text.replace(self._prefix, "")
        row = self.calculation.write_formula(Step(name, None), self._column, formula)
        self.calculation.sheet.define_name(name, row, self._column)

    def _write_cell(self, expression: Input | Step, formula: str) -> str:
        row = self.calculation.write_formula(expression, self._column, formula)
        return format_coordinate(row, self._column)
