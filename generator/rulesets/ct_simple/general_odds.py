"""The tables of ct-simple's General odds sheet."""

from generator.rulesets.api import OddsCell, Query, Table, format_signed
from generator.rulesets.ct_simple.inputs import rules
from generator.rulesets.ct_simple.rules import SCANS, Scan
from generator.rulesets.ct_simple.tables import RATINGS, override_net_dm


def build_general_tables(query: Query) -> list[Table]:
    # Close range has a DM of its own, and the same dice as short range.
    return [_build_chance_table(query, scan) for scan in SCANS if not scan.band.dm]


def _build_chance_table(query: Query, scan: Scan) -> Table:
    net_dms = range(4, -max(query[rules.dm_cap], 8) - 1, -1)
    return Table(
        f"The chance on {scan.band.dice}D",
        ["Model", *map(format_signed, net_dms)],
        [
            [
                str(rating),
                *(OddsCell(override_net_dm(query, rating, dm)[scan.chance]) for dm in net_dms),
            ]
            for rating in RATINGS
        ],
        hint="by the net DM, after the cap",
    )
