"""What more than one cold-dark page shows."""

from collections.abc import Callable, Iterable
from functools import cache

from generator.rulesets.api import (
    Cell,
    OddsCell,
    Query,
    Table,
    TextCell,
    build_bold_cell,
    format_percent,
    format_title,
    round_half_up,
)
from generator.rulesets.cold_dark import rules as scanner_rules
from generator.rulesets.cold_dark.inputs import CONDITIONS, ship, when
from generator.rulesets.cold_dark.pools import format_pool
from generator.rulesets.cold_dark.variants import build_opponent_overrides

READ_POOL, CONTEST_POOL = format_pool(scanner_rules.read_dice), format_pool(scanner_rules.our_dice)
# The Brains + Scanners of the opponent in a table that has only one.
TYPICAL_OPPONENT_SCORE = 5
# Each expression is compiled on first use, so it is built only once.
_get_read_chance = cache(scanner_rules.compute_read_chance)
_get_information = cache(scanner_rules.compute_information)


def build_condition_queries(query: Query) -> dict[str, Query]:
    """Return `query` in each of the conditions, by label."""
    return {
        format_title(name): query.override_inputs({when.conditions: name})
        for name in CONDITIONS.rows
    }


def build_pool_queries(query: Query, pool_sizes: Iterable[int]) -> dict[str, Query]:
    """Return `query` with both of the ship's pools at each of `pool_sizes`, by label."""
    return {
        f"{dice}d8": query.override_inputs(
            {ship.attention: dice - 1, ship.brains: dice - 1, ship.scanners: 1}
        )
        for dice in pool_sizes
    }


def compute_success_chance(query: Query, success_count: int) -> float:
    """Return the chance that reading a scan scores at least `success_count` successes."""
    return float(query[_get_read_chance(success_count)]) if success_count else 1.0


def build_success_table(
    pool_queries: dict[str, Query],
    success_counts: range,
    build_cells: Callable[[Iterable[OddsCell]], Iterable[Cell]] = list,
) -> Table:
    """Return each pool's chance of at least each of `success_counts`.

    `build_cells` converts the chances of one row to its cells, and may merge some.
    """

    def build_row(query: Query) -> Iterable[Cell]:
        return build_cells(
            OddsCell(compute_success_chance(query, count)) for count in success_counts
        )

    return Table(
        "Successes",
        ["Pool", *(f"{count}+" for count in success_counts)],
        [[pool, *build_row(query)] for pool, query in pool_queries.items()],
        hint="the chance of at least so many",
    )


def build_mean_table(
    title: str, pool_queries: dict[str, Query], build_cell: Callable[[Query], Cell]
) -> Table:
    """Return the mean information of each pool in each of the conditions."""
    return Table(
        title,
        ["Pool", *map(format_title, CONDITIONS.rows)],
        [
            [pool, *map(build_cell, build_condition_queries(query).values())]
            for pool, query in pool_queries.items()
        ],
        hint="an advanced scanner, with Scanners 1 or more",
    )


def build_information_cell(query: Query, success_count: int) -> TextCell:
    """Return the share of the information that `success_count` successes give."""
    if success_count >= query[scanner_rules.successes_for_all]:
        return build_bold_cell("All")
    share = query[_get_information(success_count)]
    return TextCell(f"{round_half_up(share)}%", is_bold=True, shading=share / 100)


def build_mean_information_cell(query: Query) -> Cell:
    if query[scanner_rules.is_automatic]:
        return TextCell("All")
    mean = min(query[scanner_rules.mean_information] / 100, 0.999)
    return TextCell(format_percent(mean) if mean else "None", shading=mean)


def build_jamming_cell(query: Query, opponent_score: int) -> Cell:
    """Return the chance to jam, and the mean seconds, against a pool of `opponent_score`."""
    query = query.override_inputs(build_opponent_overrides(opponent_score))
    if query[scanner_rules.is_no_contest]:
        return "no contest"
    seconds = round_half_up(query[scanner_rules.mean_jamming_seconds])
    chance = query[scanner_rules.jam_chance]
    return OddsCell(chance, note=f"{seconds or '<1'} s" if chance else "")
