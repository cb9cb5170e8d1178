"""The tables of cold-dark's General odds sheet."""

from collections.abc import Callable

from generator.rulesets.api import Cell, OddsCell, Query, Table, format_number
from generator.rulesets.cold_dark import rules as scanner_rules
from generator.rulesets.cold_dark.inputs import OPPOSED_TAILS, when
from generator.rulesets.cold_dark.tables import (
    build_mean_table,
    build_pool_queries,
    build_success_table,
)
from generator.rulesets.cold_dark.variants import build_opponent_overrides

_POOL_SIZES, _OPPONENT_POOL_SIZES = range(1, 13), range(11)
_SUCCESS_COUNTS = range(1, 11)


def build_general_tables(query: Query) -> list[Table]:
    pool_queries = build_pool_queries(query, _POOL_SIZES)
    return [
        build_success_table(pool_queries, _SUCCESS_COUNTS),
        build_mean_table(
            "Mean information, %",
            pool_queries,
            lambda item: format_number(item[scanner_rules.mean_information], 2),
        ),
        _build_contest_table(
            "The chance to jam", pool_queries, lambda item: OddsCell(item[scanner_rules.jam_chance])
        ),
        _build_contest_table(
            "Mean seconds of jamming",
            pool_queries,
            lambda item: format_number(item[scanner_rules.mean_jamming_seconds], 2),
        ),
        *(_build_tracking_table(pool_queries, tail) for tail in OPPOSED_TAILS),
    ]


def _build_tracking_table(pool_queries: dict[str, Query], tail: str) -> Table:
    def build_cell(query: Query) -> Cell:
        return OddsCell(query.override_inputs({when.tail: tail})[scanner_rules.follow_chance])

    return _build_contest_table(f"The chance to follow a {tail} tail", pool_queries, build_cell)


def _build_contest_table(
    title: str, pool_queries: dict[str, Query], build_cell: Callable[[Query], Cell]
) -> Table:
    opponents = list(map(build_opponent_overrides, _OPPONENT_POOL_SIZES))
    return Table(
        title,
        ["Our pool", *(f"{dice}d8" if dice else "None" for dice in _OPPONENT_POOL_SIZES)],
        [
            [pool, *(build_cell(query.override_inputs(opponent)) for opponent in opponents)]
            for pool, query in pool_queries.items()
        ],
        hint="by their pool; take the conditions off both first",
    )
