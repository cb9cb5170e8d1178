"""Variants of a ct-simple query: across range, with upgrades, and for the Tables sheet."""

from collections.abc import Iterator

from generator.rulesets.api import (
    Overrides,
    Query,
    Upgrade,
    UpgradeSpec,
    Variant,
    VariantSeries,
    format_text,
    select_first_match,
    select_if,
)
from generator.rulesets.common.classic import (
    COMPUTER_UPGRADE,
    OPERATOR_UPGRADE,
    list_other_operators,
)
from generator.rulesets.ct_simple.inputs import ship, when
from generator.rulesets.ct_simple.rules import (
    DETECT,
    SCANS,
    SILENCE_FACTORS,
    detect_price,
    exceeds_cpu,
    sensor_ops,
    space_to_swap,
)

DETECT_LEVELS = range(1, 6)

VARIANTS = VariantSeries(
    "Across the four scans",
    [
        Variant(f"{scan.label}, to", scan.reach, {when.distance: scan.reach, when.high_guard: "no"})
        for scan in SCANS
    ],
)

_cpu_fit = select_first_match(
    (~space_to_swap.is_not_null(), "Yes, alone"),
    (space_to_swap.is_in(0), "Yes"),
    (space_to_swap.is_in(1), "Swap out 1 space"),
    default=format_text(t"Swap out {space_to_swap:d} spaces"),
)
_no_gain_reason = select_if(
    SCANS[-1].lost_to_cap > 0, "the DM cap takes it all", "the odds stay the same"
)
UPGRADES = UpgradeSpec(
    paths=(
        Upgrade(
            "Detect program",
            [{ship.detect: level} for level in DETECT_LEVELS],
            label=format_text(t"Detect-{ship.detect:d}"),
            cost=detect_price,
            fit=_cpu_fit,
            no_gain_reason=_no_gain_reason,
        ),
        COMPUTER_UPGRADE._replace(fit=_cpu_fit),
        Upgrade("Sensors", [{ship.sensors: "military"}], format_text(t"Grade: {ship.sensors}")),
        OPERATOR_UPGRADE._replace(no_gain_reason=_no_gain_reason),
    ),
    metrics=(DETECT._replace(label="At this range"), *(scan.outcome for scan in SCANS)),
    currency="MCr",
)


def _list_scan_rows(query: Query, state: str) -> list[Overrides]:
    """Return a row at the reach of each scan, against a target in `state`."""
    state_query = query.override_inputs({when.target_state: state})
    reaches = dict.fromkeys(state_query[scan.reach] for scan in SCANS)
    return [{when.target_state: state, when.distance: reach} for reach in reaches]


def list_table_rows(query: Query) -> Iterator[Overrides]:
    for state in ("active", "quiet", *SILENCE_FACTORS):
        yield from _list_scan_rows(query, state)


def list_extra_table_rows(query: Query) -> Iterator[Overrides]:
    """Yield the scans for a quiet target with other operators, and each other Detect that fits."""
    programs: list[Overrides] = [
        {ship.detect: level}
        for level in (0, *DETECT_LEVELS)
        if level != query[ship.detect]
        and not query.override_inputs({ship.detect: level})[exceeds_cpu]
    ]
    scan_rows = _list_scan_rows(query, "quiet")
    for overrides in (*list_other_operators(query[sensor_ops], 6), *programs):
        yield from ({**row, **overrides} for row in scan_rows)
