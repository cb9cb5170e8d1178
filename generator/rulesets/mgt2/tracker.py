"""An mgt2 round in the tracker: the crew calls 2D plus their own DM, for any task."""

from dataclasses import replace

from generator.rulesets.api import (
    Action,
    Boolean,
    Check,
    Expr,
    Field,
    Number,
    Operand,
    Overrides,
    Roll,
    Schema,
    Scope,
    Status,
    Step,
    TrackerSpec,
    Variant,
    apply_if,
    build_flag_status,
    declare_roll_total,
    faces,
    format_signed,
    format_text,
    select_by_key,
    select_first_match,
    select_if,
    share_flags,
    take_minimum,
)
from generator.rulesets.mgt2.bands import BAND_TABLE, BANDS
from generator.rulesets.mgt2.encounter import CALLED_OUTCOME, called_roll
from generator.rulesets.mgt2.inputs import observer_state, scene_when, when
from generator.rulesets.mgt2.rules import (
    COMBAT_TASKS,
    LOCK_ATTACK_DM,
    OPPOSED_TASKS,
    ROUND_MINUTES,
    SENSOR_DAMAGE_DM,
    band,
    duration,
    has_stealth,
    has_throw,
    is_blinded,
    is_never_lost,
    is_opposed,
    is_out_of_range,
    is_past_damaged_range,
    is_reacquiring,
    opponent_dm,
    own_dm,
    required_total,
    sensor_detail,
)


class Contact(Schema):
    detected = Field("Detected", Boolean(), False)
    lost = Field("Contact broken", Boolean(), False, "The next check is to reacquire.")
    locked = Field("Locked", Boolean(), False)
    jammed = Field("Jammed this round", Boolean(), False)
    missiles_removed = Field("Missiles removed this round", Number(0, 10**6), 0)
    nearest_band = Field("Nearest band since the contact last held", Number(0, len(BANDS)))
    has_scan = Field("Has a scan that has not been analysed", Boolean(), False)


class Totals(Schema):
    total = declare_roll_total("Total")
    opposing_total = declare_roll_total("Opposing total")


contact, reverse_contact = Contact(Scope.CONTACT), Contact(Scope.REVERSE_CONTACT)
totals = Totals(Scope.ROLLS)
_OWN_ROLL = Roll(
    totals.total,
    called_roll,
    select_if(when.edge.is_in("none"), 2, 3),
    total=faces.sum
    - select_by_key(when.edge, {"boon": faces.lowest, "bane": faces.highest}, 0)
    + own_dm,
)
_OPPOSING_ROLL = Roll(
    totals.opposing_total,
    format_text(t"2D{opponent_dm:+d}"),
    2,
    faces.sum + opponent_dm,
    is_opposition=True,
)
_effect = Step(
    "Effect",
    totals.total - required_total - apply_if(is_opposed, totals.opposing_total - opponent_dm),
)
_succeeds = Step("The check succeeds", is_never_lost & ~is_blinded | has_throw & (_effect >= 0))
# The target's real roll is shown, so the DMs that the crew does not know are named apart.
_unknown_dm = opponent_dm + 1 - required_total
_further_dm = select_if(
    _unknown_dm.is_in(0), "", format_text(t", with a further DM{_unknown_dm:+d}")
)
_throw = select_if(
    is_opposed & has_throw,
    format_text(t"{called_roll} to beat {_OPPOSING_ROLL.notation}{_further_dm}"),
    CALLED_OUTCOME.throw,
)
_band_index = select_by_key(band, {name: index for index, name in enumerate(BANDS)})
_thrust_to_leave = BAND_TABLE.look_up(band, lambda row: row.thrust_to_leave)


_UNDETECTED = (~contact.detected, "It has not been detected.")
_break_reason = select_first_match(
    _UNDETECTED,
    (~has_stealth, "A ship without stealth cannot break contact."),
    (_band_index <= contact.nearest_band.fill_null(_band_index), "The range has not opened."),
    default=None,
)
_removed_count = contact.missiles_removed + apply_if(_succeeds, _effect)
_time_note = format_text(t"It takes {duration}.")


def _build_action(
    label: str,
    task: Operand[str],
    effects: Overrides,
    report: Operand[str],
    *closures: tuple[Expr[bool], str],
) -> Action:
    """`report` describes a success. Each of `closures` is a condition that closes the action."""
    is_opposed_task = isinstance(task, str) and task in OPPOSED_TASKS
    is_combat_task = isinstance(task, str) and task in COMBAT_TASKS
    return Action(
        label,
        conditions={when.task: task},
        rolls=[_OWN_ROLL, _OPPOSING_ROLL] if is_opposed_task else [_OWN_ROLL],
        checks=[Check(CALLED_OUTCOME._replace(label=label, throw=_throw), _succeeds)],
        closed_reason=select_first_match(*closures, default=None),
        state_effects={observer_state.active: True} if is_combat_task else {},
        effects=effects,
        report=select_if(_succeeds, report, None),
    )


_LOCK = _build_action(
    "Lock",
    "lock",
    {contact.locked: _succeeds},
    "locked",
    _UNDETECTED,
    (contact.locked, "It is already locked."),
)
_SCAN = _build_action(
    "Scan",
    "scan",
    {contact.has_scan: contact.has_scan | _succeeds},
    format_text(t"scanned, Effect {_effect:d}"),
    _UNDETECTED,
)
_ANALYSE = _build_action(
    "Analyse",
    "analyse",
    {contact.has_scan: contact.has_scan & ~_succeeds},
    format_text(t"analysed, Effect {_effect:d}"),
)

TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        build_flag_status(contact.lost, kind="lost")._replace(
            short_text="Broken", excludes=(contact.detected,)
        ),
        Status(
            contact.locked,
            select_if(contact.locked, f"Locked: DM+{LOCK_ATTACK_DM} to attacks", None),
            "locked",
            short_text="Locked",
            implies=(contact.detected,),
            lapse_reason=select_first_match(
                (is_past_damaged_range, "the damaged sensors do not reach the target"),
                (is_out_of_range, "the target is past the detection range"),
                default=None,
            ),
            warning="Sensor lock on",
        ),
        build_flag_status(contact.jammed, kind="jamming")._replace(
            short_text="Jamming", warning="Communications jammed on"
        ),
        Status(
            contact.missiles_removed,
            select_if(
                contact.missiles_removed > 0,
                format_text(t"Missiles removed: {contact.missiles_removed:d}"),
                None,
            ),
            short_text=format_text(t"Salvo −{contact.missiles_removed:d}"),
        ),
    ),
    is_known=contact.detected,
    main_action=_build_action(
        "Detect",
        select_if(contact.lost | is_reacquiring, "reacquire", "detect"),
        {contact.detected: _succeeds},
        select_if(is_reacquiring, "reacquired", "detected"),
        (contact.detected, "It is already detected."),
    ),
    pair_actions=(
        replace(_LOCK, is_engagement=True),
        _build_action(
            "Break its lock",
            "break-lock",
            {reverse_contact.locked: ~_succeeds},
            "loses its lock",
            (~reverse_contact.locked, "It has no lock on this ship."),
        ),
        _build_action(
            "Jam",
            "jam",
            {contact.jammed: _succeeds},
            "jammed",
            _UNDETECTED,
            (contact.jammed, "It is already jammed in this round."),
        ),
        _build_action(
            "Salvo",
            "salvo",
            {contact.missiles_removed: _removed_count},
            select_if(
                contact.missiles_removed > 0,
                format_text(t"has lost {_removed_count:d} missiles in this round"),
                format_text(t"loses {_effect:d} from its salvo"),
            ),
        ),
        replace(_SCAN, is_for_all_targets=True, earns_clue=_succeeds, log_note=_time_note),
        replace(_ANALYSE, earns_clue=_succeeds & contact.has_scan, log_note=_time_note),
        Action(
            "It breaks contact",
            closed_reason=_break_reason,
            is_offer=True,
            effects={contact.detected: False, contact.lost: True},
            report="breaks contact",
        ),
        Action(
            "Contact holds",
            closed_reason=_break_reason,
            is_offer=True,
            effects={contact.nearest_band: _band_index},
            report="stays in contact",
        ),
    ),
    detail=sensor_detail,
    call_note=select_if(
        when.sensor_damage > 0,
        f"Tell the crew that damaged sensors are DM{format_signed(SENSOR_DAMAGE_DM)}.",
        None,
    ),
    round_end_effects={contact.jammed: False, contact.missiles_removed: 0},
    continuous_effects={
        contact.lost: contact.lost & ~contact.detected,
        contact.locked: contact.locked & contact.detected,
        contact.nearest_band: select_if(
            contact.detected,
            take_minimum(contact.nearest_band.fill_null(_band_index), _band_index),
            None,
        ),
    },
    share_effects=share_flags(contact.detected),
    round_seconds=60 * ROUND_MINUTES,
    quick_states={
        observer_state.state: select_first_match(
            (scene_when.transponder, "broadcasting"),
            (scene_when.thrust > 0, "thrusting"),
            (scene_when.power_plant, "drifting"),
            default="dark",
        ),
        observer_state.active: when.active,
    },
    state_change_effects={
        observer_state.state: {
            observer_state.thrust: None,
            # Only these two states say anything of the transponder.
            observer_state.transponder: select_if(
                observer_state.state.is_in("dark", "broadcasting"), None, observer_state.transponder
            ),
        }
    },
    zones=[Variant(row.label, row.max_km, {}) for row in BANDS.values()],
    movement_note=select_if(
        _thrust_to_leave.is_not_null(),
        format_text(t"Thrust {_thrust_to_leave:d} to leave this band"),
        None,
    ),
)
