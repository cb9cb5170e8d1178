"""The tables of the cold-dark GM screen."""

from itertools import product

from generator.rulesets.api import (
    Cell,
    OddsCell,
    Query,
    Table,
    TextCell,
    build_bold_cell,
    format_signed,
    merge_extreme_cells,
)
from generator.rulesets.cold_dark import rules as scanner_rules
from generator.rulesets.cold_dark.inputs import OPPOSED_TAILS, when
from generator.rulesets.cold_dark.rules import SECONDS_PER_SUCCESS
from generator.rulesets.cold_dark.tables import (
    build_condition_queries,
    build_information_cell,
    build_jamming_cell,
    build_mean_information_cell,
    build_mean_table,
    build_pool_queries,
    build_success_table,
)
from generator.rulesets.cold_dark.variants import NAVIGATOR_SCORES, build_opponent_overrides

_POOL_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 10)
_SENDER_POOL_SIZES = (0, 2, 4, 6, 8)
_SUCCESS_COUNTS = range(1, 11)


def build_screen_context(query: Query) -> dict[str, object]:
    pool_queries = build_pool_queries(query, _POOL_SIZES)
    condition_queries = build_condition_queries(query)
    return {
        "information_table": _build_information_table(condition_queries),
        "success_table": build_success_table(pool_queries, range(1, 7), merge_extreme_cells),
        "mean_table": build_mean_table(
            "Mean information", pool_queries, build_mean_information_cell
        ),
        "modifier_table": _build_modifier_table(condition_queries),
        "margin_table": _build_margin_table(),
        "jamming_table": _build_jamming_table(pool_queries),
        "navigator_table": _build_navigator_table(),
        "tracking_table": _build_tracking_table(pool_queries),
        "scanner_rules": scanner_rules,
    }


def _build_information_table(condition_queries: dict[str, Query]) -> Table:
    def build_row(query: Query) -> list[Cell]:
        full_count = query[scanner_rules.successes_for_all]
        cells = [
            build_information_cell(query, count) for count in _SUCCESS_COUNTS if count < full_count
        ]
        if remaining_count := len(_SUCCESS_COUNTS) - len(cells):
            cells.append(TextCell("All", column_span=remaining_count, is_bold=True))
        return [*cells, str(full_count)]

    return Table(
        "The share that they learn",
        ["Conditions", *map(str, _SUCCESS_COUNTS), "For all"],
        [[label, *build_row(query)] for label, query in condition_queries.items()],
        hint="by the successes that the player calls",
        widths=(15,),
    )


def _build_modifier_table(condition_queries: dict[str, Query]) -> Table:
    modifiers = (query[scanner_rules.condition_modifier] for query in condition_queries.values())
    return Table(
        "1 · Take dice off both pools",
        ["Conditions", *condition_queries],
        [["Dice", *(build_bold_cell(format_signed(modifier)) for modifier in modifiers)]],
        hint="any dice that you add or remove change only the acting ship's pool",
    )


def _build_margin_table() -> Table:
    def describe_margin(margin: int) -> Cell:
        action = "Jammed" if margin > 0 else "Sends"
        seconds = abs(margin) * SECONDS_PER_SUCCESS
        return build_bold_cell(f"{action} for {seconds} s" if margin else "Neither")

    return Table(
        "2 · Compare successes",
        ["Jammer less sender", "The signal"],
        [[format_signed(margin), describe_margin(margin)] for margin in range(4, -5, -1)],
        text_column_count=0,
    )


def _build_jamming_table(pool_queries: dict[str, Query]) -> Table:
    return Table(
        "The chance to jam",
        ["Jammer", *(f"vs {dice}d8" if dice else "vs no dice" for dice in _SENDER_POOL_SIZES)],
        [
            [pool, *(build_jamming_cell(query, dice) for dice in _SENDER_POOL_SIZES)]
            for pool, query in pool_queries.items()
        ],
        hint="and the mean seconds; swap the sides for the chance to send",
        widths=(12,),
    )


def _build_navigator_table() -> Table:
    def describe_effect(change: int) -> Cell:
        dice = f"{format_signed(change)} {'die' if abs(change) == 1 else 'dice'}"
        return TextCell(dice, f"{format_signed(change * SECONDS_PER_SUCCESS)} s", is_bold=True)

    return Table(
        "2 · The navigator rolls",
        ["Successes", "Hidden tail", "Marked tail"],
        [[str(count), describe_effect(-count), describe_effect(count)] for count in range(1, 6)],
        hint="tracker's dice; tail's life",
        widths=(22,),
        text_column_count=0,
    )


def _build_tracking_table(pool_queries: dict[str, Query]) -> Table:
    tails = [("plain", 0), *product(OPPOSED_TAILS, NAVIGATOR_SCORES)]

    def build_cell(query: Query, tail: str, navigator_score: int) -> Cell:
        overrides = {when.tail: tail, **build_opponent_overrides(navigator_score)}
        return OddsCell(query.override_inputs(overrides)[scanner_rules.follow_chance])

    return Table(
        "The chance to follow",
        ["Tracker", *(f"{score}d8" if score else "Plain" for _, score in tails)],
        [
            [pool, *(build_cell(query, *tail) for tail in tails)]
            for pool, query in pool_queries.items()
        ],
        hint="in one roll, over all that the navigator may score",
        groups=[
            TextCell("", column_span=2),
            TextCell("Hidden by", column_span=len(NAVIGATOR_SCORES)),
            TextCell("Marked by", column_span=len(NAVIGATOR_SCORES)),
        ],
    )
