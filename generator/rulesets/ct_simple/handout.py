"""The tables and chart of a ship's ct-simple handout."""

from collections import defaultdict

from generator.games.classic.equipment import format_model_name
from generator.games.classic.programs import parse_programs
from generator.rulesets.api import (
    Cell,
    Chart,
    OddsCell,
    Query,
    Series,
    StrokeStyle,
    Table,
    TextCell,
    build_odds_cell,
    build_throw_cell,
    format_light_seconds,
    format_number,
    format_percent,
    format_signed,
    merge_extreme_cells,
    plot_chance_by_distance,
)
from generator.rulesets.common.classic import list_other_operators, rating
from generator.rulesets.ct_simple import rules as scan_rules
from generator.rulesets.ct_simple.inputs import rules, ship, when
from generator.rulesets.ct_simple.rules import SCANS, Scan
from generator.rulesets.ct_simple.tables import compute_band_reach
from generator.rulesets.ct_simple.variants import DETECT_LEVELS

_CURVE_STYLES: dict[str, StrokeStyle] = {"active": "area", "quiet": "dashed"}
_MAX_DETECT_ROW_COUNT = 2


def build_handout_context(query: Query) -> dict[str, object]:
    detect_level = query[ship.detect]
    used_space = detect_level + (query[scan_rules.other_program_space] or 0)
    return {
        "facts": {
            "Sensors": query[ship.sensors].title(),
            "Computer": format_model_name(query[ship.computer]),
            "Sensor Ops": str(query[scan_rules.sensor_ops]),
            "Detect": f"Level {detect_level}" if detect_level else "None",
            "CPU in use": f"{used_space} of {query[scan_rules.cpu]}",
        },
        "throw_table": _build_throw_table(query),
        "round_chart": _build_round_chart(query),
        "change_table": _build_change_table(query),
        "space_to_swap": query[scan_rules.space_to_swap],
        "programs_to_swap": _list_programs_to_swap(query),
        "last_useful_level": _find_last_useful_detect_level(query),
        "cap": format_signed(query[scan_rules.min_dm]),
        "max_locks": query[rating],
        "sees_past_tracking": query[SCANS[-1].reach] > query[rules.tracking_range],
    }


def _list_programs_to_swap(query: Query) -> list[str]:
    """Return programs whose removal would make room, from the end of the ship's list."""
    names, excess_space = [], query[scan_rules.space_to_swap] or 0
    for program in reversed(parse_programs(query[ship.programs] or "")):
        if excess_space > 0:
            names.append(program.name)
            excess_space -= program.space
    return names


def _find_last_useful_detect_level(query: Query) -> int | None:
    """Return the last Detect level that the DM cap allows in `query`, or None if all count."""
    for level in DETECT_LEVELS:
        if query.override_inputs({ship.detect: level})[SCANS[-1].lost_to_cap]:
            return level - 1
    return None


def _build_throw_table(query: Query) -> Table:
    def build_scan_cell(scan: Scan, state: str) -> OddsCell:
        throw = query.override_inputs({when.target_state: state, when.distance: scan.reach})
        clean_roll = throw[scan_rules.CLEAN_READING.short_throw]
        note = f"clean on {clean_roll} · {format_percent(throw[scan_rules.clean_chance])}"
        return build_throw_cell(throw, scan_rules.DETECT, note if clean_roll else "")

    def build_row(scan: Scan) -> list[Cell]:
        reach = query[scan.reach]
        silent_reaches = (
            compute_band_reach(query, scan, state) for state in scan_rules.SILENCE_FACTORS
        )
        active, quiet = (build_scan_cell(scan, state) for state in _CURVE_STYLES)
        shared = active._replace(column_span=2, heading="Any target")
        return [
            TextCell(scan.label, f"to {format_number(reach)} km · {format_light_seconds(reach)}"),
            *([shared] if active == quiet else [active, quiet]),
            *("no farther" if km is None else format_number(km) for km in silent_reaches),
        ]

    return Table(
        "Roll this, and call out the dice",
        [
            "Scan",
            TextCell("Active target", "transponder, drive or sensors on"),
            "Quiet or silent target",
            *("Silent target: reach in km", "Silent in orbit: reach in km"),
        ],
        list(map(build_row, SCANS)),
        hint="skill, program and cap are already counted",
        widths=(22, 26, 26),
    )


def _build_round_chart(query: Query) -> Chart:
    reaches = [query[scan.reach] for scan in SCANS]

    def compute_chance(state: str, km: float) -> float:
        target_query = query.override_inputs({when.target_state: state, when.distance: km})
        return target_query[scan_rules.chance_per_round]

    series = [
        Series(state.title(), style, reaches, [compute_chance(state, km) for km in reaches])
        for state, style in _CURVE_STYLES.items()
    ]
    if series[0].chances == series[1].chances:
        series = [series[0]._replace(label="Active or quiet")]
    chart = plot_chance_by_distance((480, 60), series, reaches, shows_chances=True)
    return chart.build_chart("Chance in one round", "making all four scans")


def _build_changed_queries(query: Query) -> dict[str, Query]:
    """Return, by label, the two nearest skill levels and the next useful Detect levels."""
    operators = map(query.override_inputs, list_other_operators(query[scan_rules.sensor_ops], 3))
    queries = {f"Sensor Ops-{operator[scan_rules.sensor_ops]}": operator for operator in operators}
    for level in DETECT_LEVELS[query[ship.detect] :][:_MAX_DETECT_ROW_COUNT]:
        fitted = query.override_inputs({ship.detect: level})
        if not fitted[SCANS[-1].lost_to_cap] and not fitted[scan_rules.exceeds_cpu]:
            space = fitted[scan_rules.space_to_swap]
            fit = f"swap out {space} {'space' if space == 1 else 'spaces'}" if space else "fits"
            price = format_number(fitted[scan_rules.detect_price])
            queries[f"Detect-{level} (MCr {price}, {fit})"] = fitted
    return queries


def _build_change_table(query: Query) -> Table:
    """Return a row for each other operator or program. Those with equal throws share one."""
    labels_by_cells: dict[tuple[OddsCell, ...], list[str]] = defaultdict(list)
    for label, changed in _build_changed_queries(query).items():
        cells = tuple(build_odds_cell(changed, scan.outcome) for scan in SCANS)
        labels_by_cells[cells].append(label)
    rows: list[list[Cell]] = [
        [" or ".join(labels), *merge_extreme_cells(cells)]
        for cells, labels in labels_by_cells.items()
    ]
    return Table(
        "Another operator, or a better program",
        ["With", *(f"{scan.label}, {scan.band.dice}D" for scan in SCANS)],
        rows,
        hint="against a quiet target",
        widths=(54,),
    )
