"""Our choices where the source of cold-dark is silent or unclear."""

from generator.rulesets.cold_dark.readout import READOUT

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
    READOUT.describe_rules(),
)
