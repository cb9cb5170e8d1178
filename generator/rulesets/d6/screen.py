"""The tables of the d6 GM screen."""

from collections.abc import Sequence
from itertools import product

from generator.games.d6 import MODES
from generator.rulesets.api import (
    Cell,
    OddsCell,
    Query,
    Table,
    TextCell,
    build_bold_cell,
    format_number,
    format_signed,
    format_title,
    merge_extreme_cells,
)
from generator.rulesets.d6 import comms
from generator.rulesets.d6 import rules as sensor_rules
from generator.rulesets.d6.inputs import (
    COVER_MODIFIERS,
    LEVELS,
    SIZE_BONUSES,
    TARGET_SENSOR_MODIFIERS,
    ship,
    when,
)
from generator.rulesets.d6.tables import (
    DECODE_MARGINS,
    LARGE_POOLS,
    SMALL_POOLS,
    compute_pool_odds,
    list_ship_totals,
)
from generator.rulesets.d6.variants import CODER_POOLS, SHIP_SCALES

_GEAR = (
    ("Intercom", "one ship or building, by wire"),
    ("Comlink", "short range; hand-held or built in"),
    ("Comm", "a few light-minutes, at light speed"),
    ("Subspace transceiver", "a few light-years, to over 100"),
    ("Hypertransceiver", "the galaxy, at once; great ships"),
    ("HoloNet transceiver", "the same, with holograms; rarer"),
)
_SIZE_LABELS = {
    "starfighter": "Starfighter scale",
    "small-body": "Small asteroid",
    "capital": "Capital scale (counted above)",
    "medium-body": "Large asteroid",
    "planet": "Planet, moon, Death Star",
    "star": "Star, nebula, black hole",
}


def build_screen_context(query: Query) -> dict[str, object]:
    query = query.override_inputs(
        dict.fromkeys(sensor_rules.MODE_RANGES.values(), 1)
        | dict.fromkeys(sensor_rules.MODE_CODES.values(), "0D")
    )
    return {
        "total_table": _build_total_table(query),
        "difficulty_table": _build_difficulty_table(query),
        "modifier_table": _build_modifier_table(),
        "size_table": _build_size_table(),
        "odds_tables": [
            _build_odds_table(query, "Small pools", SMALL_POOLS, 4),
            _build_odds_table(query, "Large pools", LARGE_POOLS, 6),
        ],
        "frequency_table": _build_frequency_table(query),
        "decode_table": _build_decode_table(query),
        "gear_table": Table("Gear", ["Device", "Reach"], _GEAR, widths=(40,), text_column_count=2),
        "transponder_margin": sensor_rules.TRANSPONDER_MARGIN,
    }


def _build_total_table(query: Query) -> Table:
    def build_row(size: str, state: str) -> list[Cell]:
        target_query = query.override_inputs({when.size: size, when.target_sensors: state})
        totals = (
            target_query.override_inputs({when.mode: mode})[total]
            for mode, total in product(MODES, sensor_rules.REQUIRED_TOTALS)
        )
        cells = (build_bold_cell(format_number(total)) for total in totals)
        return [f"{size.title()}, {state}", *cells]

    return Table(
        "1 · The total to reach",
        ["Target and its sensors", *["Detect", "Identify", "Code"] * len(MODES)],
        [build_row(size, state) for size, state in product(SHIP_SCALES, TARGET_SENSOR_MODIFIERS)],
        hint="the player calls the pool's total, and needs this or more; Code is the transponder's",
        groups=["", *(TextCell(mode.title(), column_span=3) for mode in MODES)],
        widths=(18,),
    )


def _build_difficulty_table(query: Query) -> Table:
    return Table(
        "Base difficulties",
        ["Mode", "Detect", "Identify"],
        [
            [mode.title(), *(f"{format_title(level)} {query[LEVELS[level]]}" for level in levels)]
            for mode, levels in sensor_rules.MODE_LEVELS.items()
        ],
        widths=(22,),
        text_column_count=3,
    )


def _build_modifier_table() -> Table:
    def build_row(label: str, *amounts: int) -> list[Cell]:
        """One of `amounts` applies to both columns."""
        cells = (build_bold_cell(format_signed(amount)) for amount in amounts)
        return [label, *(cell._replace(column_span=2 // len(amounts)) for cell in cells)]

    jamming = sensor_rules.JAMMING_MODIFIER
    return Table(
        "2 · Move the total",
        ["The target", "Detect", "Identify"],
        [
            build_row("Hides behind a planet", COVER_MODIFIERS["planet"]),
            build_row("Hides among asteroids", COVER_MODIFIERS["asteroids"]),
            ["Has a mask", TextCell("+ the mask's roll", column_span=2, is_bold=True)],
            build_row("Has a decoy out", 0, sensor_rules.DECOY_MODIFIER),
            build_row("Is jamming", -jamming, jamming),
            build_row("Passive (counted above)", TARGET_SENSOR_MODIFIERS["passive"]),
            build_row("Silent (counted above)", TARGET_SENSOR_MODIFIERS["silent"]),
        ],
        hint="Code moves with Identify",
        widths=(56,),
    )


def _build_size_table() -> Table:
    return Table(
        "Size",
        ["The target", "Total"],
        [
            [_SIZE_LABELS[size], build_bold_cell(format_signed(-bonus))]
            for size, bonus in SIZE_BONUSES.items()
        ],
        hint="from the starfighter rows",
        widths=(80,),
    )


def _build_odds_table(query: Query, title: str, pools: Sequence[str], column_count: int) -> Table:
    """Show the `column_count` totals of the first panel that `pools` are least certain about."""
    columns = {
        total: [compute_pool_odds(query, pool, total) for pool in pools]
        for total in list_ship_totals(query, sensor_rules.REQUIRED_TOTALS[:2])
    }

    def compute_variance(total: int) -> float:
        return sum(cell.chance * (1 - cell.chance) for cell in columns[total])

    totals = sorted(sorted(columns, key=compute_variance, reverse=True)[:column_count])
    return Table(
        title,
        ["Pool", *(f"≥{format_number(total)}" for total in totals)],
        [
            [pool, *merge_extreme_cells(columns[total][index] for total in totals)]
            for index, pool in enumerate(pools)
        ],
        hint="the chance of reaching a total",
    )


def _build_frequency_table(query: Query) -> Table:
    pools = [f"{dice}D" for dice in range(2, 10)]

    def build_row(level: str) -> list[Cell]:
        total = query.override_inputs({when.level: level})[comms.listen_number]
        odds = merge_extreme_cells(compute_pool_odds(query, pool, total) for pool in pools)
        return [format_title(level), comms.FREQUENCIES[level], build_bold_cell(f"≥{total}"), *odds]

    return Table(
        "Find a frequency",
        ["Level", "Channel", "Total", *pools],
        list(map(build_row, LEVELS)),
        hint="roll communications; here a tie succeeds",
        widths=(12, 28),
        text_column_count=2,
    )


def _build_decode_table(query: Query) -> Table:
    def build_row(pool: str, coder: str) -> list[Cell]:
        contest = query.override_inputs({ship.comms: pool, when.coder: coder})
        odds = (OddsCell(contest[chance]) for chance in comms.DECODE_CHANCES.values())
        return [f"{pool} vs {coder}", *merge_extreme_cells(odds)]

    return Table(
        "Decode",
        ["Rolls", *(TextCell(key.title(), margin) for key, margin in DECODE_MARGINS.items())],
        [build_row(*pools) for pools in product(CODER_POOLS, repeat=2)],
        hint="the result, by the decoder's roll less the coder's",
        widths=(16,),
    )
