"""Tables in the terminal. Every cell is plain text, never markup.

Rich's table takes about a millisecond a row to measure, which dominates a long listing.
"""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import click
from rich.cells import cell_len

_GAP = "   "
_MIN_COLUMN_WIDTH = 8


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str] | None]) -> None:
    """Print a table, wrapped to the terminal's width. A row that is None is a horizontal rule."""
    all_rows = [header, None, *rows]
    columns = zip(*filter(None, all_rows), strict=True)
    widths = [max(map(_measure_text, "\n".join(set(column)).split("\n"))) for column in columns]
    if sys.stdout.isatty():
        _shrink_columns(widths, shutil.get_terminal_size().columns - len(_GAP) * (len(widths) - 1))
    rule = "─" * len(_GAP.join(" " * width for width in widths))
    lines = (line for row in all_rows for line in (_format_row(row, widths) if row else [rule]))
    click.secho(title, bold=True)
    click.echo("\n".join(lines) + "\n")


def _measure_text(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _shrink_columns(widths: list[int], available_width: int) -> None:
    while sum(widths) > available_width and max(widths) > _MIN_COLUMN_WIDTH:
        widths[widths.index(max(widths))] -= 1


def _format_row(row: Sequence[str], widths: Sequence[int]) -> Iterator[str]:
    for texts in zip_longest(*map(_wrap_cell, row, widths, strict=True), fillvalue=""):
        padded = (
            text + " " * (width - _measure_text(text))
            for text, width in zip(texts, widths, strict=True)
        )
        yield _GAP.join(padded).rstrip()


def _wrap_cell(text: str, width: int) -> list[str]:
    lines = text.split("\n")
    if len(text) <= width:
        return lines
    return [
        part
        for line in lines
        for part in ([line] if len(line) <= width else textwrap.wrap(line, width))
    ]
