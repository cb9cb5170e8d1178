"""The rules of ct-simple: dice + DM must be at most the computer's rating."""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from generator.games.classic.equipment import COMPUTERS
from generator.games.classic.programs import sum_program_space
from generator.rulesets.api import (
    Constant,
    Constraint,
    DiceTable,
    Expr,
    Input,
    Modifiers,
    Operand,
    Outcome,
    Step,
    Task,
    TextMetric,
    Value,
    apply_if,
    compute_tail_probabilities,
    count_d6_totals,
    format_text,
    format_title,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.rulesets.common.classic import model_name, rating
from generator.rulesets.ct_simple.inputs import rules, ship, when

ACTIVE_DM = -4
BOOK_RANGES = {"standard": 150_000, "military": 600_000}
SILENCE_FACTORS = {"silent": 1 / 2, "silent-orbit": 1 / 8}
# The levels that each skill loses when it substitutes for Sensor Ops.
SUBSTITUTE_PENALTIES = {
    ship.navigation: 0,
    ship.survey: 0,
    ship.pilot: 1,
    ship.ships_boat: 1,
    ship.recon: 1,
    ship.gunner: 2,
}


class Band(NamedTuple):
    name: str
    dice: int
    dm: int
    standard_reach: Input[float]
    military_reach: Input[float]


BANDS = (
    Band("close", 1, -4, rules.standard_close, rules.military_close),
    Band("short", 1, 0, rules.standard_short, rules.military_short),
    Band("long", 2, 0, rules.standard_long, rules.military_long),
    Band("very-long", 3, 0, rules.standard_very_long, rules.military_very_long),
)


def _compute_column(dice_count: int) -> list[float]:
    return compute_tail_probabilities(count_d6_totals(dice_count))


_DICE = DiceTable("Plain dice, at least", _compute_column, range(1, 4))


def compute_at_most(dice_count: Operand[int], total: Expr[int]) -> Expr[float]:
    """Return the probability that `dice_count` dice sum to `total` or less."""
    return 1 - _DICE.select_column(dice_count).look_up(total + 1)


sensor_ops = Step(
    "Sensor Ops level",
    take_maximum(
        0, ship.sensor_ops, *(skill - loss for skill, loss in SUBSTITUTE_PENALTIES.items())
    ),
)
_referee_dms = {"Referee's DM": when.dm, "Harder to find": when.harder_to_find}
_is_after_cap = rules.penalty_after_cap & (when.dm + when.harder_to_find > 0)
uncapped_penalty = Modifiers(
    "Penalty after the cap",
    {f"{name}, after the cap": apply_if(_is_after_cap, dm) for name, dm in _referee_dms.items()},
)
base_dm = Modifiers(
    "DM at any range",
    {
        "Sensor Ops": -sensor_ops,
        "Detect program": -ship.detect,
        "Active target": apply_if(when.target_state.is_in("active"), ACTIVE_DM),
        **{name: apply_if(~_is_after_cap, dm) for name, dm in _referee_dms.items()},
    },
)
min_dm = Step("Lowest DM allowed", -take_maximum(rules.dm_cap, sensor_ops), "dm")
is_military = ship.sensors.is_in("military")
silence_reach_factor: Step[float] = Step(
    "Share of the reach left by silence", select_by_key(when.target_state, SILENCE_FACTORS, 1)
)
is_concealed = when.target_state.is_in("concealed")


class Scan:
    """One of the four throws of a round."""

    def __init__(self, band: Band) -> None:
        self.band = band
        self.label = label = format_title(band.name)
        self.short_label = label.replace("Very", "V.")
        full_reach = select_if(is_military, band.military_reach, band.standard_reach)
        book_limit = silence_reach_factor * select_by_key(ship.sensors, BOOK_RANGES)
        book_reach = select_if(
            silence_reach_factor < 1, take_minimum(full_reach, book_limit), full_reach
        )
        self.reach: Step[float] = Step(
            f"{label}: reach",
            select_if(
                rules.silent_range.is_in("book"), book_reach, full_reach * silence_reach_factor
            ),
        )
        is_in_range: Expr[bool] = select_by_key(
            when.high_guard,
            {
                "no": when.distance <= self.reach,
                "matched": True,
                "short": is_military if band.name == "long" else False,
                "long": False,
            },
        )
        self.reaches_target = Step(f"{label}: reaches the target", ~is_concealed & is_in_range)
        self.lost_to_cap = Step(
            f"{label}: lost to the cap", take_maximum(min_dm - base_dm - band.dm, 0)
        )
        self.dm = Step(
            f"{label}: DM", base_dm + band.dm + self.lost_to_cap + uncapped_penalty, "dm"
        )
        self.need = Step(f"{label}: highest roll that succeeds", rating - self.dm)
        self.chance = Step(f"{label}: chance", compute_at_most(band.dice, self.need), "chance")
        self.outcome = Outcome(
            label,
            self.chance,
            format_text(t"{band.dice:d}D ≤ {self.need:d}"),
            format_text(t"≤{self.need:d}"),
        )


SCANS = tuple(map(Scan, BANDS))


def select_by_band[A: Value, B: Value](
    get_result: Callable[[Scan], Operand[A]], default: B
) -> Expr[A | B]:
    """Return `get_result` of the first scan that reaches the target, or else `default`."""
    return select_first_match(
        *((scan.reaches_target, get_result(scan)) for scan in SCANS), default=default
    )


band = Step("Band", select_by_band(lambda scan: scan.band.name, "none"))
dice = Step("Dice", select_by_band(lambda scan: scan.band.dice, None))
range_dm = Step("Close range", select_by_band(lambda scan: scan.band.dm, 0), "dm")
lost_to_cap = Step("Lost to the cap", select_by_band(lambda scan: scan.lost_to_cap, 0), "dm")
dm = Step("DM after the cap", select_by_band(lambda scan: scan.dm, None), "dm")
need = Step("Highest roll that succeeds", select_by_band(lambda scan: scan.need, None))
chance = Step("Chance", select_by_band(lambda scan: scan.chance, 0), "chance")
_miss_chances = (1 - apply_if(scan.reaches_target, scan.chance) for scan in SCANS)
_all_miss: Expr[float] = reduce(mul, _miss_chances, Constant(1))
chance_per_round = Step("Chance in a round", 1 - _all_miss, "chance")
_max_clean_roll = -dm.assume_not_null()
clean_chance = Step(
    "Chance of a clean reading",
    apply_if(dice.is_not_null(), compute_at_most(dice.assume_not_null(), _max_clean_roll)),
    "chance",
)

DETECT = Outcome(
    "Detect",
    chance,
    Step("Throw", select_by_band(lambda scan: scan.outcome.throw, None)),
    select_by_band(lambda scan: scan.outcome.short_throw, None),
)
DETECT_IN_ROUND = Outcome("All scans in a round", chance_per_round)
CLEAN_READING = Outcome(
    "Clean reading",
    clean_chance,
    select_if(clean_chance > 0, format_text(t"{dice:d}D ≤ {_max_clean_roll:d}"), None),
    select_if(clean_chance > 0, format_text(t"≤{_max_clean_roll:d}"), None),
)
SCAN_TASK = Task(
    answers={
        "band": band,
        "dice": dice,
        "dm": dm,
        "need": need,
        "chance": chance,
        "chance_per_round": chance_per_round,
        "clean": clean_chance,
    },
    outcomes=(DETECT, DETECT_IN_ROUND, CLEAN_READING),
    steps=(band, rating, range_dm, *base_dm.terms, lost_to_cap, *uncapped_penalty.terms, dm),
    no_throw_reason=select_first_match(
        (dice.is_not_null(), None),
        (is_concealed, "A planet or star is in the way."),
        (when.high_guard.is_in("long"), "High Guard long range allows tracking only."),
        (when.high_guard.is_in("short"), "Only military sensors reach High Guard short range."),
        default="The target is out of reach.",
    ),
)

cpu = Step("CPU spaces", COMPUTERS.look_up(ship.computer, lambda row: row.cpu))
other_program_space = Step(
    "Spaces that other programs take", TextMetric(ship.programs, sum_program_space)
)
detect_price = Step("Price of the Detect program, MCr", ship.detect * rules.detect_price)
exceeds_cpu = rules.enforce_cpu & (ship.detect > cpu)
_space_needed = ship.detect + other_program_space.assume_not_null()
space_to_swap = Step(
    "Spaces to swap out",
    select_if(
        other_program_space.is_not_null(),
        apply_if(rules.enforce_cpu, take_maximum(_space_needed - cpu, 0)),
        None,
    ),
)

CONSTRAINTS = (
    Constraint(
        ship.detect,
        exceeds_cpu,
        format_text(
            t"Detect-{ship.detect:d} is too big for the CPU ({model_name}: {cpu:d} spaces)."
        ),
    ),
    *(
        Constraint(
            far, far <= near, f"{far.field.label} must be beyond {near.field.label.lower()}."
        )
        for reaches in (
            [band.standard_reach for band in BANDS],
            [band.military_reach for band in BANDS],
        )
        for near, far in pairwise(reaches)
    ),
)
