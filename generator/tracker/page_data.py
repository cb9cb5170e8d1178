"""The user's data in a tracker page: ships, house rules and scenes, as plain values."""

from typing import Any

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant, Scene

type SceneDocument = dict[str, Any]

_SAVE_FORMAT = 2
# Long text that the tracker does not show.
_OMITTED_FIELDS = ("notes", "source", "like")


def export_ship(ship: Ship) -> Values:
    return {
        name: value for name, value in ship.export_values().items() if name not in _OMITTED_FIELDS
    }


def export_scene(scene: Scene[RuleModel]) -> SceneDocument:
    """Return `scene` as the tracker saves one, with each ship's fields in place of its name."""
    histories = [
        {"name": label, "is_numbered": label != participant.name}
        for participant, label in scene.labels.items()
    ]
    return {
        "name": scene.name,
        "ruleset": scene.ruleset.name,
        "gm_notes": scene.gm_notes,
        # The ships' own distances include the scene's.
        "when": {name: value for name, value in scene.when.items() if name != "distance"},
        "rules": scene.ruleset.rules.defaults | scene.rules,
        "ships": [_export_participant(scene, participant) for participant in scene.participants],
        "tracker": scene.tracker_state or {"format": _SAVE_FORMAT, "ships": histories},
    }


def _export_participant(scene: Scene[RuleModel], participant: Participant) -> Values:
    distances = {
        scene.labels[other]: distance
        for pair, distance in scene.pair_distances.items()
        if participant in pair
        for other in pair - {participant}
    }
    has_distance = participant.position is not None or "distance" in scene.when
    return {
        "ship": export_ship(participant.base_ship),
        "name": scene.labels[participant],
        "side": participant.side,
        "distance": scene.get_position(participant) if has_distance else None,
        "bearing": participant.bearing,
        "movement": participant.movement,
        "course": participant.course,
        "arrives": participant.arrives,
        "distances": distances or None,
        "count": participant.ship_count,
        "when": participant.when,
        "set": participant.field_overrides,
        **participant.state,
    }
