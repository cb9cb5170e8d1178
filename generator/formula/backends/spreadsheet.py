"""Expressions as spreadsheet formulas, in functions that Excel 2007 has."""

from math import prod
from typing import Any, NamedTuple, Protocol

from generator.formula.dice import DiceColumn, DiceLookup, DiceTable, ExpectedValue
from generator.formula.expression import Call, Constant, Expr, Operator, Step, Value
from generator.formula.fields import Input
from generator.formula.lookups import LookupTable, TableLookup, TextMetric

# These need parentheses when they are an operand of one another.
INFIX_OPERATORS = {
    Operator.ADD: "{0}+{1}",
    Operator.SUBTRACT: "{0}-{1}",
    Operator.MULTIPLY: "{0}*{1}",
    Operator.DIVIDE: "{0}/{1}",
    Operator.POWER: "{0}^{1}",
    Operator.NEGATE: "-{0}",
    Operator.LESS: "{0}<{1}",
    Operator.LESS_EQUAL: "{0}<={1}",
    Operator.GREATER: "{0}>{1}",
    Operator.GREATER_EQUAL: "{0}>={1}",
    Operator.EQUAL: "{0}={1}",
    Operator.IS_NOT_NULL: '{0}<>""',
    Operator.CONCATENATE: "{0}&{1}",
}
OPERATORS = INFIX_OPERATORS | {
    Operator.AND: "AND({0},{1})",
    Operator.OR: "OR({0},{1})",
    Operator.NOT: "NOT({0})",
    Operator.SELECT: "IF({0},{1},{2})",
    Operator.FLOOR: "INT({0})",
    Operator.ROUND: "ROUND({0},{1})",
    Operator.INTEGER_TEXT: 'SUBSTITUTE(TEXT({0},"0"),"-","−")',
    Operator.MAXIMUM: "MAX({operands})",
    Operator.MINIMUM: "MIN({operands})",
}


class DiceRange(NamedTuple):
    first_cell: str
    # Every column is 0 from this row on.
    row_count: int


class ReferenceResolver(Protocol):
    """Gives the reference or formula for each thing that an expression refers to."""

    def resolve_cell(self, expression: Input | Step) -> str: ...

    def resolve_table(self, table: LookupTable[Any]) -> str:
        """Return the range of `table`, which has its keys in the first column."""

    def resolve_metric(self, metric: TextMetric, text: str) -> str:
        """Return a formula for `metric`, given the formula `text` for its input."""

    def resolve_dice(self, table: DiceTable) -> DiceRange: ...


def emit_literal(value: Value) -> str:
    match value:
        case None:
            return '""'
        case bool():
            return str(value).upper()
        case str():
            return '"' + value.replace('"', '""') + '"'
    return repr(value).upper()


def emit_formula(expression: Expr, resolver: ReferenceResolver) -> str:
    """Return the formula for `expression`, without the leading `=`."""
    match expression:
        case Constant(value=value):
            return emit_literal(value)
        case Input() | Step():
            return resolver.resolve_cell(expression)
        case Call(operator=operator, operands=operands):
            emit = _emit_infix_operand if operator in INFIX_OPERATORS else emit_formula
            formulas = [emit(operand, resolver) for operand in operands]
            return OPERATORS[operator].format(*formulas, operands=",".join(formulas))
        case TableLookup(table=table, column_index=column_index, key=key):
            key_formula = emit_formula(key, resolver)
            return (
                f"VLOOKUP({key_formula},{resolver.resolve_table(table)},{column_index + 2},FALSE)"
            )
        case TextMetric(text=text):
            return resolver.resolve_metric(expression, resolver.resolve_cell(text))
        case DiceLookup(column=column, row=row):
            return f"SUM({_emit_slice(column, _emit_row(column, row, resolver), 1, resolver)})"
        case ExpectedValue(column=column, roll=roll, start_row=start_row):
            # The probability of exactly n is that of at least n, less that of at least n + 1.
            height = resolver.resolve_dice(roll.table).row_count
            values = _emit_slice(column, _emit_row(column, start_row, resolver), height, resolver)
            tails, next_tails = (_emit_slice(roll, row, height, resolver) for row in "01")
            return f"(SUMPRODUCT({values},{tails})-SUMPRODUCT({values},{next_tails}))"
    raise TypeError(f"unsupported expression type: {type(expression).__name__}")


def _emit_infix_operand(expression: Expr, resolver: ReferenceResolver) -> str:
    formula = emit_formula(expression, resolver)
    is_infix = isinstance(expression, Call) and expression.operator in INFIX_OPERATORS
    return f"({formula})" if is_infix or formula.startswith("-") else formula


def _emit_row(column: DiceColumn, row: Expr[int], resolver: ReferenceResolver) -> str:
    formula = emit_formula(row, resolver)
    return f"MIN(MAX({formula},0),{resolver.resolve_dice(column.table).row_count})"


def _emit_slice(column: DiceColumn, row: str, height: int, resolver: ReferenceResolver) -> str:
    """Return a reference to `height` cells of `column`, starting at the formula `row`."""
    axes = column.table.axes
    offsets = []
    for axis_index, (axis, key) in enumerate(zip(axes, column.keys, strict=True)):
        if isinstance(axis, range):
            zero_based = Call(Operator.SUBTRACT, key, axis.start) if axis.start else key
            index = emit_formula(zero_based, resolver)
        else:
            options = ",".join(map(emit_literal, axis))
            index = f"MATCH({emit_formula(key, resolver)},{{{options}}},0)-1"
        stride = prod(map(len, axes[axis_index + 1 :]))
        offsets.append(index if stride == 1 else f"({index})*{stride}")
    first_cell = resolver.resolve_dice(column.table).first_cell
    return f"OFFSET({first_cell},{row},{'+'.join(offsets) or 0},{height},1)"
