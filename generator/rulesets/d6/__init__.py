"""Star Wars D6 (West End Games, 2nd edition): sensors and communications."""

from generator.rulesets.api import Ruleset
from generator.rulesets.d6 import inputs
from generator.rulesets.d6.comms import DECODE_TASK, LISTEN_TASK
from generator.rulesets.d6.encounter import ENCOUNTER
from generator.rulesets.d6.encounter_page import ENCOUNTER_PAGE
from generator.rulesets.d6.general_odds import build_general_tables
from generator.rulesets.d6.handout import build_handout_context
from generator.rulesets.d6.readings import READINGS
from generator.rulesets.d6.readout import READOUT
from generator.rulesets.d6.roster import ROSTER
from generator.rulesets.d6.rules import CONSTRAINTS, SENSE_TASK
from generator.rulesets.d6.screen import build_screen_context
from generator.rulesets.d6.tracker import TRACKER
from generator.rulesets.d6.variants import (
    UPGRADES,
    VARIANTS,
    list_extra_table_rows,
    list_table_rows,
)

RULESET = Ruleset(
    name="d6",
    title="Star Wars D6, sensors and communications",
    accent="#5532a0",
    readings=READINGS,
    ship=inputs.ship,
    uses_target=True,
    when=inputs.when,
    rules=inputs.rules,
    tasks={"sense": SENSE_TASK, "listen": LISTEN_TASK, "decode": DECODE_TASK},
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
    encounter_page=ENCOUNTER_PAGE,
)
