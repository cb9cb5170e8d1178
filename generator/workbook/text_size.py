"""The room that a ruleset's texts need. A row does not grow when a formula's text does."""

from functools import cache
from itertools import product
from textwrap import wrap

from generator.formula.expression import Expr
from generator.games.ship import Ship
from generator.model.query import Query, create_query
from generator.presentation.ruleset import Ruleset

# The mean width of a character of 10 pt text, in digits of the default font, by whether it is bold.
_CHARACTER_WIDTHS = {False: 0.72, True: 0.82}


def count_lines(text: str, column_width: float, *, is_bold: bool = False) -> int:
    """Return the number of lines that `text` wraps to in `column_width`, at 10 pt."""
    line_length = int(column_width / _CHARACTER_WIDTHS[is_bold])
    return max(len(wrap(text, line_length, break_long_words=False)), 1)


def find_longest_throw(ruleset: Ruleset, throw: Expr) -> str:
    """Return the longest value of `throw` in a sample of the queries of `ruleset`."""
    return max((str(query[throw] or "") for query in _list_sample_queries(ruleset)), key=len)


@cache
def _list_sample_queries(ruleset: Ruleset) -> list[Query]:
    """Return a general target's rows of Tables, and each combination of a side's choices."""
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
