"""A cold-dark encounter in the tracker, where each roll replaces the result of the last."""

from generator.rulesets.api import (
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
    Status,
    Step,
    TrackerSpec,
    apply_if,
    build_flag_status,
    declare_roll_total,
    faces,
    format_text,
    group_roll,
    round_down,
    round_to_digits,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.rulesets.cold_dark.inputs import observer_state, rules, scene_when, when
from generator.rulesets.cold_dark.pools import DIE_SIDES, format_pool
from generator.rulesets.cold_dark.rules import (
    ANY_INFORMATION,
    FOLLOW,
    FULL_INFORMATION,
    JAM_TASK,
    SECONDS_PER_SUCCESS,
    compute_information,
    is_automatic,
    is_hidden,
    navigator_dice,
    our_dice,
    read_dice,
    their_dice,
    unfloored_dice,
)

_SECONDS = Number(0, 10**6)


class Contact(Schema):
    information = Field("Information, %", Number(0, 100), 0)
    jamming_seconds = Field("Seconds of jamming", _SECONDS, 0)
    sending_seconds = Field("Seconds in which it sends", _SECONDS, 0)
    following = Field("Following", Boolean(), False)


class Totals(Schema):
    successes = declare_roll_total("Successes")
    opposing_successes = declare_roll_total("Opposing successes")


contact, totals = Contact(Scope.CONTACT), Totals(Scope.ROLLS)


def _build_roll(result: Input[int], dice: Expr[int], *, is_opposition: bool = False) -> Roll:
    return Roll(
        result,
        format_pool(dice),
        dice,
        faces.success_count,
        DIE_SIDES,
        success_face=rules.success_on,
        is_opposition=is_opposition,
    )


def _build_amount_status(amount: Input[int], text: Expr[str], short_text: Expr[str]) -> Status:
    return Status(amount, select_if(amount > 0, text, None), short_text=short_text)


def _keep_best(amount: Input[int], result: Expr[int]) -> Expr[int]:
    """Return `result`, or `amount` if another ship of the group has rolled a better one."""
    return take_maximum(result, apply_if(group_roll.is_repeat, amount))


_exact_information = select_if(is_automatic, 100, compute_information(totals.successes))
_information = Step("Information, %", round_down(round_to_digits(_exact_information, 0)))
_margin = totals.successes - totals.opposing_successes
_jamming_seconds, _sending_seconds = (
    SECONDS_PER_SUCCESS * take_maximum(margin, 0) for margin in (_margin, -_margin)
)
_tracking_dice = take_maximum(
    unfloored_dice + select_if(is_hidden, -1, 1) * totals.opposing_successes, 0
)
_follows = totals.successes > 0

TRACKER = TrackerSpec(
    contact_schema=Contact,
    statuses=(
        Status(
            contact.information,
            select_if(contact.information > 0, format_text(t"{contact.information:d}% read"), None),
            "detected",
            # The share would reveal the conditions, which the players are not told.
            player_text=select_if(contact.information > 0, "Signal read", None),
        ),
        _build_amount_status(
            contact.jamming_seconds,
            format_text(t"Jammed for {contact.jamming_seconds:d} s"),
            format_text(t"Jam {contact.jamming_seconds:d} s"),
        )._replace(kind="jamming", warning="Communications jammed on"),
        _build_amount_status(
            contact.sending_seconds,
            format_text(t"It sends for {contact.sending_seconds:d} s"),
            format_text(t"Sends {contact.sending_seconds:d} s"),
        ),
        build_flag_status(contact.following, kind="other"),
    ),
    is_known=(contact.information > 0) | contact.following,
    main_action=Action(
        "Read",
        conditions={when.task: "read"},
        rolls=[_build_roll(totals.successes, apply_if(~is_automatic, read_dice))],
        checks=(
            Check(ANY_INFORMATION, _information > 0),
            Check(FULL_INFORMATION, _information >= 100),
        ),
        effects={contact.information: _keep_best(contact.information, _information)},
        report=format_text(t"{_information:d}% read"),
    ),
    pair_actions=(
        Action(
            "Jam",
            conditions={when.task: "jam"},
            rolls=(
                _build_roll(totals.successes, our_dice),
                _build_roll(totals.opposing_successes, their_dice, is_opposition=True),
            ),
            checks=list(
                map(
                    Check,
                    JAM_TASK.outcomes,
                    (_margin > 0, _margin.is_in(0), _margin < 0),
                    strict=True,
                )
            ),
            effects={
                contact.jamming_seconds: _keep_best(contact.jamming_seconds, _jamming_seconds),
                contact.sending_seconds: select_if(
                    group_roll.is_repeat,
                    take_minimum(_sending_seconds, contact.sending_seconds),
                    _sending_seconds,
                ),
            },
            report=select_first_match(
                (_margin > 0, format_text(t"jammed for {_jamming_seconds:d} s")),
                (_margin < 0, format_text(t"sends for {_sending_seconds:d} s")),
                default="ties",
            ),
        ),
        Action(
            "Follow",
            conditions={when.task: "track"},
            rolls=(
                _build_roll(totals.successes, _tracking_dice),
                _build_roll(totals.opposing_successes, navigator_dice, is_opposition=True),
            ),
            checks=[Check(FOLLOW, _follows)],
            effects={contact.following: _follows | group_roll.is_repeat & contact.following},
            report=select_if(_follows, "followed", "not followed"),
        ),
    ),
    quick_states={observer_state.tail: scene_when.tail},
)
