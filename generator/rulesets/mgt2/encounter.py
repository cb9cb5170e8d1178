"""How an mgt2 scene becomes queries."""

from generator.rulesets.api import (
    Constraint,
    EncounterSpec,
    Expr,
    Outcome,
    Variant,
    format_text,
    select_first_match,
    select_if,
    take_maximum,
)
from generator.rulesets.mgt2.bands import BAND_BOUNDS, BANDS
from generator.rulesets.mgt2.inputs import (
    ShipState,
    observer_state,
    rules,
    scene_when,
    ship,
    target,
    target_state,
    when,
)
from generator.rulesets.mgt2.rules import (
    DAMAGED_SENSOR_BANDS,
    band_label,
    called_total,
    chance,
    dice_text,
    has_throw,
    is_blinded,
    is_opposed,
    is_out_of_range,
    need,
    own_dm,
    required_total,
    sensor_detail,
)
from generator.rulesets.mgt2.variants import build_state_overrides


def _format_dm(dm: Expr[int]) -> Expr[str]:
    """Return `dm` with its sign, or "" for 0."""
    return select_if(dm.is_in(0), "", format_text(t"{dm:+d}"))


_state_conditions = {
    condition: select_if(target_state.state.is_not_null(), value, condition)
    for condition, value in build_state_overrides(
        target_state.state.assume_not_null(), target.thrust
    ).items()
}
# The crew calls out 2D with their own DM added, so that is the total to compare.
called_roll = format_text(t"{dice_text}{_format_dm(own_dm)}")
_called_throw = select_first_match(
    (~has_throw, None),
    (is_opposed, format_text(t"{called_roll} to beat 2D{_format_dm(required_total - 1)}")),
    (chance.is_in(1), format_text(t"{called_roll}, any roll")),
    (required_total < 1, format_text(t"{called_roll} for {called_total:d} or more")),
    default=format_text(t"{called_roll} for {called_total:d}+"),
)
CALLED_OUTCOME = Outcome("Total to call", chance, _called_throw, _called_throw)
task_note = select_first_match(
    (~has_throw | chance.is_in(1), ""),
    (is_opposed, "A tie changes nothing. "),
    default=format_text(t"Bare dice {need:d}+. "),
)
_thrust_in_use = observer_state.thrust.fill_null(0)

ENCOUNTER = EncounterSpec(
    state_schema=ShipState,
    conditions={
        **_state_conditions,
        when.thrust: target_state.thrust.fill_null(_state_conditions[when.thrust]),
        when.transponder: target_state.transponder.fill_null(_state_conditions[when.transponder]),
        when.fired: target_state.fired.fill_null(when.fired),
        when.array_deployed: target_state.array_deployed.fill_null(when.array_deployed),
        when.severity: target_state.severity.fill_null(when.severity),
        when.active: observer_state.active.fill_null(when.active),
        when.target_active: target_state.active.fill_null(when.target_active | scene_when.active),
        when.sensor_damage: observer_state.sensor_damage.fill_null(when.sensor_damage),
        when.target_sensor_damage: target_state.sensor_damage.fill_null(
            take_maximum(when.target_sensor_damage, scene_when.sensor_damage)
        ),
        when.harder_to_find: target_state.harder_to_find.fill_null(when.harder_to_find),
    },
    target_conditions={
        when.target_active: "active",
        when.thrust: "thrust",
        when.power_plant: "state, as in state: dark",
        when.transponder: "transponder",
        when.array_deployed: "array_deployed",
        when.fired: "fired",
        when.severity: "severity",
        when.target_sensor_damage: "sensor_damage",
        when.harder_to_find: "harder_to_find",
    },
    side_conditions=(when.task, when.edge, when.pace, when.dm),
    outcomes=(CALLED_OUTCOME,),
    closing_variants=(
        Variant(
            "Within", rules.detection_range, {when.distance: rules.detection_range}, is_out_of_range
        ),
        *(
            Variant(
                f"{BANDS[name].label}, to",
                BAND_BOUNDS[name],
                {when.distance: BAND_BOUNDS[name]},
                is_blinded & when.sensor_damage.is_in(severity),
            )
            for severity, name in DAMAGED_SENSOR_BANDS.items()
        ),
    ),
    alternatives=(
        Variant("With active sensors", None, {observer_state.active: True}, ~when.active),
        Variant(
            "If the target goes active", None, {target_state.active: True}, ~when.target_active
        ),
        Variant(
            "If the target thrusts",
            None,
            {
                target_state.state: select_if(when.transponder, "broadcasting", "thrusting"),
                target_state.thrust: None,
            },
            when.thrust < target.thrust,
        ),
    ),
    state_warnings=(
        Constraint(
            observer_state.thrust,
            observer_state.state.is_in("dark") & (_thrust_in_use > 0),
            format_text(
                t"a dark ship runs nothing, but Thrust {_thrust_in_use:d} is applied as given."
            ),
            "warning",
        ),
        Constraint(
            observer_state.thrust,
            _thrust_in_use > ship.thrust.fill_null(_thrust_in_use),
            format_text(
                t"{_thrust_in_use:d} is above the ship's Thrust of {ship.thrust:d}, and is"
                t" applied as given."
            ),
            "warning",
        ),
    ),
    needs_distance=False,
    range_band=band_label,
    note=format_text(t"{task_note}{sensor_detail}"),
    has_locks=True,
)
