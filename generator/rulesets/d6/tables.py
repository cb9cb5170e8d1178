"""What more than one d6 page shows."""

from collections.abc import Sequence
from itertools import pairwise, product

from generator.games.d6 import MODES
from generator.rulesets.api import Expr, OddsCell, Query, format_signed
from generator.rulesets.d6.comms import DECODE_RESULTS, listen_chance
from generator.rulesets.d6.inputs import TARGET_SENSOR_MODIFIERS, rules, ship, when
from generator.rulesets.d6.variants import SHIP_SCALES

SMALL_POOLS = ("2D", "2D+1", "2D+2", "3D", "3D+1", "3D+2", "4D", "4D+1", "4D+2", "5D")
LARGE_POOLS = ("5D+1", "5D+2", "6D", "6D+1", "6D+2", "7D", "8D", "9D", "10D", "12D")


def compute_pool_odds(query: Query, pool: str, total: int) -> OddsCell:
    """Return the chance that `pool` reaches `total`, which is that of finding such a frequency."""
    return OddsCell(query.override_inputs({ship.comms: pool, rules.moderate: total})[listen_chance])


def list_ship_totals(query: Query, totals: Sequence[Expr[int]]) -> list[int]:
    """Return the distinct values of `totals`, in order, over every mode and kind of ship."""
    queries = (
        query.override_inputs({when.size: size, when.target_sensors: state, when.mode: mode})
        for size, state, mode in product(SHIP_SCALES, TARGET_SENSOR_MODIFIERS, MODES)
    )
    return sorted({item[total] for item in queries for total in totals})


def _describe_decode_margins() -> dict[str, str]:
    _, *minimums = (result.min_margin for result in DECODE_RESULTS.values())
    ranges = [
        f"{format_signed(minimums[0] - 1)} or less",
        *(f"{format_signed(low)} to {format_signed(high - 1)}" for low, high in pairwise(minimums)),
        f"{format_signed(minimums[-1])} or more",
    ]
    return dict(zip(DECODE_RESULTS, ranges, strict=True))


# The decoder's roll less the coder's, as text, for each key of `DECODE_RESULTS`.
DECODE_MARGINS = _describe_decode_margins()
