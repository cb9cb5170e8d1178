"""One ship's query under one ruleset, and its answer."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from generator.errors import Diagnostic, raise_errors
from generator.formula.backends.python import (
    Evaluator,
    Inputs,
    compile_expression,
    compile_expressions,
)
from generator.formula.expression import Expr, Operand, Step, Value
from generator.formula.fields import Overrides, Scope, Values
from generator.formula.functions import Modifiers
from generator.games.ship import Ship
from generator.model.declarations import Constraint, Task
from generator.model.ruleset import RuleModel


class Query:
    """A value for every input. `query[expression]` evaluates any of the ruleset's expressions."""

    __slots__ = ("inputs", "ruleset", "ship")

    def __init__(self, ruleset: RuleModel, ship: Ship, inputs: Inputs) -> None:
        self.ruleset = ruleset
        self.ship = ship
        self.inputs = inputs

    def __getitem__[T: Value](self, operand: Operand[T]) -> T:
        return compile_expression(operand)(self.inputs) if isinstance(operand, Expr) else operand

    def override_inputs(self, overrides: Overrides) -> Query:
        """Return a copy with `overrides` applied. Their expressions are evaluated in this query."""
        inputs = dict(self.inputs)
        for key, operand in overrides.items():
            if inputs[key.scope] is self.inputs[key.scope]:
                inputs[key.scope] = inputs[key.scope].copy()
            inputs[key.scope][key.field.name] = self[operand]
        return Query(self.ruleset, self.ship, inputs)

    def get_task(self) -> Task:
        tasks = self.ruleset.tasks
        return tasks[self.inputs[Scope.WHEN].get("task") or next(iter(tasks))]

    def compute_answer(self, task: Task | None = None) -> dict[str, Any]:
        """Return the answer keys of `task`, by default the selected one, `throw` and `why`."""
        return _compile_answer(task or self.get_task())(self.inputs)

    def explain_answer(self) -> list[tuple[Step, Value]]:
        """Return the task's steps with their values, without those that are null or a DM of 0."""
        values = ((step, self[step]) for step in self.get_task().steps)
        return [
            (step, value)
            for step, value in values
            if value is not None and (value or step.style != "dm" or isinstance(step, Modifiers))
        ]

    def find_violations(self) -> list[Constraint]:
        results = _compile_constraints(self.ruleset)(self.inputs)
        return [self.ruleset.constraints[index] for index in results if results[index]]

    def describe_violation(self, constraint: Constraint) -> Diagnostic:
        ship_name = self.ship.name if constraint.field.scope is Scope.SHIP else ""
        return Diagnostic(
            self[constraint.message], ship=ship_name, field=constraint.field.field.name
        )

    def validate_constraints(self) -> Query:
        """Return this query, or raise if it violates any constraint that is not a warning."""
        violations = (item for item in self.find_violations() if item.severity != "warning")
        raise_errors(list(map(self.describe_violation, violations)))
        return self


def create_query(
    ruleset: RuleModel,
    ship: Ship | None = None,
    target: Ship | None = None,
    when: Values | None = None,
    rules: Values | None = None,
) -> Query:
    """Return a query in which every omitted input has its default.

    With no `target`, each field of the target is None.
    """
    ship = ship or Ship(ruleset.ship_schema, {})
    inputs = {
        Scope.SHIP: ship.values,
        Scope.TARGET: target.values if target else _get_null_target(ruleset),
        Scope.WHEN: ruleset.when.defaults | when if when else ruleset.when.defaults,
        Scope.RULES: ruleset.rules.defaults | rules if rules else ruleset.rules.defaults,
    }
    return Query(ruleset, ship, inputs)


def get_unsupported_reason(ruleset: RuleModel, ship: Ship, rules: Values) -> str | None:
    """Return why `ruleset` has no rules for the valid `ship`, or None if supported."""
    query = create_query(ruleset, ship, rules=rules)
    violations = (item for item in query.find_violations() if item.severity == "unsupported")
    return next((query[violation.message] for violation in violations), None)


def list_supported_ships(ruleset: RuleModel, ships: Iterable[Ship], rules: Values) -> list[Ship]:
    return [ship for ship in ships if not get_unsupported_reason(ruleset, ship, rules)]


@cache
def _get_null_target(ruleset: RuleModel) -> Values:
    return dict.fromkeys(ruleset.ship.fields)


@cache
def _compile_answer(task: Task) -> Evaluator[dict[str, Any]]:
    return compile_expressions(task.list_answer_expressions())


@cache
def _compile_constraints(ruleset: RuleModel) -> Evaluator[dict[int, bool]]:
    return compile_expressions(dict(enumerate(item.violated_when for item in ruleset.constraints)))
