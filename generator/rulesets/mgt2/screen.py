"""The tables of the mgt2 GM screen."""

from collections.abc import Iterable, Mapping

from generator.games.mongoose import GRADES, SIGNAL_PROCESSING, SKILLS, STEALTH
from generator.rulesets.api import (
    TRY_COUNTS,
    Cell,
    OddsCell,
    Overrides,
    Query,
    Table,
    TextCell,
    build_bold_cell,
    format_number,
    format_signed,
)
from generator.rulesets.mgt2 import rules as check_rules
from generator.rulesets.mgt2.bands import BANDS
from generator.rulesets.mgt2.inputs import MAX_SENSOR_DAMAGE, STATES, rules, ship, when
from generator.rulesets.mgt2.sensor_detail import build_detail_table
from generator.rulesets.mgt2.tables import (
    COMBAT_ACTIONS,
    NEUTRAL_CREW,
    SCORE_RANGES,
    TARGET_HULLS,
    build_odds_table,
)
from generator.rulesets.mgt2.variants import STEALTH_HULLS, build_state_overrides

# Each check's label and characteristic.
_CHECKS = {
    "detect": ("Detect", "EDU"),
    "reacquire": ("Reacquire", "EDU"),
    "scan": ("Detailed scan", "EDU or INT"),
    "analyse": ("Analyse a scan", "INT"),
}
_COMBAT_DM_SOURCES = {
    "lock": "sensors skill, processing, other gear, its stealth",
    "break-lock": "sensors skill, processing, other gear, countermeasures",
    "jam": "comms skill, countermeasures",
    "salvo": "sensors skill, processing, other gear, countermeasures",
}
_THRUSTS = range(1, 7)


def build_screen_context(query: Query) -> dict[str, object]:
    query = query.override_inputs(NEUTRAL_CREW)
    return {
        "check_table": _build_check_table(query),
        "score_table": _build_score_table(query),
        "crew_dm_table": _build_crew_dm_table(),
        "target_dm_table": _build_target_dm_table(query),
        "odds_table": build_odds_table(query, "4 · The bare roll, and its odds", TRY_COUNTS[1:]),
        "total_table": _build_total_table(query),
        "detail_table": build_detail_table("advanced"),
        "combat_table": _build_combat_table(query),
        "opposed_table": _build_opposed_table(query),
        "band_table": _build_band_table(),
        "damage_table": _build_damage_table(),
        "detection_band": query.override_inputs({when.distance: rules.detection_range})[
            check_rules.band_label
        ],
        "states": STATES,
        "stealth_dms": {name: dm for name, (dm,) in STEALTH.rows.items() if name.isalpha() and dm},
        "check_rules": check_rules,
    }


def _build_check_table(query: Query) -> Table:
    def build_row(task: str) -> list[Cell]:
        check = query.override_inputs({when.task: task})
        label, characteristic = _CHECKS[task]
        number = build_bold_cell(f"{check[check_rules.target_number]}+")
        return [label, number, characteristic, check[check_rules.duration]]

    header = ["Check", "For", "With", "Time"]
    return Table("1 · Choose the check", header, list(map(build_row, _CHECKS)), widths=(31, 11, 24))


def _build_score_table(query: Query) -> Table:
    dm = check_rules.compute_characteristic_dm(ship.edu)
    dms = (query.override_inputs({ship.edu: score})[dm] for score in SCORE_RANGES)
    row: list[Cell] = ["DM", *(build_bold_cell(format_signed(value)) for value in dms)]
    return Table("Characteristic", ["Score", *SCORE_RANGES.values()], [row])


def _build_dm_table(title: str, hint: str, dms: Mapping[str, Iterable[int]]) -> Table:
    rows: list[list[Cell]] = [
        [cause, build_bold_cell(", ".join(map(format_signed, values)))]
        for cause, values in dms.items()
    ]
    return Table(title, ["Cause", "DM"], rows, hint=hint, widths=(76,))


def _build_crew_dm_table() -> Table:
    dms = {
        "Each level of skill": [1],
        "Unskilled": [SKILLS.rows["unskilled"].dm],
        **{f"{grade.title()} sensors": [row.dm] for grade, row in GRADES.rows.items()},
        "Signal processing": [row.dm for row in SIGNAL_PROCESSING.rows.values() if row.dm],
        "Active (not to analyse)": [check_rules.ACTIVE_DM],
        "Faster, slower": [check_rules.PACE_DMS["faster"], check_rules.PACE_DMS["slower"]],
    }
    return _build_dm_table("2 · The crew adds", "+ is easier", dms)


def _build_target_dm_table(query: Query) -> Table:
    dms = {
        "Each TL that it is below the crew": [1],
        "Its sensors are active": [check_rules.TARGET_ACTIVE_DM],
        "Each point of Thrust in use": [1],
        "Power plant on, and no stealth": [check_rules.POWER_PLANT_DM],
        "Transponder or radio": [query[rules.transponder_dm]],
        "Extended array out": [check_rules.ARRAY_DM],
        "Stealth hull": list(map(int, STEALTH_HULLS)),
        **({"Each TL that a stealth ship is above": [-1]} if query[rules.stealth_tl] else {}),
        "Reacquiring: it fired": [check_rules.FIRED_DM],
        "Reacquiring: each point of Severity": [1],
    }
    return _build_dm_table("3 · You add", "to detect or reacquire", dms)


def _build_total_table(query: Query) -> Table:
    transponder_off = {"Dark": ("dark", 0), "Drifting": ("drifting", 0)}
    transponder_off |= {f"Thrust {thrust}": ("thrusting", thrust) for thrust in _THRUSTS}
    transponder_on = {f"Thrust {thrust}": ("broadcasting", thrust) for thrust in (0, *_THRUSTS)}
    columns = [*transponder_off.items(), *transponder_on.items()]
    states = [build_state_overrides(*pair) for _, pair in columns]

    def build_cell(overrides: Overrides) -> Cell:
        check = query.override_inputs(overrides)
        total = format_number(check[check_rules.required_total])
        chance = check[check_rules.chance]
        return TextCell(total, is_bold=chance < 1, shading=chance)

    return Table(
        "The total that finds it",
        ["Target", *(label.removeprefix("Thrust ") for label, _ in columns)],
        [
            [label, *(build_cell({**state, **overrides}) for state in states)]
            for label, overrides in TARGET_HULLS.items()
        ],
        hint=f"2D plus the crew's DM; {check_rules.TARGET_ACTIVE_DM} lower if its sensors are"
        " active; darker is easier, and unshaded is certain or impossible at DM 0",
        groups=[
            "",
            TextCell("", column_span=2),
            TextCell("Thrusting, at Thrust", column_span=len(_THRUSTS)),
            TextCell("Transponder on, at Thrust", column_span=len(transponder_on)),
        ],
        widths=(11, 6.5, 6.5),
    )


def _build_combat_table(query: Query) -> Table:
    def build_row(task: str) -> list[Cell]:
        check = query.override_inputs({when.task: task})
        number = check[check_rules.target_number]
        goal = "Beat its check" if check[check_rules.is_opposed] else f"{number}+"
        action = COMBAT_ACTIONS[task]
        return [action.label, build_bold_cell(goal), _COMBAT_DM_SOURCES[task], action.result]

    return Table(
        "The four actions",
        ["Action", "Needs", "Also add", "On a success"],
        list(map(build_row, COMBAT_ACTIONS)),
        hint="each adds INT, the sensor grade and your own DM; no pace",
        widths=(15, 15, 46),
        text_column_count=4,
    )


def _build_opposed_table(query: Query) -> Table:
    leads = range(-6, 7)
    checks = [query.override_inputs({when.task: "break-lock", when.dm: lead}) for lead in leads]
    outcomes = {"It wins": check_rules.chance, "A tie": check_rules.tie_chance}
    return Table(
        "Opposed odds",
        ["Lead", *map(format_signed, leads)],
        [
            [label, *(OddsCell(check[chance]) for check in checks)]
            for label, chance in outcomes.items()
        ],
        hint="by the acting ship's DM less the target's; a tie changes nothing",
        widths=(9,),
    )


def _build_band_table() -> Table:
    bands = BANDS.values()
    thrusts = (band.thrust_to_leave for band in bands)
    thrust_cells = (build_bold_cell(str(thrust)) if thrust else "unknown" for thrust in thrusts)
    return Table(
        "Range bands",
        ["Band", *(band.label for band in bands)],
        [
            ["To km", *(format_number(band.max_km) if band.max_km else "beyond" for band in bands)],
            ["Thrust to leave", *thrust_cells],
        ],
        hint="Thrust may be paid over several rounds",
        widths=(13,),
    )


def _build_damage_table() -> Table:
    def describe_reach(severity: int) -> str:
        if band := check_rules.DAMAGED_SENSOR_BANDS.get(severity):
            return BANDS[band].label
        return "No range" if severity == MAX_SENSOR_DAMAGE else "Any range"

    severities = range(1, MAX_SENSOR_DAMAGE + 1)
    return Table(
        "Sensor damage",
        ["Severity", *map(str, severities)],
        [["Works to", *(build_bold_cell(describe_reach(severity)) for severity in severities)]],
        hint=f"any Severity gives {format_signed(check_rules.SENSOR_DAMAGE_DM)} to every task;"
        " past its range, only analysis is possible",
        widths=(13,),
    )
