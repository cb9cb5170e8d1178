"""What more than one ct-simple page shows."""

from generator.rulesets.api import Query
from generator.rulesets.ct_simple.inputs import rules, ship, when
from generator.rulesets.ct_simple.rules import Scan, band

RATINGS = range(1, 10)


def compute_band_reach(query: Query, scan: Scan, target_state: str) -> float | None:
    """Return the reach of `scan` in km, or None if `target_state` cuts it to a shorter scan's."""
    query = query.override_inputs({when.target_state: target_state})
    reach = query[scan.reach]
    return reach if query.override_inputs({when.distance: reach})[band] == scan.band.name else None


def override_net_dm(query: Query, rating: int, net_dm: int) -> Query:
    """Return `query` with a computer of `rating`, and with `net_dm` as the DM after the cap."""
    return query.override_inputs(
        {ship.computer: str(rating), when.dm: net_dm, rules.dm_cap: max(-net_dm, 0)}
    )
