"""The conditions and settings of ct-detailed."""

from generator.rulesets.api import (
    Boolean,
    Choice,
    ClassicShipSchema,
    Field,
    Kilometres,
    Number,
    Schema,
    Scope,
)
from generator.rulesets.common.harder_to_find import declare_condition, declare_state

ARRAY_CHOICE = Choice(("passive", "active"))


class Conditions(Schema):
    noun = "condition"

    distance = Field("Distance, km", Kilometres(), 0, "To the target.")
    array = Field("Array", ARRAY_CHOICE, "passive", "Which of our arrays makes the throw.")
    dm = Field("Referee's DM (+ is easier)", Number(-50, 50), 0, "For anything else.")
    harder_to_find = declare_condition("Taken from the referee's DM, for locks too.")


class Settings(Schema):
    noun = "setting"

    range_rounding = Field(
        "Range rounding",
        Choice(("down", "up")),
        "down",
        "Down: only whole steps of range count. Up: a started step counts.",
    )
    computer_skill = Field(
        "Computer skill counts", Boolean(), False, "With yes, Computer less 2 counts as Sensor Ops."
    )


class ShipState(Schema):
    noun = "key"

    array = Field(
        "Array", ARRAY_CHOICE, description="The array that it looks with. Passive unless stated."
    )
    harder_to_find = declare_state(Conditions.harder_to_find)


ship, when, rules = ClassicShipSchema(Scope.SHIP), Conditions(Scope.WHEN), Settings(Scope.RULES)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
