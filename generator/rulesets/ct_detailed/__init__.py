"""Classic Traveller: power plant against range. An earlier draft by Supplement Four."""

from generator.rulesets.api import Ruleset
from generator.rulesets.ct_detailed import inputs
from generator.rulesets.ct_detailed.encounter import ENCOUNTER
from generator.rulesets.ct_detailed.handout import build_handout_context
from generator.rulesets.ct_detailed.readings import READINGS
from generator.rulesets.ct_detailed.readout import READOUT
from generator.rulesets.ct_detailed.roster import ROSTER
from generator.rulesets.ct_detailed.rules import CONSTRAINTS, SENSOR_TASK
from generator.rulesets.ct_detailed.screen import build_screen_context
from generator.rulesets.ct_detailed.tracker import TRACKER
from generator.rulesets.ct_detailed.variants import (
    UPGRADES,
    VARIANTS,
    list_extra_table_rows,
    list_table_rows,
)

RULESET = Ruleset(
    name="ct-detailed",
    title="Classic Traveller, detailed sensor rules",
    accent="#1c5f5a",
    readings=READINGS,
    ship=inputs.ship,
    when=inputs.when,
    rules=inputs.rules,
    tasks={"sensor task": SENSOR_TASK},
    constraints=CONSTRAINTS,
    variants=VARIANTS,
    upgrades=UPGRADES,
    encounter=ENCOUNTER,
    tracker=TRACKER,
    readout=READOUT,
    list_table_rows=list_table_rows,
    list_extra_table_rows=list_extra_table_rows,
    build_handout_context=build_handout_context,
    build_screen_context=build_screen_context,
    roster=ROSTER,
)
