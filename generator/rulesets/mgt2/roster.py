"""A ship's line on the mgt2 roster."""

from generator.rulesets.api import (
    Cell,
    Query,
    RosterSpec,
    TextCell,
    build_bold_cell,
    build_odds_cell,
    format_signed,
)
from generator.rulesets.mgt2.inputs import STATES, ship
from generator.rulesets.mgt2.rules import SUCCESS, TARGET_ACTIVE_DM, TARGET_NUMBERS
from generator.rulesets.mgt2.tables import SENSOR_MODES, compute_own_dm, compute_own_signature
from generator.rulesets.mgt2.variants import GENERAL_TARGETS

_TARGETS = ("Dark", "Drifting")
# Stopping a salvo has the same DM as breaking a lock.
_COMBAT_COLUMNS = {"Lock": "lock", "Break, salvo": "break-lock", "Jam": "jam"}


def _build_row(query: Query) -> list[Cell]:
    def build_dm_cell(dm: int) -> Cell:
        return build_bold_cell(format_signed(dm))

    return [
        str(query[ship.tl]),
        *(
            build_dm_cell(compute_own_dm(query, "detect", is_active))
            for is_active in SENSOR_MODES.values()
        ),
        *(
            build_odds_cell(query.override_inputs(GENERAL_TARGETS[name]), SUCCESS)
            for name in _TARGETS
        ),
        *(build_dm_cell(compute_own_dm(query, task)) for task in _COMBAT_COLUMNS.values()),
        *(build_dm_cell(compute_own_signature(query, state)) for state in STATES),
    ]


ROSTER = RosterSpec(
    caption="To detect, a ship adds its own DM, its target's signature, and 1 for each TL that the"
    f" target is below it, for {TARGET_NUMBERS['detect']}+. Active sensors add {TARGET_ACTIVE_DM}"
    " to a signature.",
    groups=[
        TextCell(""),
        TextCell("DM to detect", column_span=2),
        TextCell("Passive, for its TL", column_span=len(_TARGETS)),
        TextCell("DM in combat", column_span=len(_COMBAT_COLUMNS)),
        TextCell("Its signature", column_span=len(STATES)),
    ],
    header=["TL", *SENSOR_MODES, *_TARGETS, *_COMBAT_COLUMNS, *map(str.title, STATES)],
    build_row=_build_row,
    widths=(4, 6, 6, 8, 8, 5.5, 8.5, 5.5, 6, 7, 8),
)
