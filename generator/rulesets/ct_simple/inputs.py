"""The conditions and settings of ct-simple."""

from generator.rulesets.api import (
    Boolean,
    Choice,
    ClassicShipSchema,
    Field,
    Kilometres,
    Number,
    Real,
    Schema,
    Scope,
)
from generator.rulesets.common.harder_to_find import declare_condition, declare_state

STATES = {
    "active": "transponder, M-drive or active sensors on",
    "quiet": "none of those",
    "silent": "complete silence",
    "silent-orbit": "silent, in orbit",
    "concealed": "behind a planet or star",
}
HIGH_GUARD_RANGES = ("no", "matched", "short", "long")
_HIGH_GUARD_CHOICE = Choice(HIGH_GUARD_RANGES, aliases={"false": "no", "none": "no"})


class Conditions(Schema):
    noun = "condition"

    distance = Field("Distance, km", Kilometres(), 0, "To the target.")
    target_state = Field(
        "Target's state",
        Choice(STATES),
        "quiet",
        "Active means that its transponder, M-drive or active sensors are on.",
    )
    dm = Field("Referee's DM (+ is harder)", Number(-50, 50), 0, "For clutter or stealth.")
    harder_to_find = declare_condition("Added to the referee's DM, for locks too.")
    high_guard = Field("High Guard range", _HIGH_GUARD_CHOICE, "no", "Replaces the distance.")


def _declare_reach(scan: str, grade: str, km: int) -> Field[float]:
    description = f"How far the {scan} scan of {grade} sensors reaches, in km."
    return Field(f"{grade.title()} {scan} reach", Kilometres(1), km, description)


class Settings(Schema):
    noun = "setting"

    dm_cap = Field(
        "DM cap", Number(0, 20), 4, "The most that DMs can help, unless Sensor Ops is higher."
    )
    enforce_cpu = Field(
        "Detect must fit the CPU", Boolean(), True, "With no, any computer runs any Detect level."
    )
    penalty_after_cap = Field(
        "Penalty after the cap",
        Boolean(),
        False,
        "With yes, a positive referee's DM is added after the cap, so it always bites.",
    )
    silent_range = Field(
        "Silent range",
        Choice(("scaled", "book")),
        "scaled",
        "Scaled: silence shrinks every reach. Book: reaches stay whole, but end at a half"
        " (an eighth in orbit) of The Traveller Book's range.",
    )
    detect_price = Field("Detect price", Real(0, 1000), 2, "MCr for each level of Detect.")
    tracking_range = Field(
        "Tracking range", Kilometres(1), 900_000, "How far a detected ship stays tracked, in km."
    )
    standard_close = _declare_reach("close", "standard", 100_000)
    standard_short = _declare_reach("short", "standard", 150_000)
    standard_long = _declare_reach("long", "standard", 300_000)
    standard_very_long = _declare_reach("very long", "standard", 600_000)
    military_close = _declare_reach("close", "military", 300_000)
    military_short = _declare_reach("short", "military", 600_000)
    military_long = _declare_reach("long", "military", 900_000)
    military_very_long = _declare_reach("very long", "military", 1_200_000)


class ShipState(Schema):
    noun = "key"

    state = Field(
        "State",
        Choice(STATES),
        description="Quiet unless stated. A silent ship still scans; a concealed one does not.",
    )
    high_guard = Field(
        "High Guard range",
        _HIGH_GUARD_CHOICE,
        description="Its range, for both sides' throws. Of two, the longer counts.",
    )
    harder_to_find = declare_state(Conditions.harder_to_find)


ship, when, rules = ClassicShipSchema(Scope.SHIP), Conditions(Scope.WHEN), Settings(Scope.RULES)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
scene_when = Conditions(Scope.SCENE_WHEN)
