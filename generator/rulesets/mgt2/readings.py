"""Our choices where the source of mgt2 is silent or unclear."""

from generator.rulesets.mgt2.readout import READOUT

READINGS = (
    "The source is a referee's digest with small changes of its own to the published rules. Those"
    " changes are kept.",
    "Sensor grade and further equipment add to every check, detailed scans and analysis included.",
    "The source lists its DMs under detection. Active sensors are taken to help a detailed scan"
    " too, but not the analysis of an earlier one.",
    "Reacquiring takes EDU and 1D minutes, as detecting does.",
    "Contact with a ship that has no stealth is never lost, so reacquiring one is certain at any"
    " distance.",
    "With no target ship named, the target has our TL and no stealth.",
    "Past the detection range the chance is 0. The source allows more in some circumstances; that"
    " is the referee's call.",
    "Characteristic DMs, the unskilled DM, Boon, Bane, pace and the names of stealth hulls come"
    " from fan references, not from the source.",
    "The table of detail by range is that of the 2022 Core Rulebook, page 160. High Guard's Very"
    " Distant and Far show what Distant does.",
    "High Guard makes every check at Very Distant 14+. The source has 8+ out to 1,000,000 km, and"
    " that is kept.",
    "The combat actions, sensor damage, the Thrust to leave a band, and the equipment's DMs and"
    " prices follow the 2022 Core Rulebook and High Guard. A plain countermeasures suite replaces"
    " the sensor grade's DM, and a military one adds to it. A ship's Thrust includes its reaction"
    " drive.",
    "Each combat action takes INT and no pace. Only lock is limited to the detection range."
    " A lock ends past that range, or beyond the reach of damaged sensors.",
    "In an opposed check a tie changes nothing. Our countermeasures count double against improved"
    " signal processing; the opponent's never do. With no target named, the opponent has our"
    " fields.",
    "The −2 for damaged sensors stays at every Severity. An opponent's damage gives only that DM.",
    READOUT.describe_rules(),
)
