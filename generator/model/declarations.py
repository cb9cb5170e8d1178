"""The parts from which a ruleset is declared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.formula.expression import NULL, Expr, Operand, Step
from generator.formula.fields import Input, Overrides
from generator.formula.schema import Schema


class Outcome(NamedTuple):
    """Something to roll for."""

    label: str
    chance: Expr[float]
    # In full, as `2D ≤ 4`. None where there is no throw.
    throw: Expr[str | None] = NULL
    # For a table cell, as `≤4`.
    short_throw: Expr[str | None] = NULL


@dataclass(frozen=True, eq=False)
class Task:
    """One kind of check."""

    # The keys of `bogey odds --json`.
    answers: Mapping[str, Expr]
    outcomes: Sequence[Outcome]
    # What an explanation lists.
    steps: Sequence[Step]
    # None where there is a throw.
    no_throw_reason: Expr[str | None] = NULL

    @property
    def main_outcome(self) -> Outcome:
        return self.outcomes[0]

    def list_answer_expressions(self) -> dict[str, Expr]:
        """Return `answers`, with the keys `throw` and `why` that every answer has."""
        return {**self.answers, "throw": self.main_outcome.throw, "why": self.no_throw_reason}


class Constraint(NamedTuple):
    """A validation rule that involves more than one value."""

    # The input that a violation is reported against.
    field: Input
    violated_when: Expr[bool]
    message: Operand[str]
    # "unsupported" marks a valid ship that this ruleset has no rules for.
    severity: Literal["error", "unsupported", "warning"] = "error"


class Variant(NamedTuple):
    """A query with some inputs replaced, shown as `label` followed by `value`."""

    label: Operand[str]
    value: Operand[float | None]
    overrides: Overrides
    applies: Operand[bool] = True


class VariantSeries(NamedTuple):
    """The rows of the workbook's live table and chart, such as one for each range."""

    title: str
    variants: Sequence[Variant]


class Upgrade(NamedTuple):
    """A path of improvements. The expressions are evaluated with each of `steps` applied."""

    title: str
    steps: Sequence[Overrides]
    label: Expr[str]
    cost: Operand[float | None] = None
    fit: Operand[str] = "Yes"
    no_gain_reason: Operand[str] = "the odds stay the same"


class UpgradeSpec(NamedTuple):
    paths: Sequence[Upgrade]
    # The outcomes by which an improvement is measured.
    metrics: Sequence[Outcome]
    currency: str
    # Measured in place of Lookup's query where `harder_query.applies`, such as for a certain throw.
    # The sheet then shows `harder_query.label`.
    harder_query: Variant | None = None


class EncounterSpec(NamedTuple):
    """How the states of two ships become the conditions of one's query about the other."""

    state_schema: type[Schema]
    # Each expression reads the scopes OBSERVER_STATE and TARGET_STATE, and falls back on the
    # condition that it overrides in WHEN. Any other condition must be read from SCENE_WHEN, so that
    # the observer's own conditions say nothing about the target.
    conditions: Overrides
    outcomes: Sequence[Outcome]
    # The conditions that describe the target, each with the key by which a ship of a scene says the
    # same of itself. One that has such a key is refused in a ship's own `when`.
    target_conditions: Mapping[Input, str | None] = {}
    # A condition about the observer in a ship's own `when` becomes the state key of the same name.
    # These become the non-null values of the given state instead, which can read WHEN.
    state_aliases: Mapping[Input, Overrides] = {}
    # Further keys of a direction's record in `bogey encounter --json`.
    record_keys: Mapping[str, Expr] = {}
    # The tasks whose answer keys a scene gives. If empty, that is the selected task.
    tasks: Sequence[Task] = ()
    # The conditions that Contacts and the tracker offer: those that describe the whole scene, and
    # those that each side can also have for itself.
    shared_conditions: Sequence[Input] = ()
    side_conditions: Sequence[Input] = ()
    # Changes of state, such as going active, whose effect is shown beside the throw.
    alternatives: Sequence[Variant] = ()
    # These read one ship's OBSERVER_STATE and explicit fields (otherwise null), and SCENE_WHEN.
    state_warnings: Sequence[Constraint] = ()
    # Each nearer range, from the farthest.
    closing_variants: Sequence[Variant] = ()
    needs_distance: Operand[bool] = True
    distance_unit: str = "km"
    # The name of the distance's band, if bands do not depend on the observer.
    range_band: Expr[str | None] = NULL
    # Anything else that the referee would have to work out.
    note: Expr[str | None] = NULL
    has_locks: bool = False
    max_locks: Expr[int] | None = None

    @property
    def main_outcome(self) -> Outcome:
        return self.outcomes[0]
