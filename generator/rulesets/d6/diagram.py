"""A ship's four modes, to scale: two circles, an arc and a spot."""

from math import sqrt

from generator.rulesets.api import Chart, Query, Shape, StrokeStyle, format_number
from generator.rulesets.d6.rules import focus_radius, reach
from generator.rulesets.d6.variants import build_mode_queries

# In points.
_SIZE = 150
_CENTRE = _SIZE / 2
_CIRCLE_STYLES: dict[str, StrokeStyle] = {"scan": "line", "passive": "dashed"}


def build_mode_diagram(query: Query) -> Chart:
    reaches = {mode: mode_query[reach] for mode, mode_query in build_mode_queries(query).items()}
    spot_radius = query[focus_radius]
    max_reach = max(*reaches.values(), spot_radius) or 1
    scale = (_CENTRE - 2) / max_reach
    shapes = [Shape(_build_circle_path(_CENTRE, max_reach * scale), "grid")]
    legend: list[tuple[StrokeStyle, str]] = []

    def add_shape(path: str, style: StrokeStyle, meaning: str) -> None:
        shapes.append(Shape(path, style))
        legend.append((style, meaning))

    if "search" in reaches:
        meaning = f"Search: {format_number(reaches['search'])}, one arc"
        add_shape(_build_front_arc_path(reaches["search"] * scale), "area", meaning)
    for mode, style in _CIRCLE_STYLES.items():
        if mode in reaches:
            meaning = f"{mode.title()}: {format_number(reaches[mode])}, all round"
            add_shape(_build_circle_path(_CENTRE, reaches[mode] * scale), style, meaning)
    if "focus" in reaches:
        offset = max(0.9 * reaches["focus"] - spot_radius, 0) * scale
        path = _build_circle_path(_CENTRE - offset, spot_radius * scale)
        add_shape(path, "solid", f"Focus: radius {format_number(spot_radius)}")
    shapes.append(Shape(f"M{_CENTRE} {_CENTRE - 4}l3 7h-6Z", "deep"))
    return Chart(
        "Your reach", "to scale", _SIZE, _SIZE, shapes, (), legend, keeps_aspect_ratio=True
    )


def _build_circle_path(centre_y: float, radius: float) -> str:
    arc = f"a{radius:.2f} {radius:.2f} 0 1 0"
    return (
        f"M{_CENTRE - radius:.2f} {centre_y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"
    )


def _build_front_arc_path(radius: float) -> str:
    side = radius / sqrt(2)
    left_edge = f"l{-side:.2f} {-side:.2f}"
    return f"M{_CENTRE} {_CENTRE}{left_edge}a{radius:.2f} {radius:.2f} 0 0 1 {2 * side:.2f} 0Z"
