"""The embedded font subsets of a merged PDF.

WeasyPrint derives a subset's tag from the font alone, so the sources of a merge have different
subsets under one tag. ISO 32000-1, 9.6.4, requires different tags within a file.
"""

from collections import defaultdict
from string import ascii_uppercase

from pikepdf import Name, Object, Pdf

from generator.html.fonts import build_common_fonts

_TAG_LENGTH = 6
# The names that WeasyPrint gives to the fonts of `build_common_fonts`.
_WEIGHTS_BY_FONT_NAME = {"Bogey": 400, "Bogey Semi-Bold": 600}


def consolidate_font_subsets(pdf: Pdf) -> None:
    """Embed each common font once in `pdf`, and give every other subset a unique tag."""
    subsets: list[list[Object]] = []
    fonts_by_weight: dict[int, list[Object]] = defaultdict(list)
    for font in _list_composite_fonts(pdf):
        weight = _WEIGHTS_BY_FONT_NAME.get(_get_untagged_name(font))
        # A font with missing glyphs has its own encoding, and needs its `.notdef` outline.
        if weight and font.Encoding == Name("/Identity-H"):
            fonts_by_weight[weight].append(font)
        else:
            subsets.append([font])
    common_fonts = build_common_fonts()
    for weight, fonts in fonts_by_weight.items():
        # WeasyPrint's subsets keep the glyph IDs of their source, so no page needs to change.
        program = pdf.make_stream(common_fonts[weight], Length1=len(common_fonts[weight]))
        for font in fonts:
            _get_descriptor(font).FontFile2 = program
        subsets.append(fonts)
    for index, fonts in enumerate(subsets):
        for font in fonts:
            name = Name(f"/{_format_tag(index)}+{_get_untagged_name(font)}")
            font.BaseFont = font.DescendantFonts[0].BaseFont = name
            _get_descriptor(font).FontName = name


def _list_composite_fonts(pdf: Pdf) -> list[Object]:
    """Return each Type 0 font once. The only other kind, for bitmap fonts, embeds no program."""
    fonts = (font for page in pdf.pages for _, font in page.Resources.Font.items())
    return list({font.objgen: font for font in fonts if font.Subtype == Name.Type0}.values())


def _get_untagged_name(font: Object) -> str:
    return str(font.BaseFont).partition("+")[2]


def _get_descriptor(font: Object) -> Object:
    return font.DescendantFonts[0].FontDescriptor


def _format_tag(index: int) -> str:
    """Return `index` in base 26, as upper-case letters."""
    base = len(ascii_uppercase)
    return "".join(ascii_uppercase[index // base**power % base] for power in range(_TAG_LENGTH))
