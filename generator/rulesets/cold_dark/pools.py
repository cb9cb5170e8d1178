"""Pools of d8s, counted in successes."""

from functools import cache
from typing import TYPE_CHECKING

from generator.rulesets.api import (
    MAX_DICE,
    DiceTable,
    Expr,
    RollDistribution,
    compute_mean_excesses,
    compute_tail_probabilities,
    format_text,
    select_if,
)
from generator.rulesets.cold_dark.inputs import OPPOSED_TAILS, rules

if TYPE_CHECKING:
    from icepool import Die

DIE_SIDES = 8
_SUCCESS_FACES, _POOL_SIZES = range(2, DIE_SIDES + 1), range(MAX_DICE + 1)
# If a pool is below this before it is floored at 0, no marked tail can raise it to one die.
MIN_UNFLOORED_DICE = -MAX_DICE


@cache
def _count_successes(success_on: int, dice: int) -> Die[int]:
    from icepool import Die

    if dice <= 0:
        return Die([0])
    one_die = Die({0: success_on - 1, 1: DIE_SIDES + 1 - success_on})
    return _count_successes(success_on, dice - 1) + one_die


def _compute_success_column(success_on: int, dice: int) -> list[float]:
    return compute_tail_probabilities(_count_successes(success_on, dice))


def _compute_excess_column(success_on: int, dice: int) -> list[float]:
    """Return the mean number of successes beyond 0, 1, 2 and so on."""
    return compute_mean_excesses(_compute_success_column(success_on, dice))


def _compute_tracking_column(success_on: int, tail: str) -> list[float]:
    """Return the chance of any success, as each row removes a die (hidden) or adds one (marked)."""
    sizes = (
        range(MAX_DICE, 0, -1) if tail == "hidden" else range(MIN_UNFLOORED_DICE, 2 * MAX_DICE + 1)
    )
    return [1 - ((success_on - 1) / DIE_SIDES) ** max(dice, 0) for dice in sizes]


_SUCCESSES = DiceTable(
    "Successes by face and pool, at least", _compute_success_column, _SUCCESS_FACES, _POOL_SIZES
)
EXCESS_SUCCESSES = DiceTable(
    "Mean successes beyond a number", _compute_excess_column, _SUCCESS_FACES, _POOL_SIZES
)
TRACKING_CHANCES = DiceTable(
    "Chance to follow a tail", _compute_tracking_column, _SUCCESS_FACES, OPPOSED_TAILS
)


def build_pool(dice: Expr[int]) -> RollDistribution:
    return RollDistribution(
        _SUCCESSES.select_column(rules.success_on, dice), minimum=0, maximum=dice
    )


def format_pool(dice: Expr[int]) -> Expr[str]:
    return select_if(dice > 0, format_text(t"{dice:d}d8"), "no dice")
