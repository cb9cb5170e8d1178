"""A scene as plain values, which a job can hash and send to a worker."""

from dataclasses import fields
from typing import Any, NamedTuple, Self

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.scene import Participant, Scene
from generator.presentation.ruleset import Ruleset


class SceneRecord(NamedTuple):
    # The explicit values of each participant's ship, and the participant's other fields by name.
    participants: tuple[tuple[Values, dict[str, Any]], ...]
    # By the indexes of the two participants.
    pair_distances: dict[tuple[int, ...], float]
    # The scene's other fields by name, apart from its ruleset.
    other_fields: dict[str, Any]

    @classmethod
    def from_scene(cls, scene: Scene[Ruleset]) -> Self:
        indexes = {participant: index for index, participant in enumerate(scene.participants)}
        participants = tuple(
            (participant.base_ship.export_values(), _export_fields(participant, {"base_ship"}))
            for participant in scene.participants
        )
        distances = {
            tuple(sorted(indexes[participant] for participant in pair)): distance
            for pair, distance in scene.pair_distances.items()
        }
        other_fields = _export_fields(scene, {"ruleset", "participants", "pair_distances"})
        return cls(participants, distances, other_fields)

    def create_scene(self, ruleset: Ruleset) -> Scene[Ruleset]:
        participants = [
            Participant(Ship(ruleset.ship_schema, ship_values), **other_fields)
            for ship_values, other_fields in self.participants
        ]
        distances = {
            frozenset(participants[index] for index in pair): distance
            for pair, distance in self.pair_distances.items()
        }
        return Scene(
            ruleset=ruleset,
            participants=participants,
            pair_distances=distances,
            **self.other_fields,
        )


def _export_fields(item: Participant | Scene[Ruleset], excluded_names: set[str]) -> dict[str, Any]:
    names = (field.name for field in fields(item) if field.name not in excluded_names)
    return {name: getattr(item, name) for name in names}
