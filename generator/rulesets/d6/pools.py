"""Pools of dice with the Wild Die."""

from functools import cache
from typing import TYPE_CHECKING, Literal

from generator.rulesets.api import (
    MAX_DICE,
    DiceTable,
    Expr,
    Operand,
    RollDistribution,
    compute_tail_probabilities,
    format_text,
    select_if,
    take_maximum,
    to_expression,
)
from generator.rulesets.d6.inputs import WILD_DIE_RULES

if TYPE_CHECKING:
    from icepool import Die

# The probability of more consecutive sixes than this is below 1e-12.
_MAX_EXPLOSION_DEPTH = 15
# Stands for the maximum of an exploding roll.
UNBOUNDED = 10**6


@cache
def _sum_dice(first_die: Literal["plain", "wild", "wild, not 1"], plain_count: int) -> Die[int]:
    """Return the sum of `first_die` and `plain_count` dice. The next smaller sum is reused."""
    from icepool import Die, d6

    if plain_count:
        return _sum_dice(first_die, plain_count - 1) + d6
    if first_die == "plain":
        return d6
    wild = d6.explode(depth=_MAX_EXPLOSION_DEPTH)
    if first_die == "wild":
        return wild
    return Die({total: weight for total, weight in wild.items() if total > 1})


def _compute_column(wild_die: str, dice: int) -> list[float]:
    from icepool import Die, d6

    if dice == 0:
        return [1.0]
    if wild_die != "drop":
        return compute_tail_probabilities(
            _sum_dice("plain" if wild_die == "off" else "wild", dice - 1)
        )
    after_one = d6.lowest(dice - 1, keep=dice - 2) if dice > 2 else Die([0])
    return compute_tail_probabilities(
        Die([after_one, _sum_dice("wild, not 1", dice - 1)], times=[1, 5])
    )


_POOLS = DiceTable(
    "Pools by Wild Die and dice, at least", _compute_column, WILD_DIE_RULES, range(MAX_DICE + 1)
)


def build_pool(dice: Expr[int], wild_die: Operand[str]) -> RollDistribution:
    """Return the distribution of `dice` dice. `wild_die` is one of `WILD_DIE_RULES`."""
    wild_die = to_expression(wild_die)
    return RollDistribution(
        _POOLS.select_column(wild_die, dice),
        minimum=select_if(wild_die.is_in("drop"), take_maximum(dice - 2, 0), dice),
        maximum=select_if(wild_die.is_in("off"), 6 * dice, UNBOUNDED),
    )


def format_die_code(dice: Expr[int], pips: Expr[int]) -> Expr[str]:
    return select_if(pips > 0, format_text(t"{dice:d}D+{pips:d}"), format_text(t"{dice:d}D"))
