"""The conditions and settings of mgt2."""

from generator.games.traveller import THRUST
from generator.rulesets.api import (
    Boolean,
    Choice,
    Field,
    Kilometres,
    MongooseShipSchema,
    Number,
    Schema,
    Scope,
)
from generator.rulesets.common.harder_to_find import declare_condition, declare_state
from generator.rulesets.common.two_dice import EDGES
from generator.rulesets.mgt2.bands import BAND_BOUNDS

MAX_SENSOR_DAMAGE = 6
_SENSOR_DAMAGE = Number(0, MAX_SENSOR_DAMAGE)
_SEVERITY = Number(0, 99)
STATES = {
    "dark": "nothing runs",
    "drifting": "power plant only",
    "thrusting": "full Thrust",
    "broadcasting": "transponder on, full Thrust",
}


class Conditions(Schema):
    noun = "condition"

    task = Field(
        "Check",
        Choice(
            ("detect", "reacquire", "scan", "analyse", "lock", "break-lock", "jam", "salvo"),
            aliases={"analyze": "analyse"},
        ),
        "detect",
        "Scan is a detailed scan; analyse studies an earlier one. The last four are combat"
        " actions.",
    )
    distance = Field(
        "Distance, km",
        Kilometres(named_values=BAND_BOUNDS),
        0,
        "To the target. A band means its upper bound.",
    )
    active = Field("Our sensors are active", Boolean(), False)
    target_active = Field("Target's sensors are active", Boolean(), False)
    thrust = Field("Target's Thrust in use", THRUST, 0)
    power_plant = Field("Target's power plant runs", Boolean(), True)
    transponder = Field("Target's transponder or radio", Boolean(), False)
    array_deployed = Field("Target's extended array is out", Boolean(), False)
    fired = Field("Target fired", Boolean(), False, "Counts when reacquiring.")
    severity = Field(
        "Target's critical Severity", _SEVERITY, 0, "Summed over its hits; for reacquiring."
    )
    sensor_damage = Field(
        "Our sensor damage", _SENSOR_DAMAGE, 0, "The Severity of our sensors' critical hit."
    )
    target_sensor_damage = Field(
        "Target's sensor damage", _SENSOR_DAMAGE, 0, "It counts in opposed checks."
    )
    edge = Field("Boon or Bane", Choice(EDGES), "none", "The best or worst two of three dice.")
    pace = Field("Pace", Choice(("normal", "faster", "slower")), "normal", "Trades time for a DM.")
    dm = Field("Referee's DM (+ is easier)", Number(-50, 50), 0, "For anything else.")
    harder_to_find = declare_condition("Taken from the DM to detect or reacquire.")


class Settings(Schema):
    noun = "setting"

    detection_range = Field(
        "Detection range", Kilometres(), 1_000_000, "How far a ship can be detected, in km."
    )
    transponder_dm = Field(
        "Transponder DM", Number(-50, 50), 6, "For a target's transponder or radio. + is easier."
    )
    stealth_tl = Field(
        "Stealth gains by TL",
        Boolean(),
        False,
        "With yes, a further −1 for each TL that a stealth target is above us, as in High Guard.",
    )
    countermeasures_dm = Field(
        "Countermeasures suite DM", Number(-50, 50), 4, "It replaces the sensor grade's DM."
    )
    military_countermeasures_dm = Field(
        "Military countermeasures DM", Number(-50, 50), 6, "It adds to the sensor grade's DM."
    )


class ShipState(Schema):
    noun = "key"

    state = Field("State", Choice(STATES), description="Drifting unless stated.")
    active = Field("Active sensors", Boolean(), description="Passive unless stated.")
    thrust = Field("Thrust in use", THRUST, description="If not what its state gives.")
    transponder = Field("Transponder", Boolean(), description="If not what its state gives.")
    fired = Field("Fired", Boolean(), description="Counts when it is being reacquired.")
    array_deployed = Field(
        "Extended array out", Boolean(), description="It is then easier to find."
    )
    severity = Field(
        "Critical Severity",
        _SEVERITY,
        description="Summed over its hits. Counts when it is being reacquired.",
    )
    sensor_damage = Field(
        "Sensor damage", _SENSOR_DAMAGE, description="The Severity of its sensors' critical hit."
    )
    harder_to_find = declare_state(Conditions.harder_to_find)


ship, target = MongooseShipSchema(Scope.SHIP), MongooseShipSchema(Scope.TARGET)
when, rules = Conditions(Scope.WHEN), Settings(Scope.RULES)
observer_state, target_state = ShipState(Scope.OBSERVER_STATE), ShipState(Scope.TARGET_STATE)
scene_when = Conditions(Scope.SCENE_WHEN)
