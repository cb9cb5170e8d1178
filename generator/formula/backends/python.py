"""Expressions as Python functions.

A rule becomes straight-line source with one variable for each step. Only declarations reach that
source: users' values are passed as arguments.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from math import copysign, floor, sumprod
from typing import Any

from generator.formula.dice import DiceColumn, DiceLookup, DiceTable, ExpectedValue
from generator.formula.expression import Call, Constant, Expr, Operator, Step, Value
from generator.formula.fields import Input, Scope, Values
from generator.formula.lookups import TableLookup, TextMetric
from generator.formula.probability import ROUNDING_OFFSET

type Inputs = Mapping[Scope, Values]
type Evaluator[T] = Callable[[Inputs], T]

OPERATORS = {
    Operator.ADD: "({0} + {1})",
    Operator.SUBTRACT: "({0} - {1})",
    Operator.MULTIPLY: "({0} * {1})",
    Operator.DIVIDE: "({0} / {1})",
    Operator.POWER: "(({0}) ** {1})",
    Operator.NEGATE: "(-{0})",
    Operator.LESS: "({0} < {1})",
    Operator.LESS_EQUAL: "({0} <= {1})",
    Operator.GREATER: "({0} > {1})",
    Operator.GREATER_EQUAL: "({0} >= {1})",
    Operator.EQUAL: "({0} == {1})",
    Operator.AND: "({0} and {1})",
    Operator.OR: "({0} or {1})",
    Operator.NOT: "(not {0})",
    Operator.IS_NOT_NULL: "({0} != None)",
    Operator.SELECT: "({1} if {0} else {2})",
    Operator.CONCATENATE: "({0} + {1})",
    Operator.FLOOR: "floor({0})",
    Operator.ROUND: "round_half_away({0}, {1})",
    Operator.INTEGER_TEXT: "str(int({0})).replace('-', '−')",
    Operator.MAXIMUM: "max(({operands},))",
    Operator.MINIMUM: "min(({operands},))",
}


def compile_expression[T: Value](expression: Expr[T]) -> Evaluator[T]:
    """Return a function from inputs to the value of `expression`. The result is cached."""
    return _compile_cached(expression)


def compile_expressions[Key](expressions: Mapping[Key, Expr]) -> Evaluator[dict[Key, Any]]:
    """Return one function for all `expressions`, which evaluates each shared step once."""
    emitter = _PythonEmitter()
    items = [
        f"{emitter.bind_object(key)}: {emitter.emit_expression(expression)}"
        for key, expression in expressions.items()
    ]
    return emitter.create_function(f"{{{', '.join(items)}}}")


@cache
def _compile_cached(expression: Expr) -> Evaluator[Any]:
    emitter = _PythonEmitter()
    return emitter.create_function(emitter.emit_expression(expression))


class _PythonEmitter:
    def __init__(self) -> None:
        self._statements: list[str] = []
        self._variables: dict[Expr, str] = {}
        self._namespace: dict[str, Any] = {
            "floor": floor,
            "round_half_away": _round_half_away,
            "look_up_dice": _look_up_dice,
            "average_dice": _average_dice,
        }

    def create_function(self, result: str) -> Evaluator[Any]:
        lines = ["def evaluate(inputs):", *self._statements, f"return {result}"]
        exec("\n    ".join(lines), self._namespace)
        function: Evaluator[Any] = self._namespace["evaluate"]
        return function

    def emit_expression(self, expression: Expr) -> str:
        if expression in self._variables:
            return self._variables[expression]
        emit = self.emit_expression
        match expression:
            case Constant(value=value):
                return repr(value)
            case Input(scope=scope, field=field):
                return self._assign_variable(expression, f"inputs[{scope.value!r}][{field.name!r}]")
            case Step(rule=rule):
                return self._assign_variable(expression, emit(rule))
            case Call(operator=operator, operands=operands):
                sources = list(map(emit, operands))
                return OPERATORS[operator].format(*sources, operands=", ".join(sources))
            case TableLookup(table=table, column_index=column_index, key=key):
                return f"{self.bind_object(table.rows)}[{emit(key)}][{column_index}]"
            case TextMetric(text=text, measure_text=measure_text):
                return f"{self.bind_object(measure_text)}({emit(text)} or '')"
            case DiceLookup(column=column, row=row):
                return f"look_up_dice({self._emit_column(column)}, {emit(row)})"
            case ExpectedValue(column=column, roll=roll, start_row=start_row):
                columns = f"{self._emit_column(column)}, {self._emit_column(roll)}"
                return f"average_dice({columns}, {emit(start_row)})"
        raise TypeError(f"unsupported expression type: {type(expression).__name__}")

    def bind_object(self, value: object) -> str:
        """Return a global name by which the emitted source can refer to `value`."""
        name = f"object{len(self._namespace)}"
        self._namespace[name] = value
        return name

    def _emit_column(self, column: DiceColumn) -> str:
        keys = ", ".join(map(self.emit_expression, column.keys))
        return f"{self.bind_object(column.table)}, ({keys},)"

    def _assign_variable(self, expression: Expr, source: str) -> str:
        self._variables[expression] = variable = f"step{len(self._variables)}"
        self._statements.append(f"{variable} = {source}")
        return variable


def _round_half_away(value: float, digit_count: int) -> float:
    if isinstance(value, int):
        return value
    scale: int = 10**digit_count
    return copysign(floor(abs(value) * scale + ROUNDING_OFFSET) / scale, value)


def _look_up_dice(table: DiceTable, keys: tuple[Value, ...], row: int) -> float:
    column = table.compute_column(*keys)
    return column[max(row, 0)] if row < len(column) else 0.0


@cache
def _average_dice(
    table: DiceTable,
    keys: tuple[Value, ...],
    roll_table: DiceTable,
    roll_keys: tuple[Value, ...],
    start_row: int,
) -> float:
    values = table.compute_column(*keys)[start_row:]
    weights = _compute_exact_probabilities(roll_table, roll_keys)[: len(values)]
    return sumprod(weights, values[: len(weights)])


@cache
def _compute_exact_probabilities(table: DiceTable, keys: tuple[Value, ...]) -> list[float]:
    return [tail - next_tail for tail, next_tail in pairwise([*table.compute_column(*keys), 0.0])]
