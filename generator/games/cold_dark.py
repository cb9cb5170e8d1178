"""Cold & Dark ships."""

from collections.abc import Mapping
from typing import ClassVar

from generator.formula.field_types import Choice, Number
from generator.formula.fields import Field, Values
from generator.games.ship import MAX_DICE, ShipSchema

_SCORE = Number(0, MAX_DICE)


class ColdDarkShipSchema(ShipSchema):
    game = "cold-dark"

    scanner_type = Field(
        "Scanner type",
        Choice(("simple", "advanced")),
        "advanced",
        "A simple scanner reads in a second or two; an advanced one calibrates for 30 to 60.",
    )
    attention = Field("Attention", _SCORE, 2, "The operator's Aptitude, for reading.")
    brains = Field("Brains", _SCORE, 2, "The operator's Aptitude, for jamming and tracking.")
    scanners = Field("Scanners", _SCORE, 1, "The operator's Ability.")

    operator_fields = ("scanners", "attention", "brains")
    general_targets: ClassVar[Mapping[str, Values]] = {
        f"An operator with {pool} dice": {"brains": pool - pool // 2, "scanners": pool // 2}
        for pool in range(1, 11)
    }
