"""Exact dice distributions, held as columns of numbers that every backend looks up alike."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import accumulate, product

from generator.formula.expression import Expr, Operand, to_expression

type Axis = range | tuple[str, ...]


def count_d6_totals(dice_count: int, kept_indexes: slice = slice(None)) -> Counter[int]:
    """Count the rolls of `dice_count` dice by their total at `kept_indexes`, in ascending order.

    It enumerates every roll, which for up to three dice takes far less time than importing icepool.
    """
    return Counter(
        sum(sorted(roll)[kept_indexes]) for roll in product(range(1, 7), repeat=dice_count)
    )


def compute_tail_probabilities(weights: Mapping[int, int]) -> list[float]:
    """Return the probability that a total is at least 0, 1, 2 and so on.

    `weights`, such as an icepool `Die`, is keyed by total. It stays exact until the division.
    """
    tails = list(accumulate(weights.get(total, 0) for total in range(max(weights), -1, -1)))
    denominator = sum(weights.values())
    return [tail / denominator for tail in reversed(tails)]


def compute_mean_excesses(tail_probabilities: Sequence[float]) -> list[float]:
    """Return the mean amount by which a roll exceeds 0, 1, 2 and so on."""
    return [0.0, *accumulate(reversed(tail_probabilities[1:]))][::-1]


class DiceTable:
    """A column for each combination of `axes`, with a row for 0, 1, 2 and so on.

    `compute_column` is called with one key for each axis. A negative row has the value of row 0,
    and a row past the end has 0.
    """

    def __init__(
        self, name: str, compute_column: Callable[..., Sequence[float]], *axes: Axis
    ) -> None:
        self.name = name
        self.compute_column = cache(compute_column)
        self.axes = axes

    def select_column(self, *keys: Operand[int | str]) -> DiceColumn:
        expressions = tuple(map(to_expression, keys))
        for axis, key in zip(self.axes, expressions, strict=True):
            if missing := (key.domain or frozenset()).difference(axis):
                raise ValueError(f"table {self.name} has no column for {sorted(map(str, missing))}")
        return DiceColumn(self, expressions)


class DiceColumn:
    def __init__(self, table: DiceTable, keys: tuple[Expr[int | str], ...]) -> None:
        self.table = table
        self.keys = keys

    def look_up(self, row: Operand[int]) -> Expr[float]:
        return DiceLookup(self, to_expression(row))

    def average_over(self, roll: DiceColumn, start_row: Operand[int]) -> Expr[float]:
        """Return the mean of this column at row `start_row` + the result of a roll.

        `roll` holds that roll's tail probabilities. `start_row` must not be negative.
        """
        return ExpectedValue(self, roll, to_expression(start_row))


class DiceLookup(Expr[float]):
    def __init__(self, column: DiceColumn, row: Expr[int]) -> None:
        self.column = column
        self.row = row


class ExpectedValue(Expr[float]):
    def __init__(self, column: DiceColumn, roll: DiceColumn, start_row: Expr[int]) -> None:
        self.column = column
        self.roll = roll
        self.start_row = start_row
