"""The conditions and settings of d6, and our readings of its source."""

from generator.games.d6 import MASK, MODES, DieCode
from generator.rulesets.api import (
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


class ShipState(Schema):
    noun = "key"

    mode = Field("Mode", Choice(MODES), description="Scan unless stated. All but passive emit.")
    state = Field(
        "State", Choice(("silent",), "silent, or left out"), description="It makes no roll."
    )
    cover = Field("Cover", Choice(COVER_MODIFIERS), description="What it hides behind or among.")
    jamming = Field("Jamming", Boolean())
    decoy = Field("Decoy", Boolean())


ship, target, when = D6ShipSchema(Scope.SHIP), D6ShipSchema(Scope.TARGET), Conditions(Scope.WHEN)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
scene_when = Conditions(Scope.SCENE_WHEN)

READINGS = (
    "The source gives each difficulty as a range. Each is a setting, whose default is the top of"
    " that range, or 35 for heroic.",
    "A sensors roll must be higher than the difficulty, as the source says. Sheets print the"
    " number to reach, which already allows for that and for the setting ties_succeed.",
    "Pips add as a flat number, unless the setting pips_carry is on.",
    "A mask is rolled with no Wild Die, and adds to both difficulties.",
    "The transponder code is read at 10 above the difficulty to identify. The source does not say"
    " which difficulty it means, and ties do not move this number.",
    "A ship with no Search mode can focus anywhere in the longer of its Passive and Scan ranges."
    " With none of the three, Focus reaches its own range.",
    "Search odds assume that the operator chose the right arc.",
    "A tie always finds a frequency: the source's rule of rolling higher is about sensors.",
    "The Wild Die, and the loss of a die for each extra action, come from fan references to the"
    " game, not from the source.",
)
