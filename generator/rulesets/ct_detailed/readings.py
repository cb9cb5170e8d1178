"""Our choices where the source of ct-detailed is silent or unclear."""

from generator.rulesets.ct_detailed.readout import READOUT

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
    READOUT.describe_rules(),
)
