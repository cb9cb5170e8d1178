"""The tables of mgt2's General odds sheet."""

from itertools import product

from generator.rulesets.api import Expr, Query, Table, format_number
from generator.rulesets.mgt2.inputs import when
from generator.rulesets.mgt2.rules import required_total, signature
from generator.rulesets.mgt2.tables import (
    NEUTRAL_CREW,
    SENSOR_MODES,
    TARGET_HULLS,
    build_odds_table,
)
from generator.rulesets.mgt2.variants import build_state_overrides

_THRUSTS = range(1, 10)
_STATES = {
    "Dark": build_state_overrides("dark", 0),
    "Drifting": build_state_overrides("drifting", 0),
    **{f"Thrust {thrust}": build_state_overrides("thrusting", thrust) for thrust in _THRUSTS},
    **{
        f"Transponder, Thrust {thrust}": build_state_overrides("broadcasting", thrust)
        for thrust in (0, *_THRUSTS)
    },
}
_MEASURES = {"The total that finds it": required_total, "Its signature": signature}


def build_general_tables(query: Query) -> list[Table]:
    query = query.override_inputs(NEUTRAL_CREW)
    return [
        build_odds_table(query, "The bare roll, and its odds", range(2, 7)),
        *(_build_target_table(query, *pair) for pair in product(_MEASURES, SENSOR_MODES)),
    ]


def _build_target_table(query: Query, title: str, sensor_mode: str) -> Table:
    query = query.override_inputs({when.target_active: SENSOR_MODES[sensor_mode]})
    measure: Expr[int] = _MEASURES[title]
    hull_queries = [query.override_inputs(hull) for hull in TARGET_HULLS.values()]
    return Table(
        title,
        ["Target", *TARGET_HULLS],
        [
            [label, *(format_number(item.override_inputs(state)[measure]) for item in hull_queries)]
            for label, state in _STATES.items()
        ],
        hint=f"the target's sensors are {sensor_mode.lower()}",
    )
