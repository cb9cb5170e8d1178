"""What d6 adds to the encounter page: each ship's speed."""

from generator.rulesets.api import EncounterPageSpec, Query, format_number
from generator.rulesets.d6.inputs import ship


def _describe_speed(query: Query) -> str:
    speed = query[ship.space]
    return "" if speed is None else f"speed {format_number(speed)}"


ENCOUNTER_PAGE = EncounterPageSpec(
    describe_ship=_describe_speed, footnote="Speed is the ship's Space, where the catalog gives it."
)
