"""Charts and diagrams: shapes to scale, with labels that remain real text."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from generator.formula.formatting import format_compact_number, format_percent

type StrokeStyle = Literal["grid", "area", "deep", "line", "dashed", "solid"]

# In points.
_LINE_HEIGHT = 11.5
_CHARACTER_WIDTH = 5.8
_PHONE_WIDTH = 200
# How far a caption may extend past each side of the chart.
_LEFT_OVERHANG, _RIGHT_OVERHANG = 3, 12


class Shape(NamedTuple):
    svg_path: str
    style: StrokeStyle


class Label(NamedTuple):
    """Text that is centred on a point, or ends just left of it."""

    x: float
    y: float
    text: str
    is_right_aligned: bool = False
    is_bold: bool = False
    is_hidden_on_phone: bool = False


class Chart(NamedTuple):
    """Dimensions are in points, at about the printed size."""

    title: str
    hint: str
    width: float
    height: float
    shapes: Sequence[Shape]
    labels: Sequence[Label]
    legend: Sequence[tuple[StrokeStyle, str]] = ()
    keeps_aspect_ratio: bool = False


class Series(NamedTuple):
    label: str
    style: StrokeStyle
    # Each chance holds out to the distance of the same index.
    distances: Sequence[float]
    chances: Sequence[float]


class ChartBuilder:
    """A chart whose vertical axis is a chance."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.baseline_y = width, height
        self.shapes: list[Shape] = []
        self.labels: list[Label] = []
        self.legend: list[tuple[StrokeStyle, str]] = []
        self._caption_count = 0

    def compute_y(self, chance: float) -> float:
        return round(4 + (self.baseline_y - 4) * (1 - chance), 2)

    def add_grid(self) -> None:
        heights = {chance: self.compute_y(chance) for chance in (0, 0.5, 1)}
        self.shapes.append(Shape("".join(f"M0 {y}H{self.width}" for y in heights.values()), "grid"))
        self.labels += [
            Label(0, y, f"{chance:.0%}", is_right_aligned=True)
            for chance, y in heights.items()
            if chance
        ]

    def add_caption(
        self, name: str, items: Iterable[tuple[float, str]], *, is_bold: bool = False
    ) -> None:
        """Add a line of text below the chart. Each of `items` is an x coordinate and its text."""
        y = self.baseline_y + 9 + _LINE_HEIGHT * self._caption_count
        self._caption_count += 1
        self.labels.append(Label(-4, y, name, is_right_aligned=True, is_bold=is_bold))
        clamped = ((self._clamp_centre(x, text), text) for x, text in items)
        on_paper = _remove_overlaps(clamped, _CHARACTER_WIDTH)
        on_phone = _remove_overlaps(on_paper, _CHARACTER_WIDTH * self.width / _PHONE_WIDTH)
        self.labels += [
            Label(x, y, text, is_bold=is_bold, is_hidden_on_phone=(x, text) not in on_phone)
            for x, text in on_paper
        ]

    def _clamp_centre(self, x: float, text: str) -> float:
        """Return the nearest centre at which `text` is clear of the row's name and the margin."""
        half_width = _CHARACTER_WIDTH * len(text) / 2
        return min(max(x, half_width - _LEFT_OVERHANG), self.width + _RIGHT_OVERHANG - half_width)

    def build_chart(self, title: str, hint: str) -> Chart:
        height = self.baseline_y + 4 + _LINE_HEIGHT * self._caption_count
        return Chart(title, hint, self.width, height, self.shapes, self.labels, self.legend)


def plot_chance_by_distance(
    size: tuple[float, float],
    series: Sequence[Series],
    ticks: Sequence[float],
    *,
    shows_chances: bool = False,
) -> ChartBuilder:
    """Return a step chart of `size` points, whose axis ends at the last of `ticks`.

    With `shows_chances`, each step of each of `series` has its chance below the axis.
    """
    chart = ChartBuilder(*size)
    chart.add_grid()

    def compute_x(distance: float) -> float:
        return round(chart.width * distance / ticks[-1], 2)

    for line in series:
        steps = "".join(
            f"V{chart.compute_y(chance)}H{compute_x(distance)}"
            for distance, chance in zip(line.distances, line.chances, strict=True)
        )
        chart.shapes.append(Shape(f"M0 {chart.baseline_y}{steps}V{chart.baseline_y}", line.style))
        chart.legend.append((line.style, line.label))
    tick_path = "".join(f"M{compute_x(tick)} {chart.baseline_y}v3" for tick in ticks)
    chart.shapes.append(Shape(tick_path, "line"))
    chart.add_caption("km", ((compute_x(tick), format_compact_number(tick)) for tick in ticks))
    for line in series if shows_chances else ():
        midpoints = [compute_x((near + far) / 2) for near, far in pairwise([0, *line.distances])]
        items = zip(midpoints, map(format_percent, line.chances), strict=True)
        chart.add_caption(line.label if len(series) > 1 else "Chance", items, is_bold=True)
    return chart


def _remove_overlaps(
    items: Iterable[tuple[float, str]], character_width: float
) -> list[tuple[float, str]]:
    kept, right_edge = [], float("-inf")
    for x, text in items:
        half_width = character_width * len(text) / 2
        if x - half_width >= right_edge:
            kept.append((x, text))
            right_edge = x + half_width
    return kept
