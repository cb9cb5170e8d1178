"""A ruleset's declarations as the module `rules.js`, whose types are in `rules.d.ts`."""

from collections.abc import Iterable
from typing import Any

from generator.formula.backends.javascript import JavaScriptEmitter
from generator.formula.expression import to_expression
from generator.formula.field_types import Enumeration, FieldType, Kilometres, Numeric, Text
from generator.formula.fields import Field, Overrides, Scope
from generator.formula.formatting import ProbabilityInputs
from generator.formula.functions import Modifiers
from generator.formula.normalization import AMBIGUOUS_NUMBER, NUMBER_FORMATS
from generator.formula.probability import build_at_least_once, build_percent_text
from generator.games.ship import Ship
from generator.model.declarations import Task, Variant
from generator.model.geometry import DISTANCE_DIGITS
from generator.model.scene import GROUP_SIZE, MAX_PAIR_COUNT, TRY_COUNTS
from generator.model.tracking import Action, Roll, TrackerSpec
from generator.presentation.ruleset import Ruleset

type JsObject = dict[str, Any]


def emit_rules_module(ruleset: Ruleset, ships: Iterable[Ship]) -> str:
    """Return the module's source. `ships` supply the texts that a `TextMetric` can measure."""
    ships = list(ships)
    text_names = (
        name for name, field in ruleset.ship.fields.items() if isinstance(field.type, Text)
    )
    emitter = JavaScriptEmitter(
        {name: [ship.values[name] or "" for ship in ships] for name in text_names}
    )
    rules = emitter.emit_value(_export_rules(ruleset) | _export_tracker(ruleset.tracker))
    used = {item.field.name for item in emitter.inputs if item.scope in (Scope.SHIP, Scope.TARGET)}
    fields = emitter.emit_value(_export_schemas(ruleset, used))
    return emitter.emit_module(f"{{...{rules},...{fields}}}")


def _export_rules(ruleset: Ruleset) -> JsObject:
    encounter = ruleset.encounter
    tasks = list(dict.fromkeys(ruleset.tasks.values()))
    local = ProbabilityInputs(Scope.LOCAL)
    return {
        "name": ruleset.name,
        "title": ruleset.title,
        "tasks": list(map(_export_task, tasks)),
        "taskIndex": to_expression(ruleset.select_by_task(tasks.index)),
        "constraints": [
            {"isViolated": constraint.violated_when, "message": to_expression(constraint.message)}
            for constraint in ruleset.constraints
            if constraint.severity != "warning"
        ],
        "directionStages": list(map(_export_overrides, ruleset.direction_stages)),
        "sceneTaskIndexes": list(map(tasks.index, encounter.tasks)),
        "sceneChance": encounter.outcomes[0].chance,
        "tryCounts": TRY_COUNTS,
        "alternatives": list(map(_export_variant, encounter.alternatives)),
        "needsDistance": to_expression(encounter.needs_distance),
        "distanceUnit": encounter.distance_unit,
        "distanceDigits": DISTANCE_DIGITS,
        "rangeBand": encounter.range_band,
        "percentText": build_percent_text(local.chance),
        "atLeastOnce": build_at_least_once(local.chance, local.try_count),
    }


def _export_tracker(spec: TrackerSpec) -> JsObject:
    return {
        "statuses": [
            {
                "name": status.field.field.name,
                "text": status.text,
                "playerText": status.text if status.player_text is None else status.player_text,
                "implies": [flag.field.name for flag in status.implies],
            }
            for status in spec.statuses
        ],
        "isKnown": spec.is_known,
        "isIdentified": to_expression(spec.is_identified),
        "hasFalseContact": to_expression(spec.has_false_contact),
        "isAimed": to_expression(spec.is_aimed),
        "callNote": to_expression(spec.call_note),
        "actions": list(map(_export_action, (spec.main_action, *spec.pair_actions))),
        "detail": to_expression(spec.detail),
        "contactEnds": to_expression(spec.contact_ends),
        "endEffects": _export_overrides(spec.end_effects),
        "roundEndEffects": _export_overrides(spec.round_end_effects),
        "continuousEffects": _export_overrides(spec.continuous_effects),
        "sharedFields": [item.field.name for item in spec.shared_fields],
        "counters": _export_overrides(spec.counters),
        "roundSeconds": spec.round_seconds,
        "quickStates": _export_overrides(spec.quick_states),
        "zones": list(map(_export_variant, spec.zones)),
        "usesDistance": to_expression(spec.uses_distance),
        "movementNote": to_expression(spec.movement_note),
    }


def _export_schemas(ruleset: Ruleset, used_ship_fields: set[str]) -> JsObject:
    encounter, spec = ruleset.encounter, ruleset.tracker
    schemas = {
        "ship": ruleset.ship.fields.values(),
        "when": ruleset.when.fields.values(),
        "rules": ruleset.rules.fields.values(),
        "state": encounter.state_schema.fields.values(),
        "contact": spec.contact_schema.fields.values(),
        "options": [option.field for option in spec.options],
    }
    derived = {"task", "distance", *(key.field.name for key in encounter.conditions)}
    ship_fields = ("operator", *ruleset.ship.operator_fields, *ruleset.ship.fields)
    return {
        "schemas": {key: list(map(_export_field, fields)) for key, fields in schemas.items()},
        "editableConditions": [name for name in ruleset.when.fields if name not in derived],
        "editableShipFields": [
            name
            for name in dict.fromkeys(ship_fields)
            if name in used_ship_fields or name == "operator"
        ],
        "groupSize": _export_type(GROUP_SIZE),
        "maxPairCount": MAX_PAIR_COUNT,
        "numberFormats": [
            {"pattern": pattern.pattern, "groupSeparators": groups, "decimalSeparator": decimal}
            for pattern, groups, decimal in NUMBER_FORMATS
        ],
        "ambiguousNumber": AMBIGUOUS_NUMBER.pattern,
    }


def _export_task(task: Task) -> JsObject:
    return {
        "answers": task.list_answer_expressions(),
        "noThrowReason": task.no_throw_reason,
        "steps": [
            {
                "label": step.label,
                "value": step,
                "style": step.style,
                "isSum": isinstance(step, Modifiers),
            }
            for step in task.steps
        ],
    }


def _export_action(action: Action) -> JsObject:
    return {
        "label": action.label,
        "conditions": _export_overrides(action.conditions),
        "isAvailable": to_expression(action.is_available),
        "isProminent": action.is_prominent,
        "rolls": list(
            map(_export_roll, sorted(action.rolls, key=lambda roll: not roll.is_opposition))
        ),
        "checks": [
            {
                "label": outcome.label,
                "chance": outcome.chance,
                "throwText": outcome.throw,
                "succeeds": succeeds,
                "isPending": to_expression(is_pending),
            }
            for outcome, succeeds, is_pending in action.checks
        ],
        "effects": _export_overrides(action.effects),
        "report": to_expression(action.report),
    }


def _export_roll(roll: Roll) -> JsObject:
    return {
        "name": roll.result.field.name,
        "label": roll.result.field.label,
        "notation": to_expression(roll.notation),
        "diceCount": to_expression(roll.dice_count),
        "total": roll.total,
        "sides": roll.sides,
        "explodes": to_expression(roll.explodes),
        "successFace": to_expression(roll.success_face),
        "isOpposition": roll.is_opposition,
    }


def _export_variant(variant: Variant) -> JsObject:
    return {
        "label": to_expression(variant.label),
        "value": to_expression(variant.value),
        "overrides": _export_overrides(variant.overrides),
        "applies": to_expression(variant.applies),
    }


def _export_overrides(overrides: Overrides) -> list[JsObject]:
    return [
        {"scope": key.scope.value, "name": key.field.name, "value": to_expression(operand)}
        for key, operand in overrides.items()
    ]


def _export_field(field: Field) -> JsObject:
    return {
        "name": field.name,
        "label": field.label,
        "description": field.description,
        "default": field.default,
        "isRequired": field.is_required,
        "type": _export_type(field.type),
    }


def _export_type(field_type: FieldType) -> JsObject:
    exported: JsObject = {"expected": field_type.expected, "maxLength": field_type.max_length}
    match field_type:
        case Enumeration(options=options, spellings=spellings):
            return exported | {
                "kind": "enumeration",
                "options": [[option, field_type.get_value(option)] for option in options],
                "spellings": [
                    [spelling, field_type.get_value(spellings[spelling])] for spelling in spellings
                ],
            }
        case Numeric(minimum=minimum, maximum=maximum, is_integer=is_integer):
            is_distance = isinstance(field_type, Kilometres)
            return exported | {
                "kind": "number",
                "minimum": minimum,
                "maximum": maximum,
                "isInteger": is_integer,
                "unitPattern": field_type.unit_pattern,
                "suffixes": list(Kilometres.SUFFIXES.items()) if is_distance else [],
                "namedValues": list(field_type.named_values.items())
                if isinstance(field_type, Kilometres)
                else [],
            }
    return exported | {"kind": "text"}
