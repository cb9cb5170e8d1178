"""The tables of the ct-detailed GM screen."""

from itertools import batched

from generator.games.classic.equipment import ARRAYS, DRIVE_LETTERS, POWER_PLANTS
from generator.rulesets.api import (
    Cell,
    Query,
    Table,
    build_bold_cell,
    build_odds_cell,
    format_compact_number,
    format_number,
    format_signed,
    merge_extreme_cells,
)
from generator.rulesets.ct_detailed import rules as sensor_rules
from generator.rulesets.ct_detailed.inputs import ship, when
from generator.rulesets.ct_detailed.rules import RANGE_BAND_KM

_RATINGS = range(1, 10)
_SENSORS = (
    ("Radar", "active", "yes", "yes"),
    ("EMS active", "active", "yes", "yes"),
    ("Ladar (sand degrades it)", "active", "no", "yes"),
    ("High-resolution thermal", "passive", "yes", "yes"),
    ("EMS passive", "passive", "yes", "yes"),
    ("Densitometer", "passive", "yes", "yes"),
    ("Neutrino sensor", "passive", "yes", "yes"),
    ("Laser sensor", "passive", "yes", "no"),
    ("Radar and radio direction finders", "passive", "yes", "no"),
)


def build_screen_context(query: Query) -> dict[str, object]:
    query = query.override_inputs({ship.computer: "1", ship.power_plant: "0"})
    return {
        "quality_table": _build_quality_table(),
        "power_plant_table": _build_power_plant_table(),
        "sensitivity_table": _build_sensitivity_table(query),
        "odds_table": _build_odds_table(query),
        "range_dm_table": _build_range_dm_table(query),
        "sensor_table": Table(
            "Sensors", ["Sensor", "Kind", "Scan", "Lock"], _SENSORS, widths=(52,)
        ),
        "baseline_bands": sensor_rules.BASELINE_BANDS,
        "band_km": RANGE_BAND_KM,
        "navigation_penalty": sensor_rules.NAVIGATION_PENALTY,
        "computer_penalty": sensor_rules.COMPUTER_PENALTY,
    }


def _build_quality_table() -> Table:
    rows: list[list[Cell]] = [
        [name.title(), build_bold_cell(f"{number}+")] for name, (number,) in ARRAYS.rows.items()
    ]
    return Table("1 · The array's number", ["Quality", "Reach this"], rows)


def _build_power_plant_table() -> Table:
    def build_pair(letter: str) -> list[Cell]:
        return [build_bold_cell(letter), format_signed(POWER_PLANTS.rows[letter][0])]

    columns = batched(DRIVE_LETTERS, 8, strict=True)
    return Table(
        "2 · Add the power plant",
        ["Letter", "DM"] * 3,
        [
            [cell for letter in row for cell in build_pair(letter)]
            for row in zip(*columns, strict=True)
        ],
        text_column_count=0,
    )


def _build_sensitivity_table(query: Query) -> Table:
    steps = {
        rating: query.override_inputs({ship.computer: str(rating)})[sensor_rules.range_step_km]
        for rating in _RATINGS
    }
    return Table(
        "3 · Take off the range",
        ["Model", "−1 for each, km", "Range bands"],
        [
            [str(rating), build_bold_cell(format_number(km)), format_number(km / RANGE_BAND_KM)]
            for rating, km in steps.items()
        ],
        widths=(20,),
    )


def _build_odds_table(query: Query) -> Table:
    dms = range(-4, 13)

    def build_row(quality: str) -> list[Cell]:
        throws = (query.override_inputs({ship.passive_array: quality, when.dm: dm}) for dm in dms)
        cells = (build_odds_cell(throw, sensor_rules.SCAN) for throw in throws)
        return [quality.title(), *merge_extreme_cells(cells)]

    return Table(
        "4 · Roll 2D",
        ["Quality", *map(format_signed, dms)],
        [build_row(quality) for quality in ARRAYS.rows],
        hint="by quality and net DM",
        widths=(9.5,),
    )


def _build_range_dm_table(query: Query) -> Table:
    distances = [
        1000 * km for km in (25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 600, 900, 1200)
    ]

    def build_row(rating: int) -> list[Cell]:
        range_queries = (
            query.override_inputs({ship.computer: str(rating), when.distance: km})
            for km in distances
        )
        return [
            str(rating),
            *(format_signed(item[sensor_rules.range_dm]) for item in range_queries),
        ]

    return Table(
        "Range DM",
        ["Model", *map(format_compact_number, distances)],
        [build_row(rating) for rating in _RATINGS],
        hint="by computer model and distance in km",
        widths=(7,),
    )
