"""What the players are shown of a ct-detailed contact."""

from generator.rulesets.api import (
    ClassicShipSchema,
    ContactLevel,
    ReadoutLine,
    ReadoutSpec,
    Scope,
    build_size_line,
    format_text,
    select_if,
)
from generator.rulesets.ct_detailed.inputs import when
from generator.rulesets.ct_detailed.tracker import contact

_target = ClassicShipSchema(Scope.TARGET)
_has_active_lock = contact.locked & when.array.is_in("active")
_shows_thrust = _has_active_lock & _target.thrust.is_not_null()

READOUT = ReadoutSpec(
    shows_type=contact.locked,
    lines=(
        build_size_line(contact.detected, _target.tons, is_exact=_has_active_lock),
        ReadoutLine(
            "Thrust rating", select_if(_shows_thrust, format_text(t"{_target.thrust:d}-G"), None)
        ),
    ),
    clue_milestones=(contact.detected, contact.locked),
    clue_rule="The first detection earns a clue, and the first lock another.",
    levels=(
        ContactLevel("Detected", {contact.detected: True}),
        ContactLevel("Locked", {contact.detected: True, contact.locked: True}),
    ),
    reading="A detection shows a ship's size, and a lock its type. A lock with the active array"
    " also shows its exact tons and its Thrust rating.",
)
