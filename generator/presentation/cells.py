"""The cells of a table."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from generator.formula.formatting import format_percent
from generator.model.declarations import Outcome
from generator.model.query import Query


class OddsCell(NamedTuple):
    chance: float
    throw: str = ""
    note: str = ""
    column_span: int = 1
    # What a phone shows above the cell. By default it is made from the headings of its columns.
    heading: str = ""


class TextCell(NamedTuple):
    text: str
    note: str = ""
    column_span: int = 1
    is_bold: bool = False
    # From 0 to 1. The cell is shaded as that chance would be.
    shading: float = 0
    # Whether this is the cell that applies to the page's ship.
    is_selected: bool = False


class RollTile(NamedTuple):
    """A roll that a player makes and calls out, in the largest type of the page."""

    label: str
    roll: str
    note: str
    second_note: str = ""


type Cell = OddsCell | TextCell | str


def build_odds_cell(query: Query, outcome: Outcome) -> OddsCell:
    """Return a small cell: the short throw, unless the result is certain, and the chance."""
    chance = query[outcome.chance]
    return OddsCell(chance, (query[outcome.short_throw] or "") if 0 < chance < 1 else "")


def build_throw_cell(query: Query, outcome: Outcome, note: str = "") -> OddsCell:
    """Return a large cell: the full throw, the chance and `note`."""
    return OddsCell(query[outcome.chance], query[outcome.throw] or "", note)


def build_bold_cell(text: str) -> TextCell:
    return TextCell(text, is_bold=True)


def merge_extreme_cells(cells: Iterable[OddsCell]) -> list[Cell]:
    """Return `cells`, with each run of equal cells that show Auto, No, <1% or >99% as one cell."""
    merged: list[Cell] = []
    for (text, _, _), group in groupby(
        cells, lambda cell: (format_percent(cell.chance), cell.throw, cell.note)
    ):
        run = list(group)
        merged += run if text[0].isdigit() else [run[0]._replace(column_span=len(run))]
    return merged
