"""How a cold-dark scene becomes queries."""

from generator.rulesets.api import EncounterSpec
from generator.rulesets.cold_dark.inputs import (
    CONDITIONS,
    ShipState,
    observer_state,
    target_state,
    when,
)
from generator.rulesets.cold_dark.rules import ANY_INFORMATION, FOLLOW, JAM, JAM_TASK, TRACK_TASK
from generator.rulesets.common.pair_conditions import select_worse_option

ENCOUNTER = EncounterSpec(
    state_schema=ShipState,
    conditions={
        when.conditions: select_worse_option(
            list(CONDITIONS.rows),
            observer_state.conditions,
            target_state.conditions,
            when.conditions,
        ),
        when.tail: target_state.tail.fill_null(when.tail),
        when.harder_to_find: target_state.harder_to_find.fill_null(when.harder_to_find),
    },
    target_conditions={when.tail: "tail", when.harder_to_find: "harder_to_find"},
    shared_conditions=(when.conditions,),
    side_conditions=(when.dm,),
    tasks=(TRACK_TASK, JAM_TASK),
    outcomes=(
        FOLLOW,
        JAM._replace(short_throw=JAM.throw),
        *JAM_TASK.outcomes[1:],
        ANY_INFORMATION._replace(label="Read a scan", short_throw=ANY_INFORMATION.throw),
    ),
)
