"""Expressions for a part of whichever task is selected, which are null if it lacks that part."""

from collections.abc import Callable

from generator.formula.expression import Expr, Operand, Step
from generator.model.declarations import Outcome, Task
from generator.model.ruleset import RuleModel
from generator.workbook.outcome_text import get_percent_step

# A step whose text can be longer than this is shown under the answer, and not in the list.
_MAX_STEP_TEXT_LENGTH = 12


def is_long_text(step: Step) -> bool:
    return any(len(str(value)) > _MAX_STEP_TEXT_LENGTH for value in step.domain or ())


def list_short_steps(task: Task) -> list[Step]:
    return [step for step in task.steps if not is_long_text(step)]


def select_answer(ruleset: RuleModel, key: str) -> Expr:
    return ruleset.select_by_task(lambda task: task.answers.get(key))


def select_outcome(ruleset: RuleModel, index: int, get_part: Callable[[Outcome], Operand]) -> Expr:
    """Return `get_part` of the outcome at `index`."""
    return ruleset.select_by_task(
        lambda task: get_part(task.outcomes[index]) if index < len(task.outcomes) else None
    )


def select_percent(ruleset: RuleModel, index: int) -> Expr:
    return select_outcome(ruleset, index, lambda outcome: get_percent_step(outcome.chance))


def select_throw(ruleset: RuleModel) -> Expr:
    return select_outcome(ruleset, 0, lambda outcome: outcome.throw.fill_null("No throw"))


def select_step(ruleset: RuleModel, index: int, get_part: Callable[[Step], Operand]) -> Expr:
    """Return `get_part` of the step at `index` of `list_short_steps`."""

    def get_operand(task: Task) -> Operand:
        steps = list_short_steps(task)
        return get_part(steps[index]) if index < len(steps) else None

    return ruleset.select_by_task(get_operand)
