"""The conditions and settings of ct-detailed, and our readings of its source."""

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

ARRAY_CHOICE = Choice(("passive", "active"))


class Conditions(Schema):
    noun = "condition"

    distance = Field("Distance, km", Kilometres(), 0, "To the target.")
    array = Field("Array", ARRAY_CHOICE, "passive", "Which of our arrays makes the throw.")
    dm = Field("Referee's DM (+ is easier)", Number(-50, 50), 0, "For anything else.")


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


ship, when, rules = ClassicShipSchema(Scope.SHIP), Conditions(Scope.WHEN), Settings(Scope.RULES)
observer_state = ShipState(Scope.OBSERVER_STATE)

READINGS = (
    "The author dropped this draft for his simple rules. It ends before its list of further"
    " DMs, so the only other DM is the referee's.",
    "His own task system, the UGM, is not modelled. Every task here is the plain 2D roll that he"
    " also allows.",
    "Only whole steps of range count, so a throw holds for anything under the next step. The"
    " setting range_rounding makes a started step count.",
    "A scan and a lock are each the array's one task, so making both at one range has that"
    " chance squared.",
    "Sensor Ops is never below 0. Navigation counts at one level less, unlike in the simple rules.",
    "The power plant's DM comes from its Book 2 drive letter. A High Guard rating is another"
    " thing, and a ship with no letter or no computer gets no sheets.",
    "The source gives the patrol cruiser a challenging active array. The bundled catalog gives"
    " one to every ship with military sensors.",
)
