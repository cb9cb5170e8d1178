"""A ct-detailed round in the tracker: 2D for a scan, and then 2D for a lock."""

from dataclasses import replace

from generator.rulesets.api import (
    Action,
    Boolean,
    Check,
    Expr,
    Field,
    Input,
    Roll,
    Schema,
    Scope,
    TrackerSpec,
    Variant,
    build_flag_status,
    declare_roll_total,
    select_first_match,
    select_if,
    share_flags,
)
from generator.rulesets.common.classic import ROUND_SECONDS
from generator.rulesets.ct_detailed.inputs import observer_state, rules, when
from generator.rulesets.ct_detailed.rules import (
    CERTAIN_ROLL,
    EVEN_ROLL,
    GREATEST_ROLL,
    SCAN,
    base_need,
    compute_range_bound,
    need,
)


class Contact(Schema):
    detected = Field("Detected", Boolean(), False)
    locked = Field("Locked", Boolean(), False)


class Totals(Schema):
    total = declare_roll_total("Total")


contact, totals = Contact(Scope.CONTACT), Totals(Scope.ROLLS)
_succeeds = totals.total >= need


def _build_action(label: str, flag: Input[bool], *closures: tuple[Expr[bool], str]) -> Action:
    """A success sets `flag`. Each of `closures` is a further condition that closes the action."""
    return Action(
        label,
        rolls=[Roll(totals.total, "2D", 2)],
        checks=[Check(SCAN._replace(label=label), _succeeds)],
        closed_reason=select_first_match(
            *closures, (flag, f"It is already {flag.field.name}."), default=None
        ),
        effects={flag: _succeeds},
        report=select_if(_succeeds, flag.field.name, None),
    )


_LOCK = _build_action("Lock", contact.locked, (~contact.detected, "It has not been detected."))

TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        build_flag_status(contact.locked, contact.detected, kind="locked")._replace(
            warning=select_if(when.array.is_in("active"), "Sensor lock on", None)
        ),
    ),
    is_known=contact.detected,
    main_action=_build_action("Scan", contact.detected),
    pair_actions=[replace(_LOCK, is_engagement=True)],
    continuous_effects={contact.locked: contact.locked & contact.detected},
    share_effects=share_flags(contact.detected),
    round_seconds=ROUND_SECONDS,
    quick_states={observer_state.array: when.array},
    zones=[
        Variant(label, compute_range_bound(roll - base_need), {}, base_need <= roll)
        for label, roll in (
            ("Certain", CERTAIN_ROLL),
            ("Even odds", EVEN_ROLL),
            ("Possible", GREATEST_ROLL),
        )
    ],
    excludes_zone_bounds=rules.range_rounding.is_in("down"),
)
