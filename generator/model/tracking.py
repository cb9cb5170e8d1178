"""What a ruleset declares for the tracker: its rolls, how they are judged, and what they change.

These expressions can read five more scopes than a query has: CONTACT (what the observer knows of
the target), REVERSE_CONTACT (what the target knows of the observer), ROLLS, DICE and TRACKER.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.formula.expression import Expr, Operand
from generator.formula.field_types import Boolean, Number
from generator.formula.fields import Field, Input, Overrides, Scope, validate_overrides
from generator.formula.functions import select_if
from generator.formula.schema import Schema
from generator.model.declarations import Outcome, Variant

ROLL_TOTAL = Number(-1000, 1000)


class _DiceSummary(Schema):
    """The faces of one roll. With no dice, each of these is 0."""

    sum = Field("Sum, with any extra throws of an exploding die", ROLL_TOTAL, 0)
    first = Field("First die's first face", ROLL_TOTAL, 0)
    highest = Field("Highest face", ROLL_TOTAL, 0)
    lowest = Field("Lowest face", ROLL_TOTAL, 0)
    success_count = Field("Faces of success_face or more", ROLL_TOTAL, 0)


class _GroupRoll(Schema):
    is_repeat = Field("Another ship of the group has already made this roll", Boolean(), False)


faces, group_roll = _DiceSummary(Scope.DICE), _GroupRoll(Scope.LOCAL)


class Roll(NamedTuple):
    """One handful of dice, whose total a player calls out or the page rolls."""

    # The input, in the scope ROLLS, that receives the total. Its label names the roll.
    result: Input[int]
    notation: Operand[str]
    # With 0, nothing is rolled or asked for.
    dice_count: Operand[int]
    total: Expr[int] = faces.sum
    sides: int = 6
    # Whether the first die is thrown again, and added, each time that it shows its highest face.
    explodes: Operand[bool] = False
    success_face: Operand[int] = 1
    # The target makes this roll, so there is one for each target. It is made before the observer's
    # rolls, which may depend on it.
    is_opposition: bool = False


class Check(NamedTuple):
    """How an action's rolls are judged. `succeeds` has the probability `outcome.chance`."""

    outcome: Outcome
    succeeds: Expr[bool]
    # False once the observer has what this check gives.
    is_pending: Operand[bool] = True


@dataclass(frozen=True)
class Action:
    """Something that an observer does about a target."""

    label: str
    # New values in CONTACT and REVERSE_CONTACT.
    effects: Overrides
    # For the log, after the target's name. None if nothing changed.
    report: Operand[str | None]
    # An action with no rolls is an offer that the referee accepts with one tap.
    rolls: Sequence[Roll] = ()
    checks: Sequence[Check] = ()
    # The conditions that select its task.
    conditions: Overrides = field(default_factory=dict)
    is_available: Operand[bool] = True
    # Whether it has a button beside the pair, and not only in the pair's details.
    is_prominent: bool = False


class Status(NamedTuple):
    """A field of CONTACT that is shown, and that the referee can set."""

    field: Input
    # None while there is nothing to show.
    text: Expr[str | None]
    # For the players' window, where `text` would reveal a modifier.
    player_text: Expr[str | None] | None = None
    # The flags that are also set when the referee sets this one.
    implies: Sequence[Input[bool]] = ()


@dataclass(frozen=True, kw_only=True)
class TrackerSpec:
    contact_schema: type[Schema]
    statuses: Sequence[Status]
    # Whether the players' window may show the target, and whether it may show its name. The
    # second reads only CONTACT.
    is_known: Expr[bool]
    is_identified: Operand[bool] = False
    # Whether the target shows as two contacts, until the players know its name.
    has_false_contact: Operand[bool] = False
    # One roll of it is judged against every target, or with `is_aimed` against a single one.
    main_action: Action
    is_aimed: Operand[bool] = False
    # Shown beside the main action, for a modifier that the crew's handout does not include.
    call_note: Operand[str | None] = None
    # Each of these has a single target.
    pair_actions: Sequence[Action] = ()
    # What the sensors show of a known target.
    detail: Operand[str | None] = None
    # `end_effects` apply when `contact_ends` becomes true, and after each round while it is.
    contact_ends: Operand[bool] = False
    end_effects: Overrides = field(default_factory=dict)
    # These apply at the end of a round, before ships move, and after every change.
    round_end_effects: Overrides = field(default_factory=dict)
    continuous_effects: Overrides = field(default_factory=dict)
    # The boolean fields of CONTACT that a side's ships pass on when it shares its contacts.
    shared_fields: Sequence[Input[bool]] = ()
    # Inputs in TRACKER: optional rules that the referee switches, and counts of the observer's
    # contacts for which an expression over CONTACT holds.
    options: Sequence[Input] = ()
    counters: Mapping[Input[int], Expr[bool]] = field(default_factory=dict)
    round_seconds: int | None = None
    # The fields of OBSERVER_STATE that are one tap away, each with the value that it has if unset.
    quick_states: Overrides = field(default_factory=dict)
    # The zones of the range strip. Each one's `value` is its outer bound, for our first ship.
    zones: Sequence[Variant] = ()
    # False where the conditions replace distances.
    uses_distance: Operand[bool] = True
    # Shown beside a ship's distance.
    movement_note: Operand[str | None] = None

    def __post_init__(self) -> None:
        for action in (self.main_action, *self.pair_actions):
            validate_overrides({**action.conditions, **action.effects})
        validate_overrides(self.quick_states)


def declare_roll_total(label: str) -> Field[int]:
    """Return a field for a schema in the scope ROLLS."""
    return Field(label, ROLL_TOTAL, 0)


def build_flag_status(flag: Input[bool], *implies: Input[bool]) -> Status:
    """Return a status that shows the label of `flag` while it is true."""
    return Status(flag, select_if(flag, flag.field.label, None), implies=implies)
