"""An mgt2 round in the tracker: the crew calls 2D plus their own DM, for any task."""

from generator.rulesets.api import (
    Action,
    Boolean,
    Check,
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
    take_minimum,
)
from generator.rulesets.mgt2.bands import BAND_TABLE, BANDS
from generator.rulesets.mgt2.encounter import CALLED_OUTCOME, called_roll
from generator.rulesets.mgt2.inputs import observer_state, scene_when, when
from generator.rulesets.mgt2.rules import (
    LOCK_ATTACK_DM,
    OPPOSED_TASKS,
    ROUND_MINUTES,
    SENSOR_DAMAGE_DM,
    band,
    has_stealth,
    has_throw,
    is_blinded,
    is_never_lost,
    is_opposed,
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
    nearest_band = Field("Nearest band this round", Number(0, len(BANDS)))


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


def _build_action(
    label: str,
    task: Operand[str],
    is_available: Operand[bool],
    effects: Overrides,
    report: Operand[str],
    *,
    is_prominent: bool = False,
) -> Action:
    """`report` describes a success."""
    is_opposed_task = isinstance(task, str) and task in OPPOSED_TASKS
    return Action(
        label,
        conditions={when.task: task},
        rolls=[_OWN_ROLL, _OPPOSING_ROLL] if is_opposed_task else [_OWN_ROLL],
        checks=[Check(CALLED_OUTCOME._replace(label=label, throw=_throw), _succeeds)],
        is_available=is_available,
        effects=effects,
        report=select_if(_succeeds, report, None),
        is_prominent=is_prominent,
    )


TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        build_flag_status(contact.lost),
        Status(
            contact.locked,
            select_if(contact.locked, f"Locked: DM+{LOCK_ATTACK_DM} to attacks", None),
            implies=(contact.detected,),
        ),
        build_flag_status(contact.jammed),
        Status(
            contact.missiles_removed,
            select_if(
                contact.missiles_removed > 0,
                format_text(t"Missiles removed: {contact.missiles_removed:d}"),
                None,
            ),
        ),
    ),
    is_known=contact.detected,
    main_action=_build_action(
        "Detect",
        select_if(contact.lost | is_reacquiring, "reacquire", "detect"),
        ~contact.detected,
        {contact.detected: _succeeds},
        select_if(is_reacquiring, "reacquired", "detected"),
    ),
    pair_actions=(
        _build_action(
            "Lock",
            "lock",
            contact.detected & ~contact.locked,
            {contact.locked: _succeeds},
            "locked",
            is_prominent=True,
        ),
        _build_action(
            "Break its lock",
            "break-lock",
            reverse_contact.locked,
            {reverse_contact.locked: ~_succeeds},
            "loses its lock",
            is_prominent=True,
        ),
        _build_action(
            "Jam", "jam", contact.detected & ~contact.jammed, {contact.jammed: _succeeds}, "jammed"
        ),
        _build_action(
            "Salvo",
            "salvo",
            True,
            {contact.missiles_removed: contact.missiles_removed + apply_if(_succeeds, _effect)},
            format_text(t"loses {_effect:d} from its salvo"),
        ),
        _build_action(
            "Scan", "scan", contact.detected, {}, format_text(t"scanned, Effect {_effect:d}")
        ),
        _build_action("Analyse", "analyse", True, {}, format_text(t"analysed, Effect {_effect:d}")),
        Action(
            "It breaks contact",
            is_available=contact.detected
            & has_stealth
            & (_band_index > contact.nearest_band.fill_null(_band_index)),
            effects={contact.detected: False, contact.lost: True},
            report="breaks contact",
            is_prominent=True,
        ),
    ),
    detail=sensor_detail,
    call_note=select_if(
        when.sensor_damage > 0,
        f"Tell the crew that damaged sensors are DM{format_signed(SENSOR_DAMAGE_DM)}.",
        None,
    ),
    round_end_effects={
        contact.jammed: False,
        contact.missiles_removed: 0,
        contact.nearest_band: select_if(contact.detected, _band_index, None),
    },
    continuous_effects={
        contact.lost: contact.lost & ~contact.detected,
        contact.locked: contact.locked & contact.detected,
        contact.nearest_band: select_if(
            contact.detected,
            take_minimum(contact.nearest_band.fill_null(_band_index), _band_index),
            None,
        ),
    },
    shared_fields=(contact.detected,),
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
    zones=[Variant(row.label, row.max_km, {}) for row in BANDS.values()],
    movement_note=select_if(
        _thrust_to_leave.is_not_null(),
        format_text(t"Thrust {_thrust_to_leave:d} to leave this band"),
        None,
    ),
)
