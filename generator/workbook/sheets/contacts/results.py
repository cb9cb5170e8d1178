"""Expressions for what a result row of Contacts shows."""

from functools import cache
from typing import NamedTuple

from generator.formula.expression import Expr, Step, to_expression
from generator.formula.fields import Scope
from generator.formula.functions import format_text, select_first_match, select_if
from generator.formula.probability import build_at_least_once
from generator.model.ruleset import RuleModel
from generator.model.scene import Side
from generator.workbook.outcome_text import describe_outcome, get_percent_step, join_texts
from generator.workbook.sheets.contacts.fields import ContactSchema

_SHIP_COUNT = Step("Ships in the contact", ContactSchema.count.get_input(Scope.LOCAL).fill_null(1))
_HAS_LOCK = ContactSchema.lock.get_input(Scope.LOCAL).fill_null(False)


class ResultTexts(NamedTuple):
    percent: Expr
    throw: Expr
    note: Expr


@cache
def get_lock_step(ruleset: RuleModel) -> Step[bool]:
    """Return whether our lock on the contact holds, by the tracker's `contact_ends`."""
    return Step("The lock holds", _HAS_LOCK & ~to_expression(ruleset.tracker.contact_ends))


@cache
def get_result_texts(ruleset: RuleModel, side: Side) -> ResultTexts:
    """Return the texts of an observer on `side`."""
    outcome = ruleset.encounter.main_outcome
    texts = ResultTexts(
        get_percent_step(outcome.chance),
        select_if(ruleset.encounter_no_throw_reason.is_not_null(), "No throw", outcome.throw),
        _build_note(ruleset, side),
    )
    if side == "theirs" or ruleset.encounter.max_locks is None:
        return texts
    is_held = get_lock_step(ruleset)
    note = select_first_match(
        (is_held, "It is tracked, so no throw is needed."),
        (_HAS_LOCK, format_text(t"Lock lost: it cannot be tracked there · {texts.note}")),
        default=texts.note,
    )
    return ResultTexts(
        select_if(is_held, None, texts.percent), select_if(is_held, "Locked", texts.throw), note
    )


def _build_note(ruleset: RuleModel, side: Side) -> Expr:
    """Return the text beside the throw of an observer on `side`.

    The text starts with the range band for "ours", and with the group's chance for "theirs".
    Impossible outcomes are omitted, to keep the line short.
    """
    encounter = ruleset.encounter
    main, *others = encounter.outcomes
    group_percent = get_percent_step(build_at_least_once(main.chance, _SHIP_COUNT))
    shows_group_chance = (_SHIP_COUNT > 1) & (main.chance > 0) & (main.chance < 1)
    group = select_if(
        shows_group_chance, format_text(t"Any of {_SHIP_COUNT:d}: {group_percent}"), None
    )
    return join_texts(
        "Note",
        [
            encounter.range_band if side == "ours" else group,
            ruleset.encounter_no_throw_reason,
            encounter.note,
            *(select_if(item.chance > 0, describe_outcome(item), None) for item in others),
        ],
    )
