"""Variants of a cold-dark query: in each condition, with upgrades, and for the Tables sheet."""

from collections.abc import Iterator
from itertools import product

from generator.rulesets.api import (
    MAX_DICE,
    Input,
    Outcome,
    Overrides,
    Query,
    Upgrade,
    UpgradeSpec,
    Variant,
    VariantSeries,
    format_text,
    format_title,
    get_centred_range,
)
from generator.rulesets.cold_dark.inputs import (
    CONDITIONS,
    OPPOSED_TAILS,
    TAIL_CHOICE,
    ship,
    target,
    when,
)
from generator.rulesets.cold_dark.pools import format_pool
from generator.rulesets.cold_dark.rules import (
    FOLLOW,
    FULL_INFORMATION,
    JAM,
    compute_read_chance,
    read_dice,
)

# The Brains + Scanners of the opponents in printed tables and on the Tables sheet.
SENDER_SCORES, NAVIGATOR_SCORES = (3, 4, 5, 6), (3, 5, 7)

VARIANTS = VariantSeries(
    "As conditions worsen",
    [Variant(format_title(name), None, {when.conditions: name}) for name in CONDITIONS.rows],
)

# With no target the opponent has our scores, and must not improve when we do.
_FIXED_OPPONENT: Overrides = {
    target.brains: target.brains.fill_null(ship.brains),
    target.scanners: target.scanners.fill_null(ship.scanners),
}
# Ideal conditions may need no roll, which would hide the value of Attention.
_TWO_SUCCESSES = Outcome("Read: 2 successes", compute_read_chance(2), format_pool(read_dice))
# The throw would need four lines in each cell of Upgrades, and so a second printed page.
_FOLLOW_CHANCE = Outcome(FOLLOW.label, FOLLOW.chance)


def _build_training(score: Input[int], step_count: int) -> Upgrade:
    label = score.field.label
    steps: list[Overrides] = [
        {score: score + gain, **_FIXED_OPPONENT} for gain in range(1, step_count + 1)
    ]
    return Upgrade(label, steps, format_text(t"{label} {score:d}"))


UPGRADES = UpgradeSpec(
    paths=(
        _build_training(ship.scanners, 3),
        _build_training(ship.attention, 2),
        _build_training(ship.brains, 2),
        Upgrade(
            "Scanner",
            [{ship.scanner_type: scanner_type} for scanner_type in ("simple", "advanced")],
            format_text(t"Type: {ship.scanner_type}"),
        ),
    ),
    metrics=(FULL_INFORMATION._replace(label="Read it all"), _TWO_SUCCESSES, JAM, _FOLLOW_CHANCE),
    currency="",
)


def build_opponent_overrides(score: int) -> Overrides:
    """Return the overrides for an opponent whose Brains + Scanners is `score`."""
    return {target.brains: score, target.scanners: 0}


def list_table_rows(query: Query) -> Iterator[Overrides]:
    """The opponent in these rows has the ship's own scores."""
    for conditions in CONDITIONS.rows:
        for task in ("read", "jam"):
            yield {when.task: task, when.conditions: conditions}
        for tail in TAIL_CHOICE.options:
            yield {when.task: "track", when.conditions: conditions, when.tail: tail}


def list_extra_table_rows(query: Query) -> Iterator[Overrides]:
    """Yield opponents with fixed scores, and the two pools of other operators."""
    for conditions in CONDITIONS.rows:
        for score in SENDER_SCORES:
            yield {when.task: "jam", when.conditions: conditions, **build_opponent_overrides(score)}
        track: Overrides = {when.task: "track", when.conditions: conditions}
        for tail, score in product(OPPOSED_TAILS, NAVIGATOR_SCORES):
            yield {**track, when.tail: tail, **build_opponent_overrides(score)}
    own_level = query[ship.scanners]
    for level in get_centred_range(own_level, 5, maximum=MAX_DICE):
        operator: Overrides = {ship.scanners: level}
        if level != own_level and not query.override_inputs(operator).find_violations():
            yield {when.task: "read", when.conditions: "ideal", **operator}
            yield {when.task: "track", when.conditions: "ideal", when.tail: "plain", **operator}
