"""The template environment."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.formula.formatting import format_number, format_percent, format_signed
from generator.presentation.cells import Cell, OddsCell, TextCell
from generator.presentation.colours import SHADE_STRENGTHS, get_shade_level, tint_colour
from generator.resources import get_resource_directory

# In points: more than the space that any page leaves for its log.
_LOG_HEIGHT = 640
# In characters: the unused part of a paragraph's last line, and the space below it.
_PARAGRAPH_GAP = 70


def render_template(name: str, /, **context: object) -> str:
    return _get_environment().get_template(name).render(context)


@cache
def render_stylesheet(name: str, accent: str) -> str:
    return render_template(name, accent=accent)


def _get_cell_classes(cell: Cell) -> str:
    """Return the CSS classes that shade `cell` or make it bold."""
    match cell:
        case OddsCell(chance=0):
            return "impossible"
        case OddsCell(chance=1):
            return "certain"
        case OddsCell(chance=chance):
            return f"shade-{get_shade_level(chance)}"
        case TextCell(is_selected=True):
            return "strong selected"
        case TextCell(is_bold=is_bold, shading=shading):
            classes = (
                "strong" if is_bold else "",
                f"shade-{get_shade_level(shading)}" if 0 < shading < 1 else "",
            )
            return " ".join(filter(None, classes))
    return ""


def _split_into_columns(paragraphs: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Split `paragraphs` into two columns whose heights are as equal as their order allows."""
    heights = [len(paragraph) + _PARAGRAPH_GAP for paragraph in paragraphs]
    index = min(
        range(len(heights) + 1), key=lambda index: max(sum(heights[:index]), sum(heights[index:]))
    )
    return paragraphs[:index], paragraphs[index:]


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(get_resource_directory("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "number": format_number,
        "percent": format_percent,
        "signed": format_signed,
        "cell_classes": _get_cell_classes,
        "tint": tint_colour,
        "split_into_columns": _split_into_columns,
    }
    environment.tests |= {"odds_cell": lambda cell: isinstance(cell, OddsCell)}
    environment.globals |= {
        "OddsCell": OddsCell,
        "SHADE_STRENGTHS": SHADE_STRENGTHS,
        "LOG_HEIGHT": _LOG_HEIGHT,
    }
    return environment
