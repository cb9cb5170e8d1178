"""The tiles and tables of a ship's d6 handout."""

from generator.games.d6 import DIE_CODES, MODES
from generator.rulesets.api import (
    MAX_DICE,
    Cell,
    Query,
    RollTile,
    Table,
    TextCell,
    build_bold_cell,
    build_odds_cell,
    format_number,
    format_title,
    merge_extreme_cells,
)
from generator.rulesets.d6 import comms
from generator.rulesets.d6 import rules as sensor_rules
from generator.rulesets.d6.diagram import build_mode_diagram
from generator.rulesets.d6.inputs import (
    COVER_MODIFIERS,
    LEVELS,
    SIZE_BONUSES,
    TARGET_SENSOR_MODIFIERS,
    ship,
    when,
)
from generator.rulesets.d6.tables import DECODE_MARGINS
from generator.rulesets.d6.variants import build_mode_queries

_COVERAGE = {"passive": "all round", "scan": "all round", "search": "one arc", "focus": "one spot"}
_OUTCOME_MEANINGS = {
    "Detect": "something is there",
    "Identify": "what it is",
    "Transponder": "the code that it sends",
}


def build_handout_context(query: Query) -> dict[str, object]:
    mode_queries = build_mode_queries(query)

    def describe_skill(name: str) -> str:
        suffix = "" if name in query.ship.explicit_values else " (assumed)"
        return f"{query.ship.values[name]}{suffix}"

    speed = query[ship.space]
    facts = {
        "Scale": format_title(query[ship.scale]),
        "Space": "None" if speed is None else format_number(speed),
        "Mask": query[ship.mask].title(),
        "Sensors skill": describe_skill("skill"),
        "Comms skill": describe_skill("comms"),
    }
    return {
        "facts": {label: value for label, value in facts.items() if value != "None"},
        "pool_tiles": [_build_pool_tile(mode, mode_queries.get(mode)) for mode in MODES],
        "total_table": _build_total_table(mode_queries),
        "diagram": build_mode_diagram(query),
        "operator_table": _build_operator_table(query, list(mode_queries)),
        "frequency_table": _build_frequency_table(query),
        "decode_margins": {
            result.label.lower(): DECODE_MARGINS[key]
            for key, result in comms.DECODE_RESULTS.items()
        },
        "modifiers": {**TARGET_SENSOR_MODIFIERS, **COVER_MODIFIERS},
        "capital_bonus": SIZE_BONUSES["capital"],
    }


def _build_pool_tile(mode: str, query: Query | None) -> RollTile:
    if query is None:
        return RollTile(mode.title(), "None", "not fitted")
    pool = query[sensor_rules.pool_code] if query[sensor_rules.has_throw] else "No roll"
    reach = format_number(query[sensor_rules.reach])
    return RollTile(mode.title(), pool, f"to {reach} units, {_COVERAGE[mode]}")


def _build_total_table(mode_queries: dict[str, Query]) -> Table:
    outcomes = sensor_rules.SENSE_TASK.outcomes
    return Table(
        "The total to reach",
        ["Mode", *(TextCell(item.label, _OUTCOME_MEANINGS[item.label]) for item in outcomes)],
        [
            [mode.title(), *merge_extreme_cells(build_odds_cell(query, item) for item in outcomes)]
            for mode, query in mode_queries.items()
        ],
        hint="for a starfighter-scale ship whose sensors are active",
        widths=(19,),
    )


def _build_operator_table(query: Query, modes: list[str]) -> Table:
    """Return the pools at the whole dice just below and just above the ship's own skill."""
    dice, pips = DIE_CODES.rows[query[ship.skill]]
    levels = [level for level in (dice if pips else dice - 1, dice + 1) if 1 <= level <= MAX_DICE]
    operators = [query.override_inputs({ship.skill: f"{level}D"}) for level in levels]

    def build_row(operator: Query) -> list[Cell]:
        mode_queries = (operator.override_inputs({when.mode: mode}) for mode in modes)
        pools = (build_bold_cell(item[sensor_rules.pool_code]) for item in mode_queries)
        return [operator[ship.skill], *pools]

    return Table(
        "Another operator",
        ["Skill", *map(str.title, modes)],
        [build_row(operator) for operator in operators if not operator.find_violations()],
        hint="rolls this",
        widths=(19,),
    )


def _build_frequency_table(query: Query) -> Table:
    return Table(
        "Find a frequency",
        ["Channel", f"Roll {query[ship.comms]}"],
        [
            [
                comms.FREQUENCIES[level],
                build_odds_cell(query.override_inputs({when.level: level}), comms.FIND_FREQUENCY),
            ]
            for level in LEVELS
        ],
        widths=(70,),
    )
