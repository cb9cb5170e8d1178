"""Classic Traveller ships, shared by two rulesets."""

from collections.abc import Mapping
from typing import ClassVar

from generator.formula.field_types import Choice, Number
from generator.formula.fields import REQUIRED, Field, Values
from generator.games.classic.equipment import ARRAYS, COMPUTER_CHOICE, POWER_PLANT_CHOICE
from generator.games.classic.programs import ProgramListType
from generator.games.classic.skills import (
    COUNTED_SKILLS,
    SKILL_LEVEL,
    OtherSkillsType,
    join_skills,
    split_skills,
)
from generator.games.ship import CompoundField, ShipSchema
from generator.games.traveller import THRUST, TONS

_SENSOR_GRADE = Choice(
    ("standard", "military"),
    aliases={"civilian": "standard", "standard grade": "standard", "military grade": "military"},
)


def _declare_skill(name: str) -> Field[int]:
    skill = COUNTED_SKILLS[name]
    label = "Computer skill" if name == "computer_skill" else skill
    return Field(label, SKILL_LEVEL, 0, f"The {skill} part of skills.", assumed=True)


class ClassicShipSchema(ShipSchema):
    game = "classic"

    computer = Field("Computer", COMPUTER_CHOICE, REQUIRED, "Also typed Model/1bis or Model 3/fib.")
    sensors = Field(
        "Sensors", _SENSOR_GRADE, "standard", "Scouts and warships carry military sensors."
    )
    detect = Field(
        "Detect", Number(0, 5, unit_pattern=r"^detect[- ]?"), 0, "The level of its Detect program."
    )
    programs = Field(
        "Programs", ProgramListType(), description="The other programs that run in combat."
    )
    power_plant = Field(
        "Power plant",
        POWER_PLANT_CHOICE,
        description="The Book 2 drive letter, not a High Guard rating.",
    )
    passive_array = Field("Passive array", Choice(ARRAYS.rows), "standard", "Its quality.")
    active_array = Field("Active array", Choice(ARRAYS.rows), "impossible", "Its quality.")
    tons = Field("Tons", TONS, description="Printed, and shown by sensors. It changes no throw.")
    thrust = Field("Thrust", THRUST, description="In G. It changes no throw.")
    sensor_ops = _declare_skill("sensor_ops")
    navigation = _declare_skill("navigation")
    survey = _declare_skill("survey")
    pilot = _declare_skill("pilot")
    ships_boat = _declare_skill("ships_boat")
    recon = _declare_skill("recon")
    gunner = _declare_skill("gunner")
    computer_skill = _declare_skill("computer_skill")
    other_skills = Field("Other skills", OtherSkillsType(), description="Printed only.")

    compound_fields: ClassVar[Mapping[str, CompoundField]] = {
        "skills": CompoundField(
            "The operator's skills as players write them: Navigation-2, Pilot-1.",
            (*COUNTED_SKILLS, "other_skills"),
            split_skills,
            join_skills,
        )
    }
    operator_fields = ("sensor_ops",)
    substitute_skills = tuple(name for name in COUNTED_SKILLS if name != "sensor_ops")
    general_targets: ClassVar[Mapping[str, Values]] = {
        f"Model/{model}, {grade} sensors, plant {plant}": {
            "computer": model,
            "sensors": grade,
            "power_plant": plant,
        }
        for grade in ("standard", "military")
        for model, plant in (("1", "A"), ("2", "D"), ("3", "H"), ("5", "M"), ("7", "T"))
    }
