"""What more than one mgt2 page shows."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.rulesets.api import (
    Cell,
    OddsCell,
    Overrides,
    Query,
    Table,
    build_bold_cell,
    compute_at_least_once_probability,
    format_signed,
    two_dice,
)
from generator.rulesets.mgt2.inputs import STATES, ship, target, when
from generator.rulesets.mgt2.rules import (
    LOCK_ATTACK_DM,
    TARGET_NUMBERS,
    bare_need,
    chance,
    own_dm,
    signature,
)
from generator.rulesets.mgt2.variants import STEALTH_HULLS, build_state_overrides


class CombatAction(NamedTuple):
    label: str
    short_label: str
    result: str


SENSOR_MODES = {"Passive": False, "Active": True}
COMBAT_ACTIONS = {
    "lock": CombatAction("Lock", "Lock", f"{format_signed(LOCK_ATTACK_DM)} to attacks on it"),
    "break-lock": CombatAction("Break a lock", "Break", "its lock ends"),
    "jam": CombatAction("Jam", "Jam", "its comms are jammed"),
    "salvo": CombatAction("Stop a salvo", "Salvo", "Effect removes missiles"),
}
# A characteristic's scores, by the lowest of those that share a DM.
SCORE_RANGES = {0: "0", 1: "1–2", 3: "3–5", 6: "6–8", 9: "9–11", 12: "12–14", 15: "15+"}
# A crew whose own DM is 0, for the tables that are about no particular ship.
NEUTRAL_CREW: Overrides = {ship.tl: 12, ship.sensors: "military"}
# The targets of those tables, by label, from the hardest to find.
STEALTH_TARGETS: dict[str, Overrides] = {
    f"Stealth {format_signed(int(hull))}": {target.stealth: hull} for hull in STEALTH_HULLS[::-1]
}
TARGET_HULLS: dict[str, Overrides] = {
    **STEALTH_TARGETS,
    "No stealth": {},
    **{f"{gap} TL lower": {target.tl: ship.tl - gap} for gap in (1, 2, 3)},
}
_EDGE_LABELS = {"none": "2D", "boon": "Boon", "bane": "Bane"}
_OVERRIDES_BY_STATE = {state: build_state_overrides(state, ship.thrust) for state in STATES}


def compute_own_dm(query: Query, task: str, is_active: bool = False) -> int:
    """Return what the crew adds to 2D for `task`."""
    return query.override_inputs({when.task: task, when.active: is_active})[own_dm]


def compute_own_signature(query: Query, state: str) -> int:
    """Return what a ship of the same TL adds to detect `query.ship`, which is in `state`."""
    overrides: Overrides = {target.stealth: ship.stealth, when.target_active: False}
    return query.override_inputs({**overrides, **_OVERRIDES_BY_STATE[state]})[signature]


def build_odds_table(query: Query, title: str, try_counts: Iterable[int]) -> Table:
    """Return the net DM for each bare roll, and the chance in one try and in `try_counts`."""
    rolls = range(two_dice.MAX_TOTAL, two_dice.MIN_TOTAL, -1)
    dms = [query[bare_need] - roll for roll in rolls]
    chances = {
        label: [query.override_inputs({when.dm: dm, when.edge: edge})[chance] for dm in dms]
        for edge, label in _EDGE_LABELS.items()
    }
    chances |= {
        f"2D, in {count} tries": [
            compute_at_least_once_probability(single, count) for single in chances["2D"]
        ]
        for count in try_counts
    }
    dm_rows: list[list[Cell]] = [
        [
            f"Net DM, for {number}+",
            *(build_bold_cell(format_signed(number - roll)) for roll in rolls),
        ]
        for number in (TARGET_NUMBERS["detect"], TARGET_NUMBERS["scan"])
    ]
    odds_rows: list[list[Cell]] = [[label, *map(OddsCell, row)] for label, row in chances.items()]
    return Table(
        title,
        ["Roll", *(f"{roll}+" for roll in rolls)],
        dm_rows + odds_rows,
        hint="find the net DM; Boon keeps the best two of 3D, and Bane the worst two",
        widths=(14,),
    )
