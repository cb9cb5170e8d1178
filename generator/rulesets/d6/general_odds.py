"""The tables of d6's General odds sheet."""

from generator.rulesets.api import Query, Table, format_number
from generator.rulesets.d6.rules import REQUIRED_TOTALS
from generator.rulesets.d6.tables import (
    LARGE_POOLS,
    SMALL_POOLS,
    compute_pool_odds,
    list_ship_totals,
)


def build_general_tables(query: Query) -> list[Table]:
    # A total of 0 or less is certain, even with the setting that drops dice.
    totals = [total for total in list_ship_totals(query, REQUIRED_TOTALS) if total > 0]
    return [
        Table(
            "The chance of reaching a total",
            ["Pool", *(f"≥{format_number(total)}" for total in totals)],
            [
                [pool, *(compute_pool_odds(query, pool, total) for total in totals)]
                for pool in (*SMALL_POOLS, *LARGE_POOLS)
            ],
        )
    ]
