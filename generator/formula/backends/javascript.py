"""Expressions as the source of a JavaScript module.

Each expression becomes a function of one object `q`, which holds the values of each scope, and an
array `q.memo` in which each step is cached when it is first needed.
"""

import json
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from generator.formula.dice import DiceColumn, DiceLookup, ExpectedValue
from generator.formula.expression import Call, Constant, Expr, Operator, Step
from generator.formula.fields import Input
from generator.formula.lookups import TableLookup, TextMetric
from generator.formula.probability import ROUNDING_OFFSET

OPERATORS = {
    Operator.ADD: "({0}+{1})",
    Operator.SUBTRACT: "({0}- {1})",
    Operator.MULTIPLY: "({0}*{1})",
    Operator.DIVIDE: "({0}/{1})",
    Operator.POWER: "Math.pow({0},{1})",
    Operator.NEGATE: "(0- {0})",
    Operator.LESS: "({0}<{1})",
    Operator.LESS_EQUAL: "({0}<={1})",
    Operator.GREATER: "({0}>{1})",
    Operator.GREATER_EQUAL: "({0}>={1})",
    Operator.EQUAL: "({0}==={1})",
    Operator.AND: "({0}&&{1})",
    Operator.OR: "({0}||{1})",
    Operator.NOT: "(!{0})",
    Operator.IS_NOT_NULL: "({0}!==null)",
    Operator.SELECT: "({0}?{1}:{2})",
    Operator.CONCATENATE: "({0}+{1})",
    Operator.FLOOR: "Math.floor({0})",
    Operator.ROUND: "roundHalfAway({0},{1})",
    Operator.INTEGER_TEXT: 'String({0}).replace("-","−")',
    Operator.MAXIMUM: "Math.max({operands})",
    Operator.MINIMUM: "Math.min({operands})",
}
_RUNTIME = f"""\
function roundHalfAway(value, digitCount) {{
  const scale = 10 ** digitCount;
  if (Number.isInteger(value)) return value;
  return Math.sign(value) * Math.floor(Math.abs(value) * scale + {ROUNDING_OFFSET}) / scale;
}}
function lookUpDice(column, row) {{
  return column[Math.max(row, 0)] ?? 0;
}}
function averageDice(column, roll, startRow) {{
  let sum = 0;
  for (let index = 0; index < roll.length && startRow + index < column.length; index++) {{
    sum += (roll[index] - (roll[index + 1] ?? 0)) * column[startRow + index];
  }}
  return sum;
}}"""


class JavaScriptEmitter:
    """Emits one module. A `TextMetric` has a value only for the `known_texts` of its field."""

    def __init__(self, known_texts: Mapping[str, Iterable[str]] | None = None) -> None:
        # Every input that the emitted expressions read.
        self.inputs: set[Input] = set()
        self._known_texts = known_texts or {}
        self._names: dict[object, str] = {}
        self._declarations: list[str] = []

    def emit_module(self, default_export: str) -> str:
        """Return the module. `default_export` is source that `emit_value` returned."""
        return "\n".join([_RUNTIME, *self._declarations, f"export default {default_export};"])

    def emit_value(self, value: object) -> str:
        """Return a literal for nested mappings, lists and JSON values. An `Expr` is a function."""
        match value:
            case Expr():
                return f"(q)=>{self._emit_expression(value)}"
            case Mapping():
                items = (f"{json.dumps(key)}:{self.emit_value(value[key])}" for key in value)
                return f"{{{','.join(items)}}}"
            case list() | tuple():
                return f"[{','.join(map(self.emit_value, value))}]"
        return _emit_json(value)

    def _emit_expression(self, expression: Expr) -> str:
        emit = self._emit_expression
        match expression:
            case Constant(value=value):
                return _emit_json(value)
            case Input(scope=scope, field=field):
                self.inputs.add(expression)
                return f"q.{scope.value}.{field.name}"
            case Step():
                return f"{self._declare_step(expression)}(q)"
            case Call(operator=operator, operands=operands):
                sources = list(map(emit, operands))
                return OPERATORS[operator].format(*sources, operands=",".join(sources))
            case TableLookup(table=table, column_index=column_index, key=key):
                rows = self._declare_map(table, table.rows.items())
                return f"{rows}.get({emit(key)})[{column_index}]"
            case TextMetric(text=text, measure_text=measure_text):
                texts = {"", *self._known_texts.get(text.field.name, ())}
                metrics = self._declare_map(
                    expression, ((item, measure_text(item)) for item in sorted(texts))
                )
                return f'({metrics}.get({emit(text)}??"")??null)'
            case DiceLookup(column=column, row=row):
                return f"lookUpDice({self._emit_column(column)},{emit(row)})"
            case ExpectedValue(column=column, roll=roll, start_row=start_row):
                columns = f"{self._emit_column(column)},{self._emit_column(roll)}"
                return f"averageDice({columns},{emit(start_row)})"
        raise TypeError(f"unsupported expression type: {type(expression).__name__}")

    def _emit_column(self, column: DiceColumn) -> str:
        table = column.table
        columns = (
            (",".join(map(str, keys)), table.compute_column(*keys)) for keys in product(*table.axes)
        )
        keys = ",".join(map(self._emit_expression, column.keys))
        return f"{self._declare_map(table, columns)}.get([{keys}].join())"

    def _declare_step(self, step: Step) -> str:
        if step not in self._names:
            body = self._emit_expression(step.rule)
            index = len(self._names)
            self._names[step] = name = f"step{index}"
            cache = f"q.memo[{index}]"
            self._declarations.append(
                f"function {name}(q){{return {cache}===undefined?{cache}={body}:{cache}}}"
            )
        return self._names[step]

    def _declare_map(self, owner: object, items: Iterable[tuple[str, Any]]) -> str:
        if owner not in self._names:
            self._names[owner] = name = f"table{len(self._names)}"
            self._declarations.append(f"const {name}=new Map({_emit_json(list(items))});")
        return self._names[owner]


def _emit_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
