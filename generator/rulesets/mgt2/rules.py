"""The rules of mgt2: 2D + DM, for the check's number or more, or against the target's own check."""

from collections.abc import Callable
from typing import Any

from generator.games.mongoose import GRADES, SIGNAL_PROCESSING, SKILLS, STEALTH
from generator.rulesets.api import (
    Expr,
    LookupTable,
    ModifierRow,
    Modifiers,
    MongooseShipSchema,
    OpposedRoll,
    Outcome,
    Step,
    Task,
    Value,
    apply_if,
    format_text,
    round_down,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
    two_dice,
)
from generator.rulesets.mgt2.bands import BAND_BOUNDS, BAND_TABLE, DETAIL_TABLE
from generator.rulesets.mgt2.inputs import MAX_SENSOR_DAMAGE, rules, ship, target, when

TARGET_NUMBERS = {"detect": 8, "reacquire": 8, "scan": 6, "analyse": 8, "lock": 8, "salvo": 10}
OPPOSED_TASKS = ("break-lock", "jam")
COMBAT_TASKS = ("lock", *OPPOSED_TASKS, "salvo")
PACE_DMS = {"faster": -2, "slower": 2, "normal": 0}
DURATIONS = ("1D × 10 seconds", "1D minutes", "1D × 10 minutes", "1D hours")
ROUND_MINUTES = 6
ACTIVE_DM = TARGET_ACTIVE_DM = ARRAY_DM = FIRED_DM = LOCK_ATTACK_DM = 2
POWER_PLANT_DM = 1
SENSOR_DAMAGE_DM = -2
# The farthest band in which sensors work, by the Severity of their damage.
DAMAGED_SENSOR_BANDS = {2: "medium", 3: "short", 4: "close", 5: "adjacent"}

is_contact_check = Step("Looking for a ship", when.task.is_in("detect", "reacquire"))
is_reacquiring = when.task.is_in("reacquire")
is_combat_action = Step("It is a combat action", when.task.is_in(*COMBAT_TASKS))
is_opposed = Step("It is an opposed check", when.task.is_in(*OPPOSED_TASKS))
_is_jamming = when.task.is_in("jam")
_is_locking = when.task.is_in("lock")


def compute_characteristic_dm(score: Expr[int]) -> Expr[int]:
    return select_if(score.is_in(0), -3, take_minimum(round_down(score / 3) - 2, 3))


def _get_dm(table: LookupTable[ModifierRow], key: Expr[str]) -> Expr[int]:
    return table.look_up(key, lambda row: row.dm)


def _get_comms(crew: MongooseShipSchema) -> Expr[str]:
    return crew.comms.fill_null(select_if(crew.skill.is_in("unskilled"), "unskilled", "0"))


def _get_countermeasures_dm(suite: Expr[str]) -> Expr[int]:
    dms = {"suite": rules.countermeasures_dm, "military": rules.military_countermeasures_dm}
    return select_by_key(suite, dms, 0)


def _list_crew_dms(
    read: Callable[[Callable[[MongooseShipSchema], Expr[Any]]], Expr[Any]],
    score: Expr[int],
    damage: Expr[int],
) -> dict[str, Expr[int]]:
    """Return the DMs that either side of a check adds. `read` selects that side's ship."""
    suite = read(lambda crew: crew.countermeasures)
    uses_countermeasures = is_combat_action & ~_is_locking
    # A plain suite replaces the sensor grade's DM, and a military suite adds to that DM.
    uses_grade = ~(uses_countermeasures & suite.is_in("suite"))
    return {
        "Electronics (sensors)": apply_if(
            ~_is_jamming, _get_dm(SKILLS, read(lambda crew: crew.skill))
        ),
        "Electronics (comms)": apply_if(_is_jamming, _get_dm(SKILLS, read(_get_comms))),
        "Characteristic": compute_characteristic_dm(score),
        "Sensor grade": apply_if(uses_grade, _get_dm(GRADES, read(lambda crew: crew.sensors))),
        "Signal processing": apply_if(
            ~_is_jamming, _get_dm(SIGNAL_PROCESSING, read(lambda crew: crew.signal_processing))
        ),
        "Further equipment": apply_if(~_is_jamming, read(lambda crew: crew.sensor_dm)),
        "Countermeasures": apply_if(uses_countermeasures, _get_countermeasures_dm(suite)),
        "Sensor damage": apply_if(damage > 0, SENSOR_DAMAGE_DM),
    }


def _read_opponent[T: Value](get_value: Callable[[MongooseShipSchema], Expr[T]]) -> Expr[T]:
    """Return `get_value` of the target ship, or of our ship if the query has no target."""
    return select_if(target.sensors.is_not_null(), get_value(target), get_value(ship))


band = Step(
    "Band",
    select_first_match(
        *((when.distance <= km, name) for name, km in BAND_BOUNDS.items()), default="far"
    ),
)
band_label = Step("Range band", BAND_TABLE.look_up(band, lambda row: row.label))

characteristic = Step(
    "Characteristic used",
    select_first_match(
        (is_contact_check, ship.edu),
        (when.task.is_in("scan"), take_maximum(ship.edu, ship.int_)),
        default=ship.int_,
    ),
)
own_dm = Modifiers(
    "The crew's own DM",
    {
        **_list_crew_dms(lambda get_value: get_value(ship), characteristic, when.sensor_damage),
        "Our active sensors": apply_if(
            when.active & (is_contact_check | when.task.is_in("scan")), ACTIVE_DM
        ),
        "Pace": apply_if(~is_combat_action, select_by_key(when.pace, PACE_DMS)),
    },
)
stealth_dm = Step("Target's stealth hull", _get_dm(STEALTH, target.stealth.fill_null("none")))
has_stealth = stealth_dm < 0
tl_gap = Step("Our TL less the target's", ship.tl - target.tl.fill_null(ship.tl))
_stealth_counts = is_contact_check | _is_locking
signature = Modifiers(
    "The target's DM",
    {
        "Target's lower TL": apply_if(is_contact_check, take_maximum(tl_gap, 0)),
        "Target's active sensors": apply_if(
            is_contact_check & when.target_active, TARGET_ACTIVE_DM
        ),
        "Target's Thrust": apply_if(is_contact_check, when.thrust),
        "Target's power plant": apply_if(
            is_contact_check & when.power_plant & ~has_stealth, POWER_PLANT_DM
        ),
        "Transponder or radio": apply_if(is_contact_check & when.transponder, rules.transponder_dm),
        "Extended array": apply_if(is_contact_check & when.array_deployed, ARRAY_DM),
        "Stealth": apply_if(_stealth_counts, stealth_dm),
        "Stealth at a higher TL": apply_if(
            _stealth_counts & rules.stealth_tl & has_stealth, take_minimum(tl_gap, 0)
        ),
        "Target fired": apply_if(is_reacquiring & when.fired, FIRED_DM),
        "Critical hits": apply_if(is_reacquiring, when.severity),
        "Harder to find": apply_if(is_contact_check, -when.harder_to_find),
    },
)
# This DM depends on the opponent, so it is not part of the DM that the crew knows.
doubling_dm = Step(
    "Countermeasures doubled",
    apply_if(
        is_opposed & _read_opponent(lambda crew: crew.signal_processing).is_in("improved"),
        _get_countermeasures_dm(ship.countermeasures),
    ),
    "dm",
)
referee_dm = Step("Referee's DM", when.dm, "dm")
_opponent_dms = _list_crew_dms(
    _read_opponent, _read_opponent(lambda crew: crew.int_), when.target_sensor_damage
)
opponent_dm = Modifiers(
    "The target's own DM", {f"Target: {name}": dm for name, dm in _opponent_dms.items()}
)

is_past_damaged_range = select_first_match(
    *(
        (when.sensor_damage.is_in(severity), when.distance > BAND_BOUNDS[name])
        for severity, name in DAMAGED_SENSOR_BANDS.items()
    ),
    default=when.sensor_damage >= MAX_SENSOR_DAMAGE,
)
is_blinded = Step(
    "Damaged sensors do not reach", is_past_damaged_range & ~when.task.is_in("analyse")
)
is_never_lost = Step("Contact cannot have been lost", is_reacquiring & ~has_stealth)
is_out_of_range = Step("Out of range", _stealth_counts & (when.distance > rules.detection_range))
has_throw = Step("There is a check", ~is_blinded & ~is_never_lost & ~is_out_of_range)
no_throw_reason = select_first_match(
    (is_blinded, "The damaged sensors do not work at this range."),
    (is_never_lost, "A ship without stealth cannot break contact."),
    (is_out_of_range, "The target is past the detection range: the referee's call."),
    default=None,
)
sensor_detail = Step(
    "The sensors show",
    select_if(
        is_past_damaged_range,
        "Nothing",
        select_by_key(
            ship.sensors,
            {
                "advanced": DETAIL_TABLE.look_up(band, lambda row: row.advanced),
                "improved": DETAIL_TABLE.look_up(band, lambda row: row.improved),
            },
            DETAIL_TABLE.look_up(band, lambda row: row.basic),
        ),
    ),
)

# In an opposed check this is the lowest total that wins, before the target's dice are added.
target_number = Step(
    "The check's number", select_by_key(when.task, TARGET_NUMBERS, opponent_dm + 1)
)
_net_dm = Step("Sum of the DMs", own_dm + signature + doubling_dm + referee_dm, "dm")
bare_need = Step("The check's number, less the DMs", target_number - _net_dm)
dm = Step("Net DM", select_if(has_throw, _net_dm, None), "dm")
need = Step("Lowest roll that succeeds", select_if(has_throw & ~is_opposed, bare_need, None))
required_total = bare_need + own_dm
called_total = Step("Total that the crew must call", select_if(has_throw, required_total, None))

_opposed_roll = OpposedRoll(
    "Opposed check", two_dice.build_distribution(when.edge), two_dice.build_distribution("none")
)
_win_chance = Step(
    "Chance to win an opposed check", _opposed_roll.compute_at_least(bare_need), "chance"
)
chance = Step(
    "Chance",
    select_first_match(
        (is_never_lost & ~is_blinded, 1),
        (~has_throw, 0),
        (is_opposed, _win_chance),
        default=two_dice.compute_chance(bare_need, when.edge),
    ),
    "chance",
)
_tie_margin = bare_need - 1
_tie_chance = _opposed_roll.clamp_interval(
    _tie_margin, _tie_margin, _opposed_roll.compute_at_least(_tie_margin) - _win_chance
)
tie_chance = Step("Chance of a tie", apply_if(has_throw, _tie_chance), "chance")
mean_missiles_removed = Step(
    "Mean missiles removed", apply_if(has_throw, two_dice.compute_mean_effect(bare_need, when.edge))
)

_duration_index = select_if(is_contact_check, 1, 2) + select_by_key(
    when.pace, {"faster": -1, "slower": 1, "normal": 0}
)
duration = Step(
    "Time",
    select_first_match(
        (is_combat_action, "One action"),
        *((_duration_index.is_in(index), text) for index, text in enumerate(DURATIONS[:-1])),
        default=DURATIONS[-1],
    ),
)
dice_text = select_by_key(
    when.edge, {"boon": "Best 2 of 3D", "bane": "Worst 2 of 3D", "none": "2D"}
)
_opposed_throw = format_text(t"{dice_text}{_net_dm:+d} to beat 2D{opponent_dm:+d}")

SUCCESS = Outcome(
    "Success",
    chance,
    Step(
        "Throw",
        select_first_match(
            (~has_throw, None),
            (is_opposed, _opposed_throw),
            default=two_dice.format_throw(bare_need, dice_text),
        ),
    ),
    select_if(is_opposed, None, two_dice.format_short_throw(bare_need)),
)
TIE = Outcome("Tie: no change", tie_chance)
_answers = {"dm": dm, "need": need, "chance": chance, "band": band}
_range_steps: tuple[Step, ...] = (band_label, sensor_detail, duration)
_unopposed_steps: tuple[Step, ...] = (*_range_steps, target_number, *own_dm.terms, own_dm)
CHECK_TASK = Task(
    _answers,
    (SUCCESS,),
    (*_unopposed_steps, *signature.terms, referee_dm, dm, called_total),
    no_throw_reason,
)
OPPOSED_TASK = Task(
    {**_answers, "target_dm": select_if(has_throw, opponent_dm, None), "tie": tie_chance},
    (SUCCESS, TIE),
    (
        *_range_steps,
        *own_dm.terms,
        own_dm,
        doubling_dm,
        referee_dm,
        dm,
        *opponent_dm.terms,
        opponent_dm,
    ),
    no_throw_reason,
)
SALVO_TASK = Task(
    {**_answers, "expected_removed": mean_missiles_removed},
    (SUCCESS,),
    (*_unopposed_steps, referee_dm, dm, called_total, mean_missiles_removed),
    no_throw_reason,
)
TASKS = {
    **dict.fromkeys(("detect", "reacquire", "scan", "analyse", "lock"), CHECK_TASK),
    **dict.fromkeys(OPPOSED_TASKS, OPPOSED_TASK),
    "salvo": SALVO_TASK,
}
