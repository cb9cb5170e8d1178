"""The content of the encounter page.

Its rows are each pair of one of our ships and one of theirs, and then the readout of each of
theirs. A long page is built from one slice of those rows at a time.
"""

from collections.abc import Iterable
from itertools import groupby, product
from typing import NamedTuple

from generator.messages import format_count
from generator.model.query import Query
from generator.model.scene import DetectionAttempt, Participant, Scene
from generator.presentation.alternative_throws import TARGET_PREFIX, list_alternatives
from generator.presentation.cells import OddsCell
from generator.presentation.readout_text import TargetReadout, build_target_readout
from generator.presentation.ruleset import EncounterPageSpec, Ruleset
from generator.presentation.scene_text import (
    AttemptSummary,
    describe_participant,
    describe_position,
    format_participant,
    join_details,
    summarize_attempt,
)
from generator.presentation.tables import Table

# A scene with more pairs than this has no log and no reference table.
_MAX_PAIRS_WITH_EXTRAS = 3
# With more pairs than this, secondary throws are abbreviated.
_MAX_PAIRS_IN_FULL = 6
MAX_PAIRS_ON_ONE_PAGE = 12


class AttemptCell(NamedTuple):
    query: Query
    task_label: str
    summary: AttemptSummary
    actions: list[tuple[str, OddsCell]]


class PairRow(NamedTuple):
    """One pair of ships. `name` and `description` are those of the ship on their side."""

    name: str
    description: str
    ours: AttemptCell
    theirs: AttemptCell


class ObserverGroup(NamedTuple):
    """One of our ships."""

    name: str
    description: str
    pairs: list[PairRow]


class EncounterPage(NamedTuple):
    # In the whole scene. The other fields describe one slice of the rows.
    pair_count: int
    groups: list[ObserverGroup]
    readouts: list[TargetReadout]
    has_masthead: bool
    has_readout_masthead: bool
    footnote: str
    reference_table: Table | None

    @property
    def has_log(self) -> bool:
        return self.pair_count <= _MAX_PAIRS_WITH_EXTRAS and not self.reference_table

    @property
    def is_crowded(self) -> bool:
        return self.pair_count > _MAX_PAIRS_IN_FULL

    @property
    def is_multipage(self) -> bool:
        return self.pair_count > MAX_PAIRS_ON_ONE_PAGE


def count_rows(scene: Scene[Ruleset]) -> int:
    return len(_list_pairs(scene)) + len(_list_readout_targets(scene))


def build_encounter_page(scene: Scene[Ruleset], row_slice: slice) -> EncounterPage:
    pairs, our_ships = _list_pairs(scene), scene.list_side("ours")
    start, stop, _ = row_slice.indices(count_rows(scene))
    is_crowded = len(pairs) > _MAX_PAIRS_IN_FULL
    groups = [
        _build_observer_group(scene, our_ship, (target for _, target in group), is_crowded)
        for our_ship, group in groupby(pairs[start:stop], lambda pair: pair[0])
    ]
    targets = _list_readout_targets(scene)[max(start - len(pairs), 0) : max(stop - len(pairs), 0)]
    readouts = [
        build_target_readout(scene, [scene.create_attempt(ours, target) for ours in our_ships])
        for target in targets
    ]
    cells = [cell for group in groups for row in group.pairs for cell in (row.ours, row.theirs)]
    reference_table = None
    if len(pairs) <= _MAX_PAIRS_WITH_EXTRAS:
        queries = [cell.query for cell in cells]
        reference_table = scene.ruleset.encounter_page.build_reference_table(queries)
    return EncounterPage(
        len(pairs),
        groups,
        readouts,
        has_masthead=start == 0,
        has_readout_masthead=start <= len(pairs),
        footnote=_build_footnote(scene.ruleset, cells, is_crowded),
        reference_table=reference_table,
    )


def _list_pairs(scene: Scene[Ruleset]) -> list[tuple[Participant, Participant]]:
    return list(product(scene.list_side("ours"), scene.list_side("theirs")))


def _list_readout_targets(scene: Scene[Ruleset]) -> list[Participant]:
    return scene.list_side("theirs") if scene.ruleset.readout.levels else []


def _build_footnote(ruleset: Ruleset, cells: Iterable[AttemptCell], is_crowded: bool) -> str:
    closing = f"Last come the throws as the range closes, in {ruleset.encounter.distance_unit}."
    sentences = (
        "Tries give the chance of at least one success.",
        closing if any(cell.summary.closing_ranges for cell in cells) else "",
        ruleset.encounter_page.footnote,
        ruleset.encounter_page.crowded_footnote if is_crowded else "",
    )
    return " ".join(filter(None, sentences))


def _build_observer_group(
    scene: Scene[Ruleset], our_ship: Participant, targets: Iterable[Participant], is_crowded: bool
) -> ObserverGroup:
    rows = [_build_pair_row(scene, our_ship, target, is_crowded) for target in targets]
    query = rows[0].ours.query
    max_locks = query[scene.ruleset.encounter.max_locks]
    details = (
        describe_participant(scene, our_ship),
        scene.ruleset.encounter_page.describe_ship(query),
        "" if max_locks is None else f"holds {format_count(max_locks, 'lock')}",
    )
    return ObserverGroup(format_participant(scene, our_ship), join_details(details), rows)


def _build_pair_row(
    scene: Scene[Ruleset], our_ship: Participant, target: Participant, is_crowded: bool
) -> PairRow:
    spec = scene.ruleset.encounter_page
    ours, theirs = scene.create_attempt(our_ship, target), scene.create_attempt(target, our_ship)
    details = (
        describe_position(scene, ours),
        describe_participant(scene, target),
        spec.describe_ship(theirs.query),
    )
    return PairRow(
        format_participant(scene, target),
        join_details(details),
        _build_attempt_cell(spec, ours, is_crowded),
        _build_attempt_cell(spec, theirs, is_crowded),
    )


def _build_attempt_cell(
    spec: EncounterPageSpec, attempt: DetectionAttempt, is_crowded: bool
) -> AttemptCell:
    query, summary = attempt.query, summarize_attempt(attempt)
    if spec.describe_note:
        summary = summary._replace(note=spec.describe_note(query, is_crowded))
    if is_crowded:
        outcome = spec.crowded_outcome
        alternatives = list_alternatives(query, outcome) if outcome else summary.alternatives
        summary = summary._replace(
            alternatives=[
                (label.replace(TARGET_PREFIX, "Target"), cell) for label, cell in alternatives
            ]
        )
    return AttemptCell(query, spec.describe_task(query), summary, spec.list_actions(query))
