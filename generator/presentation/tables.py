"""Tables as a ruleset describes them, before any medium lays them out."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from generator.model.query import Query
from generator.presentation.cells import Cell, OddsCell, TextCell


class Table(NamedTuple):
    """The first cell of each row is that row's heading."""

    title: str
    header: Sequence[TextCell | str]
    rows: Sequence[Sequence[Cell]]
    hint: str = ""
    # A row of headings above `header`.
    groups: Sequence[TextCell | str] = ()
    # In per cent, for the leading columns. The others share the remainder.
    widths: Sequence[float] = ()
    # The index of the row that applies to this ship.
    highlighted_row: int | None = None
    # The number of leading columns that are aligned left.
    text_column_count: int = 1

    def annotate_cells(self, row: Sequence[Cell]) -> list[tuple[Cell, str, str]]:
        """Return each cell of `row` with its role ("text", "group-start" or "") and its heading."""
        group_starts = _get_group_start_indexes(self.groups)
        groups, header = _expand_headings(self.groups), _expand_headings(self.header)
        boundaries = pairwise(accumulate(map(_get_column_span, row), initial=0))
        annotated = []
        for cell, (start, stop) in zip(row, boundaries, strict=True):
            role = "group-start" if start in group_starts else ""
            parts = (_describe_span(headings[start:stop]) for headings in (groups, header))
            own_heading = cell.heading if isinstance(cell, OddsCell) else ""
            heading = own_heading or ": ".join(filter(None, parts))
            annotated.append((cell, "text" if start < self.text_column_count else role, heading))
        return annotated


class RosterSpec(NamedTuple):
    """The columns of the roster, after the ship's name."""

    caption: str
    groups: Sequence[TextCell]
    header: Sequence[str]
    build_row: Callable[[Query], Sequence[Cell]]
    widths: Sequence[float] = ()

    def get_column_headings(self) -> list[str]:
        groups = (group.text for group in _expand_headings(self.groups))
        return [": ".join(filter(None, pair)) for pair in zip_longest(groups, self.header)]

    def get_group_start_indexes(self) -> set[int]:
        return {0, *_get_group_start_indexes(self.groups)}


def get_centred_range(centre: int, length: int, *, maximum: int) -> range:
    """Return `length` consecutive levels around `centre`, from 0 to `maximum`."""
    start = max(0, min(centre - (length - 1) // 2, maximum - length + 1))
    return range(start, start + length)


def _get_column_span(cell: Cell) -> int:
    return 1 if isinstance(cell, str) else cell.column_span


def _get_group_start_indexes(groups: Sequence[TextCell | str]) -> set[int]:
    return set(accumulate(map(_get_column_span, groups)))


def _expand_headings(cells: Sequence[TextCell | str]) -> list[TextCell]:
    """Return one heading for each column that `cells` cover."""
    return [
        TextCell(cell) if isinstance(cell, str) else cell
        for cell in cells
        for _ in range(_get_column_span(cell))
    ]


def _describe_span(headings: Sequence[TextCell]) -> str:
    """Return the first and last of `headings`, followed by the note of the last."""
    if not headings:
        return ""
    text = " through ".join(dict.fromkeys((headings[0].text, headings[-1].text)))
    return f"{text} ({headings[-1].note})" if headings[-1].note else text
