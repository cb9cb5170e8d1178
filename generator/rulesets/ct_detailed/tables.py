"""What more than one ct-detailed page shows."""

from functools import cache

from generator.rulesets.api import Expr, Query
from generator.rulesets.ct_detailed.inputs import ARRAY_CHOICE, when
from generator.rulesets.ct_detailed.rules import base_need, compute_range_bound


def build_array_queries(query: Query) -> dict[str, Query]:
    """Return `query` with each array, by the array's label."""
    return {
        f"{array.title()} array": query.override_inputs({when.array: array})
        for array in ARRAY_CHOICE.options
    }


def compute_roll_reach(query: Query, roll: int) -> int | None:
    """Return the bound in km within which a bare `roll` succeeds, or None if it never does."""
    return query[_get_reach_expression(roll)] if query[base_need] <= roll else None


@cache
def _get_reach_expression(roll: int) -> Expr[int]:
    return compute_range_bound(roll - base_need)
