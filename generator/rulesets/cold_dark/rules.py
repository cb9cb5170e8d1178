"""The rules of cold-dark: reading a scan, jamming, and following a dragon's tail."""

from generator.rulesets.api import (
    MAX_DICE,
    Constraint,
    Expr,
    Operand,
    OpposedRoll,
    Outcome,
    Step,
    Task,
    apply_if,
    clamp_probability,
    format_text,
    round_to_digits,
    round_up,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.rulesets.cold_dark.inputs import CONDITIONS, rules, ship, target, when
from generator.rulesets.cold_dark.pools import (
    EXCESS_SUCCESSES,
    MIN_UNFLOORED_DICE,
    TRACKING_CHANCES,
    build_pool,
    format_pool,
)

SECONDS_PER_SUCCESS = 20
TRACKING_SECONDS = 30


def _clamp_dice(dice: Expr[int]) -> Expr[int]:
    return take_minimum(take_maximum(dice, 0), MAX_DICE)


# Reading a scan.
referee_dice = Step("Referee's dice", when.dm, "dm")
harder_to_find = Step("Harder to find", -when.harder_to_find, "dm")
_read_sum = ship.attention + ship.scanners + referee_dice + harder_to_find
read_dice = Step("Attention + Scanners", _clamp_dice(_read_sum))
information_rate = Step(
    "Information for each success, %",
    CONDITIONS.look_up(when.conditions, lambda row: row.information_rate),
)
successes_for_all = Step(
    "Successes for all of it", round_up(round_to_digits(100 / information_rate, 6))
)
is_automatic = Step(
    "No roll is needed",
    when.conditions.is_in("ideal")
    & (ship.scanner_type.is_in("simple") | (ship.scanners >= 1) & ~rules.advanced_always_rolls),
)


def compute_information(success_count: Operand[int]) -> Expr[float]:
    """Return the per cent of the information that `success_count` successes give."""
    return take_minimum(information_rate * success_count, 100)


def compute_read_chance(success_count: Operand[int]) -> Expr[float]:
    """Return the probability of at least `success_count` successes, which must be above 0."""
    return clamp_probability(
        build_pool(read_dice).column.look_up(success_count), impossible=read_dice < success_count
    )


any_information_chance = Step(
    "Chance of any information", select_if(is_automatic, 1, compute_read_chance(1)), "chance"
)
full_information_chance = Step(
    "Chance of all of it",
    select_if(is_automatic, 1, compute_read_chance(successes_for_all)),
    "chance",
)
# Each success gives the rate, except the one that reaches 100%, which gives the remainder.
_excess = EXCESS_SUCCESSES.select_column(rules.success_on, read_dice)
_partial_successes = Step(
    "Mean successes short of all", _excess.look_up(0) - _excess.look_up(successes_for_all - 1)
)
_remainder = apply_if(
    read_dice >= successes_for_all,
    (100 - information_rate * (successes_for_all - 1)) * full_information_chance,
)
mean_information = Step(
    "Mean information, %",
    select_if(is_automatic, 100, information_rate * _partial_successes + _remainder),
)
ANY_INFORMATION = Outcome(
    "Any information", any_information_chance, select_if(is_automatic, None, format_pool(read_dice))
)
FULL_INFORMATION = Outcome("All of it", full_information_chance)
READ_TASK = Task(
    answers={
        "pool": read_dice,
        "chance": any_information_chance,
        "full": full_information_chance,
        "expected": mean_information,
    },
    outcomes=(ANY_INFORMATION, FULL_INFORMATION),
    steps=(
        referee_dice,
        harder_to_find,
        read_dice,
        information_rate,
        successes_for_all,
        mean_information,
    ),
    no_throw_reason=select_if(
        is_automatic, "Ideal conditions: the scanner shows everything.", None
    ),
)

# Jamming and tracking use the same scores.
our_score = Step("Our Brains + Scanners", ship.brains + ship.scanners)
their_score = Step(
    "Their Brains + Scanners",
    target.brains.fill_null(ship.brains) + target.scanners.fill_null(ship.scanners),
)
condition_modifier = Step(
    "Conditions, in dice for each side",
    CONDITIONS.look_up(when.conditions, lambda row: row.dice_modifier),
    "dm",
)
_our_sum = our_score + condition_modifier + referee_dice
our_dice = Step("Our pool", _clamp_dice(_our_sum))
their_dice = Step("Their pool", _clamp_dice(their_score + condition_modifier))

_jamming_roll = OpposedRoll("Jamming", build_pool(our_dice), build_pool(their_dice))
jam_chance = Step("Chance to jam", _jamming_roll.compute_at_least(1), "chance")
_jam_or_tie_chance = Step("Chance to jam or tie", _jamming_roll.compute_at_least(0), "chance")
tie_chance = Step(
    "Chance of a tie", _jamming_roll.clamp_interval(0, 0, _jam_or_tie_chance - jam_chance), "chance"
)
send_chance = Step(
    "Chance that they send",
    clamp_probability(1 - _jam_or_tie_chance, impossible=their_dice < 1),
    "chance",
)
_our_excess = EXCESS_SUCCESSES.select_column(rules.success_on, our_dice)
mean_jamming_seconds = Step(
    "Mean seconds of jamming",
    SECONDS_PER_SUCCESS * _our_excess.average_over(build_pool(their_dice).column, 0),
)
is_no_contest = our_dice + their_dice < 1
_jamming_throw = format_text(t"{format_pool(our_dice)} vs {format_pool(their_dice)}")
JAM = Outcome(
    "Jam", jam_chance, Step("Jamming roll", select_if(is_no_contest, None, _jamming_throw))
)
JAM_TASK = Task(
    answers={
        "jam": jam_chance,
        "tie": tie_chance,
        "send": send_chance,
        "expected_seconds": mean_jamming_seconds,
    },
    outcomes=(JAM, Outcome("Tie", tie_chance), Outcome("Sender wins", send_chance)),
    steps=(our_score, their_score, condition_modifier, referee_dice, mean_jamming_seconds),
    no_throw_reason=select_if(is_no_contest, "No contest: neither side has any dice.", None),
)

is_hidden = when.tail.is_in("hidden")
navigator_dice = Step("Their navigator's pool", apply_if(~when.tail.is_in("plain"), their_dice))
_follow_sum = _our_sum + harder_to_find
unfloored_dice = Step(
    "Our dice before their roll",
    take_maximum(take_minimum(_follow_sum, MAX_DICE), MIN_UNFLOORED_DICE),
)
_tracking_column = TRACKING_CHANCES.select_column(
    rules.success_on, select_if(is_hidden, "hidden", "marked")
)
_mean_tracking_chance = _tracking_column.average_over(
    build_pool(navigator_dice).column,
    select_if(is_hidden, MAX_DICE - unfloored_dice, unfloored_dice - MIN_UNFLOORED_DICE),
)
_cannot_follow = unfloored_dice + apply_if(~is_hidden, navigator_dice) < 1
follow_chance = Step(
    "Chance to follow",
    clamp_probability(_mean_tracking_chance, impossible=_cannot_follow),
    "chance",
)
_per_success = format_text(t"per success of their {navigator_dice:d}d8")
_opposed_throw = select_first_match(
    (is_hidden, format_text(t"{unfloored_dice:d}d8, less a die {_per_success}")),
    (unfloored_dice > 0, format_text(t"{unfloored_dice:d}d8, plus a die {_per_success}")),
    (unfloored_dice < 0, format_text(t"1d8 {_per_success}, after the first {-unfloored_dice:d}")),
    default=format_text(t"1d8 {_per_success}"),
)
FOLLOW = Outcome(
    "Follow its tail",
    follow_chance,
    Step(
        "Tracking roll",
        select_first_match(
            (_cannot_follow, None),
            (navigator_dice > 0, _opposed_throw),
            default=format_pool(unfloored_dice),
        ),
    ),
)
TRACK_TASK = Task(
    answers={"chance": follow_chance},
    outcomes=(FOLLOW,),
    steps=(our_score, their_score, condition_modifier, referee_dice, harder_to_find),
    no_throw_reason=select_if(_cannot_follow, "The conditions leave no dice to roll.", None),
)

_added_dice = referee_dice + apply_if(~when.task.is_in("jam"), harder_to_find)
_task_sum = select_by_key(when.task, {"read": _read_sum, "jam": _our_sum, "track": _follow_sum})
CONSTRAINTS = (
    *(
        Constraint(
            aptitude,
            aptitude + ship.scanners > MAX_DICE,
            f"{aptitude.field.label} + Scanners is more than {MAX_DICE} dice, the limit for a"
            " pool.",
        )
        for aptitude in (ship.attention, ship.brains)
    ),
    Constraint(
        when.dm,
        (_added_dice > 0) & (_task_sum > MAX_DICE),
        format_text(
            t"With {_added_dice:+d}, the pool is more than the limit of {MAX_DICE:d} dice."
        ),
    ),
)
