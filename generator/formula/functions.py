"""What a rule may use besides arithmetic and comparisons."""

from collections.abc import Mapping
from string.templatelib import Template

from generator.formula.expression import (
    Call,
    Expr,
    Operand,
    Operator,
    Step,
    Value,
    chain_operator,
    to_expression,
)


def select_if[A: Value, B: Value](
    condition: Expr[bool], if_true: Operand[A], if_false: Operand[B]
) -> Expr[A | B]:
    if not isinstance(condition, Expr):
        raise TypeError(f"condition must be an expression; found {condition!r}")
    return Call(Operator.SELECT, condition, if_true, if_false)


def apply_if[N: float](condition: Expr[bool], amount: Operand[N]) -> Expr[N | int]:
    """Return `amount` where `condition` holds, and otherwise 0."""
    return select_if(condition, amount, 0)


def select_first_match[T: Value](
    *cases: tuple[Expr[bool], Operand[T]], default: Operand[T]
) -> Expr[T]:
    """Return the result of the first of `cases` whose condition holds, or else `default`."""
    result = to_expression(default)
    for condition, case_result in reversed(cases):
        result = select_if(condition, case_result, result)
    return result


def select_by_key[T: Value](
    key: Expr[str], results: Mapping[str, Operand[T]], default: Operand[T] | None = None
) -> Expr[T]:
    """Return the entry of `results` for `key`, or else `default`.

    Raises:
        ValueError: `results` has a key that `key` can never be, or it lacks one and there is no
            `default`.
    """
    cases = [(key.is_in(option), result) for option, result in results.items()]
    if default is not None:
        return select_first_match(*cases, default=default)
    if missing := (key.domain or frozenset()) - results.keys():
        raise ValueError(f"results has no entry for {sorted(map(str, missing))}, and no default")
    return select_first_match(*cases[:-1], default=cases[-1][1])


def take_maximum[N: float](*operands: Operand[N]) -> Expr[N]:
    return Call(Operator.MAXIMUM, *operands)


def take_minimum[N: float](*operands: Operand[N]) -> Expr[N]:
    return Call(Operator.MINIMUM, *operands)


def round_down(number: Expr[float]) -> Expr[int]:
    """Round towards negative infinity."""
    return Call(Operator.FLOOR, number)


def round_up(number: Expr[float]) -> Expr[int]:
    """Round towards positive infinity."""
    return -round_down(-number)


def round_to_digits(number: Expr[float], digit_count: int) -> Expr[float]:
    """Round to `digit_count` decimal digits. A tie rounds away from zero, as in Excel."""
    return Call(Operator.ROUND, number, digit_count)


def format_text(template: Template) -> Expr[str]:
    """Return the text of `template`, a t-string whose interpolations are expressions.

    An integer needs the format `:d`, or `:+d` to show its sign. Text needs no format.
    """
    parts: list[Expr] = []
    for part in template:
        if isinstance(part, str):
            parts.append(to_expression(part))
            continue
        if part.format_spec not in ("", "d", "+d"):
            raise ValueError(f"unsupported format {part.format_spec!r}; expected d or +d")
        value = to_expression(part.value)
        if part.format_spec == "+d":
            parts.append(select_if(value < 0, "", "+"))
        parts.append(Call(Operator.INTEGER_TEXT, value) if part.format_spec else value)
    return chain_operator(Operator.CONCATENATE, parts)


class Modifiers(Step[int]):
    """A sum of named `terms`, which an explanation lists one by one."""

    def __init__(self, label: str, terms: Mapping[str, Operand[int]]) -> None:
        self.terms = tuple(Step(name, amount, "dm") for name, amount in terms.items())
        super().__init__(label, chain_operator(Operator.ADD, self.terms), "dm")
