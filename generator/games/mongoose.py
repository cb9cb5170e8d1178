"""Mongoose Traveller 2nd edition ships."""

from collections.abc import Mapping
from typing import ClassVar

from generator.formula.field_types import Choice, Number
from generator.formula.fields import REQUIRED, Field, Values
from generator.formula.lookups import LookupTable, ModifierRow
from generator.games.ship import ShipSchema
from generator.games.traveller import THRUST, TONS


def _build_modifier_table(name: str, dms: Mapping[str, int]) -> LookupTable[ModifierRow]:
    return LookupTable(name, {key: ModifierRow(dm) for key, dm in dms.items()})


GRADES = _build_modifier_table(
    "sensor_grades", {"basic": -4, "civilian": -2, "military": 0, "improved": 1, "advanced": 2}
)
STEALTH = _build_modifier_table(
    "stealth",
    {"none": 0, "basic": -2, "improved": -2, "enhanced": -4, "advanced": -6}
    | {str(dm): dm for dm in range(-2, -7, -1)},
)
SKILLS = _build_modifier_table(
    "skill_levels", {"unskilled": -3} | {str(level): level for level in range(21)}
)
SIGNAL_PROCESSING = _build_modifier_table(
    "signal_processing", {"none": 0, "improved": 2, "enhanced": 4}
)
COUNTERMEASURES = ("none", "suite", "military")
_STEALTH_ALIASES = {"no": "none", "0": "none", "superior": "advanced"} | {
    spelling: "advanced" if name == "superior" else name
    for name in ("basic", "improved", "enhanced", "advanced", "superior")
    for spelling in (f"{name} stealth", f"stealth ({name})")
}


class SkillType(Choice):
    """A level of Electronics, which may follow the skill's name: `Electronics (sensors) 2`."""

    def __init__(self, speciality: str) -> None:
        super().__init__(SKILLS.rows, "a level from 0 to 20, or unskilled", {"-3": "unskilled"})
        self.rewrites = [(rf"^(electronics ?(\({speciality}\))?|{speciality})[ :-]*", "")]


class CharacteristicType(Number):
    """A characteristic, as a number or as its hexadecimal digit in a character's profile."""

    rewrites = tuple((f"^{score:x}$", str(score)) for score in range(10, 16))


_CHARACTERISTIC = CharacteristicType(0, 33)


class MongooseShipSchema(ShipSchema):
    game = "mongoose"

    tl = Field("Tech level", Number(0, 33, unit_pattern=r"^tl[- ]?"), REQUIRED)
    sensors = Field(
        "Sensors",
        Choice(GRADES.rows, aliases={f"{grade} grade": grade for grade in GRADES.rows}),
        REQUIRED,
        "The sensor grade. Also typed Military Grade.",
    )
    signal_processing = Field(
        "Signal processing",
        Choice(
            SIGNAL_PROCESSING.rows,
            aliases={"no": "none"}
            | {f"{name} signal processing": name for name in ("improved", "enhanced")},
        ),
        "none",
        "It helps every check but jamming.",
    )
    sensor_dm = Field(
        "Sensor DM",
        Number(-20, 20),
        0,
        "Any other equipment. It adds to signal processing; + is easier.",
    )
    countermeasures = Field(
        "Countermeasures",
        Choice(
            COUNTERMEASURES,
            aliases={
                "no": "none",
                "countermeasures suite": "suite",
                "military countermeasures suite": "military",
            },
        ),
        "none",
        "Its countermeasures suite, for electronic warfare.",
    )
    stealth = Field(
        "Stealth",
        Choice(
            STEALTH.rows,
            "none, basic, improved, enhanced, advanced, or a DM from -2 to -6",
            aliases=_STEALTH_ALIASES,
        ),
        "none",
        "Its stealth hull. Also typed Improved Stealth.",
    )
    thrust = Field("Thrust", THRUST, 0, "Its greatest Thrust, M-drive plus reaction drive.")
    skill = Field(
        "Skill",
        SkillType("sensors"),
        "0",
        "The operator's Electronics (sensors).",
    )
    comms = Field(
        "Comms",
        SkillType("comms"),
        description="The operator's Electronics (comms). 0 unless stated, or unskilled if skill"
        " is.",
    )
    edu = Field("EDU", _CHARACTERISTIC, 7, "The operator's score, not its DM.")
    int_ = Field("INT", _CHARACTERISTIC, 7, "The operator's score, not its DM.")
    tons = Field("Tons", TONS, description="Printed, and shown by sensors. It changes no throw.")

    operator_fields = ("skill", "comms", "edu", "int")
    general_targets: ClassVar[Mapping[str, Values]] = {
        f"TL {tl}, Thrust {thrust}, {hull}": {
            "tl": tl,
            "thrust": thrust,
            "stealth": stealth,
            "sensors": "military",
        }
        for tl in range(9, 16)
        for thrust, stealth, hull in (
            (1, "none", "no stealth"),
            (4, "none", "no stealth"),
            (4, "-2", "stealth -2"),
            (4, "-4", "stealth -4"),
            (4, "-6", "stealth -6"),
        )
    }
