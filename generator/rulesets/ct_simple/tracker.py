"""A ct-simple round in the tracker: four scans, each for every ship in its sphere."""

from dataclasses import replace
from functools import reduce
from operator import or_

from generator.rulesets.api import (
    Action,
    Boolean,
    Check,
    Constant,
    Expr,
    Field,
    Input,
    Number,
    Roll,
    Schema,
    Scope,
    Status,
    Step,
    TrackerSpec,
    Variant,
    build_flag_status,
    declare_roll_total,
    format_text,
    group_roll,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.rulesets.common.classic import ROUND_SECONDS, rating
from generator.rulesets.ct_simple.encounter import uses_distance
from generator.rulesets.ct_simple.inputs import observer_state, rules, scene_when, when
from generator.rulesets.ct_simple.rules import (
    DETECT,
    DETECT_IN_ROUND,
    SCANS,
    Scan,
    is_concealed,
    select_by_band,
)


class Contact(Schema):
    detected = Field("Detected", Boolean(), False)
    signal_error = Field("Signal error", Number(0, 9), 0, "The best modified result; 0 is clean.")
    locked = Field("Locked", Boolean(), False)


class Totals(Schema):
    close, short = declare_roll_total("Close"), declare_roll_total("Short")
    long, very_long = declare_roll_total("Long"), declare_roll_total("Very long")


class TrackerInputs(Schema):
    uses_locks = Field(
        "Locks are in play", Boolean(), False, "A ship holds as many as its computer's model."
    )
    lock_count = Field("Locks held", Number(0, 10**6), 0)


contact, totals, tracker = Contact(Scope.CONTACT), Totals(Scope.ROLLS), TrackerInputs(Scope.TRACKER)
finder, before_roll = Contact(Scope.LOCAL), TrackerInputs(Scope.LOCAL)
_TOTALS: dict[Scan, Input[int]] = dict(
    zip(SCANS, (totals.close, totals.short, totals.long, totals.very_long), strict=True)
)


def _keep_best_reading(signal_error: Expr[int]) -> Expr[int]:
    """Return `signal_error`, or the contact's own if that is better."""
    return select_if(
        contact.detected, take_minimum(signal_error, contact.signal_error), signal_error
    )


_successes = {scan: scan.reaches_target & (total <= scan.need) for scan, total in _TOTALS.items()}
_succeeds = Step("Any scan succeeds", reduce(or_, _successes.values()))
_results = (select_if(_successes[scan], total + scan.dm, rating) for scan, total in _TOTALS.items())
_rolled_error = take_maximum(take_minimum(*_results), 0)
_signal_error = Step("Best modified result", _keep_best_reading(_rolled_error))
# Each ship of a group has its own limit, so one ship's roll gains no more locks than its rating.
_lock_limit = rating * group_roll.ship_count
_has_free_lock = (tracker.lock_count < _lock_limit) & (
    tracker.lock_count - before_roll.lock_count < rating
)
_lock_reason = select_first_match(
    (~tracker.uses_locks, "Locks are not in play. The Menu puts them in."),
    (contact.locked, "It is already locked."),
    (~_has_free_lock, "The computer holds no more locks."),
    default=None,
)
_can_lock = ~_lock_reason.is_not_null()
_receives_contact = finder.detected & ~is_concealed
_quality = select_if(
    _signal_error > 0, format_text(t"signal error {_signal_error:d}"), "clean reading"
)
_is_clean = contact.signal_error.is_in(0)


def _describe_throws() -> Expr[str]:
    """Return the throw of each scan that can find the target, as `Long ≤4 · Very long ≤4`."""
    text: Expr[str] = Constant("")
    for scan in SCANS:
        throw = format_text(
            t"{select_if(text.is_in(''), '', ' · ')}{scan.label} {scan.outcome.short_throw}"
        )
        is_useful = scan.reaches_target & (scan.chance > 0)
        text = Step(
            f"Throws to {scan.label}", format_text(t"{text}{select_if(is_useful, throw, '')}")
        )
    return text


_SCAN_ACTION = Action(
    "Scan",
    rolls=[Roll(total, f"{scan.band.dice}D", scan.band.dice) for scan, total in _TOTALS.items()],
    checks=(
        Check(DETECT_IN_ROUND._replace(label="Detect", throw=_describe_throws()), _succeeds),
        Check(
            DETECT._replace(label="By its own band's scan"),
            select_by_band(_successes.__getitem__, False),
        ),
    ),
    closed_reason=select_if(contact.detected, "It is already detected.", None),
    effects={
        contact.detected: contact.detected | _succeeds,
        contact.signal_error: select_if(_succeeds, _signal_error, contact.signal_error),
        contact.locked: contact.locked | _succeeds & _can_lock,
    },
    report=select_if(
        _succeeds,
        format_text(t"{select_if(_can_lock, 'locked', 'detected')}, {_quality}"),
        None,
    ),
)

TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        Status(
            contact.signal_error,
            select_first_match(
                (~contact.detected, None),
                (_is_clean, "Clean reading"),
                default=format_text(t"Signal error {contact.signal_error:d}"),
            ),
            short_text=select_if(
                _is_clean, "Clean", format_text(t"Error {contact.signal_error:d}")
            ),
            player_text=select_if(_is_clean, "Clean reading", "Reading has errors"),
        ),
        Status(
            contact.locked,
            select_first_match(
                (~contact.locked, None),
                (~tracker.uses_locks, "Locked"),
                default=format_text(t"Locked: {tracker.lock_count:d} of {_lock_limit:d}"),
            ),
            "locked",
            short_text="Locked",
            # With the count, each further lock would mark the earlier ones as new.
            player_text=select_if(contact.locked, "Locked", None),
            implies=(contact.detected,),
            lapse_reason=select_if(
                tracker.uses_locks & (tracker.lock_count > _lock_limit),
                format_text(t"the limit on its locks is {_lock_limit:d}"),
                None,
            ),
        ),
    ),
    is_known=contact.detected,
    main_action=_SCAN_ACTION,
    pair_actions=(
        replace(
            _SCAN_ACTION,
            label="Lock",
            closed_reason=select_if(contact.detected, _lock_reason, "It has not been detected."),
            is_engagement=True,
        ),
        Action(
            "Drop the lock",
            closed_reason=select_if(contact.locked, None, "It is not locked."),
            effects={contact.locked: False},
            report="is no longer locked",
        ),
    ),
    continuous_effects={contact.locked: contact.locked & contact.detected},
    contact_ends=is_concealed | uses_distance & (when.distance > rules.tracking_range),
    end_effects={contact.detected: False, contact.signal_error: 0, contact.locked: False},
    share_effects={
        contact.detected: contact.detected | _receives_contact,
        contact.signal_error: select_if(
            _receives_contact, _keep_best_reading(finder.signal_error), contact.signal_error
        ),
    },
    options=(tracker.uses_locks,),
    counters={tracker.lock_count: contact.locked},
    round_seconds=ROUND_SECONDS,
    quick_states={observer_state.state: scene_when.target_state},
    zones=[Variant(scan.label, scan.reach, {}) for scan in SCANS],
    uses_distance=uses_distance,
)
