"""What the players are shown of a cold-dark contact."""

from math import ceil

from generator.rulesets.api import (
    ContactLevel,
    Expr,
    ReadoutLine,
    ReadoutSpec,
    Step,
    format_quantity,
    format_text,
    round_down,
    round_to_digits,
    select_first_match,
    take_maximum,
    target_counts,
)
from generator.rulesets.cold_dark.inputs import CONDITIONS
from generator.rulesets.cold_dark.rules import (
    compute_information,
    is_automatic,
    read_dice,
    successes_for_all,
)
from generator.rulesets.cold_dark.tracker import contact

_MAX_SUCCESS_COUNT = ceil(100 / min(row.information_rate for row in CONDITIONS.rows.values()))
# A contact holds a whole per cent, so 33 and 67 stand for thirds.
_share = select_first_match(
    (contact.information.is_in(33), 1 / 3),
    (contact.information.is_in(67), 2 / 3),
    default=contact.information / 100,
)


def _take_share(count: Expr[int]) -> Expr[int]:
    return round_down(round_to_digits(count * _share, 6))


_found_count = Step("Number found", take_maximum(_take_share(target_counts.ship_count), 1))

READOUT = ReadoutSpec(
    shows_type=contact.information >= 100,
    lines=[
        ReadoutLine(
            "Number",
            format_text(t"at least {format_quantity(_found_count)}"),
            detail=_found_count,
            is_remembered=True,
        )
    ],
    min_clue_count=_take_share(target_counts.clue_count),
    clue_rule="A read earns the same share of the clues as of the information, rounded down.",
    levels=(
        ContactLevel("Followed, or any read", {contact.following: True}),
        *(
            ContactLevel(
                f"Read with {count}+ successes",
                {contact.information: compute_information(count)},
                ~is_automatic & (read_dice >= count) & (successes_for_all >= count),
            )
            for count in range(1, _MAX_SUCCESS_COUNT + 1)
        ),
        ContactLevel("Read with no roll", {contact.information: 100}, is_automatic),
    ),
    reading="A read or a follow makes a contact. Of the things that are there, the operator finds"
    " the share that was read, rounded down, and at least one. All of the information shows their"
    " type.",
)
