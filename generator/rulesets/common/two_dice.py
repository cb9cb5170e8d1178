"""The 2D throw for a target number or more, with Boon and Bane."""

from generator.formula.dice import (
    DiceTable,
    compute_mean_excesses,
    compute_tail_probabilities,
    count_d6_totals,
)
from generator.formula.expression import Expr, Operand, Step
from generator.formula.functions import format_text, select_if, take_maximum
from generator.formula.probability import RollDistribution

# The number of dice that are rolled, and which of them count, in ascending order.
_DICE_BY_EDGE = {"none": (2, slice(2)), "boon": (3, slice(1, 3)), "bane": (3, slice(2))}
EDGES = tuple(_DICE_BY_EDGE)
MIN_TOTAL, MAX_TOTAL = 2, 12


def _compute_column(edge: str) -> list[float]:
    return compute_tail_probabilities(count_d6_totals(*_DICE_BY_EDGE[edge]))


TWO_DICE = DiceTable("2D, at least", _compute_column, EDGES)


def _compute_effect_column(edge: str) -> list[float]:
    return compute_mean_excesses(TWO_DICE.compute_column(edge))


_MEAN_EFFECTS = DiceTable("2D, mean excess over a number", _compute_effect_column, EDGES)


def build_distribution(edge: Operand[str]) -> RollDistribution:
    return RollDistribution(TWO_DICE.select_column(edge), MIN_TOTAL, MAX_TOTAL)


def compute_mean_effect(need: Expr[int], edge: Operand[str]) -> Expr[float]:
    """Return the mean amount by which the roll exceeds `need`, counting a failure as 0."""
    return _MEAN_EFFECTS.select_column(edge).look_up(need) + take_maximum(-need, 0)


def compute_chance(need: Expr[int], edge: Operand[str] = "none") -> Expr[float]:
    """Return the probability of rolling `need` or more. `edge` is one of `EDGES`."""
    return TWO_DICE.select_column(edge).look_up(need)


def format_throw(need: Expr[int], dice: Operand[str] = "2D") -> Expr[str]:
    """Return text such as `2D for 8+`."""
    return select_if(
        need <= MIN_TOTAL, format_text(t"{dice}, any roll"), format_text(t"{dice} for {need:d}+")
    )


def format_short_throw(need: Expr[int]) -> Step[str]:
    """Return text such as `8+`."""
    return Step("Number to roll", format_text(t"{need:d}+"))
