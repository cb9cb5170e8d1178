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
    warn_unread_crew,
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
from generator.messages import quote_value

_SENSOR_DM = re.compile(r"\bDM:? ?([+-]? ?\d+)|(?<![\w/])([+-]\d+) ?DM\b", re.IGNORECASE)
_BARE_DM = re.compile(r"[+-]\d+|0")
_MANOEUVRE_DRIVE_NAME = re.compile(r"\bm[ -]?drive|man(?:eu|oeu)v", re.IGNORECASE)
_REACTION_DRIVE_NAME = re.compile(r"\br[ -]?drive|reaction|high[ -]burn", re.IGNORECASE)
# A rating is free text, such as "2G". The system reads its first number.
_RATING_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_INACTIVE_STATUSES = ("off", "destroyed")


def select_schema(actor: object, game: str | None) -> type[ShipSchema]:
    """Return the schema of `game`. By default, a ship with a Book 2 computer is `classic`."""
    if game == ClassicShipSchema.game or (game is None and _find_computer_models(actor)):
        return ClassicShipSchema
    return MongooseShipSchema


def read_ship(actor: object, candidate: ImportCandidate) -> None:
    names = [get_text(item, "name") for item in _list_components(actor)]
    _read_tons(actor, candidate)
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
        warn_unread_crew(candidate)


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


def _read_tons(actor: object, candidate: ImportCandidate) -> None:
    """Set the weight of the base hull components, or if there are none, the actor's own mass."""
    tons = sum(
        _get_number(item, "weight", 0) * _get_number(item, "quantity", 1)
        for item in _list_components(actor)
        if get_nested_value(item, "system", "isBaseHull") is True
    )
    mass = get_nested_value(actor, "system", "shipStats", "mass", "max")
    candidate.set_printed_field("tons", round(tons, 0) or mass or None)


def _get_number(item: object, key: str, default: float) -> float:
    number = _RATING_NUMBER.search(get_text(item, "system", key))
    return float(number[0]) if number else default


def _get_drive_kind(item: object) -> str:
    name = get_text(item, "name")
    if get_text(item, "system", "driveType") == "mdrive" or _MANOEUVRE_DRIVE_NAME.search(name):
        return "manoeuvre"
    return "reaction" if _REACTION_DRIVE_NAME.search(name) else ""


def _read_thrust(actor: object, candidate: ImportCandidate) -> None:
    """Set the highest rating of the working M-drives, plus that of any reaction drives."""
    ratings: dict[str, float] = {}
    for item in filter(_get_drive_kind, _list_components(actor, "drive")):
        kind, status = _get_drive_kind(item), get_text(item, "system", "status")
        if status in _INACTIVE_STATUSES:
            ratings.setdefault(kind, 0)
            message = f"{quote_value(get_text(item, 'name'))} is {status}, so it is left out."
            candidate.add_warning(message, "thrust")
        elif rating := _get_number(item, "rating", 0):
            ratings[kind] = max(rating, ratings.get(kind, 0))
    # The actor's own rating is typed by hand, or was computed from the components at some time.
    raw = get_nested_value(actor, "system", "shipStats", "drives", "mDrive", "rating")
    thrust = sum(ratings.values()) if ratings else parse_drive_rating(raw, [], candidate)
    if ratings and raw not in (None, "", 0, "0") and get_text(raw) != f"{thrust:g}":
        message = f"{thrust:g} is taken from the drives, and not the actor's {quote_value(raw)}."
        candidate.add_warning(message, "thrust")
    if thrust or ratings:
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
