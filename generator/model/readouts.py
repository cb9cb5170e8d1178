"""What a ruleset declares about what the players are shown of a contact.

These expressions are evaluated in one direction of a scene, from our ship to theirs. They can also
read the scopes CONTACT (see `model.tracking`) and READOUT.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.formula.expression import Expr, Operand, to_expression
from generator.formula.field_types import Number
from generator.formula.fields import Field, Overrides, Scope
from generator.formula.functions import format_text, select_if
from generator.formula.quantities import format_quantity, round_to_one_figure
from generator.formula.schema import Schema


class _TargetCounts(Schema):
    ship_count = Field("Ships in the target's group", Number(1, 10**6), 1)
    clue_count = Field("Clues that the target has", Number(0, 10**6), 0)


target_counts = _TargetCounts(Scope.READOUT)


class ReadoutLine(NamedTuple):
    """One fact about a contact."""

    label: str
    # None while the observer's sensors do not show it.
    text: Expr[str | None]
    # Among several observers, the text of the one with the highest `detail` is shown.
    detail: Operand[int] = 0
    # Whether the text stays known, until one of at least the same `detail` replaces it.
    is_remembered: bool = False


class ContactLevel(NamedTuple):
    """A result of finding a ship, such as a lock. The encounter page has a readout for each."""

    label: str
    # Values in CONTACT.
    contact: Overrides
    applies: Operand[bool] = True


@dataclass(frozen=True, eq=False, kw_only=True)
class ReadoutSpec:
    """These apply only while the observer holds the contact."""

    # Whether the sensors earn the target's `appears_as`, and its `transponder_name`.
    shows_type: Operand[bool] = False
    shows_transponder: Operand[bool] = False
    lines: Sequence[ReadoutLine] = ()
    # Each earns the next clue, the first time that it holds for any of our ships.
    clue_milestones: Sequence[Expr[bool]] = ()
    # The number of clues, from the first, that the present contact earns by itself.
    min_clue_count: Operand[int] = 0
    # A sentence that tells the referee how clues are earned.
    clue_rule: str = ""
    # From the least to the most.
    levels: Sequence[ContactLevel] = ()
    # What the sensors show, in prose.
    reading: str = ""

    def describe_rules(self) -> str:
        """Return the entry for the ruleset's readings."""
        return f"{self.reading} {self.clue_rule}"


def build_size_line(
    is_shown: Expr[bool], tons: Operand[float | None] = None, is_exact: Operand[bool] = False
) -> ReadoutLine:
    """Return the line `4 ships, about 10 tons each`.

    Unless `is_exact`, `tons` is rounded to one significant figure. It is left out if null or 0.
    """
    count, exact_tons = target_counts.ship_count, to_expression(tons).fill_null(0)
    is_group, is_precise = count > 1, to_expression(is_exact)
    ships = format_text(t"{format_quantity(count)} {select_if(is_group, 'ships', 'ship')}")
    shown_tons = select_if(is_precise, exact_tons, round_to_one_figure(exact_tons))
    amount = format_text(t"{select_if(is_precise, '', 'about ')}{format_quantity(shown_tons)}")
    unit = select_if(shown_tons.is_in(1), "ton", "tons")
    size = format_text(t"{ships}, {amount} {unit}{select_if(is_group, ' each', '')}")
    return ReadoutLine(
        "Size",
        select_if(is_shown, select_if(exact_tons > 0, size, ships), None),
        detail=select_if(is_precise, 1, 0),
        is_remembered=True,
    )
