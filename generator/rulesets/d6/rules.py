"""The sensor rules of d6: one roll detects, identifies and reads the transponder."""

from typing import NamedTuple

from generator.games.d6 import get_dice, get_pips
from generator.rulesets.api import (
    MAX_DICE,
    Constraint,
    Expr,
    Modifiers,
    OpposedRoll,
    Outcome,
    Step,
    Task,
    apply_if,
    format_text,
    round_down,
    round_to_digits,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.rulesets.d6.arcs import is_outside_arc, target_arc_text
from generator.rulesets.d6.inputs import (
    COVER_MODIFIERS,
    LEVELS,
    SIZE_BONUSES,
    TARGET_SENSOR_MODIFIERS,
    rules,
    ship,
    target,
    when,
)
from generator.rulesets.d6.pools import build_pool, format_die_code


class ModeLevels(NamedTuple):
    detect: str
    identify: str


MODE_LEVELS = {
    "passive": ModeLevels("moderate", "very-difficult"),
    "scan": ModeLevels("easy", "moderate"),
    "search": ModeLevels("easy", "difficult"),
    "focus": ModeLevels("very-easy", "easy"),
}
DECOY_MODIFIER, JAMMING_MODIFIER, TRANSPONDER_MARGIN = 5, 10, 10
MODE_RANGES = {
    "passive": ship.passive_range,
    "scan": ship.scan_range,
    "search": ship.search_range,
    "focus": ship.focus_range,
}
MODE_CODES = {
    "passive": ship.passive_dice,
    "scan": ship.scan_dice,
    "search": ship.search_dice,
    "focus": ship.focus_dice,
}


def _add_skill(mode_code: Expr[str]) -> tuple[Expr[int], Expr[int]]:
    """Return the dice and the pips of the operator's skill plus `mode_code`."""
    pip_sum = get_pips(ship.skill) + get_pips(mode_code)
    carried_dice = apply_if(rules.pips_carry, round_down(pip_sum / 3))
    return get_dice(ship.skill) + get_dice(mode_code) + carried_dice, pip_sum - 3 * carried_dice


def scale_range(units: Expr[float | None]) -> Expr[float]:
    """Apply the setting `range_scale`. A missing range is 0."""
    return round_to_digits(units.fill_null(0) * rules.range_scale, 6)


skill = Step("Sensors skill", ship.skill)
mode_code = Step("The mode's dice", select_by_key(when.mode, MODE_CODES))
action_penalty = Step("Dice lost to extra actions", -when.extra_actions, "dm")
_full_dice, _full_pips = _add_skill(mode_code)
dice = Step(
    "Dice in the pool", take_minimum(take_maximum(_full_dice + action_penalty, 0), MAX_DICE)
)
pips = Step("Pips in the pool", _full_pips)
pool_code = Step("Pool", format_die_code(dice, pips))

_all_round_range = take_maximum(ship.passive_range.fill_null(0), ship.scan_range.fill_null(0))
focus_range = select_first_match(
    (ship.search_range.is_not_null(), ship.search_range),
    (ship.passive_range.is_not_null() | ship.scan_range.is_not_null(), _all_round_range),
    default=ship.focus_range,
)
has_mode = Step("The ship has this mode", ~mode_code.is_in("none"))
_mode_range = select_by_key(when.mode, {**MODE_RANGES, "focus": focus_range})
reach = Step("Reach", scale_range(Step("Unscaled reach", select_if(has_mode, _mode_range, 0))))
focus_radius = scale_range(ship.focus_range)
_is_out_of_reach = when.distance > reach
_arc_detail = select_if(_is_out_of_reach, "and out of reach", "outside this Search")
no_throw_reason = Step(
    "Why there is no roll",
    select_first_match(
        (when.running_silent, "A ship running silent has its sensors off."),
        (~has_mode, format_text(t"The ship has no {when.mode} mode.")),
        (
            is_outside_arc,
            format_text(t"The target is in the {target_arc_text} arc, {_arc_detail}."),
        ),
        (_is_out_of_reach, "The target is out of reach."),
        (dice < 1, "The pool is below one die."),
        default=None,
    ),
)
has_throw = ~no_throw_reason.is_not_null()

mask = Step("Mask, rolled and added", when.mask.fill_null(target.mask.fill_null("none")))
mask_dice = Step("Mask's dice", get_dice(mask))
_scale = target.scale.fill_null("starfighter")
_size_by_scale = select_if(_scale.is_in("death-star"), "planet", _scale)
_size = Step("Size", when.size.fill_null(_size_by_scale))
difficulty_modifiers = Modifiers(
    "Added to both difficulties",
    {
        "Target's sensors": select_by_key(when.target_sensors, TARGET_SENSOR_MODIFIERS),
        "Cover": select_by_key(when.cover, COVER_MODIFIERS),
        "Mask's pips": get_pips(mask),
        "Added difficulty": when.difficulty,
        "Harder to find": when.harder_to_find,
        "Size, a bonus to the roll": -select_by_key(_size, SIZE_BONUSES),
    },
)
tie_modifier = Step("To beat the difficulty", select_if(rules.ties_succeed, 0, 1), "dm")
detect_difficulty = Step(
    "Difficulty to detect",
    select_by_key(when.mode, {mode: LEVELS[levels.detect] for mode, levels in MODE_LEVELS.items()}),
)
identify_difficulty = Step(
    "Difficulty to identify",
    select_by_key(
        when.mode, {mode: LEVELS[levels.identify] for mode, levels in MODE_LEVELS.items()}
    ),
)
jamming_detect_modifier = Step(
    "Jamming, to detect", apply_if(when.jamming, -JAMMING_MODIFIER), "dm"
)
identify_modifiers = Modifiers(
    "Added to identify",
    {
        "Decoy, to identify": apply_if(when.decoy, DECOY_MODIFIER),
        "Jamming, to identify": apply_if(when.jamming, JAMMING_MODIFIER),
    },
)
_roll = OpposedRoll(
    "Pool against mask", build_pool(dice, rules.wild_die), build_pool(mask_dice, "off")
)


def _build_outcome(label: str, total: Step[int]) -> Outcome:
    dice_total = Step(f"{label}: less the pips", total - pips)
    chance = Step(
        f"{label}: chance", apply_if(has_throw, _roll.compute_at_least(dice_total)), "chance"
    )
    total_text = Step(
        f"{label}: to reach",
        select_first_match(
            (mask_dice < 1, format_text(t"{total:d}")),
            (total > 0, format_text(t"{total:d} + {mask_dice:d}D")),
            (total < 0, format_text(t"{mask_dice:d}D − {-total:d}")),
            default=format_text(t"{mask_dice:d}D"),
        ),
    )
    throw = select_first_match(
        (~has_throw, None),
        (chance.is_in(1), format_text(t"{pool_code}, any roll")),
        default=format_text(t"{pool_code} ≥ {total_text}"),
    )
    return Outcome(label, chance, Step(f"{label}: throw", throw), format_text(t"≥{total_text}"))


_identify_base = identify_difficulty + difficulty_modifiers + identify_modifiers
REQUIRED_TOTALS = (
    Step(
        "Detect: total to reach",
        detect_difficulty + difficulty_modifiers + jamming_detect_modifier + tie_modifier,
    ),
    Step("Identify: total to reach", _identify_base + tie_modifier),
    Step("Transponder: total to reach", _identify_base + TRANSPONDER_MARGIN),
)
DETECT, IDENTIFY, READ_TRANSPONDER = map(
    _build_outcome, ("Detect", "Identify", "Transponder"), REQUIRED_TOTALS, strict=True
)
SENSE_TASK = Task(
    answers={
        "dice": select_if(has_throw, dice, None),
        "pips": select_if(has_throw, pips, None),
        "detect": DETECT.chance,
        "identify": IDENTIFY.chance,
        "transponder": READ_TRANSPONDER.chance,
    },
    outcomes=(DETECT, IDENTIFY, READ_TRANSPONDER),
    steps=(
        *(skill, mode_code, action_penalty, reach, detect_difficulty, identify_difficulty),
        *difficulty_modifiers.terms,
        jamming_detect_modifier,
        *identify_modifiers.terms,
        tie_modifier,
        Step("Mask dice, rolled and added", mask_dice),
    ),
    no_throw_reason=no_throw_reason,
)


def _build_mode_constraints(mode: str) -> tuple[Constraint, Constraint]:
    code = MODE_CODES[mode]
    return (
        Constraint(
            code,
            MODE_RANGES[mode].is_not_null().is_in(code.is_in("none")),
            f"The {mode} mode needs both a range and dice, as in 25/1D.",
        ),
        Constraint(
            code,
            _add_skill(code)[0] > MAX_DICE,
            f"Skill and {mode} come to more than {MAX_DICE} dice, the limit for a pool.",
        ),
    )


CONSTRAINTS = (
    Constraint(
        ship.scan_range,
        select_first_match(
            *((units.is_not_null(), False) for units in MODE_RANGES.values()), default=True
        ),
        "A ship needs at least one of passive, scan, search and focus, written as 25/1D.",
    ),
    *(constraint for mode in MODE_CODES for constraint in _build_mode_constraints(mode)),
)
