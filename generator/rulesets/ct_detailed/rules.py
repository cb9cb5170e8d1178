"""The rules of ct-detailed: 2D + power plant + skill − range, for the array's number or more."""

from generator.games.classic.equipment import ARRAYS, POWER_PLANTS
from generator.rulesets.api import (
    Constraint,
    Expr,
    Modifiers,
    Operand,
    Outcome,
    Step,
    Task,
    apply_if,
    format_text,
    round_down,
    round_up,
    select_if,
    take_maximum,
    to_expression,
    two_dice,
)
from generator.rulesets.common.classic import rating
from generator.rulesets.ct_detailed.inputs import rules, ship, when

RANGE_BAND_KM = 10_000
# The Traveller Book's detection ranges, which these rules aim to reproduce.
BASELINE_BANDS = {"civilian": 15, "military": 60}
NAVIGATION_PENALTY, COMPUTER_PENALTY = 1, 2
# The rolls that define an array's certain, even-odds and greatest ranges.
CERTAIN_ROLL, EVEN_ROLL, GREATEST_ROLL = 2, 7, 12


def get_target_number(quality: Expr[str]) -> Expr[int]:
    return ARRAYS.look_up(quality, lambda row: row.target_number)


sensor_ops = Step(
    "Sensor Ops level",
    take_maximum(
        0,
        ship.sensor_ops,
        ship.navigation - NAVIGATION_PENALTY,
        apply_if(rules.computer_skill, ship.computer_skill - COMPUTER_PENALTY),
    ),
)
power_plant_dm = POWER_PLANTS.look_up(ship.power_plant.fill_null("none"), lambda row: row.dm)
array_quality = Step(
    "Array's quality", select_if(when.array.is_in("active"), ship.active_array, ship.passive_array)
)
target_number = Step("Array's number", get_target_number(array_quality))
base_dm = Modifiers(
    "DM before range",
    {
        "Power plant": power_plant_dm,
        "Sensor Ops": sensor_ops,
        "Referee's DM": when.dm,
        "Harder to find": -when.harder_to_find,
    },
)
_rounds_up = rules.range_rounding.is_in("up")
range_step_km = Step("Km to each step of range", RANGE_BAND_KM * take_maximum(rating, 1))


def _compute_range_dm(distance: Operand[float]) -> Expr[int]:
    step_count = to_expression(distance) / range_step_km
    return -select_if(_rounds_up, round_up(step_count), round_down(step_count))


range_dm = Step("Range", _compute_range_dm(when.distance), "dm")
base_need = Step("Lowest roll at no range", target_number - base_dm)
need = Step("Lowest roll that succeeds", base_need - range_dm)
chance = Step("Chance", two_dice.compute_chance(need), "chance")
chance_with_lock = Step("Chance of a scan and a lock", chance * chance, "chance")
bound_preposition = Step("A range holds", select_if(_rounds_up, "to", "under"))


def compute_range_bound(step_count: Operand[int]) -> Expr[int]:
    """Return the distance at which the range DM of minus `step_count` ends."""
    return range_step_km * (select_if(_rounds_up, 0, 1) + step_count)


def build_outcome_at(km: int) -> Outcome:
    """Return the sensor task's outcome at the fixed distance `km`."""
    need_there = Step(f"Lowest roll at {km:,} km", base_need - _compute_range_dm(km))
    chance_there = Step(f"Chance at {km:,} km", two_dice.compute_chance(need_there), "chance")
    return Outcome(f"At {km:,} km", chance_there, two_dice.format_throw(need_there))


SCAN = Outcome(
    "Scan or lock",
    chance,
    Step("Throw", two_dice.format_throw(need)),
    two_dice.format_short_throw(need),
)
SCAN_AND_LOCK = Outcome("Scan, then lock", chance_with_lock)
SENSOR_TASK = Task(
    answers={
        "range_dm": range_dm,
        "need": need,
        "chance": chance,
        "chance_with_lock": chance_with_lock,
    },
    outcomes=(SCAN, SCAN_AND_LOCK),
    steps=(array_quality, target_number, *base_dm.terms, range_dm),
)

_lacks_power_plant = ship.power_plant.fill_null("none").is_in("none")
CONSTRAINTS = (
    Constraint(
        ship.power_plant,
        _lacks_power_plant,
        "These rules need a power plant letter.",
        "unsupported",
    ),
    Constraint(
        ship.computer, ship.computer.is_in("none"), "These rules need a computer.", "unsupported"
    ),
    Constraint(
        ship.power_plant,
        ~_lacks_power_plant & (power_plant_dm < 10),
        format_text(
            t"{power_plant_dm:d} is taken as the DM."
            t" If it is a High Guard rating, give the Book 2 letter."
        ),
        "warning",
    ),
)
