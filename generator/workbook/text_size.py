"""The column widths and line counts of texts. A row does not grow when a formula's text does."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from textwrap import wrap

from generator.formula.expression import Expr
from generator.games.ship import Ship
from generator.model.query import Query, create_query
from generator.presentation.ruleset import Ruleset

# The total column width, in digits, of Lookup, Contacts and Upgrades. It fits LibreOffice's window
# at 1366 px and prints 10 pt text at 7.5 pt or more, even where DejaVu Sans replaces Calibri.
SHEET_WIDTH = 128
# The height, in points, of one line of 10 pt text in a wrapped cell.
LINE_HEIGHT = 13
# The indent of left-aligned text, in digits.
INDENT_WIDTH = 2
# The mean width of a character of 10 pt text, in digits of the default font, by whether it is bold.
_CHARACTER_WIDTHS = {False: 0.72, True: 0.82}


def estimate_text_width(texts: Iterable[str]) -> float:
    """Return the column width that shows the longest of `texts` on one line, at 10 pt."""
    return 0.74 * max(map(len, texts), default=0) + INDENT_WIDTH


def estimate_heading_width(headings: Iterable[str]) -> float:
    """Return the column width at which each of `headings` wraps without breaking a word."""
    return 0.9 * max(len(word) for heading in headings for word in heading.split()) + 1.5


def count_lines(text: str, column_width: float, *, is_bold: bool = False) -> int:
    """Return the number of lines that `text` wraps to in `column_width`, at 10 pt."""
    line_length = int(column_width / _CHARACTER_WIDTHS[is_bold])
    return max(len(wrap(text, line_length, break_long_words=False)), 1)


def count_throw_lines(ruleset: Ruleset, throw: Expr, width: float, *, is_bold: bool = True) -> int:
    """Apply `count_lines` to the longest value of `throw` in a sample of queries of `ruleset`."""
    longest = max((str(query[throw] or "") for query in _list_sample_queries(ruleset)), key=len)
    return count_lines(longest, width, is_bold=is_bold)


@cache
def _list_sample_queries(ruleset: Ruleset) -> list[Query]:
    """Return the Tables rows of one ship, and each combination of the enumerated conditions."""
    schema = ruleset.ship_schema
    query = create_query(ruleset, Ship(schema, next(iter(schema.general_targets.values()))))
    keys = [key for key in ruleset.encounter.side_conditions if key.domain]
    choices = product(*(key.domain or () for key in keys))
    rows = (
        *ruleset.list_table_rows(query),
        *ruleset.list_extra_table_rows(query),
        *(dict(zip(keys, values, strict=True)) for values in choices),
    )
    return list(map(query.override_inputs, rows))
