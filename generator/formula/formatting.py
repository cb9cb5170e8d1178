"""Values as text for pages and the terminal."""

import re
from functools import lru_cache

from generator.formula.backends.python import compile_expression
from generator.formula.expression import Step, Value
from generator.formula.field_types import KM_PER_LIGHT_SECOND, Number, Real
from generator.formula.fields import Field, Scope
from generator.formula.probability import ROUNDING_OFFSET, build_at_least_once, build_percent_text
from generator.formula.schema import Schema

MAX_TRY_COUNT = 10**6
_FRACTIONS = {1 / 8: "⅛", 1 / 4: "¼", 1 / 3: "⅓", 1 / 2: "½", 2 / 3: "⅔", 3 / 4: "¾"}
# Each suffix, its multiplier, and the step of the numbers that it is used for.
_COMPACT_SUFFIXES = (("M", 10**6, 50_000), ("k", 1000, 500))


class ProbabilityInputs(Schema):
    chance = Field("Chance", Real(0, 1), 0)
    try_count = Field("Tries", Number(1, MAX_TRY_COUNT), 1)


_inputs = ProbabilityInputs(Scope.LOCAL)
_PERCENT_TEXT = build_percent_text(_inputs.chance)
_AT_LEAST_ONCE = build_at_least_once(_inputs.chance, _inputs.try_count)


@lru_cache(maxsize=4096)
def format_percent(chance: float) -> str:
    return compile_expression(_PERCENT_TEXT)({Scope.LOCAL: {"chance": chance}})


def compute_at_least_once_probability(probability: float, try_count: int) -> float:
    inputs = {Scope.LOCAL: {"chance": probability, "try_count": try_count}}
    return float(compile_expression(_AT_LEAST_ONCE)(inputs))


def round_half_up(value: float) -> int:
    """Round the non-negative `value` to an integer. A tie rounds up, as in Excel."""
    return int(value + ROUNDING_OFFSET)


def format_number(value: float, max_decimals: int = 6) -> str:
    """Return `value` with thousands separators, a true minus sign, and no trailing zeros."""
    return f"{value:,.{max_decimals}f}".rstrip("0").rstrip(".").replace("-", "−")


def format_signed(dm: float) -> str:
    return f"+{format_number(dm)}" if dm > 0 else format_number(dm or 0)


def format_compact_number(value: float) -> str:
    """Return `150k` for 150,000, and the full number where a suffix would not be shorter."""
    for suffix, multiplier, step in _COMPACT_SUFFIXES:
        if value >= multiplier and not value % step:
            return format_number(value / multiplier) + suffix
    return format_number(value)


def format_light_seconds(km: float) -> str:
    seconds = km / KM_PER_LIGHT_SECOND
    decimal = format_number(seconds, 2) if seconds >= 0.01 else "<0.01"
    return f"{_FRACTIONS.get(seconds, decimal)} ls"


def format_title(key: str) -> str:
    """Return `very-long` as `Very long`, and `range_dm` as `Range DM`."""
    text = re.sub("[-_]", " ", key).capitalize()
    return re.sub(r"(?i)\b(dm|gm|tl|edu|int)\b", lambda match: match[0].upper(), text)


def format_step_value(step: Step, value: Value) -> str:
    if isinstance(value, str | None):
        return value or ""
    if step.style == "chance":
        return format_percent(value)
    return format_signed(value) if step.style == "dm" else format_number(value, 2)


def format_field_value(field: Field, value: Value) -> str:
    serialized = field.type.serialize_value(value)
    return format_number(serialized) if isinstance(serialized, int | float) else serialized or ""
