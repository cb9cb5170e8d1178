"""A JSON Schema for catalogs, with which editors can suggest fields and values."""

from typing import Any

from generator.formula.field_types import Enumeration, Numeric, Text
from generator.formula.fields import Field
from generator.formula.schema import Schema
from generator.games import GAMES
from generator.games.ship import ShipSchema
from generator.paper import PAPER_SIZES
from generator.rulesets import MODULES, list_rulesets

type JsonSchema = dict[str, Any]


def build_catalog_schema() -> JsonSchema:
    ships = {
        "type": "array",
        "items": {"anyOf": [{"$ref": f"#/definitions/{game}"} for game in GAMES]},
    }
    sections = {
        "$schema": {"type": "string"},
        "game": {"enum": list(GAMES), "description": "The game of ships that name none."},
        "rulesets": {"type": "array", "items": {"enum": list(MODULES)}},
        "paper": {"enum": list(PAPER_SIZES)},
        "rules": _describe_object(
            {ruleset.name: _describe_fields(type(ruleset.rules)) for ruleset in list_rulesets()}
        ),
        "ships": ships,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Bogey catalog",
        "anyOf": [_describe_object(sections), ships],
        "definitions": {game: _describe_ship(schema) for game, schema in GAMES.items()},
    }


def _describe_object(properties: JsonSchema) -> JsonSchema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _describe_fields(schema: type[Schema]) -> JsonSchema:
    return _describe_object({name: _describe_field(field) for name, field in schema.fields.items()})


def _describe_ship(schema: type[ShipSchema]) -> JsonSchema:
    result = _describe_fields(schema)
    result["properties"]["game"] = {"const": schema.game}
    for name, compound in schema.compound_fields.items():
        result["properties"][name] = {
            "type": ["string", "array"],
            "description": compound.description,
        }
    required = [name for name, field in schema.fields.items() if field.is_required]
    return result | {"anyOf": [{"required": required}, {"required": ["name", "like"]}]}


def _describe_field(field: Field) -> JsonSchema:
    result: JsonSchema = {
        "description": f"{field.description} It should be {field.type.expected}.".strip()
    }
    match field.type:
        case Enumeration(spellings=spellings, options=options):
            serialized = (
                field.type.serialize_value(field.type.get_value(option)) for option in options
            )
            booleans = [True, False] if "false" in spellings else []
            result["enum"] = [*dict.fromkeys([*spellings, *serialized]), *booleans]
        case Numeric(minimum=minimum, maximum=maximum, is_integer=is_integer):
            # Text such as 150k is a number too, which only `bogey check` can validate.
            result |= {
                "type": ["integer" if is_integer else "number", "string"],
                "minimum": minimum,
                "maximum": maximum,
                "pattern": "[0-9]",
            }
        case Text(max_length=max_length):
            result |= {"type": ["string", "number", "array"], "maxLength": max_length}
    return result
