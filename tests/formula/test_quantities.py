from decimal import ROUND_HALF_UP, Context, Decimal

from hypothesis import example, given, strategies

from generator.formula.backends.python import compile_expression
from generator.formula.field_types import Real
from generator.formula.fields import Field, Scope
from generator.formula.formatting import format_number
from generator.formula.quantities import format_quantity, round_to_one_figure
from generator.formula.schema import Schema


class Arguments(Schema):
    quantity = Field("Quantity", Real(0, 10**9), 0)


QUANTITY = Arguments(Scope.LOCAL).quantity
EXACT_TEXT, ROUNDED_TEXT = format_quantity(QUANTITY), format_quantity(round_to_one_figure(QUANTITY))


@given(strategies.integers(1, 11).flatmap(lambda digits: strategies.integers(1, 10**digits)))
@example(95_000)
@example(15)
@example(100_000_705)
def test_quantities_agree_with_decimal_arithmetic(hundredths):
    inputs = {Scope.LOCAL: {"quantity": hundredths / 100}}
    rounded = Context(1, ROUND_HALF_UP).create_decimal(Decimal(hundredths) / 100)
    assert compile_expression(EXACT_TEXT)(inputs) == format_number(hundredths / 100, 2)
    assert compile_expression(ROUNDED_TEXT)(inputs) == format_number(float(rounded))
