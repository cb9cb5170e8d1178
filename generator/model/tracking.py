"""What a ruleset declares for the tracker: the rolls, their checks, and their effects.

These expressions can read five more scopes than a query has: CONTACT (what the observer knows of
the target), REVERSE_CONTACT (what the target knows of the observer), ROLLS, DICE and TRACKER.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.formula.expression import Expr, Operand, Value
from generator.formula.field_types import Boolean, Number
from generator.formula.fields import Field, Input, Overrides, Scope, validate_overrides
from generator.formula.functions import select_if
from generator.formula.schema import Schema
from generator.model.declarations import Outcome, Variant

type StatusKind = Literal["detected", "locked", "jamming", "lost", "other"]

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
    ship_count = Field("Ships in the observer's group", Number(1, 10**6), 1)


faces, group_roll = _DiceSummary(Scope.DICE), _GroupRoll(Scope.LOCAL)


class Roll(NamedTuple):
    """One dice roll, whose total a player calls out or the page rolls."""

    # The input, in the scope ROLLS, that receives the total. The input's label names the roll.
    result: Input[int]
    notation: Operand[str]
    # With 0, nothing is rolled or asked for.
    dice_count: Operand[int]
    total: Expr[int] = faces.sum
    sides: int = 6
    # Whether the first die is thrown again, and added, whenever that die shows `sides`.
    explodes: Operand[bool] = False
    success_face: Operand[int] = 1
    # The target makes this roll, so there is one for each target. Opposing rolls come before the
    # observer's, whose dice may depend on them.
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
    # An action with no rolls takes one tap.
    rolls: Sequence[Roll] = ()
    checks: Sequence[Check] = ()
    # The conditions that select the action's task.
    conditions: Overrides = field(default_factory=dict)
    # The action is open while `is_available` holds and there is no `closed_reason`, which is a
    # sentence for the referee.
    is_available: Operand[bool] = True
    closed_reason: Operand[str | None] = None
    # Whether one roll is judged against every target, as that of the main action always is.
    is_for_all_targets: bool = False
    # Whether a roll for a whole side includes this action, for the ships that are engaging.
    is_engagement: bool = False
    # Whether the referee is asked about this action, which has no rolls, while it is open.
    is_offer: bool = False
    # New values in OBSERVER_STATE, which apply before the rolls.
    state_effects: Overrides = field(default_factory=dict)
    # Whether the rolls earn the target's next clue. Actions earn at most one in a round.
    earns_clue: Operand[bool] = False
    # A further sentence for the log, whatever the result.
    log_note: Operand[str | None] = None


class Status(NamedTuple):
    """A field of CONTACT that is shown, and that the referee can set."""

    field: Input
    # None while there is nothing to show.
    text: Expr[str | None]
    # Selects the shape of the badge. Locks are also drawn on the scope.
    kind: StatusKind = "other"
    # For a cell of the matrix, where `text` is longer than about 12 characters.
    short_text: Operand[str | None] = None
    # For the players' window, where `text` would reveal a modifier.
    player_text: Expr[str | None] | None = None
    # The flags that are set, and those that are cleared, when the referee sets this one.
    implies: Sequence[Input[bool]] = ()
    excludes: Sequence[Input[bool]] = ()
    # Why the status cannot hold, as a clause. The field is then cleared, farthest first.
    lapse_reason: Operand[str | None] = None
    # The start of the warning, such as "Sensor lock on", if the target is a ship of the players.
    warning: Operand[str | None] = None


class SearchArc(NamedTuple):
    """The quarter of the scope to which an observer's main action can be limited."""

    # The field of OBSERVER_STATE that chooses the arc.
    state: Input
    # The arc's middle, in degrees clockwise from the observer's bow. None while no arc applies.
    bearing: Expr[int | None]
    reach: Expr[float]


@dataclass(frozen=True, kw_only=True)
class TrackerSpec:
    contact_schema: type[Schema]
    statuses: Sequence[Status]
    # Whether the observer holds the target as a contact, which the players' window then shows.
    is_known: Expr[bool]
    # False while the observer's sensors are off, so that it has only the last known position.
    is_live: Operand[bool] = True
    # Whether the target shows as two contacts, which it does until `is_identified` holds for any
    # ship of the observer's side. The second reads only CONTACT.
    has_false_contact: Operand[bool] = False
    is_identified: Operand[bool] = False
    # One roll of this action is judged against every target. While there is an `aim_radius`, the
    # roll is aimed at one target, and is judged against those within that distance of it.
    main_action: Action
    aim_radius: Operand[float | None] = None
    arc: SearchArc | None = None
    # Shown beside a roll's form, for a modifier that the crew's handout does not include.
    call_note: Operand[str | None] = None
    # The actions that the referee chooses for a pair of ships.
    pair_actions: Sequence[Action] = ()
    # What the sensors show of a known target, for the referee.
    detail: Operand[str | None] = None
    # `end_effects` apply when `contact_ends` becomes true, and after each round while it is.
    contact_ends: Operand[bool] = False
    end_effects: Overrides = field(default_factory=dict)
    # These apply at the end of a round, before ships move, and after every change.
    round_end_effects: Overrides = field(default_factory=dict)
    continuous_effects: Overrides = field(default_factory=dict)
    # These apply to each ship of a side that shares its contacts, once for each other ship that
    # has a contact with the target. That ship's contact is in the scope LOCAL.
    share_effects: Overrides = field(default_factory=dict)
    # Inputs in TRACKER: optional rules that the referee switches, and counts of the observer's
    # contacts for which an expression over CONTACT holds. LOCAL has each count as it was before
    # the present roll.
    options: Sequence[Input] = ()
    counters: Mapping[Input[int], Expr[bool]] = field(default_factory=dict)
    round_seconds: int | None = None
    # Fields of OBSERVER_STATE that the tracker never leaves unset, each with its first value.
    initial_state: Mapping[Input, Value] = field(default_factory=dict)
    # The fields of OBSERVER_STATE that are one tap away, each with the value that it has if unset.
    quick_states: Overrides = field(default_factory=dict)
    # New values in OBSERVER_STATE, by the field whose change by the referee causes them.
    state_change_effects: Mapping[Input, Overrides] = field(default_factory=dict)
    # The ship's compound fields that are edited as one text, with slashes between their parts.
    joined_fields: Sequence[str] = ()
    # The rings of the scope. Each `value` is the ring's outer bound, for our first ship.
    zones: Sequence[Variant] = ()
    # Whether a ship exactly on a zone's bound is in the next zone.
    excludes_zone_bounds: Operand[bool] = False
    # False where the conditions replace distances.
    uses_distance: Operand[bool] = True
    # Shown beside a ship's distance.
    movement_note: Operand[str | None] = None

    def __post_init__(self) -> None:
        for action in (self.main_action, *self.pair_actions):
            validate_overrides({**action.conditions, **action.effects, **action.state_effects})
        for overrides in (
            self.initial_state,
            self.quick_states,
            *self.state_change_effects.values(),
        ):
            validate_overrides(overrides)


def declare_roll_total(label: str) -> Field[int]:
    """Return a field for a schema in the scope ROLLS."""
    return Field(label, ROLL_TOTAL, 0)


def build_flag_status(
    flag: Input[bool], *implies: Input[bool], kind: StatusKind = "detected"
) -> Status:
    """Return a status that shows the label of `flag` while that is true."""
    return Status(flag, select_if(flag, flag.field.label, None), kind, implies=implies)


def share_flags(*flags: Input[bool]) -> Overrides:
    """Return `share_effects` by which a ship gains each of `flags` that another ship has."""
    return {flag: select_if(flag, True, flag.field.get_input(Scope.LOCAL)) for flag in flags}
