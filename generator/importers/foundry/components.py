"""Parsing of the drives and options that mgt2e and twodsix both hold as items."""

import re
from collections.abc import Iterable, Sequence

from generator.games.traveller import THRUST
from generator.importers.candidate import ImportCandidate
from generator.importers.foundry.fields import parse_number
from generator.importers.traveller.electronics import (
    GRADE_NAMES,
    UNSUPPORTED_EQUIPMENT,
    find_options,
    set_options,
    warn_unsupported_equipment,
)
from generator.messages import quote_value

SENSOR_SUITE_NAME = re.compile(
    rf"(?:sensors?\W{{1,3}})?({GRADE_NAMES})(?:[ -]grade)?(?: sensors?)?\)?", re.IGNORECASE
)
# Sensor items whose rating is not the DM of a sensor grade.
SENSOR_ACCESSORY_NAME = re.compile(
    r"signal|counter[ -]?measure|(?:extended|distributed|distribution) array|station|life scan"
    r"|penetration|mineral|extension net|jamm|drone|probe|densitometer|neural|\bECM\b",
    re.IGNORECASE,
)


def parse_drive_rating(
    raw: object, item_ratings: Sequence[str], candidate: ImportCandidate
) -> float:
    """Return the Thrust of one kind of drive: `raw`, or if that is unset, its item's rating."""
    if raw in (None, 0, "0", ""):
        if not (raw := " or ".join(dict.fromkeys(filter(None, item_ratings)))):
            return 0
        candidate.add_warning(f"{quote_value(raw)} is taken from a drive item.", "thrust")
    return parse_number(raw, THRUST, candidate, "thrust") or 0


def read_options(item_names: Iterable[str], candidate: ImportCandidate) -> None:
    """Set the signal processing, countermeasures and stealth that `item_names` name."""
    item_names = list(dict.fromkeys(item_names))
    mentions = []
    for name in item_names:
        for mention in find_options(name):
            if mention.field != "stealth" or (mention.value and "stealth" not in candidate.values):
                mentions.append(mention)
            elif "stealth" not in candidate.values:
                message = f"none is assumed. If {quote_value(name)} is a stealth hull, add it."
                candidate.add_warning(message, "stealth")
    set_options(candidate, mentions)
    warn_unsupported_equipment(candidate, filter(UNSUPPORTED_EQUIPMENT.search, item_names))


def warn_unread_crew(candidate: ImportCandidate, field: str = "skill") -> None:
    """Warn, under `field`, that the skill has its default."""
    if candidate.schema:
        default = candidate.schema.defaults["skill"]
        candidate.add_warning(f"{default} is assumed, as an actor's crew is not read.", field)
