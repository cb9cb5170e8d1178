"""Expressions with their expected values, which every backend must reproduce.

`CASES` maps a test ID to `(expression, expected)`, to be evaluated with `INPUTS`. Each expected
value follows from the declarations here, and none from running a backend.
"""

from typing import NamedTuple

from generator.formula.dice import DiceTable
from generator.formula.expression import NULL, Constant, Step
from generator.formula.field_types import Boolean, Choice, Number, Real, Text
from generator.formula.fields import Field, Scope
from generator.formula.functions import (
    Modifiers,
    apply_if,
    format_text,
    round_down,
    round_to_digits,
    round_up,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.formula.lookups import LookupTable, TextMetric
from generator.formula.probability import (
    OpposedRoll,
    RollDistribution,
    build_at_least_once,
    build_percent_text,
)
from generator.formula.schema import Schema


class Operands(Schema):
    seven = Field("Seven", Number(-99, 99), 7)
    minus_two = Field("Minus two", Number(-99, 99), -2)
    zero = Field("Zero", Number(-99, 99), 0)
    half = Field("Half", Real(0, 1), 0.5)
    true = Field("True", Boolean(), True)
    false = Field("False", Boolean(), False)
    grade = Field("Grade", Choice(["basic", "civilian", "military"]), "civilian")
    text = Field("Text", Text(40), 'a "b" c')
    null = Field("Null", Number(0, 9))
    null_text = Field("Null text", Text(40))


class GradeRow(NamedTuple):
    dm: int
    label: str


def compute_die_tails(kind, side_count):
    """Return P(roll ≥ 0), P(roll ≥ 1) and so on. A loaded die always rolls its maximum."""
    if kind == "loaded":
        return [1.0 for _ in range(side_count + 1)]
    return [1.0, *((side_count - face) / side_count for face in range(side_count))]


def count_words(text):
    return len(text.split())


INPUTS = {Scope.LOCAL: Operands.defaults}
GRADES = LookupTable(
    "grades",
    {"basic": GradeRow(-4, "B"), "civilian": GradeRow(-2, "C"), "military": GradeRow(0, "M")},
)
DICE = DiceTable("dice", compute_die_tails, ("loaded", "fair"), range(2, 9))

operands = Operands(Scope.LOCAL)
seven, minus_two, zero, half = operands.seven, operands.minus_two, operands.zero, operands.half
true, false, grade = operands.true, operands.false, operands.grade
text, null = operands.text, operands.null
nine = Step("Nine", seven - minus_two)
d2, d4 = DICE.select_column("fair", -minus_two), DICE.select_column("fair", 4)
d4_against_d2 = OpposedRoll("Roll", RollDistribution(d4, 1, 4), RollDistribution(d2, 1, 2))

CASES = {
    "constant integer": (Constant(-3), -3),
    "constant with an exponent": (Constant(1e-12) * 1e12, 1),
    "constant boolean": (Constant(True), True),
    "constant text": (Constant('it\'s "x" \\ {0}'), 'it\'s "x" \\ {0}'),
    "constant null": (NULL, None),
    "input number": (seven, 7),
    "input text": (text, 'a "b" c'),
    "step used twice": (nine * nine, 81),
    "step of a step": (Step("Ten", nine + 1), 10),
    "modifiers": (Modifiers("DM", {"A": seven, "B": minus_two, "C": 1}), 6),
    "add": (seven + minus_two, 5),
    "add reflected": (1 + half, 1.5),
    "subtract": (seven - minus_two, 9),
    "subtract reflected": (1 - seven, -6),
    "subtract a negative constant": (seven - -2, 9),
    "subtract a difference": (seven - (seven - 1), 1),
    "multiply": (seven * minus_two, -14),
    "multiply a sum": (2 * (seven + 1), 16),
    "divide keeps the fraction": (seven / minus_two, -3.5),
    "divide by a quotient": (7 / (seven / 2), 2),
    "power": (half**3, 0.125),
    "power with a negative exponent": (half**minus_two, 4),
    "power of a negative constant": (Constant(-3) ** 2, 9),
    "power of a negation": ((-seven) ** 2, 49),
    "negate a power": (-(seven**2), -49),
    "negate twice": (-(0 + -seven), 7),
    "negate a negative constant": (-Constant(-3), 3),
    "less": (minus_two < seven, True),
    "less at the boundary": (seven < 7, False),
    "less or equal at the boundary": (seven <= 7, True),
    "less or equal": (seven <= 6, False),
    "greater": (seven > minus_two, True),
    "greater at the boundary": (seven > 7, False),
    "greater or equal at the boundary": (seven >= 7, True),
    "greater or equal": (seven >= 8, False),
    "equal numbers": ((half * 14).is_in(seven), True),
    "unequal numbers": (seven.is_in(8), False),
    "equal to one option": (grade.is_in("basic", "civilian"), True),
    "equal to no option": (grade.is_in("basic", "military"), False),
    "and": (true & true, True),
    "and with one false": (true & false, False),
    "or": (false | true, True),
    "or with both false": (false | false, False),
    "and of an or": (false & (false | true), False),
    "not": (~false, True),
    "not of an or": (~(false | true), False),
    "null is null": (null.is_not_null(), False),
    "zero is not null": (zero.is_not_null(), True),
    "false is not null": (false.is_not_null(), True),
    "null step is null": (Step("Null step", select_if(true, NULL, 1)).is_not_null(), False),
    "fill null": (null.fill_null(seven), 7),
    "fill null keeps zero": (zero.fill_null(seven), 0),
    "select the first branch": (select_if(true, "a", "b"), "a"),
    "select the second branch": (select_if(false, "a", "b"), "b"),
    "select skips the other branch": (select_if(zero > 0, seven / zero, -1), -1),
    "select as an operand": (select_if(true, 1, 2) + 10, 11),
    "apply if": (apply_if(true, seven) + apply_if(false, 100), 7),
    "first match": (select_first_match((false, 1), (true, 2), (true, 3), default=4), 2),
    "no match": (select_first_match((false, 1), default=4), 4),
    "select by key": (select_by_key(grade, {"basic": 1, "civilian": 2, "military": 3}), 2),
    "select by the last key": (select_by_key(grade, {"basic": 1, "military": 3, "civilian": 2}), 2),
    "select by key with a default of 0": (select_by_key(grade, {"basic": 1}, 0), 0),
    "concatenate": (format_text(t"<{grade}|{text}>"), '<civilian|a "b" c>'),
    "integer text": (format_text(t"{seven:d}{seven:d}"), "77"),
    "integer text of a float": (format_text(t"{half * 4000:d} km"), "2000 km"),
    "integer text with a sign": (format_text(t"{seven:+d} {zero:+d} {minus_two:+d}"), "+7 +0 −2"),
    "integer text of negative zero": (format_text(t"{-(zero * half):d}"), "0"),
    "round down": (round_down(seven / 2), 3),
    "round down a negative": (round_down(seven / minus_two), -4),
    "round up": (round_up(seven / 2), 4),
    "round up a negative": (round_up(seven / minus_two), -3),
    "round up an integer": (round_up(seven), 7),
    "round": (round_to_digits(seven / 3, 2), 2.33),
    "round an integer": (round_to_digits(seven, 2), 7),
    "round a tie away from zero": (round_to_digits(half * 5, 0), 3),
    "round a negative tie away from zero": (round_to_digits(half * -5, 0), -3),
    "round a tie with float error": (round_to_digits(zero + 1.005, 2), 1.01),
    "maximum": (take_maximum(minus_two, seven, 3), 7),
    "maximum of one": (take_maximum(minus_two), -2),
    "minimum": (take_minimum(half, seven, minus_two), -2),
    "table number": (GRADES.look_up(grade, lambda row: row.dm), -2),
    "table text": (GRADES.look_up(select_if(true, "military", grade), lambda row: row.label), "M"),
    "text metric": (TextMetric(text, count_words), 3),
    "text metric of null": (TextMetric(operands.null_text, count_words), 0),
    "dice row": (d4.look_up(2), 0.75),
    "dice last row": (d4.look_up(4), 0.25),
    "dice negative row": (d4.look_up(minus_two), 1),
    "dice row past the column": (d4.look_up(5), 0),
    "dice row past the table": (d4.look_up(seven * 100), 0),
    "dice column by computed keys": (
        DICE.select_column(select_if(true, "loaded", "fair"), seven).look_up(seven),
        1,
    ),
    # P(d4 ≥ 1 + d2) is the mean of 3/4 and 2/4.
    "expected value": (d4.average_over(d2, 1), 0.625),
    "expected value past the table": (d4.average_over(d2, seven * 100), 0),
    # Of the 8 outcomes, only 1 against 2 has a negative margin.
    "opposed roll": (d4_against_d2.compute_at_least(zero), 0.875),
    "opposed roll that is certain": (d4_against_d2.compute_at_least(-1), 1),
    "opposed roll that is impossible": (d4_against_d2.compute_at_least(4), 0),
    "at least once": (build_at_least_once(half, 3), 0.875),
    "percent tie": (build_percent_text(half + 0.125), "63%"),
    "percent near 0": (build_percent_text(half / 1000), "<1%"),
    "percent near 1": (build_percent_text(1 - half / 1000), ">99%"),
    "percent of 0": (build_percent_text(zero), "No"),
    "percent of 1": (build_percent_text(half * 2), "Auto"),
}
