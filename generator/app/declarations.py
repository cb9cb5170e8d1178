"""The games and their forms. The packager writes these into the page, so that it starts at once."""

import re
from collections.abc import Iterable
from pathlib import Path

from generator.app.campaign import JsonObject
from generator.app.opening import load_starter
from generator.app.ship_text import get_field_label, list_form_keys, summarize_ship
from generator.catalog.loader import list_bundled_ships
from generator.catalog.participant_parser import NAME_TEXT, SCALAR_KEYS, SIDE_CHOICE
from generator.catalog.scene_conditions import parse_conditions
from generator.catalog.scene_parser import SCENE_NOTES_TEXT
from generator.errors import Diagnostic, collect_errors
from generator.formula.field_types import Enumeration, Numeric, Text, TextList
from generator.formula.fields import REQUIRED, Field
from generator.formula.formatting import format_field_value
from generator.games import GAMES
from generator.games.ship import MAX_NOTES_LENGTH, ShipSchema
from generator.model.geometry import BEARING, DIRECTION_ALIASES
from generator.model.scene import GROUP_SIZE
from generator.paper import DEFAULT_PAPER, PAPER_SIZES
from generator.presentation.colours import lighten_accent
from generator.presentation.ruleset import Ruleset
from generator.rulesets import list_rulesets

# A longer list of options is typed, with suggestions.
_MAX_SELECT_OPTION_COUNT = 30
_SPELLING_HINT = re.compile(r"Also typed [^.]*\.")
_IDENTITY_FIELDS = ("name", "class", "like", "player")
_SCENE_FIELDS: dict[str, Field] = {
    "name": Field("Name", NAME_TEXT, REQUIRED),
    "gm_notes": Field(
        "GM notes",
        SCENE_NOTES_TEXT,
        description="On the encounter page and in the tracker.",
        private=True,
    ),
}
_DISTANCE_KEYS = ("distance", "bearing", "movement", "course")


def describe_games() -> list[JsonObject]:
    return [
        {
            "name": game,
            # The title of a ruleset starts with that of its game.
            "title": list_rulesets(game)[0].title.partition(",")[0],
            "shipFields": [_describe_ship_field(schema, key) for key in list_form_keys(schema)],
            "rulesets": list(map(_describe_ruleset, list_rulesets(game))),
            "bundledShips": [
                {"name": ship.name, "summary": summarize_ship(ship)}
                for ship in list_bundled_ships(game)
            ],
            "papers": list(PAPER_SIZES),
            "defaultPaper": DEFAULT_PAPER,
            "starter": load_starter(game),
            "importExample": _read_import_example(game),
        }
        for game, schema in GAMES.items()
    ]


def _read_import_example(game: str) -> str:
    """Return "" if the importer reads no format of `game`."""
    path = Path(__file__).parent / "import_examples" / f"{game}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def _get_starter_distance(game: str) -> str:
    """Return the first distance in the starter's scenes, which suits a new ship, or else ""."""
    ships = (ship for scene in load_starter(game)["scenes"] for ship in scene["document"]["ships"])
    return next((ship["distance"] for ship in ships if "distance" in ship), "")


def _describe_conditions(ruleset: Ruleset) -> list[JsonObject]:
    """Return the conditions of `ruleset`, with only the options that a scene accepts."""

    def is_accepted(name: str, raw: str) -> bool:
        with collect_errors(errors := list[Diagnostic](), ""):
            parse_conditions(ruleset, {name: raw})
        return not errors

    conditions = []
    for field in _describe_fields(ruleset.when.fields.items()):
        name = field["name"]
        field["options"] = [option for option in field["options"] if is_accepted(name, option)]
        is_select = field["control"] == "select"
        if len(field["options"]) > 1 if is_select else is_accepted(name, field["default"] or "1"):
            conditions.append(field)
    return conditions


def _describe_ruleset(ruleset: Ruleset) -> JsonObject:
    participant_fields = _declare_participant_fields(ruleset)
    conditions = _describe_conditions(ruleset)
    return {
        "name": ruleset.name,
        "title": ruleset.title,
        "accent": ruleset.accent,
        "accentLight": lighten_accent(ruleset.accent),
        "defaultDistance": _get_starter_distance(ruleset.game),
        "houseRules": _describe_fields(ruleset.rules.fields.items()),
        "conditions": conditions,
        "ownConditionNames": [
            name
            for name in (field["name"] for field in conditions)
            if name != "distance"
            and not ruleset.encounter.target_conditions.get(ruleset.when.get_input(name))
        ],
        "sceneFields": _describe_fields(_SCENE_FIELDS.items()),
        "participantFields": [
            *_describe_fields(
                (key, participant_fields[key])
                for key in SCALAR_KEYS
                if ruleset.distance_type or key not in _DISTANCE_KEYS
            ),
            *_describe_fields(ruleset.encounter.state_schema.fields.items()),
        ],
        "hasDistances": bool(ruleset.distance_type),
    }


def _declare_participant_fields(ruleset: Ruleset) -> dict[str, Field]:
    """Return a declaration for each of `SCALAR_KEYS`, which `parse_participant` validates."""
    distance_type = ruleset.distance_type or NAME_TEXT
    unit = ruleset.encounter.distance_unit
    return {
        "name": Field("Name", NAME_TEXT, description="In this scene, in place of the ship's own."),
        "side": Field("Side", SIDE_CHOICE, description="The first ship is ours, the rest theirs."),
        "distance": Field(f"Distance, {unit}", distance_type, description="From our first ship."),
        "bearing": Field("Bearing", BEARING, 0, "From our heading, as our first ship sees it."),
        "movement": Field(
            f"Movement, {unit}",
            distance_type,
            description="The distance that it moves each round. A negative one closes.",
        ),
        "course": Field(
            "Course", BEARING, description="The direction of its movement: at first, its bearing."
        ),
        "arrives": Field(
            "Arrives",
            NAME_TEXT,
            description="The number of a round, or later. Until then it has no throws.",
        ),
        "count": Field("Count", GROUP_SIZE, 1, "The number of ships in a group."),
    }


def _describe_fields(fields: Iterable[tuple[str, Field]]) -> list[JsonObject]:
    return [_describe_field(name, field) for name, field in fields]


def _describe_field(name: str, field: Field) -> JsonObject:
    options = list(getattr(field.type, "options", None) or getattr(field.type, "named_values", ()))
    if field.type is BEARING:
        options = [option for option in options if option not in DIRECTION_ALIASES]
    match field.type:
        case Enumeration() if len(options) <= _MAX_SELECT_OPTION_COUNT:
            control = "select"
        case Numeric() if not options:
            control = "number"
        case TextList():
            control = "list"
        case Text(is_multiline=True):
            control = "multiline"
        case _:
            control = "text"
    return {
        "name": name,
        "label": field.label,
        "description": _SPELLING_HINT.sub("", field.description).strip()
        if control == "select"
        else field.description,
        "control": control,
        "options": options,
        "expected": field.type.expected,
        "default": format_field_value(field, field.default),
        "isRequired": field.is_required,
        "isPrivate": field.is_private,
    }


def _describe_ship_field(schema: type[ShipSchema], key: str) -> JsonObject:
    compound = schema.compound_fields.get(key)
    field = (
        Field(get_field_label(schema, key), Text(MAX_NOTES_LENGTH), None, compound.description)
        if compound
        else schema.fields[key]
    )
    names = compound.field_names if compound else (key,)
    if any(key in other.field_names for other in schema.compound_fields.values()):
        group = "part"
    elif key == "operator" or not set(names).isdisjoint(schema.operator_fields):
        group = "operator"
    elif key in ShipSchema.fields:
        group = "identity" if key in _IDENTITY_FIELDS else "notes"
    else:
        group = "ship"
    return _describe_field(key, field) | {"group": group}
