"""Spacecraft of the mgt2e system, for Mongoose Traveller 2nd edition."""

import re

from generator.games.mongoose import GRADES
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
    UNSUPPORTED_EQUIPMENT,
    find_options,
    set_sensor_grade,
)
from generator.messages import quote_value

# The key of each kind of drive in the actor, and the hardware system of its item.
_DRIVE_SYSTEMS = {"mdrive": "m-drive", "rdrive": "r-drive"}
# A new sensor item has a rating of -4, and some exporters write 0.
_UNSET_RATINGS = ("-4", "0")


def read_spacecraft(actor: object, candidate: ImportCandidate) -> None:
    spacecraft = get_nested_value(actor, "system", "spacecraft")
    items = [item for item in list_items(actor) if get_nested_value(item, "system", "hardware")]
    candidate.set_field("tl", get_nested_value(spacecraft, "tl"))
    candidate.set_printed_field("tons", get_nested_value(spacecraft, "dtons"))
    _read_thrust(spacecraft, items, candidate)
    _read_sensors(_filter_hardware(items, "sensor"), candidate)
    _read_hull_options(get_nested_value(spacecraft, "hullOptions"), candidate)
    read_options(map(_get_name, items), candidate)
    warn_unread_crew(candidate)


def _filter_hardware(items: list[object], system: str) -> list[object]:
    return [item for item in items if get_text(item, "system", "hardware", "system") == system]


def _get_name(item: object) -> str:
    return get_text(item, "name")


def _get_rating(item: object) -> str:
    return get_text(item, "system", "hardware", "rating").removesuffix(".0")


def _read_thrust(spacecraft: object, items: list[object], candidate: ImportCandidate) -> None:
    thrust = 0.0
    for key, system in _DRIVE_SYSTEMS.items():
        item_ratings = [_get_rating(item) for item in _filter_hardware(items, system)]
        thrust += parse_drive_rating(get_nested_value(spacecraft, key), item_ratings, candidate)
    if thrust or get_nested_value(spacecraft, "mdrive") is not None:
        candidate.set_field("thrust", thrust)
    else:
        candidate.assume_default("thrust")


def _read_sensors(sensors: list[object], candidate: ImportCandidate) -> None:
    """Set the grade from the item that is named for one, or else from any but an accessory."""
    suites = [item for item in sensors if SENSOR_SUITE_NAME.fullmatch(_get_name(item))] or [
        item for item in sensors if not SENSOR_ACCESSORY_NAME.search(_get_name(item))
    ]
    if not suites:
        message = "no sensor item gives a grade. Add one in Foundry, such as Military Grade."
        candidate.add_error(message, "sensors")
        return
    set_sensor_grade(candidate, [_read_sensor_dm(item, candidate) for item in suites])
    suite_names = set(map(_get_name, suites))
    for name in dict.fromkeys(map(_get_name, sensors)):
        if not (
            name in suite_names or any(find_options(name)) or UNSUPPORTED_EQUIPMENT.search(name)
        ):
            message = f"{quote_value(name)} is left out. Add any DM that it gives."
            candidate.add_warning(message, "sensor_dm")


def _read_sensor_dm(item: object, candidate: ImportCandidate) -> str:
    """Return the rating of `item`, or if that was never set, the DM of the grade in its name."""
    name, rating = _get_name(item), _get_rating(item)
    named_grades = GRADES.rows.keys() & set(re.findall(r"\w+", name.casefold()))
    if len(named_grades) != 1:
        return rating
    dm = str(GRADES.rows[named_grades.pop()].dm)
    if rating.removeprefix("+") != dm:
        found = f"found {quote_value(name)} with a rating of {quote_value(rating)}"
        if rating in _UNSET_RATINGS:
            candidate.add_warning(f"{found}, which is a default, so the name is used.", "sensors")
        else:
            candidate.add_error(f"{found}; it should be that grade's DM, {dm}.", "sensors")
    return dm


def _read_hull_options(options: object, candidate: ImportCandidate) -> None:
    if isinstance(options, list) and all(isinstance(option, str) for option in options):
        options = " ".join(options)
    if not isinstance(options, str | None):
        message = f"found hullOptions {quote_value(options)}; it should be text, as basicStealth."
        candidate.add_error(message, "stealth")
        return
    names = (options or "").lower().replace(",", " ").split()
    grades = (name.removesuffix("stealth") or name for name in names if "stealth" in name)
    candidate.set_unique_field("stealth", grades)
