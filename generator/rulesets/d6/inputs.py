"""The conditions and settings of d6."""

from generator.games.d6 import MASK, MODES, DieCode
from generator.rulesets.api import (
    DIRECTION_ALIASES,
    DIRECTION_BEARINGS,
    MAX_DICE,
    Boolean,
    Choice,
    D6ShipSchema,
    Field,
    Number,
    Real,
    Schema,
    Scope,
)
from generator.rulesets.common.harder_to_find import declare_condition, declare_state

TARGET_SENSOR_MODIFIERS = {"active": 0, "passive": 5, "silent": 15}
COVER_MODIFIERS = {"none": 0, "planet": 10, "asteroids": 20}
SIZE_BONUSES = {
    "starfighter": 0,
    "small-body": 5,
    "capital": 10,
    "medium-body": 10,
    "planet": 20,
    "star": 30,
}
ARC_CHOICE = Choice(DIRECTION_BEARINGS, aliases=DIRECTION_ALIASES)
WILD_DIE_RULES = ("explode", "off", "drop")


def _declare_level(label: str, default: int, source_range: str) -> Field[int]:
    return Field(
        label, Number(1, 100), default, f"The number used for the source's {source_range}."
    )


class Settings(Schema):
    noun = "setting"

    ties_succeed = Field(
        "Ties succeed", Boolean(), False, "With yes, a sensors roll need only equal the difficulty."
    )
    wild_die = Field(
        "Wild Die",
        Choice(WILD_DIE_RULES, aliases={"false": "off", "no": "off"}),
        "explode",
        "Explode: a 6 rolls again and a 1 just counts. Drop: a first 1 also removes itself and"
        " the highest other die.",
    )
    pips_carry = Field(
        "Pips carry",
        Boolean(),
        False,
        "With yes, every three pips of skill plus mode become a die.",
    )
    range_scale = Field("Range scale", Real(0.001, 1000), 1, "A factor on every range.")
    very_easy = _declare_level("Very easy", 5, "1 to 5")
    easy = _declare_level("Easy", 10, "6 to 10")
    moderate = _declare_level("Moderate", 15, "11 to 15")
    difficult = _declare_level("Difficult", 20, "16 to 20")
    very_difficult = _declare_level("Very difficult", 30, "21 to 30")
    heroic = _declare_level("Heroic", 35, "31 or more")


rules = Settings(Scope.RULES)
LEVELS = {
    "very-easy": rules.very_easy,
    "easy": rules.easy,
    "moderate": rules.moderate,
    "difficult": rules.difficult,
    "very-difficult": rules.very_difficult,
    "heroic": rules.heroic,
}


class Conditions(Schema):
    noun = "condition"

    task = Field("Task", Choice(("sense", "listen", "decode")), "sense")
    mode = Field("Sensor mode", Choice(MODES), "scan")
    distance = Field("Distance, space units", Real(0, 10**9), 0, "To the target.")
    target_sensors = Field(
        "Target's sensors",
        Choice(TARGET_SENSOR_MODIFIERS),
        "active",
        "Any mode but passive is active.",
    )
    cover = Field("Target's cover", Choice(COVER_MODIFIERS), "none")
    mask = Field("Target's mask", MASK, description="The target ship's, unless stated.")
    decoy = Field("Target has a decoy out", Boolean(), False)
    jamming = Field("Target is jamming", Boolean(), False)
    size = Field(
        "Target's size",
        Choice(
            SIZE_BONUSES,
            aliases={
                "moon": "planet",
                "death-star": "planet",
                "nebula": "star",
                "black-hole": "star",
            },
        ),
        description="From the target ship's scale unless stated, else starfighter.",
    )
    difficulty = Field(
        "Added difficulty (+ is harder)", Number(-100, 100), 0, "For sensing and listening."
    )
    harder_to_find = declare_condition("Added to the difficulties of a sensors roll.")
    extra_actions = Field(
        "Extra actions", Number(0, MAX_DICE), 0, "Each costs a sensors die. A second mode is one."
    )
    running_silent = Field("We are running silent", Boolean(), False, "Our sensors are then off.")
    level = Field("Frequency, to listen", Choice(LEVELS), "moderate", "How hard it is to find.")
    coder = Field(
        "Coder, to decode",
        DieCode(1),
        description="The sender's skill plus any device. The target ship's comms, unless stated.",
    )
    arc = Field("Our Search arc", ARC_CHOICE, description="The target's arc, unless stated.")
    target_bearing = Field(
        "Target's bearing, degrees",
        Real(0, 360),
        description="Clockwise from our bow. A scene works it out. With none, every arc holds the"
        " target.",
    )


class ShipState(Schema):
    noun = "key"

    mode = Field("Mode", Choice(MODES), description="Scan unless stated. All but passive emit.")
    arc = Field(
        "Search arc", ARC_CHOICE, description="The arc that holds the target, unless stated."
    )
    state = Field(
        "State", Choice(("silent",), "silent, or left out"), description="It makes no roll."
    )
    cover = Field("Cover", Choice(COVER_MODIFIERS), description="What it hides behind or among.")
    jamming = Field("Jamming", Boolean())
    decoy = Field("Decoy", Boolean())
    mask = Field("Mask", MASK, description="If not the scene's mask, or the ship's own.")
    harder_to_find = declare_state(Conditions.harder_to_find)


ship, target, when = D6ShipSchema(Scope.SHIP), D6ShipSchema(Scope.TARGET), Conditions(Scope.WHEN)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
scene_when = Conditions(Scope.SCENE_WHEN)
