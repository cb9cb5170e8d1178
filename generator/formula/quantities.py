"""Rounding and formatting of a non-negative quantity, as expressions that every backend has."""

from generator.formula.expression import Expr, Step
from generator.formula.functions import (
    format_text,
    round_down,
    round_to_digits,
    select_first_match,
    select_if,
)

_MAX_EXPONENT = 9
_DECIMAL_DIGITS = 2


def round_to_one_figure(quantity: Expr[float]) -> Expr[float]:
    """Return `quantity`, from 0.01 to 10**10, to one significant figure. A tie rounds up."""
    magnitudes = (10**exponent for exponent in range(_MAX_EXPONENT, -_DECIMAL_DIGITS, -1))
    cases = ((quantity >= magnitude, magnitude) for magnitude in magnitudes)
    scale = Step("Order of magnitude", select_first_match(*cases, default=10**-_DECIMAL_DIGITS))
    return Step("To one significant figure", round_to_digits(quantity / scale, 0) * scale)


def format_quantity(quantity: Expr[float]) -> Expr[str]:
    """Return `quantity`, below 10**12, with thousands separators and up to two decimals."""
    hundredths = Step("Hundredths", round_down(round_to_digits(quantity * 100, 0)))
    whole, fraction = _divide_integer(hundredths, 100)
    tenths, last_digit = _divide_integer(fraction, 10)
    decimals = select_first_match(
        (last_digit > 0, format_text(t".{tenths:d}{last_digit:d}")),
        (tenths > 0, format_text(t".{tenths:d}")),
        default="",
    )
    return format_text(t"{_group_digits(whole, _MAX_EXPONENT // 3)}{decimals}")


def _group_digits(integer: Expr[int], max_separator_count: int) -> Expr[str]:
    plain = format_text(t"{integer:d}")
    if not max_separator_count:
        return plain
    thousands, units = _divide_integer(integer, 1000)
    padding = select_first_match((units < 10, "00"), (units < 100, "0"), default="")
    leading = _group_digits(thousands, max_separator_count - 1)
    return select_if(thousands > 0, format_text(t"{leading},{padding}{units:d}"), plain)


def _divide_integer(dividend: Expr[int], divisor: int) -> tuple[Expr[int], Expr[int]]:
    """Return the quotient and the remainder."""
    quotient = Step("Quotient", round_down(dividend / divisor))
    return quotient, Step("Remainder", dividend - quotient * divisor)
