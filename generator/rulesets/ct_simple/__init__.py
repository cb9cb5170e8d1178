"""Classic Traveller: roll the computer model or less. House rules by Supplement Four."""

from generator.rulesets.api import Ruleset
from generator.rulesets.ct_simple import inputs
from generator.rulesets.ct_simple.encounter import ENCOUNTER
from generator.rulesets.ct_simple.general_odds import build_general_tables
from generator.rulesets.ct_simple.handout import build_handout_context
from generator.rulesets.ct_simple.readings import READINGS
from generator.rulesets.ct_simple.readout import READOUT
from generator.rulesets.ct_simple.roster import ROSTER
from generator.rulesets.ct_simple.rules import CONSTRAINTS, SCAN_TASK
from generator.rulesets.ct_simple.screen import build_screen_context
from generator.rulesets.ct_simple.tracker import TRACKER
from generator.rulesets.ct_simple.variants import (
    UPGRADES,
    VARIANTS,
    list_extra_table_rows,
    list_table_rows,
)

RULESET = Ruleset(
    name="ct-simple",
    title="Classic Traveller, simple sensor rules",
    accent="#14527d",
    readings=READINGS,
    ship=inputs.ship,
    when=inputs.when,
    rules=inputs.rules,
    tasks={"scan": SCAN_TASK},
    constraints=CONSTRAINTS,
    variants=VARIANTS,
    upgrades=UPGRADES,
    encounter=ENCOUNTER,
    tracker=TRACKER,
    readout=READOUT,
    list_table_rows=list_table_rows,
    list_extra_table_rows=list_extra_table_rows,
    build_general_tables=build_general_tables,
    build_handout_context=build_handout_context,
    build_screen_context=build_screen_context,
    roster=ROSTER,
)
