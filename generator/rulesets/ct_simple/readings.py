"""Our choices where the source of ct-simple is silent or unclear."""

from generator.rulesets.ct_simple.readout import READOUT

READINGS = (
    "A computer's rating is its number: bis and fib change nothing. A ship with no computer"
    " has rating 0 and no CPU.",
    "Sensor Ops is never below 0, so an untrained operator takes no penalty.",
    "An active target gives its DM once, however many of transponder, M-drive and active"
    " sensors are on.",
    "The cap applies to the net DM, so surplus help can cancel a referee's penalty. The setting"
    " penalty_after_cap changes that.",
    "Silence shrinks each of the four reaches. The setting silent_range keeps them whole and cuts"
    " them off at the book's distance instead.",
    "Each scan is a sphere, so a target is also inside every longer scan. The chance in a round"
    " is that of at least one of those throws succeeding.",
    "One throw of a scan serves for every ship in its sphere, each with its own DM. A player can"
    " roll all four and call the totals without learning what is there.",
    "In High Guard, matched vectors allow all four scans to either grade of sensors.",
    "High Guard's ranges are abstract, so silence shortens none of them, and the tracking limit"
    " does not apply.",
    "The source gives signal quality no scale, so the tables give the chance of each result and"
    " no percentage of error.",
    "Computer and program figures come from fan references, not the rulebooks. The capacity of"
    " models 8 and 9 is unconfirmed, as is that a fib model has its plain model's.",
    "A locked group counts as one lock. Each ship of a group has its own limit, and the nearest"
    " ships are locked first.",
    READOUT.describe_rules(),
)
