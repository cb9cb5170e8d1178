"""A ruleset's fields and their types, from which the tracker draws forms and parses input."""

from collections.abc import Set
from typing import Any

from generator.formula.field_types import (
    Enumeration,
    FieldType,
    Kilometres,
    Numeric,
    Text,
    TextList,
)
from generator.formula.fields import Field
from generator.formula.normalization import AMBIGUOUS_NUMBER, NUMBER_FORMATS
from generator.games.ship import CompoundField, ShipSchema
from generator.model.geometry import BEARING, Bearing
from generator.model.scene import ARRIVAL_ROUND, GROUP_SIZE
from generator.presentation.ruleset import Ruleset

type JsObject = dict[str, Any]

# The free text that the referee can edit, after the fields that the rules read.
_TEXT_FIELDS = ("class", "appears_as", "transponder_name", "clues", "gm_notes")
_JOINED_TEXT = Text(100)


def export_schemas(ruleset: Ruleset, used_ship_fields: Set[str]) -> JsObject:
    """Return the fields of `ruleset`. Its expressions read the ship fields `used_ship_fields`."""
    encounter, spec = ruleset.encounter, ruleset.tracker
    schemas = {
        "ship": ruleset.ship.fields.values(),
        "when": ruleset.when.fields.values(),
        "rules": ruleset.rules.fields.values(),
        "state": encounter.state_schema.fields.values(),
        "contact": spec.contact_schema.fields.values(),
        "options": [option.field for option in spec.options],
    }
    from_states = {
        key for key in encounter.conditions if key not in set(encounter.shared_conditions)
    }
    derived = {"task", "distance", "target_bearing", *(key.field.name for key in from_states)}
    target_keys = {key.field.name: name for key, name in encounter.target_conditions.items()}
    return {
        "schemas": {key: list(map(_export_field, fields)) for key, fields in schemas.items()},
        "editableConditions": [name for name in ruleset.when.fields if name not in derived],
        "targetConditions": list(target_keys),
        "stateConditions": [name for name, key in target_keys.items() if key],
        "editableShipFields": _export_editable_fields(ruleset, used_ship_fields),
        "unusedShipFields": _export_unused_fields(ruleset, used_ship_fields),
        "primarySkill": ruleset.ship.operator_fields[0],
        "substituteSkills": ruleset.ship.substitute_skills,
        "groupSize": _export_type(GROUP_SIZE),
        "arrivalRound": _export_type(ARRIVAL_ROUND),
        "bearingType": _export_type(BEARING),
        "numberFormats": [
            {"pattern": pattern.pattern, "groupSeparators": groups, "decimalSeparator": decimal}
            for pattern, groups, decimal in NUMBER_FORMATS
        ],
        "ambiguousNumber": AMBIGUOUS_NUMBER.pattern,
    }


def _export_editable_fields(ruleset: Ruleset, used_names: Set[str]) -> list[JsObject]:
    """Return the ship fields of `ruleset` that have an effect, with compound fields joined."""
    schema = ruleset.ship
    figures = [
        name
        for name, field in schema.fields.items()
        if field.is_required or name in used_names
        if not isinstance(field.type, Text)
    ]
    operator_fields = [name for name in schema.operator_fields if name in figures]
    exported = {
        name: _export_field(schema.fields[name])
        for name in ("operator", *operator_fields, *figures, *_TEXT_FIELDS)
    }
    for name in ruleset.tracker.joined_fields:
        compound = schema.compound_fields[name]
        first_part, *other_parts = compound.field_names
        exported[first_part] = _export_joined_field(name, compound, schema)
        for part in other_parts:
            del exported[part]
    return list(exported.values())


def _export_unused_fields(ruleset: Ruleset, used_names: Set[str]) -> list[JsObject]:
    """Return the figures of a ship that are only printed, or that only another ruleset reads."""
    return [
        _export_field(field)
        for name, field in ruleset.ship.fields.items()
        if not (
            field.is_required or name in {*used_names, "player"} or isinstance(field.type, Text)
        )
    ]


def _export_joined_field(name: str, compound: CompoundField, schema: ShipSchema) -> JsObject:
    parts = [schema.fields[part] for part in compound.field_names]
    expected = f"{'/'.join(part.label.split()[-1] for part in parts)}, or none"
    field = Field(name.title(), _JOINED_TEXT, description=compound.description)
    field.name = name
    exported = _export_field(field)
    exported["type"] |= {"parts": list(map(_export_field, parts)), "expected": expected}
    return exported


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
    exported: JsObject = {
        "expected": field_type.expected,
        "maxLength": field_type.max_length,
        "maxRawLength": field_type.max_raw_length,
        "rewrites": field_type.rewrites,
    }
    match field_type:
        case Enumeration(options=options, spellings=spellings):
            return exported | {
                "kind": "enumeration",
                "options": [[option, field_type.get_value(option)] for option in options],
                "spellings": [
                    [spelling, field_type.get_value(spellings[spelling])] for spelling in spellings
                ],
            }
        case Numeric():
            return exported | _export_number_type(field_type)
        case TextList(max_item_count=count, max_item_length=length):
            return exported | {"kind": "list", "maxItemCount": count, "maxItemLength": length}
        case Text(is_multiline=is_multiline):
            return exported | {"kind": "text", "isMultiline": is_multiline, "parts": []}
    raise TypeError(f"unsupported field type: {type(field_type).__name__}")


def _export_number_type(field_type: Numeric[float]) -> JsObject:
    named_values = field_type.named_values if isinstance(field_type, Kilometres | Bearing) else {}
    return {
        "kind": "number",
        "minimum": field_type.minimum,
        "maximum": field_type.maximum,
        "isInteger": field_type.is_integer,
        "unitPattern": field_type.unit_pattern,
        "suffixes": list(Kilometres.SUFFIXES.items()) if isinstance(field_type, Kilometres) else [],
        "namedValues": list(named_values.items()),
        "isNeverGrouped": isinstance(field_type, Bearing),
    }
