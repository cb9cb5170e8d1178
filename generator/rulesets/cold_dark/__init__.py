"""Cold & Dark scanners: reading, jamming, and the dragon's tail."""

from generator.rulesets.api import Ruleset
from generator.rulesets.cold_dark import inputs
from generator.rulesets.cold_dark.encounter import ENCOUNTER
from generator.rulesets.cold_dark.general_odds import build_general_tables
from generator.rulesets.cold_dark.handout import build_handout_context
from generator.rulesets.cold_dark.readings import READINGS
from generator.rulesets.cold_dark.readout import READOUT
from generator.rulesets.cold_dark.roster import ROSTER
from generator.rulesets.cold_dark.rules import CONSTRAINTS, JAM_TASK, READ_TASK, TRACK_TASK
from generator.rulesets.cold_dark.screen import build_screen_context
from generator.rulesets.cold_dark.tracker import TRACKER
from generator.rulesets.cold_dark.variants import (
    UPGRADES,
    VARIANTS,
    list_extra_table_rows,
    list_table_rows,
)

RULESET = Ruleset(
    name="cold-dark",
    title="Cold & Dark, scanners",
    accent="#3a5e20",
    readings=READINGS,
    ship=inputs.ship,
    uses_target=True,
    when=inputs.when,
    rules=inputs.rules,
    tasks={"read": READ_TASK, "jam": JAM_TASK, "track": TRACK_TASK},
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
