"""Our choices where the source of d6 is silent or unclear."""

from generator.rulesets.d6.readout import READOUT

READINGS = (
    "The source gives each difficulty as a range. Each is a setting, whose default is the top of"
    " that range, or 35 for heroic.",
    "A sensors roll must be higher than the difficulty, as the source says. Sheets print the"
    " number to reach, which already allows for that and for the setting ties_succeed.",
    "Pips add as a flat number, unless the setting pips_carry is on.",
    "A mask is rolled with no Wild Die, and adds to both difficulties.",
    "The transponder code is read at 10 above the difficulty to identify. The source does not say"
    " which difficulty it means, and ties do not move this number.",
    "A ship with no Search mode can focus anywhere in the longer of its Passive and Scan ranges."
    " With none of the three, Focus reaches its own range.",
    "Search odds assume that the operator chose the right arc, unless a scene gives the ship's arc."
    " The front and back arcs include their bounds.",
    "A tie always finds a frequency: the source's rule of rolling higher is about sensors.",
    "The Wild Die, and the loss of a die for each extra action, come from fan references to the"
    " game, not from the source.",
    READOUT.describe_rules(),
)
