"""The rows of the encounter page: for each of our ships, both directions with each of theirs."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from generator.messages import format_count
from generator.model.query import Query
from generator.model.scene import DetectionAttempt, Scene
from generator.presentation.cells import OddsCell
from generator.presentation.ruleset import EncounterPageSpec, Ruleset
from generator.presentation.scene_text import (
    AttemptSummary,
    describe_distance,
    describe_participant,
    format_participant,
    list_alternatives,
    summarize_attempt,
)


class AttemptCell(NamedTuple):
    query: Query
    task_label: str
    summary: AttemptSummary
    actions: list[tuple[str, OddsCell]]


class PairRow(NamedTuple):
    """`name` and `description` are those of their ship."""

    name: str
    description: str
    ours: AttemptCell
    theirs: AttemptCell


class ObserverGroup(NamedTuple):
    """One of our ships."""

    name: str
    description: str
    pairs: list[PairRow]


def list_observer_groups(scene: Scene[Ruleset], *, is_crowded: bool) -> list[ObserverGroup]:
    """With `is_crowded`, secondary throws and notes are in their short form."""
    groups = []
    for our_ship, pairs in groupby(scene.iterate_pairs(), lambda pair: pair[0].observer):
        rows = [_build_pair_row(scene, ours, theirs, is_crowded) for ours, theirs in pairs]
        query = rows[0].ours.query
        max_locks = query[scene.ruleset.encounter.max_locks]
        details = (
            describe_participant(scene, our_ship),
            scene.ruleset.encounter_page.describe_ship(query),
            "" if max_locks is None else f"holds {format_count(max_locks, 'lock')}",
        )
        groups.append(
            ObserverGroup(format_participant(scene, our_ship), _join_details(details), rows)
        )
    return groups


def _build_pair_row(
    scene: Scene[Ruleset], ours: DetectionAttempt, theirs: DetectionAttempt, is_crowded: bool
) -> PairRow:
    spec = scene.ruleset.encounter_page

    def build_cell(attempt: DetectionAttempt) -> AttemptCell:
        query, summary = attempt.query, summarize_attempt(attempt)
        if is_crowded:
            summary = _shorten_summary(spec, query, summary)
        return AttemptCell(
            query,
            spec.describe_task(query),
            summary,
            spec.list_actions(query, is_crowded),
        )

    details = (
        describe_distance(scene, ours),
        describe_participant(scene, ours.target),
        spec.describe_ship(theirs.query),
    )
    name = format_participant(scene, ours.target)
    return PairRow(name, _join_details(details), build_cell(ours), build_cell(theirs))


def _shorten_summary(
    spec: EncounterPageSpec, query: Query, summary: AttemptSummary
) -> AttemptSummary:
    outcome = spec.crowded_outcome
    alternatives = list_alternatives(query, outcome) if outcome else summary.alternatives
    return summary._replace(
        note=spec.describe_crowded_note(query) if spec.describe_crowded_note else summary.note,
        alternatives=[
            (label.replace("If the target", "Target"), cell) for label, cell in alternatives
        ],
    )


def _join_details(details: Iterable[str]) -> str:
    return " · ".join(filter(None, details))
