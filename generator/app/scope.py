"""The picture of a scene from above, on which the user drags its ships."""

from collections import defaultdict
from dataclasses import replace
from math import inf

from generator.app.campaign import Campaign, JsonObject, SceneEntry
from generator.app.validation import validate_scene
from generator.model.scene import Participant, Scene
from generator.presentation.ruleset import Ruleset
from generator.presentation.scene_text import format_participant

# A dragged distance is written as text, and the parser refuses 12.345 as ambiguous.
_DRAG_DIGITS = 2


def describe_scope(campaign: Campaign, entry: SceneEntry) -> JsonObject | None:
    """Return the rings and the markers, or None if `entry` is invalid or uses no distances.

    A ship of theirs that has no distance yet is shown on the middle ring.
    """
    when = entry.document.get("when") or {}
    if not isinstance(when, dict):
        return None
    document = entry.document | {"when": {"distance": "0"} | when}
    scene = validate_scene(campaign, replace(entry, document=document)).scene
    if not scene or not scene.participants or not scene.ruleset.distance_type:
        return None
    origin = scene.participants[0]
    query = scene.create_attempt(origin, replace(origin, state={})).query
    if not query[scene.ruleset.tracker.uses_distance]:
        return None
    labels_by_bound: dict[float, list[str]] = defaultdict(list)
    for zone in scene.ruleset.tracker.zones:
        if (variant := query.override_inputs(zone.overrides))[zone.applies]:
            bound = variant[zone.value]
            labels_by_bound[inf if bound is None else bound].append(variant[zone.label])
    labels_by_bound.setdefault(inf, ["Beyond"])
    bounds = sorted(labels_by_bound)
    middle_bound = min(bounds[(len(bounds) - 1) // 2], scene.ruleset.distance_type.maximum)
    default_distance = scene.when["distance"] if "distance" in when else middle_bound
    return {
        "rings": [
            {"label": ", ".join(labels_by_bound[bound]), "bound": None if bound == inf else bound}
            for bound in bounds
        ],
        "distanceDigits": _DRAG_DIGITS,
        "markers": [
            {"id": index} | _describe_marker(scene, participant, default_distance)
            for index, participant in enumerate(scene.participants)
        ],
    }


def _describe_marker(
    scene: Scene[Ruleset], participant: Participant, default_distance: float
) -> JsonObject:
    position = participant.position
    if position is None:
        position = default_distance if participant.side == "theirs" else 0
    return {
        "label": format_participant(scene, participant),
        "side": participant.side,
        "distance": abs(position),
        "bearing": (participant.bearing + (180 if position < 0 else 0)) % 360,
        "isHidden": participant.arrives not in (None, 1),
    }
