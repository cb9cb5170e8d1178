"""A scene's ships and detection attempts as text, for the terminal and the encounter page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.formula.fields import Scope, Values
from generator.formula.formatting import (
    format_field_value,
    format_number,
    format_percent,
    round_half_up,
)
from generator.formula.schema import Schema
from generator.messages import format_name_list
from generator.model.geometry import DISTANCE_DIGITS, FULL_CIRCLE
from generator.model.ruleset import RuleModel
from generator.model.scene import TRY_COUNTS, DetectionAttempt, Participant, Scene
from generator.presentation.alternative_throws import list_alternatives, list_closing_ranges
from generator.presentation.cells import OddsCell, build_odds_cell

# A distance of at least this is shown to one decimal.
_MIN_ROUNDED_DISTANCE = 100


class AttemptSummary(NamedTuple):
    no_throw_reason: str | None
    throw: str
    chance: float
    observer_count: int
    # The chance that any ship of the observer's group succeeds, for each of `TRY_COUNTS`.
    repeated_chances: list[float]
    note: str
    # Each of these is a list of labelled cells.
    other_outcomes: list[tuple[str, OddsCell]]
    closing_ranges: list[tuple[str, OddsCell]]
    alternatives: list[tuple[str, OddsCell]]

    @property
    def has_uncertain_result(self) -> bool:
        """Whether more tries could change the chance that is shown."""
        return self.chance > 0 and format_percent(self.chance) not in ("Auto", ">99%")


def summarize_attempt(attempt: DetectionAttempt) -> AttemptSummary:
    query, encounter = attempt.query, attempt.query.ruleset.encounter
    main, *others = encounter.outcomes
    cells = [(outcome.label, build_odds_cell(query, outcome)) for outcome in others]
    return AttemptSummary(
        query[query.ruleset.encounter_no_throw_reason],
        query[main.throw] or "",
        query[main.chance],
        attempt.observer.ship_count,
        list(map(attempt.compute_group_chance, TRY_COUNTS)),
        query[encounter.note] or "",
        cells if any(cell.chance for _, cell in cells) else [],
        list_closing_ranges(query),
        list_alternatives(query, main),
    )


def format_participant(scene: Scene[RuleModel], participant: Participant) -> str:
    label, count = scene.labels[participant], participant.ship_count
    return f"{label} ×{count}" if count > 1 else label


def join_details(details: Iterable[str]) -> str:
    """Join those of `details` that are not empty."""
    return " · ".join(filter(None, details))


def describe_participant(scene: Scene[RuleModel], participant: Participant) -> str:
    """Return the arrival, state, movement, changed fields and own conditions of `participant`."""
    ruleset = scene.ruleset
    changed = participant.ship.remove_private_values().explicit_values
    overrides = {name: changed[name] for name in participant.field_overrides if name in changed}
    about_targets = {condition.field.name for condition in ruleset.encounter.target_conditions}
    conditions = (
        f"{text}, of its targets" if name in about_targets else f"{text}, for its own throws"
        for name, text in _describe_values(ruleset.when, participant.when).items()
    )
    return join_details(
        (
            describe_arrival(participant),
            *(_describe_state(scene, participant, name) for name in participant.state),
            _describe_movement(scene, participant),
            *_describe_values(ruleset.ship, overrides).values(),
            *conditions,
        )
    )


def describe_arrival(participant: Participant) -> str:
    """Return when `participant` arrives, or "" if it is present in the first round."""
    if participant.arrives in (None, 1):
        return ""
    is_later = participant.arrives == "later"
    return "arrives later" if is_later else f"arrives in round {participant.arrives:,}"


def describe_position(scene: Scene[RuleModel], ours: DetectionAttempt) -> str:
    """Return the target's distance, bearing and range trend in our attempt `ours`.

    A bearing of 0 is omitted. The result is "" if the scene gives the pair no distance.
    """
    pair = ours.observer, ours.target
    if not scene.has_distance(*pair):
        return ""
    distance = _format_distance(scene, scene.compute_distance(*pair))
    band = ours.query[scene.ruleset.encounter.range_band]
    bearing = scene.compute_bearing(*pair)
    return join_details(
        (
            f"{distance} ({band})" if band else distance,
            f"bearing {_format_bearing(bearing)}" if bearing else "",
            scene.compute_range_trend(*pair) or "",
        )
    )


def describe_conditions(scene: Scene[RuleModel]) -> str:
    """Return the conditions of `scene`, apart from the distance, or "" if there are none."""
    when = {name: value for name, value in scene.when.items() if name != "distance"}
    if scene.ruleset.encounter.tasks:
        # The scene shows the same tasks whichever is selected.
        when.pop("task", None)
    overriding_ships = scene.find_overridden_conditions() if when else {}

    def describe_scope(name: str) -> str:
        labels = [scene.labels[participant] for participant in overriding_ships.get(name, ())]
        return f", overridden for {format_name_list(labels)}" if labels else " for both sides"

    return join_details(
        text + describe_scope(name)
        for name, text in _describe_values(scene.ruleset.when, when).items()
    )


def _describe_state(scene: Scene[RuleModel], participant: Participant, name: str) -> str:
    """Return the state key `name` of `participant`, or "" for a no or a 0 that has no effect."""
    field, value = scene.ruleset.encounter.state_schema.fields[name], participant.state[name]
    if not value and not _has_effect(scene, participant, name):
        return ""
    if name == "state":
        return str(value)
    if name == "harder_to_find" and value:
        return f"{'harder' if value > 0 else 'easier'} to find by {abs(value)}"
    label = field.label.lower()
    return label if value is True else f"{label}: {format_field_value(field, value)}"


def _has_effect(scene: Scene[RuleModel], participant: Participant, name: str) -> bool:
    """Return whether the state key `name` changes a condition, as observer or as target."""
    without_key = replace(participant, state={**participant.state, name: None})
    with_key, without = (
        scene.create_attempt(ship, ship).query.inputs[Scope.WHEN]
        for ship in (participant, without_key)
    )
    return with_key != without


def _describe_movement(scene: Scene[RuleModel], participant: Participant) -> str:
    """Return the speed and course of `participant`. A negative movement reverses the course."""
    if not participant.movement or not scene.ruleset.distance_type:
        return ""
    speed = _format_distance(scene, abs(participant.movement))
    course = participant.effective_course + (180 if participant.movement < 0 else 0)
    return f"moves {speed} a round on course {_format_bearing(course)}"


def _format_distance(scene: Scene[RuleModel], distance: float) -> str:
    number = format_number(distance, 1 if distance >= _MIN_ROUNDED_DISTANCE else DISTANCE_DIGITS)
    return f"{number} {scene.ruleset.encounter.distance_unit}"


def _format_bearing(bearing: float) -> str:
    return f"{round_half_up(bearing) % FULL_CIRCLE}°"


def _describe_values(schema: Schema, values: Values) -> dict[str, str]:
    """Return `Label: value` for each of `values`, by its name."""
    return {
        name: f"{schema.fields[name].label}: {format_field_value(schema.fields[name], value)}"
        for name, value in values.items()
    }
