"""A JSON Schema for catalogs, with which editors can suggest fields and values."""

from typing import Any

from generator.catalog.participant_parser import NAME_TEXT, SIDE_CHOICE
from generator.catalog.scene_parser import SCENE_NOTES_TEXT
from generator.formula.field_types import (
    Enumeration,
    FieldType,
    Kilometres,
    Numeric,
    Text,
    TextList,
)
from generator.formula.schema import Schema
from generator.games import GAMES
from generator.games.ship import ShipSchema
from generator.model.geometry import BEARING, Bearing
from generator.model.ruleset import RuleModel
from generator.model.scene import ARRIVAL_ROUND, GROUP_SIZE
from generator.paper import PAPER_SIZES
from generator.rulesets import MODULES, list_rulesets

type JsonSchema = dict[str, Any]

_NAME = {"type": ["string", "integer"], "description": "The name of a ship in the catalog."}


def build_catalog_schema() -> JsonSchema:
    ships = {"type": "array", "items": {"anyOf": list(map(_refer_to_ship, GAMES))}}
    scene = {"anyOf": [{"$ref": f"#/definitions/{name}-scene"} for name in MODULES]}
    scenes = {"type": "array", "items": scene | {"required": ["name"]}}
    sections = {
        "$schema": {"type": "string"},
        "game": {"enum": list(GAMES), "description": "The game of ships that name none."},
        "rulesets": {"type": "array", "items": {"enum": list(MODULES)}},
        "paper": {"enum": list(PAPER_SIZES)},
        "rules": _describe_object(
            {ruleset.name: _describe_fields(type(ruleset.rules)) for ruleset in list_rulesets()}
        ),
        "ships": ships,
        "scenes": scenes,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Bogey catalog",
        "anyOf": [_describe_object(sections), ships, scenes, scene],
        "definitions": {game: _describe_ship(schema) for game, schema in GAMES.items()}
        | {f"{ruleset.name}-scene": _describe_scene(ruleset) for ruleset in list_rulesets()},
    }


def _refer_to_ship(game: str) -> JsonSchema:
    return {"$ref": f"#/definitions/{game}"}


def _describe_object(properties: JsonSchema) -> JsonSchema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _describe_fields(schema: type[Schema]) -> JsonSchema:
    return _describe_object(
        {
            name: _describe_type(field.type, field.description)
            for name, field in schema.fields.items()
        }
    )


def _describe_ship_fields(schema: type[ShipSchema]) -> JsonSchema:
    result = _describe_fields(schema)
    for name, compound in schema.compound_fields.items():
        result["properties"][name] = {
            "type": ["string", "array"],
            "description": compound.description,
        }
    return result


def _describe_ship(schema: type[ShipSchema]) -> JsonSchema:
    result = _describe_ship_fields(schema)
    result["properties"]["game"] = {"const": schema.game}
    required = [name for name, field in schema.fields.items() if field.is_required]
    return result | {"anyOf": [{"required": required}, {"required": ["name", "like"]}]}


def _describe_scene(ruleset: RuleModel) -> JsonSchema:
    rules = _describe_fields(type(ruleset.rules))
    sections = {
        "name": _describe_type(NAME_TEXT, "Commands take this name."),
        "ruleset": {"const": ruleset.name},
        "gm_notes": _describe_type(SCENE_NOTES_TEXT, "Only the referee sees these."),
        "when": _describe_fields(type(ruleset.when)),
        "rules": {"anyOf": [rules, _describe_object({ruleset.name: rules})]},
        "ships": {"type": "array", "items": {"anyOf": [_NAME, _describe_participant(ruleset)]}},
        "tracker": {"type": "object", "description": "The state that the tracker saved."},
    }
    return _describe_object(sections) | {"required": ["ruleset", "ships"]}


def _describe_participant(ruleset: RuleModel) -> JsonSchema:
    distance_type = ruleset.distance_type or Kilometres()

    def describe_signed_distance(description: str) -> JsonSchema:
        return _describe_type(distance_type, description) | {"minimum": -distance_type.maximum}

    overrides = _describe_ship_fields(ruleset.ship_schema)["properties"]
    keys = {
        "ship": {"anyOf": [_NAME, _refer_to_ship(ruleset.game)]},
        "name": _describe_type(NAME_TEXT, "What this copy of the ship is called."),
        "side": _describe_type(SIDE_CHOICE, "Theirs unless stated, except for the first ship."),
        "count": _describe_type(GROUP_SIZE, "The size of a group of identical ships."),
        "distance": describe_signed_distance("From our first ship. If negative, it lies opposite."),
        "bearing": _describe_type(BEARING, "From our heading, as seen from our first ship."),
        "movement": describe_signed_distance("The distance that it moves in a round. - closes."),
        "course": _describe_type(BEARING, "The direction of movement. Its bearing unless stated."),
        "arrives": {"anyOf": [_describe_type(ARRIVAL_ROUND, "A round."), {"const": "later"}]},
        "distances": {"type": "object", "additionalProperties": _describe_type(distance_type)},
        "when": _describe_fields(type(ruleset.when)),
        "set": _describe_object(
            {name: {"anyOf": [value, {"type": "null"}]} for name, value in overrides.items()}
        ),
    }
    state = _describe_fields(ruleset.encounter.state_schema)["properties"]
    return _describe_object(keys | state) | {"required": ["ship"]}


def _describe_type(field_type: FieldType, description: str = "") -> JsonSchema:
    result: JsonSchema = {
        "description": f"{description} It should be {field_type.expected}.".strip()
    }
    match field_type:
        case Enumeration(spellings=spellings, options=options):
            serialized = (
                field_type.serialize_value(field_type.get_value(option)) for option in options
            )
            booleans = [True, False] if "false" in spellings else []
            result["enum"] = [*dict.fromkeys([*spellings, *serialized]), *booleans]
        case Numeric(minimum=minimum, maximum=maximum, is_integer=is_integer):
            names = field_type.named_values if isinstance(field_type, Kilometres | Bearing) else ()
            # Text such as 150k is a number too, which only `bogey check` can validate.
            result |= {
                "type": ["integer" if is_integer else "number", "string"],
                "minimum": minimum,
                "maximum": maximum,
                "pattern": "|".join(["[0-9]", *names]),
            }
        case TextList(max_item_count=max_item_count, max_item_length=max_item_length):
            result |= {
                "type": ["string", "array"],
                "items": _describe_type(Text(max_item_length)),
                "maxItems": max_item_count,
            }
        case Text(max_length=max_length):
            result |= {"type": ["string", "number", "array"], "maxLength": max_length}
    return result
