"""How a ct-simple scene becomes queries."""

from itertools import pairwise

from generator.rulesets.api import EncounterSpec, Expr, Variant, format_text, select_if
from generator.rulesets.common.classic import rating
from generator.rulesets.common.pair_conditions import select_worse_option
from generator.rulesets.ct_simple.inputs import (
    HIGH_GUARD_RANGES,
    ShipState,
    observer_state,
    scene_when,
    target_state,
    when,
)
from generator.rulesets.ct_simple.rules import (
    DETECT,
    DETECT_IN_ROUND,
    SCAN_TASK,
    SCANS,
    chance,
    dice,
    select_by_band,
)

_band_label = select_by_band(lambda scan: scan.label, "")
_closing_label = format_text(t"{_band_label} to")
uses_distance = when.high_guard.is_in("no")


def _describe_scans() -> Expr[str | None]:
    """Return the band's name, and the throws of the longer scans that may also succeed."""
    text = format_text(t"{_band_label} scan")
    for nearer, scan in pairwise(SCANS):
        is_useful = nearer.reaches_target & scan.reaches_target & (scan.chance > 0) & (chance < 1)
        alternative = format_text(t", or {scan.label.lower()} {scan.outcome.short_throw}")
        text = format_text(t"{text}{select_if(is_useful, alternative, '')}")
    return select_if(dice.is_not_null(), text, None)


ENCOUNTER = EncounterSpec(
    state_schema=ShipState,
    conditions={
        when.target_state: select_if(
            observer_state.state.fill_null(scene_when.target_state).is_in("concealed"),
            "concealed",
            target_state.state.fill_null(when.target_state),
        ),
        when.high_guard: select_worse_option(
            HIGH_GUARD_RANGES, observer_state.high_guard, target_state.high_guard, when.high_guard
        ),
        when.harder_to_find: target_state.harder_to_find.fill_null(when.harder_to_find),
    },
    target_conditions={when.target_state: "state", when.harder_to_find: "harder_to_find"},
    shared_conditions=(when.high_guard,),
    side_conditions=(when.dm,),
    alternatives=(
        Variant(
            "If the target goes active",
            None,
            {target_state.state: "active"},
            ~when.target_state.is_in("active"),
        ),
        Variant(
            "If the target leaves cover",
            None,
            {target_state.state: "quiet"},
            when.target_state.is_in("concealed"),
        ),
    ),
    tasks=(SCAN_TASK,),
    outcomes=(DETECT._replace(short_throw=DETECT.throw), DETECT_IN_ROUND),
    closing_variants=(
        *(
            Variant(
                _closing_label,
                reach,
                {when.distance: reach},
                uses_distance & (reach < when.distance),
            )
            for reach in (scan.reach for scan in reversed(SCANS))
        ),
        Variant("Short range", None, {when.high_guard: "short"}, when.high_guard.is_in("long")),
        Variant(
            "Matched", None, {when.high_guard: "matched"}, when.high_guard.is_in("long", "short")
        ),
    ),
    needs_distance=uses_distance,
    note=_describe_scans(),
    has_locks=True,
    max_locks=rating,
)
