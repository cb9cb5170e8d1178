"""Mongoose Traveller 2nd edition, from a referee's digest of the Core Rulebook and High Guard."""

from generator.rulesets.api import Ruleset
from generator.rulesets.mgt2 import inputs
from generator.rulesets.mgt2.encounter import ENCOUNTER
from generator.rulesets.mgt2.encounter_page import ENCOUNTER_PAGE
from generator.rulesets.mgt2.general_odds import build_general_tables
from generator.rulesets.mgt2.handout import build_handout_context
from generator.rulesets.mgt2.readings import READINGS
from generator.rulesets.mgt2.readout import READOUT
from generator.rulesets.mgt2.roster import ROSTER
from generator.rulesets.mgt2.rules import TASKS
from generator.rulesets.mgt2.screen import build_screen_context
from generator.rulesets.mgt2.tracker import TRACKER
from generator.rulesets.mgt2.upgrades import UPGRADES
from generator.rulesets.mgt2.variants import VARIANTS, list_extra_table_rows, list_table_rows

RULESET = Ruleset(
    name="mgt2",
    title="Mongoose Traveller 2nd edition",
    accent="#9a3412",
    readings=READINGS,
    ship=inputs.ship,
    uses_target=True,
    when=inputs.when,
    rules=inputs.rules,
    tasks=TASKS,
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
