"""What the players are shown of a ct-simple contact."""

from generator.rulesets.api import (
    ClassicShipSchema,
    ContactLevel,
    ReadoutLine,
    ReadoutSpec,
    Scope,
    build_size_line,
    select_if,
)
from generator.rulesets.ct_simple.inputs import target_state, when
from generator.rulesets.ct_simple.tracker import contact

_target = ClassicShipSchema(Scope.TARGET)
_is_active = target_state.state.fill_null(when.target_state).is_in("active")
_is_clean = contact.detected & contact.signal_error.is_in(0)

READOUT = ReadoutSpec(
    shows_type=_is_clean,
    shows_transponder=contact.detected & _is_active,
    lines=(
        build_size_line(contact.detected, _target.tons),
        ReadoutLine("Emissions", select_if(_is_active, "active", "not active")),
    ),
    clue_milestones=(contact.detected, _is_clean),
    clue_rule="The first detection earns a clue, and the first clean reading another.",
    levels=(
        ContactLevel("Detected", {contact.detected: True, contact.signal_error: 1}),
        ContactLevel("Clean reading", {contact.detected: True, contact.signal_error: 0}),
    ),
    reading="A detection shows a ship's size and whether it is active. An active ship also shows"
    " its transponder. A clean reading shows its type.",
)
