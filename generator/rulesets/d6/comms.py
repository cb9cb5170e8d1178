"""The communications rules of d6: finding a frequency, and decoding a message."""

from itertools import pairwise
from typing import NamedTuple

from generator.games.d6 import get_dice, get_pips
from generator.rulesets.api import (
    Constant,
    D6ShipSchema,
    Expr,
    OpposedRoll,
    Outcome,
    Step,
    Task,
    format_text,
    select_by_key,
)
from generator.rulesets.d6.inputs import LEVELS, rules, ship, target, when
from generator.rulesets.d6.pools import UNBOUNDED, build_pool


class DecodeResult(NamedTuple):
    min_margin: int
    label: str


FREQUENCIES = {
    "very-easy": "Public and registered",
    "easy": "Private, or low-security government",
    "moderate": "Sensitive local",
    "difficult": "Professionally secured",
    "very-difficult": "High Imperial or government",
    "heroic": "Top secret",
}
DECODE_RESULTS = {
    "nothing": DecodeResult(-2 * UNBOUNDED, "Nothing"),
    "wrong": DecodeResult(-5, "A wrong message"),
    "garbled": DecodeResult(0, "Garbled scraps"),
    "quarter": DecodeResult(4, "A quarter"),
    "half": DecodeResult(7, "Half"),
    "all": DecodeResult(11, "All of it"),
}

comms_skill = Step("Communications skill", ship.comms)
comms_pips = Step("Its pips", get_pips(comms_skill))
comms_dice = Step("Its dice", get_dice(comms_skill))
_our_pool = build_pool(comms_dice, rules.wild_die)

frequency_difficulty = Step("The frequency's difficulty", select_by_key(when.level, LEVELS))
added_difficulty = Step("Added difficulty, to listen", when.difficulty, "dm")
listen_number = Step("Listen: number to reach", frequency_difficulty + added_difficulty)
_listen_roll = OpposedRoll("Listen", _our_pool, build_pool(Constant(0), "off"))
listen_chance = Step(
    "Listen: chance",
    _listen_roll.compute_at_least(Step("Less the pips", listen_number - comms_pips)),
    "chance",
)
FIND_FREQUENCY = Outcome(
    "Find the frequency",
    listen_chance,
    format_text(t"{comms_skill} ≥ {listen_number:d}"),
    format_text(t"≥{listen_number:d}"),
)
LISTEN_TASK = Task(
    {"chance": listen_chance},
    (FIND_FREQUENCY,),
    (comms_skill, frequency_difficulty, added_difficulty),
)

coder = Step(
    "The coder's roll",
    when.coder.fill_null(target.comms.fill_null(str(D6ShipSchema.comms.default))),
)
coder_dice = Step("Coder's dice", get_dice(coder))
_decode_roll = OpposedRoll("Decode", _our_pool, build_pool(coder_dice, rules.wild_die))
_pip_lead = Step("Our pips less the coder's", comms_pips - get_pips(coder))
_MARGINS = [result.min_margin for result in DECODE_RESULTS.values()] + [2 * UNBOUNDED]
_tail_chances: dict[int, Expr[float]] = {_MARGINS[0]: Constant(1), _MARGINS[-1]: Constant(0)} | {
    margin: Step(
        f"Chance of a margin of {margin} or more",
        _decode_roll.compute_at_least(margin - _pip_lead),
        "chance",
    )
    for margin in _MARGINS[1:-1]
}
DECODE_CHANCES = {
    key: Step(
        f"Chance of: {result.label.lower()}",
        _decode_roll.clamp_interval(
            low - _pip_lead, high - 1 - _pip_lead, _tail_chances[low] - _tail_chances[high]
        ),
        "chance",
    )
    for (key, result), (low, high) in zip(DECODE_RESULTS.items(), pairwise(_MARGINS), strict=True)
}
DECODE_TASK = Task(
    answers=DECODE_CHANCES,
    outcomes=(
        Outcome("Anything true", _tail_chances[0], format_text(t"{comms_skill} against {coder}")),
        *(Outcome(DECODE_RESULTS[key].label, chance) for key, chance in DECODE_CHANCES.items()),
    ),
    steps=(comms_skill, coder),
)
