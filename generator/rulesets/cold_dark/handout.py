"""The tiles, chart and tables of a ship's cold-dark handout."""

from itertools import pairwise

from generator.rulesets.api import (
    EPSILON,
    MAX_DICE,
    Cell,
    Chart,
    ChartBuilder,
    OddsCell,
    Query,
    RollTile,
    Shape,
    Table,
    TextCell,
    build_bold_cell,
    format_percent,
    get_centred_range,
)
from generator.rulesets.cold_dark import rules as scanner_rules
from generator.rulesets.cold_dark.inputs import rules, ship
from generator.rulesets.cold_dark.pools import DIE_SIDES
from generator.rulesets.cold_dark.tables import (
    CONTEST_POOL,
    READ_POOL,
    TYPICAL_OPPONENT_SCORE,
    build_condition_queries,
    build_information_cell,
    build_mean_information_cell,
    compute_success_chance,
)
from generator.rulesets.cold_dark.variants import build_opponent_overrides

_MAX_BAR_COUNT = 7


def build_handout_context(query: Query) -> dict[str, object]:
    is_simple = query[ship.scanner_type] == "simple"
    return {
        "facts": {
            "Scanner": query[ship.scanner_type].title(),
            "Ready in": "1–2 seconds" if is_simple else "30–60 seconds",
            "Attention": str(query[ship.attention]),
            "Brains": str(query[ship.brains]),
            "Scanners": str(query[ship.scanners]),
        },
        "pool_tiles": [
            RollTile("Read a scan", query[READ_POOL], "Attention + Scanners"),
            RollTile("Jam, send or track", query[CONTEST_POOL], "Brains + Scanners"),
            RollTile("A success is a die of", f"{query[rules.success_on]}+", "count them all"),
        ],
        "success_chart": _build_success_chart(query),
        "condition_table": _build_condition_table(query),
        "operator_table": _build_operator_table(query),
        "is_automatic": query[scanner_rules.is_automatic],
        "scanner_rules": scanner_rules,
    }


def _build_success_chart(query: Query) -> Chart:
    dice = query[scanner_rules.read_dice]
    mean_count = round(dice * (DIE_SIDES + 1 - query[rules.success_on]) / DIE_SIDES)
    counts = get_centred_range(mean_count, min(dice + 1, _MAX_BAR_COUNT), maximum=dice)
    tails = [compute_success_chance(query, count) for count in (*counts, counts.stop)]
    chances = [max(tail - next_tail, EPSILON) for tail, next_tail in pairwise(tails)]
    chart = ChartBuilder(270, 62)
    slot_width = chart.width / len(counts)
    half_width = min(0.36 * slot_width, 18)
    centres = [round(slot_width * (index + 0.5), 2) for index in range(len(counts))]
    bars = "".join(
        f"M{centre - half_width:.2f} {chart.baseline_y}V{chart.compute_y(chance / max(chances))}"
        f"h{2 * half_width:.2f}V{chart.baseline_y}"
        for centre, chance in zip(centres, chances, strict=True)
    )
    chart.shapes += [Shape(bars, "area"), Shape(f"M0 {chart.baseline_y}H{chart.width}", "line")]
    chart.add_caption("Rolled", zip(centres, map(str, counts), strict=True), is_bold=True)
    chart.add_caption("Chance", zip(centres, map(format_percent, chances), strict=True))
    return chart.build_chart("Successes when you read", f"on {query[READ_POOL]}")


def _build_condition_table(query: Query) -> Table:
    def build_row(condition_query: Query) -> list[Cell]:
        return [
            build_information_cell(condition_query, 1)._replace(shading=0),
            OddsCell(condition_query[scanner_rules.full_information_chance]),
            build_mean_information_cell(condition_query),
            build_bold_cell(condition_query[CONTEST_POOL]),
            OddsCell(condition_query[scanner_rules.jam_chance]),
            OddsCell(condition_query[scanner_rules.follow_chance]),
        ]

    query = query.override_inputs(build_opponent_overrides(TYPICAL_OPPONENT_SCORE))
    return Table(
        "As conditions worsen",
        [
            "Conditions",
            *("A success shows", "Chance of all", "Mean share"),
            *("You roll", "Chance to jam", "Follow a plain tail"),
        ],
        [[label, *build_row(item)] for label, item in build_condition_queries(query).items()],
        hint="the AI knows them, and you may not; jamming is against a Brains + Scanners of"
        f" {TYPICAL_OPPONENT_SCORE}",
        groups=[
            "",
            TextCell("Reading a scan", column_span=3),
            TextCell("Jamming and tracking", column_span=3),
        ],
    )


def _build_operator_table(query: Query) -> Table:
    own_level = query[ship.scanners]
    levels = get_centred_range(own_level, 4, maximum=MAX_DICE)
    operators = (query.override_inputs({ship.scanners: level}) for level in levels)
    return Table(
        "Another operator",
        ["Scanners", "Read", "Jam, track"],
        [
            [str(operator[ship.scanners]), operator[READ_POOL], operator[CONTEST_POOL]]
            for operator in operators
            if not operator.find_violations()
        ],
        hint="with the same Aptitudes",
        highlighted_row=levels.index(own_level),
    )
