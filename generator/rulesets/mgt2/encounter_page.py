"""What mgt2 adds to the encounter page: the combat actions, and the detail at each range."""

from collections.abc import Sequence

from generator.games.mongoose import GRADES
from generator.rulesets.api import (
    EncounterPageSpec,
    OddsCell,
    Query,
    Table,
    build_odds_cell,
    build_throw_cell,
    format_signed,
    format_title,
)
from generator.rulesets.mgt2.encounter import CALLED_OUTCOME
from generator.rulesets.mgt2.inputs import ship, when
from generator.rulesets.mgt2.rules import (
    SUCCESS,
    dm,
    has_throw,
    is_opposed,
    opponent_dm,
    sensor_detail,
)
from generator.rulesets.mgt2.sensor_detail import build_detail_table
from generator.rulesets.mgt2.tables import COMBAT_ACTIONS


def _describe_task(query: Query) -> str:
    task = query[when.task]
    if task in COMBAT_ACTIONS:
        return COMBAT_ACTIONS[task].label
    return "" if task == "detect" else format_title(task)


def _build_short_cell(check: Query) -> OddsCell:
    """Return the chance with the bare roll, or with the DM of each side if `check` is opposed."""
    cell = build_odds_cell(check, SUCCESS)
    if not check[is_opposed]:
        return cell
    dms = (check[dm.assume_not_null()], check[opponent_dm])
    return cell._replace(throw=" vs ".join(map(format_signed, dms)))


def _list_combat_actions(query: Query, is_short: bool) -> list[tuple[str, OddsCell]]:
    """Return each combat action that has a throw, except the one that `query` selects."""
    checks = {
        action.short_label if is_short else action.label: query.override_inputs({when.task: task})
        for task, action in COMBAT_ACTIONS.items()
        if task != query[when.task]
    }
    return [
        (label, _build_short_cell(check) if is_short else build_throw_cell(check, CALLED_OUTCOME))
        for label, check in checks.items()
        if check[has_throw]
    ]


def _describe_best_detail(query: Query) -> str:
    best_level, _, _ = query[sensor_detail].partition(":")
    return f"Detail: {best_level.lower()}"


def _build_reference_table(queries: Sequence[Query]) -> Table:
    grade = max((query[ship.sensors] for query in queries), key=lambda name: GRADES.rows[name].dm)
    return build_detail_table(grade)._replace(hint=f"as the range closes, for {grade} sensors")


ENCOUNTER_PAGE = EncounterPageSpec(
    describe_task=_describe_task,
    list_actions=_list_combat_actions,
    build_reference_table=_build_reference_table,
    footnote="Within reach, range changes the detail and not the throw.",
    describe_crowded_note=_describe_best_detail,
    crowded_outcome=SUCCESS,
    crowded_footnote="Small throws are bare dice, or each side's DM.",
)
