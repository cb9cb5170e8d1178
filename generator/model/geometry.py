"""Points and motion on a scene's plane.

Our first ship starts at the origin. A bearing is in degrees clockwise from our heading, which
points along the y axis.
"""

from math import atan2, cos, degrees, hypot, radians, sin
from typing import ClassVar, Literal, NamedTuple, Self, override

from generator.formula.field_types import Real
from generator.formula.normalization import normalize_key, parse_number

type RangeTrend = Literal["closing", "opening"]

# Rounding removes the error of trigonometry, so that a ship on the bound of a band or an arc stays
# inside that band or arc.
DISTANCE_DIGITS = 3
BEARING_DIGITS = 6
FULL_CIRCLE = 360
DIRECTION_BEARINGS = {"front": 0, "right": 90, "back": 180, "left": 270}
DIRECTION_ALIASES = {"ahead": "front", "starboard": "right", "astern": "back", "port": "left"}


class Bearing(Real):
    """Degrees, or the name of a direction. The parsed value is at least 0 and below 360."""

    named_values: ClassVar = DIRECTION_BEARINGS | {
        alias: DIRECTION_BEARINGS[name] for alias, name in DIRECTION_ALIASES.items()
    }

    def __init__(self) -> None:
        super().__init__(-FULL_CIRCLE, FULL_CIRCLE, unit_pattern="°$|deg(rees?)?$")
        self.expected = "degrees clockwise from 0 to 360, or front, right, back or left"

    @override
    def _convert_value(self, raw: object) -> float:
        return normalize_bearing(super()._convert_value(raw))

    @override
    def _parse_text(self, text: str) -> float | None:
        if (named := self.named_values.get(normalize_key(text))) is not None:
            return named
        # `35.125` is not ambiguous here, as no bearing has a thousands separator.
        number = parse_number(text)
        return super()._parse_text(text) if number is None else number


BEARING = Bearing()


class Vector(NamedTuple):
    """A point, or a velocity in distance per round."""

    x: float
    y: float

    @classmethod
    def from_polar(cls, length: float, bearing: float) -> Self:
        """A negative `length` points opposite to `bearing`."""
        return cls(length * sin(radians(bearing)), length * cos(radians(bearing)))

    def subtract(self, other: Vector) -> Vector:
        return Vector(self.x - other.x, self.y - other.y)


ORIGIN = Vector(0, 0)


def normalize_bearing(bearing: float) -> float:
    """Return `bearing` rounded, at least 0 and below 360."""
    return _round_number(bearing % FULL_CIRCLE, BEARING_DIGITS) % FULL_CIRCLE


def compute_distance(first: Vector, second: Vector) -> float:
    return _round_number(hypot(*second.subtract(first)), DISTANCE_DIGITS)


def compute_bearing(observer: Vector, target: Vector, facing: float = 0) -> float | None:
    """Return the degrees clockwise from `facing` to `target`, or None if the points coincide."""
    if not compute_distance(observer, target):
        return None
    return normalize_bearing(degrees(atan2(*target.subtract(observer))) - facing)


def compute_range_trend(offset: Vector, velocity: Vector) -> RangeTrend | None:
    """Return how a distance is changing at this instant, or None if it is steady.

    `offset` and `velocity` are those of one ship relative to the other.
    """
    if not compute_distance(ORIGIN, offset):
        return "opening" if compute_distance(ORIGIN, velocity) else None
    rate = round((offset.x * velocity.x + offset.y * velocity.y) / hypot(*offset), DISTANCE_DIGITS)
    if not rate:
        return None
    return "closing" if rate < 0 else "opening"


def _round_number(number: float, digit_count: int) -> float:
    """Round `number`, and return a whole result as an `int`, which is printed with no `.0`."""
    rounded = round(number, digit_count)
    return rounded if rounded % 1 else int(rounded)
