"""Parsing of the computer, power plant, sensors and stealth coating in a paragraph."""

import re

from generator.games.classic import ClassicShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.traveller.electronics import set_sensor_grade
from generator.messages import quote_value

# The DM of each Cepheus sensor suite, for a paragraph that does not state it.
_CEPHEUS_SENSOR_DMS = {
    "standard": -4,
    "basic civilian": -2,
    "basic military": 0,
    "advanced": 1,
    "very advanced": 2,
}
_STEALTH_COATING_DM = -4
_MAX_BOOK_2_TONS = 5000

_MODEL = r"model[ /-]{0,2}(\d(?:\w|[./]\d)*+(?:[ /-]{1,2}\(?(?:bis|fib)\b\)?){0,2})"
COMPUTER_MODEL = re.compile(_MODEL, re.IGNORECASE)
_COMPUTER = re.compile(rf"computer,? ?{_MODEL}|{_MODEL} computer", re.IGNORECASE)
_NO_COMPUTER = re.compile(r"\b(?:no|without a) computer", re.IGNORECASE)
POWER_PLANT_CODE = re.compile(
    r"(?i:power[ -]?plant)(?:[ -]{1,3}(s?[A-Z]{1,2}\d?|\d+)\b|-([a-z])\b|([a-rt-zA-Z])\b)"
)
# Energy points and agility exist only in High Guard, whose plant ratings above 9 are letters.
_HIGH_GUARD_TERM = re.compile(r"\bEPs?\b|(?i:energy points|agility\W{1,3}\d|high guard)")
_SENSORS = re.compile(
    rf"(?:({'|'.join(_CEPHEUS_SENSOR_DMS)}) )?sensors ?(?:\(((?:DM|[-+\d])[^()]{{0,20}})\))?",
    re.IGNORECASE | re.ASCII,
)
_STEALTH_COATING = re.compile(r"\b(no |without (?:a )?)?stealth(?: coat| hull)", re.IGNORECASE)


def read_computer(text: str, candidate: ImportCandidate) -> None:
    models = [before or after for before, after in _COMPUTER.findall(text)]
    set_computer(candidate, ["none"] if not models and _NO_COMPUTER.search(text) else models)


def set_computer(candidate: ImportCandidate, raw_models: list[str]) -> None:
    """Set the computer from `raw_models`, such as `1/bis`, all of which must be the same model."""
    if models := [re.sub(r"[ /()-](?!\d)", "", model.lower()) for model in raw_models]:
        candidate.set_unique_field("computer", models)
    else:
        candidate.add_error('is not given. Add "computer Model/1", or "no computer".', "computer")


def read_power_plant(text: str, candidate: ImportCandidate) -> None:
    """Set the Book 2 drive letter in `text`. The tons of `candidate` must be set first."""
    codes = sorted({"".join(groups) for groups in POWER_PLANT_CODE.findall(text)})
    is_high_guard = _HIGH_GUARD_TERM.search(text) or (
        candidate.values.get("tons", 0) > _MAX_BOOK_2_TONS
    )
    if not codes:
        warn_missing_drive_letter(candidate, "is not given")
    elif len(codes) == 1 and (is_high_guard or re.fullmatch(r"s[A-Z]|\d+", codes[0])):
        warn_missing_drive_letter(candidate, f"{quote_value(codes[0])} is not a Book 2 letter")
    else:
        candidate.set_unique_field("power_plant", codes)


def warn_missing_drive_letter(candidate: ImportCandidate, reason: str) -> None:
    message = f"{reason}. Until you add one, there are no ct-detailed sheets."
    candidate.add_warning(message, "power_plant")


def assume_standard_sensors(candidate: ImportCandidate) -> None:
    candidate.set_field("sensors", "standard")
    message = "standard is assumed. For a scout or a warship, write military."
    candidate.add_warning(message, "sensors")


def read_sensors(text: str, candidate: ImportCandidate) -> None:
    """Set the sensor grade in `text` by DM, since Cepheus Advanced is Mongoose `improved`."""
    mentions = _SENSORS.findall(text)
    dms = {re.sub(r"(?i)DM|[ :]|\.$", "", dm) for _, dm in mentions if dm}
    dms = dms or {str(_CEPHEUS_SENSOR_DMS[name.casefold()]) for name, _ in mentions if name}
    if dms:
        set_sensor_grade(candidate, dms)
    elif candidate.schema is ClassicShipSchema:
        assume_standard_sensors(candidate)
    else:
        candidate.add_error("are not given. A Book 2 ship needs --game classic.", "sensors")


def read_stealth_coating(text: str, candidate: ImportCandidate) -> None:
    if not (coating := _STEALTH_COATING.search(text)) or coating[1]:
        return
    if candidate.schema is ClassicShipSchema:
        candidate.add_warning("its stealth coating is left out, as classic ships have none.")
    else:
        candidate.set_field("stealth", _STEALTH_COATING_DM)
        candidate.add_warning(f"its coating is taken as {_STEALTH_COATING_DM}.", "stealth")
