"""A ruleset's declarations as a script, whose types are in `web/tracker/ruleset.ts`."""

from collections.abc import Iterable
from typing import Any

from generator.formula.backends.javascript import JavaScriptEmitter
from generator.formula.expression import to_expression
from generator.formula.field_types import Text
from generator.formula.fields import Overrides, Scope
from generator.formula.formatting import ProbabilityInputs
from generator.formula.functions import Modifiers, select_if
from generator.formula.probability import build_at_least_once, build_percent_text
from generator.games.ship import Ship
from generator.model.declarations import Constraint, Task, Variant
from generator.model.geometry import BEARING_DIGITS, DISTANCE_DIGITS
from generator.model.readouts import ReadoutSpec
from generator.model.scene import MAX_PAIR_COUNT, TRY_COUNTS
from generator.model.scene_readouts import FIELD_LABELS
from generator.model.tracking import Action, Roll, Status, TrackerSpec
from generator.presentation.ruleset import Ruleset
from generator.tracker.field_export import export_schemas

type JsObject = dict[str, Any]

_UNAVAILABLE_REASON = "It is not possible, or not needed, with the present status."


def emit_rules_module(ruleset: Ruleset, ships: Iterable[Ship]) -> str:
    """Return a module that sets the global `bogeyRuleset`.

    `ships` supply the texts that a `TextMetric` can measure.
    """
    ships = list(ships)
    text_names = (
        name for name, field in ruleset.ship.fields.items() if isinstance(field.type, Text)
    )
    emitter = JavaScriptEmitter(
        {name: [ship.values[name] or "" for ship in ships] for name in text_names}
    )
    rules = emitter.emit_value(_export_rules(ruleset) | _export_tracker(ruleset.tracker))
    used = {item.field.name for item in emitter.inputs if item.scope in (Scope.SHIP, Scope.TARGET)}
    fields = emitter.emit_value(export_schemas(ruleset, used))
    return emitter.emit_module(f"globalThis.bogeyRuleset={{...{rules},...{fields}}}")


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
            _export_constraint(constraint)
            for constraint in ruleset.constraints
            if constraint.severity != "warning"
        ],
        "stateWarnings": list(map(_export_constraint, encounter.state_warnings)),
        "directionStages": list(map(_export_overrides, ruleset.direction_stages)),
        "sceneTaskIndexes": list(map(tasks.index, encounter.tasks)),
        "sceneChance": encounter.main_outcome.chance,
        "recordKeys": encounter.record_keys,
        "maxPairCount": MAX_PAIR_COUNT,
        "tryCounts": TRY_COUNTS,
        "alternatives": list(map(_export_variant, encounter.alternatives)),
        "needsDistance": to_expression(encounter.needs_distance),
        "distanceUnit": encounter.distance_unit,
        "distanceDigits": DISTANCE_DIGITS,
        "bearingDigits": BEARING_DIGITS,
        "readout": _export_readout(ruleset.readout),
        "rangeBand": encounter.range_band,
        "percentText": build_percent_text(local.chance),
        "atLeastOnce": build_at_least_once(local.chance, local.try_count),
    }


def _export_tracker(spec: TrackerSpec) -> JsObject:
    arc = spec.arc
    return {
        "actions": [
            _export_action(spec.main_action) | {"isForAllTargets": True},
            *map(_export_action, spec.pair_actions),
        ],
        "statuses": list(map(_export_status, spec.statuses)),
        "isKnown": spec.is_known,
        "isLive": to_expression(spec.is_live),
        "isIdentified": to_expression(spec.is_identified),
        "hasFalseContact": to_expression(spec.has_false_contact),
        "aimRadius": to_expression(spec.aim_radius),
        "arc": arc and {"name": arc.state.field.name, "bearing": arc.bearing, "reach": arc.reach},
        "callNote": to_expression(spec.call_note),
        "detail": to_expression(spec.detail),
        "contactEnds": to_expression(spec.contact_ends),
        "endEffects": _export_overrides(spec.end_effects),
        "roundEndEffects": _export_overrides(spec.round_end_effects),
        "continuousEffects": _export_overrides(spec.continuous_effects),
        "shareEffects": _export_overrides(spec.share_effects),
        "counters": _export_overrides(spec.counters),
        "roundSeconds": spec.round_seconds,
        "initialState": {key.field.name: value for key, value in spec.initial_state.items()},
        "quickStates": _export_overrides(spec.quick_states),
        "stateChangeEffects": {
            key.field.name: _export_overrides(effects)
            for key, effects in spec.state_change_effects.items()
        },
        "zones": list(map(_export_variant, spec.zones)),
        "excludesZoneBounds": to_expression(spec.excludes_zone_bounds),
        "usesDistance": to_expression(spec.uses_distance),
        "movementNote": to_expression(spec.movement_note),
    }


def _export_readout(spec: ReadoutSpec) -> JsObject:
    shown_fields = {"appears_as": spec.shows_type, "transponder_name": spec.shows_transponder}
    return {
        "fields": [
            {"name": name, "label": FIELD_LABELS[name], "isShown": to_expression(is_shown)}
            for name, is_shown in shown_fields.items()
        ],
        "lines": [
            {
                "label": line.label,
                "text": line.text,
                "detail": to_expression(line.detail),
                "isRemembered": line.is_remembered,
            }
            for line in spec.lines
        ],
        "clueMilestones": spec.clue_milestones,
        "minClueCount": to_expression(spec.min_clue_count),
        "clueRule": spec.clue_rule,
        "levels": [
            {
                "label": level.label,
                "contact": _export_overrides(level.contact),
                "applies": to_expression(level.applies),
            }
            for level in spec.levels
        ],
    }


def _export_status(status: Status) -> JsObject:
    return {
        "name": status.field.field.name,
        "kind": status.kind,
        "text": status.text,
        "shortText": to_expression(status.short_text),
        "playerText": status.text if status.player_text is None else status.player_text,
        "implies": [flag.field.name for flag in status.implies],
        "excludes": [flag.field.name for flag in status.excludes],
        "lapseReason": to_expression(status.lapse_reason),
        "warning": to_expression(status.warning),
    }


def _export_constraint(constraint: Constraint) -> JsObject:
    return {"isViolated": constraint.violated_when, "message": to_expression(constraint.message)}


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
        "closedReason": select_if(
            to_expression(action.is_available), action.closed_reason, _UNAVAILABLE_REASON
        ),
        "isForAllTargets": action.is_for_all_targets,
        "isEngagement": action.is_engagement,
        "isOffer": action.is_offer,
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
        "stateEffects": _export_overrides(action.state_effects),
        "earnsClue": to_expression(action.earns_clue),
        "report": to_expression(action.report),
        "logNote": to_expression(action.log_note),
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
