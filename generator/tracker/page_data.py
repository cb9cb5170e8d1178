"""The user's data in a tracker page: ships, house rules and scenes, as plain values."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from generator.formula.fields import Values
from generator.games.ship import MAX_NAME_LENGTH, Ship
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
        {"name": _get_label(scene, participant), "is_numbered": label != participant.name}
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


def compute_scenes_digest(
    scenes: Sequence[Scene[RuleModel]], ships: Sequence[Values], rules: Values
) -> str:
    """Hash `scenes`, less what they take from the catalog's `ships` and `rules`.

    The page has its own notices for a change to `ships` or `rules`.
    """
    ships_by_name = {ship["name"]: ship for ship in ships}

    def abbreviate_entry(entry: Values) -> Values:
        name = entry["ship"]["name"]
        return entry | {"ship": name} if ships_by_name.get(name) == entry["ship"] else entry

    def export_own_parts(scene: Scene[RuleModel]) -> SceneDocument:
        document = export_scene(scene)
        # A saved scene has its own copy of every ship and rule.
        if scene.tracker_state:
            return document
        return document | {
            "ships": list(map(abbreviate_entry, document["ships"])),
            "rules": {
                name: value for name, value in document["rules"].items() if value != rules[name]
            },
        }

    return sha256(repr(list(map(export_own_parts, scenes))).encode()).hexdigest()


def _get_label(scene: Scene[RuleModel], participant: Participant) -> str:
    """Return the label of `participant`, shortened if its number makes that too long for a name."""
    label = scene.labels[participant]
    name, _, number = label.rpartition(" ")
    is_too_long = len(label) > MAX_NAME_LENGTH
    return (
        f"{name[: MAX_NAME_LENGTH - len(number) - 1].rstrip()} {number}" if is_too_long else label
    )


def _export_participant(scene: Scene[RuleModel], participant: Participant) -> Values:
    distances = {
        _get_label(scene, other): distance
        for pair, distance in scene.pair_distances.items()
        if participant in pair
        for other in pair - {participant}
    }
    has_distance = participant.position is not None or "distance" in scene.when
    return {
        "ship": export_ship(participant.base_ship),
        "name": _get_label(scene, participant),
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
