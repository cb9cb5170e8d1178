"""A scene as plain data, from which `parse_scene` gives the same scene again."""

from generator.formula.fields import Values
from generator.formula.normalization import AMBIGUOUS_NUMBER
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant, Scene


def serialize_scene(scene: Scene[RuleModel]) -> Values:
    """Return `scene` as a scene file holds it, without the keys that are at their defaults.

    Every ship is written with its fields, so the result needs no catalog.
    """
    document = {
        "name": scene.name,
        "ruleset": scene.ruleset.name,
        "gm_notes": scene.gm_notes,
        "when": _serialize_values(scene.when),
        "rules": _serialize_values(scene.rules),
    }
    distances = _group_pair_distances(scene)
    ships = [
        _serialize_participant(scene, item, distances.get(item, {})) for item in scene.participants
    ]
    return _omit_empty(document | {"ships": ships, "tracker": scene.tracker_state})


def _serialize_participant(
    scene: Scene[RuleModel], participant: Participant, distances: Values
) -> Values:
    ship = participant.base_ship
    label = scene.labels[participant]
    values = {
        # `ship` already has the inherited values.
        "ship": _serialize_values(ship.replace_values({"like": None}).export_values()),
        "name": None if label == ship.name else label,
        "side": participant.side,
        "count": None if participant.ship_count == 1 else participant.ship_count,
        "distance": participant.position,
        "bearing": participant.bearing or None,
        "movement": participant.movement or None,
        "course": participant.course,
        "arrives": participant.arrives,
        **participant.state,
        "distances": _serialize_values(distances),
        "when": _serialize_values(participant.when),
        "set": _serialize_values(participant.field_overrides),
    }
    return _omit_empty(_serialize_values(values))


def _group_pair_distances(scene: Scene[RuleModel]) -> dict[Participant, Values]:
    """Return each pair's distance once: under the later participant, by the earlier's label."""
    indexes = {participant: index for index, participant in enumerate(scene.participants)}
    grouped: dict[Participant, Values] = {}
    for pair, distance in scene.pair_distances.items():
        earlier, later = sorted(pair, key=indexes.__getitem__)
        grouped.setdefault(later, {})[scene.labels[earlier]] = distance
    return grouped


def _serialize_values(values: Values) -> Values:
    """Write a number such as 1.125 as "1.1250", since a reader refuses the first as ambiguous."""
    return {
        name: f"{value}0"
        if isinstance(value, float) and AMBIGUOUS_NUMBER.fullmatch(str(value))
        else value
        for name, value in values.items()
    }


def _omit_empty(values: Values) -> Values:
    return {name: value for name, value in values.items() if value not in (None, {})}
