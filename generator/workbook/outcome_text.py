"""Expressions for the text in which the sheets show results."""

from collections.abc import Iterable, Sequence
from functools import cache

from generator.formula.expression import NULL, Expr, Operator, Step, chain_operator
from generator.formula.functions import (
    format_text,
    round_down,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.formula.probability import ROUNDING_OFFSET, build_percent_text
from generator.model.declarations import Outcome


@cache
def get_percent_step(chance: Expr[float]) -> Step[str]:
    """Return `chance` as text. The step is cached, so that queries share one row of Working."""
    label = chance.label if isinstance(chance, Step) else "Chance"
    return Step(f"{label}, as shown", build_percent_text(chance))


def join_texts(label: str, texts: Iterable[Expr]) -> Expr:
    """Return those of `texts` that are not null, with a dot between each two, or else null.

    Each text and each partial result is a step named after `label`, so none is emitted twice.
    """
    line: Expr = NULL
    for number, text in enumerate((text for text in texts if text is not NULL), 1):
        part = Step(f"{label}, part {number}", text)
        joined = select_if(part.is_not_null(), format_text(t"{line} · {part}"), line)
        line = (
            part
            if line is NULL
            else Step(f"{label}, to part {number}", select_if(line.is_not_null(), joined, part))
        )
    return line


def describe_outcome(outcome: Outcome) -> Expr[str]:
    """Return text such as `Identify: 15+, 40%`."""
    has_throw = outcome.short_throw.is_not_null() & (outcome.chance > 0)
    throw = (
        ""
        if outcome.short_throw is NULL
        else select_if(has_throw, format_text(t"{outcome.short_throw}, "), "")
    )
    return format_text(t"{outcome.label}: {throw}{get_percent_step(outcome.chance)}")


def describe_locks(lock_count: Expr[int], max_lock_count: Expr[int]) -> Expr[str]:
    excess = lock_count - max_lock_count
    advice = select_first_match(
        (excess <= 0, ""),
        (excess.is_in(1), ". Drop one."),
        default=format_text(t". Drop {excess:d}."),
    )
    return format_text(t"Locks held: {lock_count:d} of {max_lock_count:d}{advice}")


def describe_upgrade(
    gains: Sequence[Expr[float]],
    step_gains: Sequence[Expr[float]],
    is_installed: Expr[bool],
    no_gain_reason: Expr[str],
) -> Expr[str]:
    """Return the verdict on one step of an upgrade path.

    Args:
        gains: For each metric, the percentage points gained over the ship as it is.
        step_gains: The same over the path's previous step, or empty for its first.
        is_installed: Whether the ship already has this step.
        no_gain_reason: The ruleset's explanation of a gain of 0.
    """
    best, worst = take_maximum(*gains), take_minimum(*gains)
    cases: list[tuple[Expr[bool], Expr[str] | str]] = [
        (best.is_in(0) & worst.is_in(0) & is_installed, "What you have now"),
        ((best <= 0) & (worst < 0), "Worse than now"),
        (best <= 0, format_text(t"No gain: {no_gain_reason}")),
    ]
    if step_gains:
        is_level = chain_operator(Operator.AND, (gain.is_in(0) for gain in step_gains))
        cases.append((is_level, format_text(t"No further gain: {no_gain_reason}")))
    points = round_down(best + ROUNDING_OFFSET)
    return select_first_match(
        *cases,
        (best < 1, "Gains under a point"),
        (points.is_in(1), "Gains up to 1 point"),
        default=format_text(t"Gains up to {points:d} points"),
    )
