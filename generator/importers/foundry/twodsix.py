"""Ships of the twodsix system, which serves both Cepheus and Mongoose rules."""

import re

from generator.games.classic import ClassicShipSchema
from generator.games.mongoose import GRADES, MongooseShipSchema
from generator.games.ship import ShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.foundry.components import (
    SENSOR_ACCESSORY_NAME,
    SENSOR_SUITE_NAME,
    parse_drive_rating,
    read_options,
)
from generator.importers.foundry.fields import get_text, list_items
from generator.importers.foundry.json_reader import get_nested_value
from generator.importers.traveller.electronics import (
    find_options,
    set_sensor_grade,
    warn_unsupported_equipment,
)
from generator.importers.traveller.equipment import (
    COMPUTER_MODEL,
    assume_standard_sensors,
    set_computer,
    warn_missing_drive_letter,
)

_SENSOR_DM = re.compile(r"\bDM:? ?([+-]? ?\d+)|(?<![\w/])([+-]\d+) ?DM\b", re.IGNORECASE)
_BARE_DM = re.compile(r"[+-]\d+|0")
_DRIVE_NAMES = {
    "manoeuvre": re.compile(r"\bm[ -]?drive|man(?:eu|oeu)v", re.IGNORECASE),
    "reaction": re.compile(r"\br[ -]?drive|reaction|high[ -]burn", re.IGNORECASE),
}


def select_schema(actor: object, game: str | None) -> type[ShipSchema]:
    """Return the schema of `game`. By default, a ship with a Book 2 computer is `classic`."""
    if game == ClassicShipSchema.game or (game is None and _find_computer_models(actor)):
        return ClassicShipSchema
    return MongooseShipSchema


def read_ship(actor: object, candidate: ImportCandidate) -> None:
    stats = get_nested_value(actor, "system", "shipStats")
    names = [get_text(item, "name") for item in _list_components(actor)]
    candidate.set_printed_field("tons", get_nested_value(stats, "mass", "max") or None)
    _read_thrust(actor, candidate)
    _read_sensors(actor, candidate)
    if candidate.schema is ClassicShipSchema:
        set_computer(candidate, _find_computer_models(actor))
        warn_missing_drive_letter(candidate, "is not read from an actor")
        warn_unsupported_equipment(candidate, (name for name in names if any(find_options(name))))
        candidate.add_warning("is classic. For mgt2, import with --game mongoose.", "game")
    else:
        # A new actor has a tech level of 0.
        candidate.set_field("tl", get_nested_value(actor, "system", "techLevel") or None)
        read_options(names, candidate)
        candidate.add_warning("0 is assumed, as an actor's crew is not read.", "skill")


def _list_components(actor: object, *subtypes: str) -> list[object]:
    """Return the installed components of `subtypes`, or of every subtype if none is passed."""
    return [
        item
        for item in list_items(actor)
        if (subtype := get_text(item, "system", "subtype")) not in ("", "cargo", "vehicle")
        and (not subtypes or subtype in subtypes)
    ]


def _describe_component(item: object) -> str:
    return f"{get_text(item, 'name')}; {get_text(item, 'system', 'rating')}"


def _find_computer_models(actor: object) -> list[str]:
    components = _list_components(actor, "computer", "electronics", "sensor")
    return COMPUTER_MODEL.findall("; ".join(map(_describe_component, components)))


def _read_thrust(actor: object, candidate: ImportCandidate) -> None:
    drives = _list_components(actor, "drive")
    manoeuvre, reaction = (
        [
            get_text(item, "system", "rating")
            for item in drives
            if name.search(get_text(item, "name"))
        ]
        for name in _DRIVE_NAMES.values()
    )
    raw = get_nested_value(actor, "system", "shipStats", "drives", "mDrive", "rating")
    thrust = parse_drive_rating(raw, manoeuvre or reaction, candidate)
    if manoeuvre:
        thrust += parse_drive_rating(None, reaction, candidate)
    if thrust:
        candidate.set_field("thrust", thrust)
    elif candidate.schema is MongooseShipSchema:
        candidate.assume_default("thrust")


def _read_sensors(actor: object, candidate: ImportCandidate) -> None:
    components = _list_components(actor, "electronics", "sensor")
    suites = [
        item for item in components if not SENSOR_ACCESSORY_NAME.search(get_text(item, "name"))
    ]
    if dms := [dm for item in suites for dm in _find_sensor_dms(item)]:
        set_sensor_grade(candidate, dms)
    elif candidate.schema is ClassicShipSchema:
        assume_standard_sensors(candidate)
    else:
        message = 'no electronics or sensor component has a rating such as "DM+1". Add one.'
        candidate.add_error(message, "sensors")


def _find_sensor_dms(item: object) -> list[str]:
    if matches := _SENSOR_DM.findall(_describe_component(item)):
        return [(after or before).replace(" ", "") for after, before in matches]
    if _BARE_DM.fullmatch(rating := get_text(item, "system", "rating")):
        return [rating]
    # Advanced has one DM in Cepheus and another in Mongoose, so that name alone is ambiguous.
    name = SENSOR_SUITE_NAME.fullmatch(get_text(item, "name"))
    if name and (grade := name[1].casefold()) in GRADES.rows.keys() - {"advanced"}:
        return [str(GRADES.rows[grade].dm)]
    return []
