"""A d6 round in the tracker: one pool for all targets, with each mask rolled apart."""

from generator.games.d6 import MODES, get_pips
from generator.rulesets.api import (
    DIRECTION_BEARINGS,
    Action,
    Boolean,
    Check,
    Expr,
    Field,
    Input,
    Number,
    Roll,
    Schema,
    Scope,
    SearchArc,
    TrackerSpec,
    Variant,
    apply_if,
    build_flag_status,
    declare_roll_total,
    faces,
    format_text,
    group_roll,
    select_by_key,
    select_first_match,
    select_if,
    share_flags,
    take_maximum,
)
from generator.rulesets.d6.comms import (
    DECODE_RESULTS,
    DECODE_TASK,
    FIND_FREQUENCY,
    coder,
    coder_dice,
    comms_dice,
    comms_pips,
    comms_skill,
    listen_number,
)
from generator.rulesets.d6.inputs import observer_state, rules, scene_when, when
from generator.rulesets.d6.rules import (
    DETECT,
    IDENTIFY,
    MODE_RANGES,
    READ_TRANSPONDER,
    REQUIRED_TOTALS,
    dice,
    focus_radius,
    focus_range,
    has_mode,
    has_throw,
    mask_dice,
    pips,
    pool_code,
    reach,
    scale_range,
)

# From fan references to the game.
ROUND_SECONDS = 5
_FIRST_ARC = "front"


class Contact(Schema):
    detected = Field("Detected", Boolean(), False)
    identified = Field("Identified", Boolean(), False)
    transponder_read = Field("Transponder read", Boolean(), False)
    decoding_margin = Field("Margin of the last decoding", Number(-10_000, 10_000))


class Totals(Schema):
    total = declare_roll_total("Total")
    mask = declare_roll_total("Mask")
    coder = declare_roll_total("Coder")


contact, totals = Contact(Scope.CONTACT), Totals(Scope.ROLLS)


def _build_pool_roll(
    result: Input[int], code: Expr[str], dice_count: Expr[int], pip_count: Expr[int]
) -> Roll:
    """Return a roll whose first die is the Wild Die. A dropped one takes the highest other die."""
    is_dropped = rules.wild_die.is_in("drop") & faces.first.is_in(1)
    dropped = apply_if(is_dropped, faces.first + apply_if(dice_count > 1, faces.highest))
    return Roll(
        result,
        code,
        dice_count,
        faces.sum - dropped + pip_count,
        explodes=~rules.wild_die.is_in("off"),
    )


_detects, _identifies, _reads = (
    has_throw & (totals.total >= total + totals.mask) for total in REQUIRED_TOTALS
)
_COMMS_ROLL = _build_pool_roll(totals.total, comms_skill, comms_dice, comms_pips)
_finds_frequency = totals.total >= listen_number
_margin = totals.total - totals.coder
# A group keeps the best of its ships' results.
_best_margin = select_if(
    group_roll.is_repeat, take_maximum(_margin, contact.decoding_margin.fill_null(_margin)), _margin
)
_silent_reason = select_if(when.running_silent, "A ship running silent makes no roll.", None)
_decoded = select_first_match(
    *(
        (_margin >= result.min_margin, result.label.lower())
        for result in reversed(DECODE_RESULTS.values())
    ),
    default="",
)
_is_sensing = has_mode & ~when.running_silent
_greatest_reach = take_maximum(
    *(scale_range(units) for units in {**MODE_RANGES, "focus": focus_range}.values())
)

TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        build_flag_status(contact.detected),
        build_flag_status(contact.identified, contact.detected),
        build_flag_status(contact.transponder_read, contact.detected, contact.identified)._replace(
            short_text="Code read"
        ),
    ),
    is_known=contact.detected,
    is_live=~when.running_silent,
    has_false_contact=when.decoy & ~contact.identified,
    is_identified=contact.identified,
    main_action=Action(
        "Sense",
        conditions={when.task: "sense"},
        rolls=(
            _build_pool_roll(totals.total, pool_code, dice, pips),
            Roll(totals.mask, format_text(t"{mask_dice:d}D"), mask_dice, is_opposition=True),
        ),
        checks=(
            Check(DETECT, _detects, ~contact.detected),
            Check(IDENTIFY, _identifies, ~contact.identified),
            Check(READ_TRANSPONDER, _reads, ~contact.transponder_read),
        ),
        closed_reason=select_if(
            contact.detected & contact.identified & contact.transponder_read,
            "It has nothing more to show.",
            None,
        ),
        effects={
            contact.detected: contact.detected | _detects | _identifies,
            contact.identified: contact.identified | _identifies,
            contact.transponder_read: contact.transponder_read | _reads,
        },
        report=select_first_match(
            (_reads & ~contact.transponder_read, "identified, transponder read"),
            (_identifies & ~contact.identified, "identified"),
            ((_detects | _identifies) & ~contact.detected, "detected"),
            default=None,
        ),
    ),
    pair_actions=(
        Action(
            "Listen",
            conditions={when.task: "listen"},
            rolls=[_COMMS_ROLL],
            checks=[Check(FIND_FREQUENCY, _finds_frequency)],
            closed_reason=_silent_reason,
            effects={},
            report=select_if(_finds_frequency, "has its frequency found", None),
        ),
        Action(
            "Decode",
            conditions={when.task: "decode"},
            rolls=(
                _COMMS_ROLL,
                _build_pool_roll(totals.coder, coder, coder_dice, get_pips(coder))._replace(
                    is_opposition=True
                ),
            ),
            checks=[
                Check(DECODE_TASK.main_outcome, _margin >= DECODE_RESULTS["garbled"].min_margin)
            ],
            closed_reason=_silent_reason,
            effects={contact.decoding_margin: _best_margin},
            report=format_text(t"yields {_decoded}"),
        ),
    ),
    aim_radius=select_if(when.mode.is_in("focus") & _is_sensing, focus_radius, None),
    arc=SearchArc(
        observer_state.arc,
        select_if(
            when.mode.is_in("search") & _is_sensing,
            select_by_key(when.arc.fill_null(_FIRST_ARC), DIRECTION_BEARINGS),
            None,
        ),
        reach,
    ),
    # A silent ship cannot tell that its target has gone.
    contact_ends=~when.running_silent & (when.distance > _greatest_reach),
    end_effects={contact.detected: False},
    share_effects=share_flags(contact.detected, contact.identified, contact.transponder_read),
    round_seconds=ROUND_SECONDS,
    initial_state={observer_state.arc: _FIRST_ARC},
    quick_states={
        observer_state.mode: when.mode,
        observer_state.arc: when.arc,
        observer_state.cover: scene_when.cover,
        observer_state.state: None,
        observer_state.jamming: scene_when.jamming,
        observer_state.decoy: scene_when.decoy,
    },
    joined_fields=MODES,
    zones=[Variant(mode.title(), reach, {when.mode: mode}, has_mode) for mode in MODES],
)
