"""What the players would be shown of a ship on finding it now, at each level of contact."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from generator.formula.backends.python import Evaluator, compile_expressions
from generator.formula.expression import Expr, to_expression
from generator.formula.fields import Scope
from generator.games.ship import Ship
from generator.model.query import Query
from generator.model.readouts import ReadoutSpec

# The label of each line whose text is a field of the target, by that field's name.
FIELD_LABELS = {"appears_as": "Type", "transponder_name": "Transponder"}


class Readout(NamedTuple):
    """Only `facts` and `clues` are for the players."""

    level: str
    # Texts by label.
    facts: dict[str, str]
    # Every clue that is earned by this level.
    clues: list[str]
    # The keys of `FIELD_LABELS` that the sensors earn, and that the target has no text for.
    missing_fields: list[str]


def list_readouts(queries: Sequence[Query], target: Ship, ship_count: int) -> list[Readout]:
    """Return the best readout that any of `queries` gives, for each level that applies.

    Args:
        queries: One or more directions of a scene, each from one of our ships to `target`. Those
            whose throw cannot succeed are ignored, unless that is all of them.
        target: The ship that is found.
        ship_count: The size of the target's group.
    """
    ruleset = queries[0].ruleset
    chance = ruleset.encounter.main_outcome.chance
    scopes = {
        Scope.CONTACT: ruleset.tracker.contact_schema.defaults,
        Scope.READOUT: {"ship_count": ship_count, "clue_count": len(target.clues)},
    }
    observers = [
        Query(ruleset, query.ship, {**query.inputs, **scopes})
        for query in [query for query in queries if query[chance]] or queries
    ]
    evaluate, readouts = _compile_readout(ruleset.readout), []
    for level in ruleset.readout.levels:
        results = [
            evaluate(query.override_inputs(level.contact).inputs)
            for query in observers
            if query[level.applies]
        ]
        if results:
            readouts.append(_merge_results(level.label, results, ruleset.readout, target))
    return readouts


def _merge_results(
    level: str, results: Sequence[dict[Any, Any]], spec: ReadoutSpec, target: Ship
) -> Readout:
    """Return the best of `results`, which `_compile_readout` gave for each observer."""
    earned_fields = [name for name in FIELD_LABELS if any(result[name] for result in results)]
    facts = {FIELD_LABELS[name]: text for name in earned_fields if (text := target.values[name])}
    for index, line in enumerate(spec.lines):
        if shown := [result for result in results if result["text", index] is not None]:
            best = max(shown, key=lambda result: result["detail", index])
            facts[line.label] = best["text", index]
    milestone_count = sum(
        any(result["milestone", index] for result in results)
        for index in range(len(spec.clue_milestones))
    )
    clue_count = max(milestone_count, *(result["min_clue_count"] for result in results))
    missing_fields = [name for name in earned_fields if not target.values[name]]
    return Readout(level, facts, target.clues[:clue_count], missing_fields)


@cache
def _compile_readout(spec: ReadoutSpec) -> Evaluator[dict[Any, Any]]:
    expressions: dict[object, Expr] = {
        "appears_as": to_expression(spec.shows_type),
        "transponder_name": to_expression(spec.shows_transponder),
        "min_clue_count": to_expression(spec.min_clue_count),
    }
    for index, line in enumerate(spec.lines):
        expressions |= {("text", index): line.text, ("detail", index): to_expression(line.detail)}
    for index, milestone in enumerate(spec.clue_milestones):
        expressions["milestone", index] = milestone
    return compile_expressions(expressions)
