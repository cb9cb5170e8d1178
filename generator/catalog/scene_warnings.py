"""Warnings about a ship of a valid scene."""

from generator.errors import Diagnostic
from generator.formula.fields import Scope
from generator.model.query import Query
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant, Scene


def find_participant_warnings(
    scene: Scene[RuleModel], participant: Participant
) -> list[Diagnostic]:
    """Report the keys of `participant` that have no effect, and its implausible states."""
    warnings = [
        *_find_unused_positions(scene, participant),
        *_find_unused_arc(scene, participant),
        *_find_state_warnings(scene, participant),
    ]
    return [warning._replace(ship=scene.labels[participant]) for warning in warnings]


def _find_unused_positions(scene: Scene[RuleModel], participant: Participant) -> list[Diagnostic]:
    if scene.ruleset.distance_type:
        return []
    is_given = {
        "distance": participant.position is not None,
        "bearing": participant.bearing != 0,
        "movement": participant.movement != 0,
        "course": participant.course is not None,
        "distances": any(participant in pair for pair in scene.pair_distances),
    }
    message = f"is left out, as {scene.ruleset.name} has no distances."
    return [Diagnostic(message, field=key) for key in is_given if is_given[key]]


def _find_unused_arc(scene: Scene[RuleModel], participant: Participant) -> list[Diagnostic]:
    arc = scene.ruleset.tracker.arc
    # The tracker gives every ship an arc, so a saved scene has unused ones.
    if not arc or scene.tracker_state or not participant.state.get(arc.state.field.name):
        return []
    if scene.create_attempt(participant, participant).query[arc.bearing] is not None:
        return []
    message = (
        "does not change this ship's throw, as the ship is not making a Search. The tracker uses"
        " this arc once the ship does."
    )
    return [Diagnostic(message, field=arc.state.field.name)]


def _find_state_warnings(scene: Scene[RuleModel], participant: Participant) -> list[Diagnostic]:
    ruleset, ship = scene.ruleset, participant.ship
    inputs = {
        Scope.SHIP: dict.fromkeys(ship.values) | ship.explicit_values,
        Scope.OBSERVER_STATE: ruleset.encounter.state_schema.defaults | participant.state,
        Scope.SCENE_WHEN: ruleset.when.defaults | scene.when,
    }
    query = Query(ruleset, ship, inputs)
    return [
        query.describe_violation(constraint)
        for constraint in ruleset.encounter.state_warnings
        if query[constraint.violated_when]
    ]
