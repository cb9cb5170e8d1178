"""The named cell styles and number formats."""

from functools import partial

from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

from generator.formula.formatting import format_percent
from generator.presentation.colours import tint_colour

STYLE_PREFIX = "Bogey "
ERROR_COLOUR = "B3261E"
# For each chance that the pages show as a word or a bound, a format that is that literal text.
_LITERAL_FORMATS = {text: f'"{text}"' for text in map(format_percent, (0, 0.001, 0.999, 1))}
CHANCE_FORMATS = ("0%", *_LITERAL_FORMATS.values())

_TEXT_COLOUR, _HINT_COLOUR, _INPUT_COLOUR = "1B232C", "5A6570", "0B3C9D"
_INPUT_BACKGROUND = "FFFBE6"
_UNDERLINE = Border(bottom=Side(style="thin", color="C3C9CF"))
_HEADING_DIVIDER = Border(left=Side(style="thin", color="FFFFFF"))
_INPUT_EDGE = Side(style="thin", color="C9B458")
_INPUT_BOX = Border(left=_INPUT_EDGE, right=_INPUT_EDGE, top=_INPUT_EDGE, bottom=_INPUT_EDGE)


def get_chance_format(chance: float) -> str:
    """Return the number format with which a cell that holds `chance` shows it as the pages do."""
    return _LITERAL_FORMATS.get(format_percent(chance), "0%")


def create_fill(colour: str) -> PatternFill:
    return PatternFill("solid", start_color=colour.lstrip("#"), end_color=colour.lstrip("#"))


def create_named_styles(accent: str) -> list[NamedStyle]:
    """Return every style, for a ruleset whose colour is `accent`."""
    tint = tint_colour(accent, 0.075)
    create_heading_style = partial(
        _create_style, is_bold=True, colour="FFFFFF", background=accent, wraps=True
    )
    return [
        _create_style("title", size=16, is_bold=True, colour=accent),
        _create_style("table title", size=11, is_bold=True, colour=accent),
        _create_style("hint", colour=_HINT_COLOUR),
        _create_style("warning", is_bold=True, colour=ERROR_COLOUR),
        create_heading_style("heading"),
        create_heading_style("column heading", align="center", border=_HEADING_DIVIDER),
        _create_style("subheading", is_bold=True, background=tint),
        _create_style("label", border=_UNDERLINE),
        _create_style("prose", border=_UNDERLINE, wraps=True),
        _create_style("strong", is_bold=True, border=_UNDERLINE, wraps=True),
        _create_style("plain"),
        _create_style("note", wraps=True),
        _create_style("centred", align="center"),
        _create_style("result", border=_UNDERLINE, align="center", wraps=True),
        _create_style("throw", is_bold=True, border=_UNDERLINE, align="center", wraps=True),
        _create_style("step value", border=_UNDERLINE, align="center"),
        _create_style("contact throw", is_bold=True, wraps=True),
        _create_style("number", border=_UNDERLINE, align="center", number_format="#,##0"),
        _create_style("gain", border=_UNDERLINE, align="center", number_format='+0.0;"−"0.0;"·"'),
        _create_style("answer label", size=12, is_bold=True, background=tint, wraps=True),
        _create_style("answer", size=16, is_bold=True, background=tint, align="center", wraps=True),
        _create_style("remark", background=tint, wraps=True),
        # Without the Text format, Excel would convert some input to dates and formulas.
        *(
            _create_style(
                name,
                colour=_INPUT_COLOUR,
                background=_INPUT_BACKGROUND,
                border=_INPUT_BOX,
                number_format=number_format,
            )
            for name, number_format in (("text input", "@"), ("number input", "General"))
        ),
    ]


def _create_style(
    name: str,
    *,
    size: float = 10,
    is_bold: bool = False,
    colour: str = _TEXT_COLOUR,
    background: str = "",
    align: str = "left",
    wraps: bool = False,
    border: Border | None = None,
    number_format: str = "General",
) -> NamedStyle:
    return NamedStyle(
        STYLE_PREFIX + name,
        font=Font(name="Calibri", size=size, bold=is_bold, color=colour.lstrip("#")),
        fill=create_fill(background) if background else PatternFill(),
        alignment=Alignment(
            horizontal=align,
            vertical="center",
            wrap_text=wraps,
            indent=1 if align == "left" else 0,
        ),
        border=border or Border(),
        number_format=number_format,
    )
