"""The rules of a ruleset, apart from its pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.formula.expression import Expr, Operand, Value
from generator.formula.field_types import Real
from generator.formula.fields import Overrides, Scope, validate_overrides
from generator.formula.functions import select_first_match
from generator.formula.schema import Schema
from generator.games.ship import ShipSchema
from generator.model.declarations import (
    Constraint,
    EncounterSpec,
    Task,
    UpgradeSpec,
    VariantSeries,
)
from generator.model.readouts import ReadoutSpec
from generator.model.tracking import TrackerSpec


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleModel:
    """Everything that is needed to answer a query or a scene. `Ruleset` adds the pages."""

    name: str
    title: str
    ship: ShipSchema
    # Whether any rule reads the target ship's fields.
    uses_target: bool = False
    when: Schema
    rules: Schema
    # The first is the default. If there are several, the condition `task` selects one.
    tasks: Mapping[str, Task]
    constraints: Sequence[Constraint] = ()
    variants: VariantSeries
    upgrades: UpgradeSpec
    encounter: EncounterSpec
    tracker: TrackerSpec
    readout: ReadoutSpec = field(default_factory=ReadoutSpec)

    def __post_init__(self) -> None:
        encounter = self.encounter
        variants = (*self.variants.variants, *encounter.closing_variants, *encounter.alternatives)
        steps = (step for path in self.upgrades.paths for step in path.steps)
        for overrides in (*(item.overrides for item in variants), *steps, encounter.conditions):
            validate_overrides(overrides)

    @property
    def ship_schema(self) -> type[ShipSchema]:
        return type(self.ship)

    @property
    def game(self) -> str:
        return self.ship.game

    @property
    def distance_type(self) -> Real | None:
        """The type of the condition `distance`, or None if these rules have no distances."""
        distance = self.when.fields.get("distance")
        return distance.type if distance and isinstance(distance.type, Real) else None

    @property
    def answer_keys(self) -> list[str]:
        return list(dict.fromkeys(key for task in self.tasks.values() for key in task.answers))

    @cached_property
    def direction_stages(self) -> tuple[Overrides, Overrides]:
        """The overrides that, in order, give the conditions of one direction of a scene.

        The observer's own conditions replace the scene's, and the ships' states then apply. The
        pair's `distance` and `target_bearing` are supplied as the observer's own.
        """
        own_conditions = {
            condition.get_input(Scope.WHEN): condition.get_input(Scope.OWN_WHEN).fill_null(
                condition.get_input(Scope.SCENE_WHEN)
            )
            for condition in self.when.fields.values()
        }
        return own_conditions, self.encounter.conditions

    @cached_property
    def encounter_no_throw_reason(self) -> Expr[str | None]:
        if self.encounter.tasks:
            return self.encounter.tasks[0].no_throw_reason
        return self.select_by_task(lambda task: task.no_throw_reason)

    def select_by_task[T: Value](self, get_operand: Callable[[Task], Operand[T]]) -> Expr[T]:
        """Return one expression that is `get_operand(task)` for whichever task is selected."""
        names_by_task: dict[Task, list[str]] = {}
        for name, task in self.tasks.items():
            names_by_task.setdefault(task, []).append(name)
        default_task, *other_tasks = names_by_task
        cases = (
            (self.when.get_input("task").is_in(*names_by_task[task]), get_operand(task))
            for task in other_tasks
        )
        return select_first_match(*cases, default=get_operand(default_task))
