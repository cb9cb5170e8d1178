"""A ship's line on the cold-dark roster."""

from generator.rulesets.api import (
    Cell,
    OddsCell,
    Query,
    RosterSpec,
    TextCell,
    build_bold_cell,
    format_title,
)
from generator.rulesets.cold_dark.inputs import CONDITIONS, ship
from generator.rulesets.cold_dark.rules import follow_chance
from generator.rulesets.cold_dark.tables import (
    CONTEST_POOL,
    READ_POOL,
    TYPICAL_OPPONENT_SCORE,
    build_condition_queries,
    build_jamming_cell,
    build_mean_information_cell,
)


def _build_row(query: Query) -> list[Cell]:
    return [
        query[ship.scanner_type].title(),
        build_bold_cell(query[READ_POOL]),
        *map(build_mean_information_cell, build_condition_queries(query).values()),
        build_bold_cell(query[CONTEST_POOL]),
        build_jamming_cell(query, TYPICAL_OPPONENT_SCORE),
        OddsCell(query[follow_chance]),
    ]


ROSTER = RosterSpec(
    caption="Jamming, with its mean seconds, and following a plain tail are in ideal conditions.",
    groups=[
        TextCell(""),
        TextCell("Reading, and the mean information in each condition", column_span=7),
        TextCell("Brains + Scanners", column_span=3),
    ],
    header=[
        "Scanner",
        "Pool",
        *map(format_title, CONDITIONS.rows),
        "Pool",
        f"Jam vs {TYPICAL_OPPONENT_SCORE}",
        "Follow",
    ],
    build_row=_build_row,
)
