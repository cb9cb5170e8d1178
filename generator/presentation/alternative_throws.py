"""The throws of one direction of a scene at nearer ranges, and after a change of state."""

from collections.abc import Sequence
from itertools import pairwise

from generator.formula.formatting import format_compact_number
from generator.model.declarations import Outcome
from generator.model.query import Query
from generator.model.scene import resolve_conditions
from generator.presentation.cells import OddsCell, build_odds_cell

# The start of the label of each alternative in which the target's state changes.
TARGET_PREFIX = "If the target"


def list_closing_ranges(query: Query) -> list[tuple[str, OddsCell]]:
    """Return the throw of `query` at each nearer range with any chance, until one is certain."""
    encounter = query.ruleset.encounter
    main = encounter.main_outcome
    cells, is_certain = {}, query[main.chance] == 1
    for variant in encounter.closing_variants:
        if not is_certain and query[variant.applies]:
            nearer = query.override_inputs(variant.overrides)
            value = nearer[variant.value]
            suffix = "" if value is None else f" {format_compact_number(value)}"
            cells[nearer[variant.label] + suffix] = cell = build_odds_cell(nearer, main)
            is_certain = cell.chance == 1
    return [(label, cell) for label, cell in cells.items() if cell.chance]


def list_alternatives(query: Query, main: Outcome) -> list[tuple[str, OddsCell]]:
    """Return the throw for `main` after each change of state that would alter its chance.

    The changes that make `main` certain share the last entry.
    """
    cells = (
        (
            query[variant.label],
            build_odds_cell(resolve_conditions(query.override_inputs(variant.overrides)), main),
        )
        for variant in query.ruleset.encounter.alternatives
        if query[variant.applies]
    )
    changed = [(label, cell) for label, cell in cells if cell.chance != query[main.chance]]
    alternatives = [(label, cell) for label, cell in changed if cell.chance < 1]
    if certain_labels := [label for label, cell in changed if cell.chance == 1]:
        alternatives.append((_join_labels(certain_labels), OddsCell(1)))
    return alternatives


def _join_labels(labels: Sequence[str]) -> str:
    """Join `labels` with "or": `With active sensors, or if the target goes active or thrusts`."""
    text = labels[0]
    for previous, label in pairwise(labels):
        if previous.startswith(TARGET_PREFIX) and label.startswith(TARGET_PREFIX):
            text += f" or{label.removeprefix(TARGET_PREFIX)}"
        else:
            text += f", or {label[0].lower()}{label[1:]}"
    return text
