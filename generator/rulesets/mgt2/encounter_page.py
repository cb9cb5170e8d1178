"""What mgt2 adds to the encounter page: the combat actions, and the detail at each range."""

from collections.abc import Sequence

from generator.games.mongoose import GRADES
from generator.rulesets.api import (
    EncounterPageSpec,
    OddsCell,
    Query,
    Table,
    build_odds_cell,
    format_number,
    format_signed,
    format_title,
)
from generator.rulesets.mgt2.encounter import task_note
from generator.rulesets.mgt2.inputs import ship, when
from generator.rulesets.mgt2.rules import (
    SUCCESS,
    bare_need,
    chance,
    dm,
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


def _build_action_cell(check: Query) -> OddsCell:
    """Return the chance with the bare roll, or with the DM of each side if `check` is opposed."""
    cell = build_odds_cell(check, SUCCESS)
    if cell.chance == 0:
        return cell
    if check[is_opposed]:
        dms = (check[dm.assume_not_null()], check[opponent_dm])
        return cell._replace(throw=" vs ".join(map(format_signed, dms)))
    return cell._replace(throw=f"{format_number(check[bare_need])}+")


def _list_combat_actions(query: Query) -> list[tuple[str, OddsCell]]:
    """Return each combat action that can fail, except the one that `query` selects.

    A salvo is listed even if it is certain, because the Effect counts the missiles.
    """
    checks = {task: query.override_inputs({when.task: task}) for task in COMBAT_ACTIONS}
    return [
        (COMBAT_ACTIONS[task].short_label, _build_action_cell(check))
        for task, check in checks.items()
        if task != query[when.task] and (check[chance] < 1 or task == "salvo")
    ]


def _describe_note(query: Query, is_crowded: bool) -> str:
    """Return the best detail that any sensor shows, after the bare roll unless `is_crowded`."""
    best_level, _, _ = query[sensor_detail].partition(":")
    return f"{'' if is_crowded else query[task_note]}Detail: {best_level.lower()}"


def _build_reference_table(queries: Sequence[Query]) -> Table:
    grade = max((query[ship.sensors] for query in queries), key=lambda name: GRADES.rows[name].dm)
    return build_detail_table(grade)._replace(hint=f"as the range closes, for {grade} sensors")


ENCOUNTER_PAGE = EncounterPageSpec(
    describe_task=_describe_task,
    list_actions=_list_combat_actions,
    build_reference_table=_build_reference_table,
    footnote="Within reach, range changes the detail and not the throw. A combat action gives the"
    " bare dice, or each side's DM. One that is not listed cannot fail.",
    describe_note=_describe_note,
    crowded_outcome=SUCCESS,
    crowded_footnote="The other small throws are bare dice too.",
)
