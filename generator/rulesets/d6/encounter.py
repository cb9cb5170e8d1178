"""How a d6 scene becomes queries."""

from generator.games.d6 import MODES
from generator.rulesets.api import (
    Constraint,
    EncounterSpec,
    Expr,
    Variant,
    format_text,
    select_first_match,
    select_if,
)
from generator.rulesets.d6.arcs import (
    is_outside_arc,
    searches_known_position,
    target_arc,
    target_arc_text,
)
from generator.rulesets.d6.inputs import (
    ShipState,
    observer_state,
    scene_when,
    ship,
    target_state,
    when,
)
from generator.rulesets.d6.rules import (
    DETECT,
    IDENTIFY,
    READ_TRANSPONDER,
    SENSE_TASK,
    has_mode,
    reach,
)

_is_out_of_reach = has_mode & ~when.running_silent & (reach < when.distance)
_reach_note = format_text(
    t"In reach: identify {IDENTIFY.short_throw}, code {READ_TRANSPONDER.short_throw}"
)
# Where the target is outside the arc, the reason for having no throw names the arc.
_names_arc = searches_known_position & has_mode & ~when.running_silent & ~is_outside_arc
_arc_note = format_text(t"Searching the {target_arc_text} arc")


def _is_silent(state: ShipState, condition: Expr[bool]) -> Expr[bool]:
    """Return `condition`, unless `state` is silent or has a mode that ends the scene's silence."""
    ends_silence = scene_when.running_silent & state.mode.is_not_null()
    return state.state.is_not_null() | condition & ~ends_silence


ENCOUNTER = EncounterSpec(
    state_schema=ShipState,
    conditions={
        when.mode: observer_state.mode.fill_null(when.mode),
        when.arc: observer_state.arc.fill_null(when.arc),
        when.running_silent: _is_silent(observer_state, when.running_silent),
        when.target_sensors: select_first_match(
            (_is_silent(target_state, scene_when.running_silent), "silent"),
            (target_state.mode.fill_null(scene_when.mode).is_in("passive"), "passive"),
            (target_state.mode.is_not_null(), "active"),
            default=when.target_sensors,
        ),
        when.cover: target_state.cover.fill_null(when.cover),
        when.jamming: target_state.jamming.fill_null(when.jamming),
        when.decoy: target_state.decoy.fill_null(when.decoy),
        when.mask: target_state.mask.fill_null(when.mask),
        when.harder_to_find: target_state.harder_to_find.fill_null(when.harder_to_find),
    },
    target_conditions={
        when.target_sensors: "mode or state",
        when.cover: "cover",
        when.mask: "mask",
        when.decoy: "decoy",
        when.jamming: "jamming",
        when.harder_to_find: "harder_to_find",
        **dict.fromkeys((when.size, when.level, when.coder)),
    },
    state_aliases={
        when.running_silent: {
            observer_state.state: select_if(when.running_silent, "silent", None),
            observer_state.mode: select_if(when.running_silent, None, when.mode),
        }
    },
    state_warnings=(
        Constraint(
            ship.mask,
            scene_when.mask.is_not_null()
            & ship.mask.is_not_null()
            & ~observer_state.mask.is_not_null(),
            "is replaced by the scene's mask. To keep this ship's, give the ship the key mask.",
            "warning",
        ),
    ),
    record_keys={"target_arc": target_arc},
    side_conditions=(when.difficulty, when.extra_actions),
    alternatives=(
        Variant("Searching that arc", None, {observer_state.arc: target_arc}, is_outside_arc),
        Variant(
            "If the target goes active",
            None,
            {target_state.mode: "scan", target_state.state: None},
            ~when.target_sensors.is_in("active"),
        ),
        Variant(
            "If the target leaves cover",
            None,
            {target_state.cover: "none"},
            ~when.cover.is_in("none"),
        ),
    ),
    tasks=(SENSE_TASK,),
    outcomes=(DETECT._replace(short_throw=DETECT.throw), IDENTIFY, READ_TRANSPONDER),
    closing_variants=(
        Variant("to", reach, {when.distance: reach}, _is_out_of_reach),
        *(
            Variant(
                f"{mode.title()} now",
                None,
                {when.mode: mode},
                _is_out_of_reach & ~when.mode.is_in(mode),
            )
            for mode in MODES
        ),
    ),
    note=select_first_match(
        (_is_out_of_reach & _names_arc, format_text(t"{_arc_note}. {_reach_note}")),
        (_is_out_of_reach, _reach_note),
        (_names_arc, _arc_note),
        default=None,
    ),
    distance_unit="units",
)
