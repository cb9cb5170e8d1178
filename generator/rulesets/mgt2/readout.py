"""What the players are shown of an mgt2 contact, by the table of detail by range."""

from generator.rulesets.api import (
    ContactLevel,
    Expr,
    ReadoutLine,
    ReadoutSpec,
    Step,
    apply_if,
    build_size_line,
    format_text,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
)
from generator.rulesets.mgt2.bands import BANDS, SENSORS
from generator.rulesets.mgt2.inputs import target, target_state, when
from generator.rulesets.mgt2.rules import band, has_stealth, is_past_damaged_range
from generator.rulesets.mgt2.tracker import contact

_RANKS = {"-": 0, "M": 1, "L": 2, "F": 3}
_MINIMAL, _LIMITED, _FULL = (_RANKS[level] for level in "MLF")


def _look_up_rank(sensor_name: str) -> Expr[int]:
    """Return the detail that a sensor shows at the target's range, as a value of `_RANKS`."""
    sensor = SENSORS[sensor_name]
    ranks = {name: _RANKS[sensor.get_level(index)] for index, name in enumerate(BANDS)}
    return Step(sensor_name, apply_if(~is_past_damaged_range, select_by_key(band, ranks)))


_shape = take_maximum(
    _look_up_rank("Visual"),
    _look_up_rank("Passive radar/lidar"),
    apply_if(when.active, _look_up_rank("Active radar/lidar")),
)
_thermal, _em = _look_up_rank("Thermal"), _look_up_rank("EM")
_is_under_thrust = (when.thrust > 0) | target_state.state.is_in("thrusting", "broadcasting")
_is_cold = ~_is_under_thrust & (~when.power_plant | has_stealth)
_emissions = select_first_match(
    (_em < _MINIMAL, None),
    (~when.target_active & ~when.transponder, "silent"),
    (_em < _LIMITED, "emitting"),
    (when.target_active & when.transponder, "active sensors and transponder"),
    (when.target_active, "active sensors"),
    default="transponder",
)

READOUT = ReadoutSpec(
    shows_type=_shape >= _LIMITED,
    shows_transponder=when.transponder,
    lines=(
        build_size_line(_shape >= _MINIMAL, target.tons, is_exact=_shape >= _FULL),
        ReadoutLine(
            "Heat", select_if(_thermal >= _MINIMAL, select_if(_is_cold, "cold", "hot"), None)
        ),
        ReadoutLine(
            "Thrust in use", select_if(_thermal >= _LIMITED, format_text(t"{when.thrust:d}"), None)
        ),
        ReadoutLine("Emissions", _emissions, detail=_em),
    ),
    clue_rule="A successful scan earns the next clue, and so does a successful analysis of that"
    " scan, up to one a round.",
    levels=[ContactLevel("Detected", {contact.detected: True})],
    reading="Visual or radar detail shows a ship's size at Minimal, its type at Limited and its"
    " exact tons at Full. Thermal shows hot or cold, and at Limited the Thrust in use. EM shows"
    " whether it emits, and at Limited what. A transponder that is on is always read.",
)
