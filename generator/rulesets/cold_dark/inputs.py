"""The conditions and settings of cold-dark."""

from typing import NamedTuple

from generator.rulesets.api import (
    MAX_DICE,
    Boolean,
    Choice,
    ColdDarkShipSchema,
    Field,
    LookupTable,
    Number,
    Schema,
    Scope,
)
from generator.rulesets.common.harder_to_find import declare_condition, declare_state


class Interference(NamedTuple):
    # The per cent of the information that each success gives.
    information_rate: float
    # For jamming and tracking.
    dice_modifier: int


CONDITIONS = LookupTable(
    "conditions",
    {
        "ideal": Interference(100, 0),
        "slight": Interference(50, -1),
        "bad": Interference(100 / 3, -2),
        "intense": Interference(25, -3),
        "extreme": Interference(15, -4),
        "good-luck": Interference(5, -5),
    },
)
CONDITIONS_CHOICE = Choice(CONDITIONS.rows)
# The tails for which the target's navigator rolls.
OPPOSED_TAILS = ("hidden", "marked")
TAIL_CHOICE = Choice(("plain", *OPPOSED_TAILS))


class Conditions(Schema):
    noun = "condition"

    task = Field("Task", Choice(("read", "jam", "track")), "read")
    conditions = Field("Conditions", CONDITIONS_CHOICE, "ideal", "The interference.")
    tail = Field(
        "Target's tail", TAIL_CHOICE, "plain", "What its navigator does to its dragon's tail."
    )
    dm = Field(
        "Referee's dice (+ is easier)",
        Number(-MAX_DICE, MAX_DICE),
        0,
        "Added to our pool, and never to the opponent's.",
    )
    harder_to_find = declare_condition(
        "Dice taken from a pool that reads a scan or follows a tail."
    )


class Settings(Schema):
    noun = "setting"

    success_on = Field("Success on", Number(2, 8), 7, "The lowest face of a d8 that succeeds.")
    advanced_always_rolls = Field(
        "Advanced always rolls",
        Boolean(),
        False,
        "With yes, an advanced scanner needs its success even in ideal conditions.",
    )


class ShipState(Schema):
    noun = "key"

    tail = Field("Tail", TAIL_CHOICE, description="Its own dragon's tail. Plain unless stated.")
    conditions = Field(
        "Conditions",
        CONDITIONS_CHOICE,
        description="The interference around it, for both sides' rolls. Of two, the worse counts.",
    )
    harder_to_find = declare_state(Conditions.harder_to_find)


ship, target = ColdDarkShipSchema(Scope.SHIP), ColdDarkShipSchema(Scope.TARGET)
when, rules = Conditions(Scope.WHEN), Settings(Scope.RULES)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
scene_when = Conditions(Scope.SCENE_WHEN)
