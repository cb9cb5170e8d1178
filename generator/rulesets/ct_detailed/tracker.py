"""A ct-detailed round in the tracker: 2D for a scan, and then 2D for a lock."""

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
    select_if,
)
from generator.rulesets.common.classic import ROUND_SECONDS
from generator.rulesets.ct_detailed.inputs import observer_state, when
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


def _build_action(label: str, flag: Input[bool], is_available: Expr[bool]) -> Action:
    return Action(
        label,
        rolls=[Roll(totals.total, "2D", 2)],
        checks=[Check(SCAN._replace(label=label), _succeeds)],
        is_available=is_available,
        effects={flag: _succeeds},
        report=select_if(_succeeds, flag.field.name, None),
        is_prominent=True,
    )


TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        build_flag_status(contact.locked, contact.detected),
    ),
    is_known=contact.detected,
    main_action=_build_action("Scan", contact.detected, ~contact.detected),
    pair_actions=[_build_action("Lock", contact.locked, contact.detected & ~contact.locked)],
    continuous_effects={contact.locked: contact.locked & contact.detected},
    shared_fields=(contact.detected,),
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
)
