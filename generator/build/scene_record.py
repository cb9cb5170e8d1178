"""A scene as plain values, which a job can hash and send to a worker."""

from dataclasses import fields
from typing import Any, NamedTuple, Self

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.scene import Participant, Scene
from generator.presentation.ruleset import Ruleset


class SceneRecord(NamedTuple):
    name: str
    # The constructor arguments of each participant, with its ship as explicit values.
    participants: tuple[tuple[Any, ...], ...]
    when: Values
    rules: Values
    # By the indexes of the two participants.
    pair_distances: dict[tuple[int, ...], float]
    tracker_state: object

    @classmethod
    def from_scene(cls, scene: Scene[Ruleset]) -> Self:
        indexes = {participant: index for index, participant in enumerate(scene.participants)}
        participants = tuple(
            (
                participant.base_ship.export_values(),
                *(getattr(participant, field.name) for field in fields(Participant)[1:]),
            )
            for participant in scene.participants
        )
        distances = {
            tuple(sorted(indexes[participant] for participant in pair)): distance
            for pair, distance in scene.pair_distances.items()
        }
        return cls(
            scene.name, participants, scene.when, scene.rules, distances, scene.tracker_state
        )

    def create_scene(self, ruleset: Ruleset) -> Scene[Ruleset]:
        participants = [
            Participant(Ship(ruleset.ship_schema, values), *arguments)
            for values, *arguments in self.participants
        ]
        distances = {
            frozenset(participants[index] for index in pair): distance
            for pair, distance in self.pair_distances.items()
        }
        return Scene(
            self.name, ruleset, participants, self.when, self.rules, distances, self.tracker_state
        )
