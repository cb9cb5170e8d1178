"""The expression tree, and the Python operators that build it."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property, reduce
from typing import Any, Literal, NoReturn, cast, override

type Value = int | float | str | bool | None
type Operand[T: Value = Value] = Expr[T] | T
# Every non-null value that an expression can have, or None if they cannot be enumerated.
type Domain = frozenset[Value] | None
type StepStyle = Literal["plain", "dm", "chance"]


class Operator(Enum):
    """The operations of a `Call`. Each backend has a table that spells all of them."""

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    POWER = auto()
    NEGATE = auto()
    LESS = auto()
    LESS_EQUAL = auto()
    GREATER = auto()
    GREATER_EQUAL = auto()
    EQUAL = auto()
    AND = auto()
    OR = auto()
    NOT = auto()
    IS_NOT_NULL = auto()
    SELECT = auto()
    CONCATENATE = auto()
    FLOOR = auto()
    ROUND = auto()
    INTEGER_TEXT = auto()
    MAXIMUM = auto()
    MINIMUM = auto()


class Expr[T: Value = Value]:
    """A rule, or a part of one, whose result has type `T`.

    Conditions combine with `&`, `|` and `~`. Expressions are hashed by identity.
    """

    __hash__ = object.__hash__

    def __add__[A: float, B: float](self: Expr[A], other: Operand[B]) -> Expr[A | B]:
        return Call(Operator.ADD, self, other)

    def __radd__[A: float, B: float](self: Expr[A], other: B) -> Expr[A | B]:
        return Call(Operator.ADD, other, self)

    def __sub__[A: float, B: float](self: Expr[A], other: Operand[B]) -> Expr[A | B]:
        return Call(Operator.SUBTRACT, self, other)

    def __rsub__[A: float, B: float](self: Expr[A], other: B) -> Expr[A | B]:
        return Call(Operator.SUBTRACT, other, self)

    def __mul__[A: float, B: float](self: Expr[A], other: Operand[B]) -> Expr[A | B]:
        return Call(Operator.MULTIPLY, self, other)

    def __rmul__[A: float, B: float](self: Expr[A], other: B) -> Expr[A | B]:
        return Call(Operator.MULTIPLY, other, self)

    def __truediv__(self: Expr[float], other: Operand[float]) -> Expr[float]:
        return Call(Operator.DIVIDE, self, other)

    def __rtruediv__(self: Expr[float], other: float) -> Expr[float]:
        return Call(Operator.DIVIDE, other, self)

    def __pow__(self: Expr[float], other: Operand[float]) -> Expr[float]:
        return Call(Operator.POWER, self, other)

    def __neg__[A: float](self: Expr[A]) -> Expr[A]:
        return Call(Operator.NEGATE, self)

    def __lt__(self: Expr[float], other: Operand[float]) -> Expr[bool]:
        return Call(Operator.LESS, self, other)

    def __le__(self: Expr[float], other: Operand[float]) -> Expr[bool]:
        return Call(Operator.LESS_EQUAL, self, other)

    def __gt__(self: Expr[float], other: Operand[float]) -> Expr[bool]:
        return Call(Operator.GREATER, self, other)

    def __ge__(self: Expr[float], other: Operand[float]) -> Expr[bool]:
        return Call(Operator.GREATER_EQUAL, self, other)

    def __and__(self: Expr[bool], other: Expr[bool]) -> Expr[bool]:
        return Call(Operator.AND, self, other)

    def __or__(self: Expr[bool], other: Expr[bool]) -> Expr[bool]:
        return Call(Operator.OR, self, other)

    def __invert__(self: Expr[bool]) -> Expr[bool]:
        return Call(Operator.NOT, self)

    def __bool__(self) -> NoReturn:
        raise TypeError("an expression has no truth value: use select_if(), &, | or ~")

    @override
    def __eq__(self, other: object) -> NoReturn:
        raise TypeError(f"an expression cannot be compared with == or !=: use .is_in({other!r})")

    def is_in(self, *options: Operand) -> Expr[bool]:
        """Return whether this equals any of `options`.

        Raises:
            ValueError: An option is a constant that this expression can never equal.
        """
        for option in options:
            if not isinstance(option, Expr) and not self.can_equal(option):
                expected = sorted(map(repr, self.domain or ())) or "another type"
                raise ValueError(f"the expression is never {option!r}; expected {expected}")
        return chain_operator(Operator.OR, (Call(Operator.EQUAL, self, item) for item in options))

    def is_not_null(self) -> Expr[bool]:
        """Return False for None, which is an empty cell in a spreadsheet."""
        return Call(Operator.IS_NOT_NULL, self)

    def fill_null[A: Value, B: Value](self: Expr[A | None], fallback: Operand[B]) -> Expr[A | B]:
        """Return this value, or `fallback` where it is None."""
        return Call(Operator.SELECT, self.is_not_null(), self, fallback)

    def assume_not_null[A: Value](self: Expr[A | None]) -> Expr[A]:
        """Narrow the result type, for use inside a branch that excludes None."""
        return cast(Expr[A], self)

    def can_equal(self, value: Value) -> bool:
        return self.domain is None or value in self.domain

    @cached_property
    def domain(self) -> Domain:
        return self._compute_domain()

    def _compute_domain(self) -> Domain:
        return None


class Constant[T: Value](Expr[T]):
    def __init__(self, value: T) -> None:
        self.value = value

    @override
    def can_equal(self, value: Value) -> bool:
        # A function that builds a rule may be given a constant for a parameter that it tests.
        return True

    @override
    def _compute_domain(self) -> Domain:
        if self.value is None:
            return frozenset()
        return frozenset([self.value]) if isinstance(self.value, str) else None


class Call(Expr[Any]):
    def __init__(self, operator: Operator, *operands: Operand) -> None:
        self.operator = operator
        self.operands = tuple(map(to_expression, operands))

    @override
    def _compute_domain(self) -> Domain:
        if self.operator is not Operator.SELECT:
            return None
        if_true, if_false = (branch.domain for branch in self.operands[1:])
        if if_true is None or if_false is None:
            return None
        match self.operands[0]:
            # In `select_if(x.is_in("a"), "b", x)`, the second branch is never "a".
            case Call(operator=Operator.EQUAL, operands=(subject, Constant(value=excluded))):
                if subject is self.operands[2]:
                    if_false -= {excluded}
        return if_true | if_false


class Step[T: Value = Value](Expr[T]):
    """A named result: a line of an explanation, and a labelled row of the workbook.

    Like a cell, a step is evaluated even where its result is unused, so `rule` must not fail on
    any valid input. `style` selects how the result is formatted.
    """

    def __init__(self, label: str, rule: Operand[T], style: StepStyle = "plain") -> None:
        self.label = label
        self.rule: Expr = to_expression(rule)
        self.style = style

    @override
    def _compute_domain(self) -> Domain:
        return self.rule.domain


NULL = Constant(None)


def to_expression[T: Value](operand: Operand[T]) -> Expr[T]:
    return operand if isinstance(operand, Expr) else Constant(operand)


def chain_operator(operator: Operator, operands: Iterable[Expr]) -> Expr[Any]:
    """Apply the binary `operator` to one or more `operands`, from left to right."""
    return reduce(lambda left, right: Call(operator, left, right), operands)
