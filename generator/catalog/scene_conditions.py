"""Validation of the conditions of a scene, and of those under one ship's `when`."""

from dataclasses import replace

from generator.catalog.raw_catalog import require_mapping
from generator.errors import Diagnostic, ValidationError
from generator.formula.fields import Values
from generator.model.query import create_query
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant


def parse_conditions(ruleset: RuleModel, raw: object) -> Values:
    when = ruleset.when.parse_values_or_raise(require_mapping(raw))
    chance = create_query(ruleset, when=when).get_task().main_outcome.chance
    is_shown = any(outcome.chance is chance for outcome in ruleset.encounter.outcomes)
    if "task" in when and not is_shown:
        message = f"{when['task']} is not part of an encounter. Ask bogey odds."
        raise ValidationError([Diagnostic(message, field="task")])
    if "target_bearing" in when:
        message = "is worked out in a scene. Give each ship a bearing."
        raise ValidationError([Diagnostic(message, field="target_bearing")])
    return when


def parse_own_conditions(ruleset: RuleModel, raw: object) -> Values:
    when = parse_conditions(ruleset, raw)
    if "distance" in when:
        message = "cannot be in a ship's own when. Give the ship a distance, or distances."
        raise ValidationError([Diagnostic(message, field="distance")])
    return when


def find_target_conditions(ruleset: RuleModel, participant: Participant) -> list[Diagnostic]:
    """Report each condition in `participant.when` that is about a target and has a ship's key."""
    return [
        Diagnostic(
            f"as a ship's own condition, describes its targets. To describe the ship itself, use"
            f" the key {ship_key}.",
            field=name,
        )
        for name in participant.when
        if (ship_key := ruleset.encounter.target_conditions.get(ruleset.when.get_input(name)))
    ]


def move_conditions_to_state(
    ruleset: RuleModel, participant: Participant, scene_when: Values
) -> tuple[Participant, list[Diagnostic]]:
    """Return `participant` with each own condition that describes the ship made part of its state.

    Such a condition then also counts in the throws that other ships make against this ship. If the
    state has another value already, that value stays, and the result also has a warning.
    """
    encounter = ruleset.encounter
    query = create_query(ruleset, when=scene_when | participant.when)
    movable_names = encounter.state_schema.fields.keys() - {
        condition.field.name for condition in encounter.shared_conditions
    }
    state, when, warnings = dict(participant.state), {}, []
    for name, value in participant.when.items():
        if alias := encounter.state_aliases.get(ruleset.when.get_input(name)):
            implied = {key.field.name: query[operand] for key, operand in alias.items()}
            state = {key: item for key, item in implied.items() if item is not None} | state
        elif name not in movable_names:
            when[name] = value
        elif state.setdefault(name, value) != value:
            message = f"is left out of when, as the ship's own key {name} has another value."
            warnings.append(Diagnostic(message, ship=participant.name, field=name))
    return replace(participant, state=state, when=when), warnings
