"""Diagnostics as the page's `Problem`s, each of which says which control it belongs to."""

import re
from collections.abc import Iterable
from dataclasses import replace

from generator.app.campaign import Campaign, JsonObject, SceneEntry, ShipEntry
from generator.app.validation import validate_scene
from generator.errors import Diagnostic
from generator.games import GAMES
from generator.games.ship import ShipSchema
from generator.rulesets import get_ruleset

_COMMAND_LINE_HINT = re.compile(r" See: bogey list$| \(on the command line, [^)]*\)")
_SHIP_LOCATION = re.compile(r"ships\[(\d+)\]")
# The keys of a ship in a scene that hold fields, whose names may also be keys of that ship.
_SECTION_KEYS = ("ship", "set", "when")


def format_message(message: str) -> str:
    """Return `message` without its advice for the command line."""
    return _COMMAND_LINE_HINT.sub("", message)


def export_problem(diagnostic: Diagnostic) -> JsonObject:
    return {"message": format_message(diagnostic.message), "field": diagnostic.field}


def export_problems(diagnostics: Iterable[Diagnostic]) -> list[JsonObject]:
    return list(map(export_problem, diagnostics))


def export_ship_problems(entry: ShipEntry, diagnostics: Iterable[Diagnostic]) -> list[JsonObject]:
    schema = GAMES[entry.game]
    return [
        export_problem(item) | {"field": _get_form_key(item.field, schema, entry.fields)}
        for item in diagnostics
    ]


def export_scene_problems(
    campaign: Campaign, entry: SceneEntry, diagnostics: Iterable[Diagnostic]
) -> list[JsonObject]:
    """Return the `diagnostics` of the scene `entry`, each with the section that it is in."""
    problems = []
    for diagnostic in diagnostics:
        position: JsonObject = {"section": diagnostic.location}
        if match := _SHIP_LOCATION.fullmatch(diagnostic.location):
            participant = entry.document["ships"][index := int(match[1])]
            section = _find_section(campaign, entry, participant, diagnostic)
            position = {"shipIndex": index, "section": section}
            if section in ("ship", "set"):
                schema = get_ruleset(entry.document["ruleset"]).ship_schema
                position["field"] = _get_form_key(diagnostic.field, schema, participant[section])
        problems.append(export_problem(diagnostic) | {"ship": diagnostic.ship} | position)
    return problems


def _get_form_key(name: str, schema: type[ShipSchema], fields: JsonObject) -> str:
    """Return `name`, or its compound field if `name` is a part that `fields` lacks."""
    compounds = schema.compound_fields.items()
    keys = (key for key, compound in compounds if name in compound.field_names)
    return name if name in fields else next(keys, name)


def _find_section(
    campaign: Campaign, entry: SceneEntry, participant: JsonObject, diagnostic: Diagnostic
) -> str:
    """Return the key of `participant` whose mapping causes `diagnostic` by itself, or else "".

    A diagnostic names only a field, so each section is validated alone, in a scene of one ship.
    """
    if diagnostic.field == "distances":
        return "distances"
    for key in _SECTION_KEYS:
        if isinstance(participant.get(key), dict):
            ships = [{"ship": participant.get("ship"), key: participant[key]}]
            result = validate_scene(
                campaign, replace(entry, document=entry.document | {"ships": ships})
            )
            if diagnostic._replace(location="ships[0]") in result.errors:
                return key
    return ""
