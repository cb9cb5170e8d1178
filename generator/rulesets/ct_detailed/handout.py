"""The tiles, range table and chart of a ship's ct-detailed handout."""

from generator.games.classic.equipment import format_model_name
from generator.games.classic.skills import SKILL_LEVEL
from generator.rulesets.api import (
    Cell,
    Chart,
    Query,
    RollTile,
    Series,
    StrokeStyle,
    Table,
    TextCell,
    build_bold_cell,
    build_odds_cell,
    format_number,
    format_signed,
    get_centred_range,
    plot_chance_by_distance,
)
from generator.rulesets.ct_detailed import rules as sensor_rules
from generator.rulesets.ct_detailed.inputs import ship, when
from generator.rulesets.ct_detailed.rules import CERTAIN_ROLL, EVEN_ROLL, GREATEST_ROLL
from generator.rulesets.ct_detailed.tables import build_array_queries, compute_roll_reach
from generator.rulesets.ct_detailed.variants import list_possible_ranges

_CURVE_STYLES: tuple[StrokeStyle, ...] = ("area", "dashed")


def build_handout_context(query: Query) -> dict[str, object]:
    array_queries = build_array_queries(query)
    power_plant_dm = format_signed(query[sensor_rules.power_plant_dm])
    return {
        "facts": {
            "Power plant": f"{query[ship.power_plant]} ({power_plant_dm})",
            "Computer": format_model_name(query[ship.computer]),
            "Sensor Ops": str(query[sensor_rules.sensor_ops]),
            "Range": f"−1 for each {format_number(query[sensor_rules.range_step_km])} km",
        },
        "array_tiles": [_build_array_tile(*item) for item in array_queries.items()],
        "range_table": _build_range_table(query, array_queries),
        "range_chart": _build_range_chart(query, array_queries),
        "operator_table": _build_operator_table(query, list(array_queries)),
    }


def _build_array_tile(label: str, query: Query) -> RollTile:
    """Show the even-odds throw, or the best throw of an array that has none."""

    def describe_reach(roll: int) -> str:
        km = compute_roll_reach(query, roll) or 0
        return f"{query[sensor_rules.bound_preposition]} {format_number(km)} km"

    label = f"{label} · {query[sensor_rules.array_quality].title()}"
    lowest_roll = query[sensor_rules.base_need]
    if lowest_roll > GREATEST_ROLL:
        return RollTile(label, "No throw", "it finds nothing at any range")
    roll = max(EVEN_ROLL, lowest_roll)
    is_ever_certain = lowest_roll <= CERTAIN_ROLL
    note = f"certain {describe_reach(CERTAIN_ROLL)}" if is_ever_certain else "never certain"
    return RollTile(label, f"{roll}+ {describe_reach(roll)}", note)


def _build_range_table(query: Query, array_queries: dict[str, Query]) -> Table:
    def build_reach_cell(km: int | None) -> Cell:
        if km is None:
            return "none"
        band_count = format_number(km / sensor_rules.RANGE_BAND_KM)
        return build_bold_cell(f"{format_number(km)} ({band_count})")

    rows: list[list[Cell]] = []
    for roll in range(CERTAIN_ROLL, GREATEST_ROLL + 1):
        reaches = [compute_roll_reach(item, roll) for item in array_queries.values()]
        if any(km is not None for km in reaches):
            throw = query.override_inputs({when.dm: query[sensor_rules.base_need] - roll})
            rows.append(
                [
                    build_odds_cell(throw, sensor_rules.SCAN),
                    *map(build_reach_cell, reaches),
                    build_odds_cell(throw, sensor_rules.SCAN_AND_LOCK),
                ]
            )
    return Table(
        "How far your roll reaches",
        ["Roll 2D", *array_queries, "Scan and lock"],
        rows or [[TextCell("No roll succeeds at any range", column_span=4)]],
        hint=f"it finds a ship {query[sensor_rules.bound_preposition]} this many km (range bands);"
        " nothing is found past the last row",
        widths=(20, 31, 31),
        text_column_count=0,
    )


def _build_range_chart(query: Query, array_queries: dict[str, Query]) -> Chart:
    series = []
    for (label, array_query), style in zip(array_queries.items(), _CURVE_STYLES, strict=True):
        ranges = list_possible_ranges(array_query)
        chances = [range_query[sensor_rules.chance] for _, range_query in ranges]
        series.append(Series(label.split()[0], style, [km for km, _ in ranges], chances))
    reaches = {
        compute_roll_reach(array_query, roll)
        for array_query in array_queries.values()
        for roll in (CERTAIN_ROLL, GREATEST_ROLL)
    }
    ticks = sorted(filter(None, reaches)) or [query[sensor_rules.range_step_km]]
    return plot_chance_by_distance((265, 62), series, ticks).build_chart("Chance by range", "")


def _build_operator_table(query: Query, array_labels: list[str]) -> Table:
    own_level = query[sensor_rules.sensor_ops]
    levels = get_centred_range(own_level, 4, maximum=int(SKILL_LEVEL.maximum))

    def build_row(level: int) -> list[Cell]:
        array_queries = build_array_queries(query.override_inputs(ship.override_skill(level)))
        reaches = (compute_roll_reach(item, EVEN_ROLL) for item in array_queries.values())
        return [str(level), *("none" if km is None else format_number(km) for km in reaches)]

    return Table(
        "Another operator",
        ["Sensor Ops", *array_labels],
        list(map(build_row, levels)),
        hint=f"{EVEN_ROLL}+ {query[sensor_rules.bound_preposition]} this many km",
        widths=(28,),
        highlighted_row=levels.index(own_level),
    )
