"""Probability rules that hold in every game."""

from typing import NamedTuple

from generator.formula.dice import DiceColumn
from generator.formula.expression import Expr, Operand, Step, to_expression
from generator.formula.functions import (
    format_text,
    round_down,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)

EPSILON = 1e-12
# Added before rounding down. It exceeds a half so that a tie still rounds up after float error.
ROUNDING_OFFSET = 0.500000001


def clamp_probability(
    probability: Expr[float], *, impossible: Expr[bool], certain: Expr[bool] | None = None
) -> Expr[float]:
    """Return 0 if `impossible`, 1 if `certain`, and otherwise `probability` within the two.

    The result is clamped to [EPSILON, 1 - EPSILON], so rounding error never yields 0 or 1.
    """
    clamped = take_minimum(take_maximum(probability, EPSILON), 1 - EPSILON)
    return select_if(impossible, 0, clamped if certain is None else select_if(certain, 1, clamped))


def build_at_least_once(probability: Expr[float], try_count: Operand[int]) -> Expr[float]:
    """Return the probability of one or more successes in `try_count` independent tries."""
    return clamp_probability(
        1 - (1 - probability) ** try_count,
        certain=probability.is_in(1),
        impossible=probability.is_in(0),
    )


def build_percent_text(probability: Expr[float]) -> Expr[str]:
    """Return `probability` as readers see it: "No", "<1%", "1%" to "99%", ">99%" or "Auto"."""
    percent = round_down(probability * 100 + ROUNDING_OFFSET)
    return select_first_match(
        (probability.is_in(1), "Auto"),
        (probability.is_in(0), "No"),
        (percent < 1, "<1%"),
        (percent > 99, ">99%"),
        default=format_text(t"{percent:d}%"),
    )


class RollDistribution(NamedTuple):
    """A roll's tail probabilities, and its exact bounds, which floats cannot be relied on for."""

    column: DiceColumn
    minimum: Operand[int]
    maximum: Operand[int]


class OpposedRoll:
    """The margin of the roll `ours` over the roll `theirs`."""

    def __init__(self, label: str, ours: RollDistribution, theirs: RollDistribution) -> None:
        self._ours, self._theirs = ours.column, theirs.column
        self._min_margin = Step(
            f"{label}: worst margin", to_expression(ours.minimum) - theirs.maximum
        )
        self._max_margin = Step(
            f"{label}: best margin", to_expression(ours.maximum) - theirs.minimum
        )

    def compute_at_least(self, margin: Operand[int]) -> Expr[float]:
        """Return the probability of a margin of `margin` or more."""
        margin = to_expression(margin)
        # A start row cannot be negative, so a negative margin is computed from their side.
        probability = select_if(
            margin >= 0,
            self._ours.average_over(self._theirs, margin),
            1 - self._theirs.average_over(self._ours, 1 - margin),
        )
        return clamp_probability(
            probability, certain=self._min_margin >= margin, impossible=self._max_margin < margin
        )

    def clamp_interval(
        self, low: Operand[int], high: Operand[int], probability: Expr[float]
    ) -> Expr[float]:
        """Apply `clamp_probability` to the `probability` of a margin from `low` to `high`."""
        return clamp_probability(
            probability,
            certain=(self._min_margin >= low) & (self._max_margin <= high),
            impossible=(self._max_margin < low) | (self._min_margin > high),
        )
