"""Conditions that hold between two ships, and so are the same in both directions."""

from collections.abc import Sequence

from generator.formula.expression import Expr
from generator.formula.functions import select_first_match


def select_worse_option(
    options: Sequence[str], observer: Expr[str | None], target: Expr[str | None], default: Expr[str]
) -> Expr[str]:
    """Return whichever of `observer` and `target` is later in `options`, or else `default`."""
    cases = ((observer.is_in(item) | target.is_in(item), item) for item in reversed(options))
    return select_first_match(*cases, default=default)
