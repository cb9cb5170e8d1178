"""A ship's line on the d6 roster."""

from generator.games.d6 import MODES
from generator.rulesets.api import Cell, OddsCell, Query, RosterSpec, format_number, format_title
from generator.rulesets.d6.inputs import ship
from generator.rulesets.d6.rules import DETECT, pool_code, reach
from generator.rulesets.d6.variants import build_mode_queries


def _build_mode_cell(query: Query | None) -> Cell:
    if query is None:
        return "not fitted"
    chance = query[DETECT.chance]
    throw = query[pool_code if chance == 1 else DETECT.throw] or ""
    return OddsCell(chance, throw, f"to {format_number(query[reach])}")


def _build_row(query: Query) -> list[Cell]:
    mode_queries, speed = build_mode_queries(query), query[ship.space]
    return [
        format_title(query[ship.scale]),
        "" if speed is None else format_number(speed),
        query[ship.mask],
        query[ship.comms],
        *(_build_mode_cell(mode_queries.get(mode)) for mode in MODES),
    ]


ROSTER = RosterSpec(
    caption="The roll to detect a starfighter-scale ship whose sensors are active, its chance, and"
    " the mode's reach in space units.",
    groups=(),
    header=["Scale", "Space", "Mask", "Comms", *map(format_title, MODES)],
    build_row=_build_row,
    widths=(7, 4, 4, 4.5),
)
