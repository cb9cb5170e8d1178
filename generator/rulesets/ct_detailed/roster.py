"""A ship's line on the ct-detailed roster."""

from generator.rulesets.api import Cell, Query, RosterSpec, TextCell, format_number
from generator.rulesets.ct_detailed import rules as sensor_rules
from generator.rulesets.ct_detailed.inputs import ARRAY_CHOICE, ship
from generator.rulesets.ct_detailed.rules import CERTAIN_ROLL, EVEN_ROLL, GREATEST_ROLL
from generator.rulesets.ct_detailed.tables import build_array_queries, compute_roll_reach

_ROLLS = {"Auto": CERTAIN_ROLL, f"{EVEN_ROLL}+": EVEN_ROLL, f"{GREATEST_ROLL}+": GREATEST_ROLL}


def _build_row(query: Query) -> list[Cell]:
    reaches = (
        (roll, compute_roll_reach(array_query, roll))
        for array_query in build_array_queries(query).values()
        for roll in _ROLLS.values()
    )
    return [
        query[ship.power_plant] or "",
        query[ship.computer],
        str(query[sensor_rules.sensor_ops]),
        format_number(query[sensor_rules.range_step_km]),
        query[sensor_rules.bound_preposition],
        *(
            "none" if km is None else TextCell(format_number(km), is_bold=roll == EVEN_ROLL)
            for roll, km in reaches
        ),
    ]


ROSTER = RosterSpec(
    caption="Each throw on bare 2D holds out to the km shown. Every step of range makes it one"
    " harder.",
    groups=[
        TextCell("", column_span=5),
        *(
            TextCell(f"{array.title()} array, km", column_span=len(_ROLLS))
            for array in ARRAY_CHOICE.options
        ),
    ],
    header=["Plant", "Model", "Ops", "Step, km", "Holds", *_ROLLS, *_ROLLS],
    build_row=_build_row,
    widths=(5, 5, 4, 7, 5),
)
