"""The conditions and settings of cold-dark, and our readings of its source."""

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
TAIL_CHOICE = Choice(("plain", "hidden", "marked"))


class Conditions(Schema):
    noun = "condition"

    task = Field("Task", Choice(("read", "jam", "track")), "read")
    conditions = Field("Conditions", Choice(CONDITIONS.rows), "ideal", "The interference.")
    tail = Field(
        "Target's tail", TAIL_CHOICE, "plain", "What its navigator does to its dragon's tail."
    )
    dm = Field(
        "Referee's dice (+ is easier)",
        Number(-MAX_DICE, MAX_DICE),
        0,
        "Added to our pool, and never to the opponent's.",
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


ship, target = ColdDarkShipSchema(Scope.SHIP), ColdDarkShipSchema(Scope.TARGET)
when, rules, target_state = (
    Conditions(Scope.WHEN),
    Settings(Scope.RULES),
    ShipState(Scope.TARGET_STATE),
)
observer_state, scene_when = ShipState(Scope.OBSERVER_STATE), Conditions(Scope.SCENE_WHEN)

READINGS = (
    "The source does not name its game. Its terms match Cold & Dark, where the referee is called"
    " the AI.",
    "The pool of d8s, and the default for the setting success_on, come from reviews of the game."
    " Botches and exploding dice could not be confirmed, and are not modelled.",
    "A pool of no dice or fewer scores nothing.",
    "The source's 33% for bad conditions is taken as a third, so three successes give everything.",
    "Modifiers add or remove dice. They are summed before the pool stops at 0, and conditions"
    " hinder both sides.",
    "In ideal conditions the source says of an advanced scanner both that Scanners 1 needs no roll"
    " and that it takes one success. Here Scanners 1 or more needs no roll, and anyone else needs"
    " the success.",
    "A tied jamming roll gives neither side any time.",
    "Both sides of a chase roll Brains + Scanners, and following takes one success.",
    "The source gives no base life for a dragon's tail, so only the change to it is printed.",
    "With no target ship named, the opponent has our own scores.",
)
