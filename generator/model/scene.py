"""Who detects whom: each direction of a pair of ships is an ordinary query."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from generator.formula.field_types import Number
from generator.formula.fields import Scope, Values
from generator.formula.formatting import compute_at_least_once_probability
from generator.games.ship import Ship
from generator.model import geometry
from generator.model.geometry import ORIGIN, RangeTrend, Vector
from generator.model.query import Query, create_query
from generator.model.ruleset import RuleModel

type Side = Literal["ours", "theirs"]
# A round's number, or "later" for when the referee says.
type Arrival = int | Literal["later"]

TRY_COUNTS = (1, 3, 6)
GROUP_SIZE = Number(1, 10_000)
MAX_PAIR_COUNT = 2500
ARRIVAL_ROUND = Number(1, 10_000)


@dataclass(frozen=True, eq=False)
class Participant:
    """One ship of a scene, or a group of `ship_count` identical ones."""

    # The catalog's ship, before `field_overrides`.
    base_ship: Ship
    side: Side
    custom_name: str | None = None
    # The distance from our first ship along `bearing`, or if negative, in the opposite direction.
    # None if the scene does not give one.
    position: float | None = None
    ship_count: int = 1
    # The explicit values of the ruleset's state schema.
    state: Values = field(default_factory=dict)
    # Conditions for the throws that this ship makes.
    when: Values = field(default_factory=dict)
    field_overrides: Values = field(default_factory=dict)
    bearing: float = 0
    # Distance per round, along `course`.
    movement: float = 0
    # None for straight away from our first ship: see `effective_course`.
    course: float | None = None
    # None for a ship that is present from the start.
    arrives: Arrival | None = None

    @cached_property
    def ship(self) -> Ship:
        return self.base_ship.replace_values(self.field_overrides)

    @property
    def name(self) -> str:
        return self.custom_name or self.base_ship.name

    @property
    def effective_course(self) -> float:
        """`course`, or else the bearing on which the ship lies, so a negative movement closes."""
        if self.course is not None:
            return self.course
        is_opposite = (self.position or 0) < 0
        return geometry.normalize_bearing(self.bearing + 180) if is_opposite else self.bearing

    @property
    def velocity(self) -> Vector:
        return Vector.from_polar(self.movement, self.effective_course)


class DetectionAttempt(NamedTuple):
    observer: Participant
    target: Participant
    query: Query

    def compute_group_chance(self, try_count: int) -> float:
        """Return the chance that any ship of the observer's group succeeds in `try_count` tries."""
        chance = self.query[self.query.ruleset.encounter.main_outcome.chance]
        return compute_at_least_once_probability(chance, try_count * self.observer.ship_count)

    def build_record(self) -> dict[str, Any]:
        """Return the record of `bogey encounter --json`."""
        query = self.query
        record = {
            "observer": self.observer.name,
            "target": self.target.name,
            "side": self.observer.side,
            "distance": query.inputs[Scope.WHEN].get("distance"),
            "observer_arrives": self.observer.arrives,
            "target_arrives": self.target.arrives,
        }
        record |= {key: query[value] for key, value in query.ruleset.encounter.record_keys.items()}
        for task in reversed(query.ruleset.encounter.tasks or [query.get_task()]):
            record |= query.compute_answer(task)
        chances = {f"within_{count}": self.compute_group_chance(count) for count in TRY_COUNTS}
        return {**record, "any": self.compute_group_chance(1), **chances}


@dataclass(frozen=True, eq=False)
class Scene[R: RuleModel]:
    name: str
    ruleset: R
    # The first is ours, and is at the origin.
    participants: Sequence[Participant]
    # The explicit conditions for both sides.
    when: Values = field(default_factory=dict)
    rules: Values = field(default_factory=dict)
    # Distances that replace those given by points. They change no bearing.
    pair_distances: Mapping[frozenset[Participant], float] = field(default_factory=dict)
    # The `tracker` key of a scene that the tracker saved, which is passed back to the tracker.
    tracker_state: object = None
    gm_notes: str | None = None

    @cached_property
    def labels(self) -> dict[Participant, str]:
        """A unique name for each participant. Those that share a name are numbered."""
        labels = number_duplicates([item.name for item in self.participants])
        return dict(zip(self.participants, labels, strict=True))

    def list_side(self, side: Side) -> list[Participant]:
        return [participant for participant in self.participants if participant.side == side]

    def get_position(self, participant: Participant) -> float:
        if participant.position is not None:
            return participant.position
        default: float = self.when.get("distance", 0)
        return default if participant.side == "theirs" else 0

    def get_point(self, participant: Participant) -> Vector:
        return Vector.from_polar(self.get_position(participant), participant.bearing)

    def compute_distance(self, first: Participant, second: Participant) -> float:
        on_plane = geometry.compute_distance(self.get_point(first), self.get_point(second))
        return self.pair_distances.get(frozenset((first, second)), on_plane)

    def compute_bearing(self, observer: Participant, target: Participant) -> float | None:
        """Return the bearing of `target` from the bow of `observer`, or None at the same point.

        Our ships face our heading, and each of theirs faces our first ship.
        """
        point = self.get_point(observer)
        facing = geometry.compute_bearing(point, ORIGIN) if observer.side == "theirs" else None
        return geometry.compute_bearing(point, self.get_point(target), facing or 0)

    def compute_range_trend(self, first: Participant, second: Participant) -> RangeTrend | None:
        """Return None if the distance is steady, as one of `pair_distances` always is."""
        if frozenset((first, second)) in self.pair_distances:
            return None
        offset = self.get_point(second).subtract(self.get_point(first))
        return geometry.compute_range_trend(offset, second.velocity.subtract(first.velocity))

    def has_distance(self, ours: Participant, theirs: Participant) -> bool:
        """Return whether the scene states the distance of this pair, which is otherwise assumed."""
        is_stated = theirs.position is not None or "distance" in self.when
        return bool(self.ruleset.distance_type) and (
            is_stated or frozenset((ours, theirs)) in self.pair_distances
        )

    def iterate_pairs(self) -> Iterator[tuple[DetectionAttempt, DetectionAttempt]]:
        """For each of our ships and each of theirs, yield our attempt and then theirs."""
        their_ships = self.list_side("theirs")
        for ours in self.list_side("ours"):
            for theirs in their_ships:
                yield self.create_attempt(ours, theirs), self.create_attempt(theirs, ours)

    def create_attempt(self, observer: Participant, target: Participant) -> DetectionAttempt:
        own_when = observer.when
        if self.ruleset.distance_type:
            own_when = own_when | {"distance": self.compute_distance(observer, target)}
        if "target_bearing" in self.ruleset.when.fields:
            own_when = own_when | {"target_bearing": self.compute_bearing(observer, target)}
        query = create_query(self.ruleset, observer.ship, target.ship, self.when, self.rules)
        return DetectionAttempt(
            observer, target, create_direction_query(query, own_when, observer.state, target.state)
        )

    def find_overridden_conditions(self) -> dict[str, list[Participant]]:
        """Return, by name in `when`, the ships whose own state or `when` gives another value."""
        overridden: dict[str, list[Participant]] = {}
        for participant in self.participants:
            # As both observer and target, `participant` supplies every condition that it can set.
            conditions = self.create_attempt(participant, participant).query.inputs[Scope.WHEN]
            for name, value in self.when.items():
                if name != "distance" and conditions[name] != value:
                    overridden.setdefault(name, []).append(participant)
        return overridden


def create_direction_query(
    query: Query, own_when: Values, observer_state: Values, target_state: Values
) -> Query:
    """Return `query` as one direction of a scene, with the scope WHEN as SCENE_WHEN."""
    ruleset = query.ruleset
    state_defaults = ruleset.encounter.state_schema.defaults
    inputs = {
        **query.inputs,
        Scope.SCENE_WHEN: query.inputs[Scope.WHEN],
        Scope.OWN_WHEN: dict.fromkeys(ruleset.when.fields) | own_when,
        Scope.OBSERVER_STATE: state_defaults | observer_state,
        Scope.TARGET_STATE: state_defaults | target_state,
    }
    return resolve_conditions(Query(ruleset, query.ship, inputs))


def resolve_conditions(query: Query) -> Query:
    """Derive the scope WHEN of `query` from its scene, own and state scopes."""
    for overrides in query.ruleset.direction_stages:
        query = query.override_inputs(overrides)
    return query


def number_duplicates(names: Sequence[str]) -> list[str]:
    """Return `names`, with the lowest free number appended to each that occurs more than once."""
    counts = Counter(map(str.casefold, names))
    last_numbers: Counter[str] = Counter()
    labels = []
    for name in names:
        label = name
        while counts[name.casefold()] > 1 and label.casefold() in counts:
            last_numbers[name.casefold()] += 1
            label = f"{name} {last_numbers[name.casefold()]}"
        labels.append(label)
    return labels
