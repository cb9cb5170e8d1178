"""Variants of a d6 query: in each mode, with upgrades, and for the Tables sheet."""

from collections.abc import Iterator
from itertools import product

from generator.games.d6 import MODES, get_dice, get_pips
from generator.rulesets.api import (
    MAX_DICE,
    Expr,
    Overrides,
    Query,
    Upgrade,
    UpgradeSpec,
    Variant,
    VariantSeries,
    format_text,
    round_down,
    select_if,
    take_minimum,
)
from generator.rulesets.d6.comms import FIND_FREQUENCY
from generator.rulesets.d6.inputs import LEVELS, TARGET_SENSOR_MODIFIERS, ship, when
from generator.rulesets.d6.pools import format_die_code
from generator.rulesets.d6.rules import MODE_CODES, SENSE_TASK, has_mode, mode_code, reach

SHIP_SCALES = ("starfighter", "capital")
CODER_POOLS = ("3D", "5D", "7D")
_COUNTERMEASURES: tuple[Overrides, ...] = (
    *({when.mask: mask} for mask in ("1D", "2D", "3D")),
    {when.decoy: True},
    {when.jamming: True},
)

VARIANTS = VariantSeries(
    "In each mode",
    [
        Variant(
            f"{mode.title()}, to", reach, {when.task: "sense", when.mode: mode, when.distance: 0}
        )
        for mode in MODES
    ],
)


def _add_pips(code: Expr[str], pip_count: int) -> Expr[str]:
    """Return `code` raised by `pip_count` as training raises it: 3D+2 and one pip is 4D."""
    total_pips = 3 * get_dice(code) + get_pips(code) + pip_count
    dice = round_down(total_pips / 3)
    raised = format_die_code(take_minimum(dice, MAX_DICE), total_pips - 3 * dice)
    return select_if(code.is_in("none"), code, raised) if code.can_equal("none") else raised


UPGRADES = UpgradeSpec(
    paths=(
        Upgrade(
            "Operator",
            [
                {ship.skill: _add_pips(ship.skill, pips), ship.comms: _add_pips(ship.comms, pips)}
                for pips in (1, 2, 3, 6, 9)
            ],
            format_text(t"Sensors {ship.skill}, comms {ship.comms}"),
        ),
        Upgrade(
            "Sensor package",
            [
                {code: _add_pips(code, pips) for code in MODE_CODES.values()}
                for pips in (1, 2, 3, 6)
            ],
            format_text(t"Mode {when.mode} at {mode_code}"),
        ),
    ),
    metrics=(*SENSE_TASK.outcomes, FIND_FREQUENCY),
    currency="kCr",
)


def build_mode_queries(query: Query) -> dict[str, Query]:
    """Return `query` in each mode that its ship has."""
    queries = {mode: query.override_inputs({when.mode: mode}) for mode in MODES}
    return {mode: mode_query for mode, mode_query in queries.items() if mode_query[has_mode]}


def _list_mode_rows(query: Query) -> Iterator[Overrides]:
    """Yield a row at the reach of each mode that the query's ship has."""
    for mode, mode_query in build_mode_queries(query).items():
        yield {when.task: "sense", when.mode: mode, when.distance: mode_query[reach]}


def list_table_rows(query: Query) -> Iterator[Overrides]:
    for row, size, state in product(_list_mode_rows(query), SHIP_SCALES, TARGET_SENSOR_MODIFIERS):
        yield {**row, when.size: size, when.target_sensors: state}
    for level in LEVELS:
        yield {when.task: "listen", when.level: level}


def list_extra_table_rows(query: Query) -> Iterator[Overrides]:
    """Yield each mode against masks, a decoy and jamming, and decoding against three coders."""
    for row, countermeasure in product(_list_mode_rows(query), _COUNTERMEASURES):
        yield {**row, **countermeasure}
    for coder in CODER_POOLS:
        yield {when.task: "decode", when.coder: coder}
