"""What the referee reads out when the players find a ship, for the terminal and for paper."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.model.ruleset import RuleModel
from generator.model.scene import DetectionAttempt, Scene
from generator.model.scene_readouts import FIELD_LABELS, Readout, list_readouts
from generator.presentation.scene_text import (
    describe_arrival,
    describe_position,
    format_participant,
    join_details,
)

_EMPTY_READOUT = Readout("", {}, [], [])


class ReadoutRow(NamedTuple):
    """What one level of contact adds to the levels before it, or one clue that no level earns."""

    label: str
    # Only these are for the players.
    lines: list[str]
    referee_note: str = ""


class TargetReadout(NamedTuple):
    """`name` and `description` are for the referee."""

    name: str
    description: str
    # Never empty.
    rows: list[ReadoutRow]


def build_target_readout(
    scene: Scene[RuleModel], attempts: Sequence[DetectionAttempt]
) -> TargetReadout:
    """Return the readout of the one target of `attempts`, which has one for each of our ships."""
    first, target = attempts[0], attempts[0].target
    present = [attempt for attempt in attempts if not describe_arrival(attempt.observer)]
    queries = [attempt.query for attempt in present or attempts]
    readouts = list_readouts(queries, target.ship, target.ship_count) or [_EMPTY_READOUT]
    earned_count = max(len(readout.clues) for readout in readouts)
    clue_rows = [
        ReadoutRow(f"Clue {number}", [clue])
        for number, clue in enumerate(target.ship.clues[earned_count:], earned_count + 1)
    ]
    return TargetReadout(
        format_participant(scene, target),
        join_details((describe_position(scene, first), describe_arrival(target))),
        [*_generate_level_rows(readouts), *clue_rows],
    )


def describe_readout_rules(scene: Scene[RuleModel]) -> str:
    """Return how to use the readouts of `scene`, and how a clue is earned if any ship has one."""
    has_clues = any(target.ship.clues for target in scene.list_side("theirs"))
    clue_rule = f" {scene.ruleset.readout.clue_rule}" if has_clues else ""
    return f"Each row adds to those above it. The ship's name is for you alone.{clue_rule}"


def _generate_level_rows(readouts: Sequence[Readout]) -> Iterator[ReadoutRow]:
    """Yield a row for the first of `readouts`, and for each other that adds anything."""
    for previous, readout in pairwise([_EMPTY_READOUT, *readouts]):
        facts = [
            f"{label}: {text}"
            for label, text in readout.facts.items()
            if previous.facts.get(label) != text
        ]
        if previous is _EMPTY_READOUT:
            facts = facts or ["Something is there."]
        lines = facts + readout.clues[len(previous.clues) :]
        note = " ".join(
            f"{FIELD_LABELS[name]}: your call, as it has no {name}."
            for name in readout.missing_fields
            if name not in previous.missing_fields
        )
        if lines or note:
            yield ReadoutRow(readout.level, lines, note)
