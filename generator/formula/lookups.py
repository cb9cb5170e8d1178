"""Values that a rule looks up by a key."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, override

from generator.formula.expression import Domain, Expr, Value
from generator.formula.fields import Input


class ModifierRow(NamedTuple):
    """The row of a table that holds only a DM."""

    dm: int


class LookupTable[Row: tuple[Value, ...]]:
    """A table from the rules. Its rows are named tuples, and `name` identifies it in a workbook."""

    def __init__(self, name: str, rows: Mapping[str, Row]) -> None:
        self.name = name
        self.rows = dict(rows)

    def look_up[T: Value](self, key: Expr[str], get_column: Callable[[Row], T]) -> Expr[T]:
        """Return one column of the row for `key`, as in `look_up(computer, lambda row: row.cpu)`.

        Raises:
            ValueError: `key` can have a value for which there is no row.
        """
        if missing := (key.domain or frozenset()) - self.rows.keys():
            raise ValueError(f"table {self.name} has no row for {sorted(map(str, missing))}")
        sample: Any = next(iter(self.rows.values()))
        # In a row whose values are their own indexes, `get_column` returns the column's index.
        column_index: Any = get_column(sample._make(range(len(sample))))
        return TableLookup(self, column_index, key)


class TableLookup(Expr[Any]):
    def __init__(self, table: LookupTable[Any], column_index: int, key: Expr[str]) -> None:
        self.table = table
        self.column_index = column_index
        self.key = key

    @override
    def _compute_domain(self) -> Domain:
        values = frozenset(row[self.column_index] for row in self.table.rows.values()) - {None}
        return values if all(isinstance(value, str) for value in values) else None


class TextMetric(Expr[int | None]):
    """A number that the Python function `measure_text` derives from a ship's free text.

    Other backends parse no text. They hold the result for each text that they were built with,
    and give None for any other.
    """

    def __init__(self, text: Input[str | None], measure_text: Callable[[str], int]) -> None:
        self.text = text
        self.measure_text = measure_text
