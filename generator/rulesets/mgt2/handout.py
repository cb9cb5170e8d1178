"""The tiles and tables of a ship's mgt2 handout."""

from generator.games.mongoose import SKILLS, STEALTH
from generator.rulesets.api import (
    Cell,
    OddsCell,
    Query,
    RollTile,
    Table,
    TextCell,
    build_odds_cell,
    format_percent,
    format_signed,
    get_centred_range,
    merge_extreme_cells,
)
from generator.rulesets.mgt2 import rules as check_rules
from generator.rulesets.mgt2.encounter import called_roll
from generator.rulesets.mgt2.inputs import STATES, ship, when
from generator.rulesets.mgt2.sensor_detail import build_detail_table
from generator.rulesets.mgt2.tables import (
    COMBAT_ACTIONS,
    SCORE_RANGES,
    SENSOR_MODES,
    STEALTH_TARGETS,
    compute_own_signature,
)
from generator.rulesets.mgt2.variants import GENERAL_TARGETS

# From the hardest to find to the easiest.
_TARGETS = STEALTH_TARGETS | {
    name: GENERAL_TARGETS[name] for name in ("Dark", "Drifting", "Thrust 2", "Thrust 4")
}


def build_handout_context(query: Query) -> dict[str, object]:
    return {
        "facts": _list_facts(query),
        "check_tiles": _build_check_tiles(query),
        "combat_tiles": [_build_combat_tile(query, task) for task in COMBAT_ACTIONS],
        "target_table": _build_target_table(query),
        "detail_table": build_detail_table(query[ship.sensors]),
        "signature_dms": {state: compute_own_signature(query, state) for state in STATES},
        "operator_table": _build_operator_table(query),
        "check_rules": check_rules,
    }


def _list_facts(query: Query) -> dict[str, str]:
    stealth_dm = STEALTH.rows[query[ship.stealth]].dm
    facts = {
        "Sensors": query[ship.sensors].title(),
        "Processing": query[ship.signal_processing].title(),
        "Other gear": format_signed(query[ship.sensor_dm]) if query[ship.sensor_dm] else "None",
        "EW gear": query[ship.countermeasures].title(),
        "Stealth": format_signed(stealth_dm) if stealth_dm else "None",
        "TL": str(query[ship.tl]),
        "Thrust": str(query[ship.thrust]),
        "Skill": query[ship.skill].title(),
        "EDU": str(query[ship.edu]),
        "INT": str(query[ship.int_]),
    }
    return {label: value for label, value in facts.items() if value != "None"}


def _build_check_tiles(query: Query) -> list[RollTile]:
    def build_tile(label: str, task: str) -> RollTile:
        check = query.override_inputs({when.task: task})
        note = f"for {check[check_rules.target_number]}+ · {check[check_rules.duration]}"
        return RollTile(label, check[called_roll], note)

    active = query.override_inputs({when.active: True})
    active_scan = active.override_inputs({when.task: "scan"})
    return [
        build_tile("Detect, passive sensors", "detect"),
        RollTile("Detect, active sensors", active[called_roll], "and you are easier to find"),
        build_tile(f"Scan (active: {active_scan[called_roll]})", "scan"),
        build_tile("Analyse a scan", "analyse"),
    ]


def _build_combat_tile(query: Query, task: str) -> RollTile:
    check = query.override_inputs({when.task: task})
    goal = "to beat its own check"
    if not check[check_rules.is_opposed]:
        chance = check[check_rules.chance]
        goal = f"for {check[check_rules.target_number]}+ · {format_percent(chance)}"
        goal += " if no stealth" if task == "lock" and chance else ""
    action = COMBAT_ACTIONS[task]
    return RollTile(action.label, check[called_roll], goal, action.result)


def _build_target_table(query: Query) -> Table:
    """Return the odds by target, with one column for all impossible and one for all certain."""
    rows = {
        mode: _list_target_cells(query.override_inputs({when.active: is_active}))
        for mode, is_active in SENSOR_MODES.items()
    }
    passive, active = rows.values()
    # Active sensors are never worse than passive ones.
    start = max(sum(cell.chance == 0 for cell in active) - 1, 0)
    stop = len(passive) - max(sum(cell.chance == 1 for cell in passive) - 1, 0)
    header = list(_TARGETS)[start:stop]
    if start > 0:
        header[0] = active[start].heading
    if stop < len(passive):
        header[-1] = passive[stop - 1].heading
    return Table(
        "Your odds to detect",
        ["Sensors", *header],
        [[mode, *merge_extreme_cells(cells[start:stop])] for mode, cells in rows.items()],
        hint="on the bare 2D, for a ship of your TL; a stealth ship is drifting",
        widths=(12.5,),
    )


def _list_target_cells(query: Query) -> list[OddsCell]:
    """Return a cell for each target. A chance of 0 or 1 has a heading such as "Dark or harder"."""
    cells = {
        name: build_odds_cell(query.override_inputs(overrides), check_rules.SUCCESS)
        for name, overrides in _TARGETS.items()
    }
    headings: dict[float, str] = {}
    for name, cell in cells.items():
        if cell.chance == 0:
            headings[0] = f"{name} or harder"
        elif cell.chance == 1:
            headings.setdefault(1, f"{name} or easier")
    return [cell._replace(heading=headings.get(cell.chance, "")) for cell in cells.values()]


def _build_operator_table(query: Query) -> Table:
    """Return the DM to detect by skill and EDU: around those of the operator, and at Skill 0."""
    skills, scores = list(SKILLS.rows), list(SCORE_RANGES)
    own_skill = query[ship.skill]
    own_score = max(score for score in scores if score <= query[ship.edu])
    skill_indexes = get_centred_range(skills.index(own_skill), 3, maximum=len(skills) - 1)
    score_indexes = get_centred_range(scores.index(own_score), 3, maximum=len(scores) - 1)

    def build_cell(skill: str, score: int) -> Cell:
        dm = query.override_inputs({ship.skill: skill, ship.edu: score})[check_rules.own_dm]
        is_own = (skill, score) == (own_skill, own_score)
        return TextCell(format_signed(dm), is_bold=True, is_selected=is_own)

    shown_skills = [skills[index] for index in sorted({skills.index("0"), *skill_indexes})]
    return Table(
        "Another operator",
        [
            "EDU",
            *(skill.title() if skill.isalpha() else f"Skill {skill}" for skill in shown_skills),
        ],
        [
            [
                SCORE_RANGES[scores[index]],
                *(build_cell(skill, scores[index]) for skill in shown_skills),
            ]
            for index in score_indexes
        ],
        hint="adds this to detect, passive",
    )
