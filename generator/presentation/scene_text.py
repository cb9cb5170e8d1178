"""A scene's ships and detection attempts as text, for the terminal and the encounter page."""

from typing import NamedTuple

from generator.formula.fields import Values
from generator.formula.formatting import format_compact_number, format_field_value, format_number
from generator.formula.schema import Schema
from generator.model.declarations import Outcome
from generator.model.query import Query
from generator.model.ruleset import RuleModel
from generator.model.scene import (
    TRY_COUNTS,
    DetectionAttempt,
    Participant,
    Scene,
    resolve_conditions,
)
from generator.presentation.cells import OddsCell, build_odds_cell


class AttemptSummary(NamedTuple):
    no_throw_reason: str | None
    throw: str
    chance: float
    observer_count: int
    # The chance that any ship of the observer's group succeeds, for each of `TRY_COUNTS`.
    repeated_chances: list[float]
    note: str
    # Each of these is a list of labelled cells.
    other_outcomes: list[tuple[str, OddsCell]]
    closing_ranges: list[tuple[str, OddsCell]]
    alternatives: list[tuple[str, OddsCell]]


def summarize_attempt(attempt: DetectionAttempt) -> AttemptSummary:
    query, encounter = attempt.query, attempt.query.ruleset.encounter
    main, *others = encounter.outcomes
    cells = [(outcome.label, build_odds_cell(query, outcome)) for outcome in others]
    return AttemptSummary(
        query[query.ruleset.encounter_no_throw_reason],
        query[main.throw] or "",
        query[main.chance],
        attempt.observer.ship_count,
        list(map(attempt.compute_group_chance, TRY_COUNTS)),
        query[encounter.note] or "",
        cells if any(cell.chance for _, cell in cells) else [],
        _list_closing_ranges(query),
        list_alternatives(query, main),
    )


def format_participant(scene: Scene[RuleModel], participant: Participant) -> str:
    label, count = scene.labels[participant], participant.ship_count
    return f"{label} ×{count}" if count > 1 else label


def describe_participant(scene: Scene[RuleModel], participant: Participant) -> str:
    """Return what `participant` is doing, its changed fields and its own conditions."""
    ruleset = scene.ruleset
    parts = []
    for name, value in participant.state.items():
        label = ruleset.encounter.state_schema.fields[name].label.lower()
        if name == "state":
            parts.append(value)
        elif value is not False:
            parts.append(label if value is True else f"{label}: {value}")
    changed = participant.ship.remove_private_values().explicit_values
    overrides = {name: changed[name] for name in participant.field_overrides if name in changed}
    parts += _describe_values(ruleset.ship, overrides) + _describe_values(
        ruleset.when, participant.when
    )
    return " · ".join(parts)


def describe_distance(scene: Scene[RuleModel], ours: DetectionAttempt) -> str:
    """Return the distance of the pair in our attempt `ours`, or "" if the scene gives none."""
    if not scene.has_distance(ours.observer, ours.target):
        return ""
    encounter = scene.ruleset.encounter
    distance = format_number(scene.compute_distance(ours.observer, ours.target))
    band = ours.query[encounter.range_band]
    return f"{distance} {encounter.distance_unit}" + (f" ({band})" if band else "")


def describe_conditions(scene: Scene[RuleModel]) -> str:
    """Return the scene's conditions, apart from the distance, or "" if it has none."""
    when = {name: value for name, value in scene.when.items() if name != "distance"}
    if scene.ruleset.encounter.tasks:
        # The scene shows the same tasks whichever is selected.
        when.pop("task", None)
    return " · ".join(
        f"{text} for both sides" for text in _describe_values(scene.ruleset.when, when)
    )


def _describe_values(schema: Schema, values: Values) -> list[str]:
    return [
        f"{schema.fields[name].label}: {format_field_value(schema.fields[name], value)}"
        for name, value in values.items()
    ]


def _list_closing_ranges(query: Query) -> list[tuple[str, OddsCell]]:
    """Return the throw at each nearer range that has any chance, until one is certain."""
    encounter = query.ruleset.encounter
    main = encounter.outcomes[0]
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
    """Return the throw for `main` after each change of state that would alter its chance."""
    encounter = query.ruleset.encounter
    cells = (
        (
            query[variant.label],
            build_odds_cell(resolve_conditions(query.override_inputs(variant.overrides)), main),
        )
        for variant in encounter.alternatives
        if query[variant.applies]
    )
    return [(label, cell) for label, cell in cells if cell.chance != query[main.chance]]
