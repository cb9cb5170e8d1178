"""How a ct-detailed scene becomes queries."""

from generator.rulesets.api import EncounterSpec, format_text, select_by_key, select_first_match
from generator.rulesets.ct_detailed.inputs import (
    ShipState,
    observer_state,
    ship,
    target_state,
    when,
)
from generator.rulesets.ct_detailed.rules import (
    CERTAIN_ROLL,
    GREATEST_ROLL,
    SCAN,
    SCAN_AND_LOCK,
    SENSOR_TASK,
    get_target_number,
    need,
    target_number,
)
from generator.rulesets.ct_detailed.variants import RANGE_VARIANTS

_other_quality = select_by_key(
    when.array, {"passive": ship.active_array, "active": ship.passive_array}
)
_other_need = need - target_number + get_target_number(_other_quality)
_other_name = select_by_key(when.array, {"passive": "Active", "active": "Passive"})

ENCOUNTER = EncounterSpec(
    state_schema=ShipState,
    conditions={
        when.array: observer_state.array.fill_null(when.array),
        when.harder_to_find: target_state.harder_to_find.fill_null(when.harder_to_find),
    },
    target_conditions={when.harder_to_find: "harder_to_find"},
    side_conditions=(when.dm,),
    tasks=(SENSOR_TASK,),
    outcomes=(SCAN, SCAN_AND_LOCK),
    closing_variants=RANGE_VARIANTS[::-1],
    note=select_first_match(
        (_other_need > GREATEST_ROLL, None),
        (_other_need <= CERTAIN_ROLL, format_text(t"{_other_name} array: Auto")),
        default=format_text(t"{_other_name} array: {_other_need:d}+"),
    ),
    has_locks=True,
)
