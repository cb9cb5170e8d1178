"""The typeface: its subsets, and the `@font-face` rules for a PDF and for a web page."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain
from struct import pack, pack_into

import fontpkg_fira_sans
import uharfbuzz

# The OpenType name records that hold the licence and its URL, which the OFL requires in each copy.
_LICENCE_NAME_IDS = (13, 14)
_FILES_BY_WEIGHT = {
    weight: fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{name}.ttf"
    for weight, name in ((400, "Regular"), (600, "SemiBold"))
}
# Pages that differ only in these characters share one cached subset. They include the characters
# that a page has as an entity, or that its stylesheets insert.
_ALWAYS_EMBEDDED = "".join(map(chr, range(0x20, 0x7F))) + "\N{NO-BREAK SPACE}\N{MIDDLE DOT}"
# Those that the feature `tnum` replaces, apart from rare currency and mathematical signs.
_TABULAR_CHARACTERS = "0123456789#$%+<=>~£€°±×÷−≤≥"
# Latin-1, general punctuation, fractions and mathematical operators.
_COMMON_CODE_POINT_RANGES = (
    range(0x20, 0x100),
    range(0x2000, 0x2070),
    range(0x2150, 0x2160),
    range(0x2200, 0x2270),
)


def render_pdf_fonts() -> str:
    """Declare the family "Bogey" for common characters, and "Bogey Full" for all others.

    WeasyPrint embeds a font up to the highest glyph ID in use. In the whole font, the tabular
    digits have IDs in the thousands, and embedding them takes a twentieth of a handout's time.
    """
    file_urls = {weight: file.as_uri() for weight, file in _FILES_BY_WEIGHT.items()}
    return _render_inline_faces(build_common_fonts()) + _render_font_faces("Bogey Full", file_urls)


def render_embedded_fonts(text: str) -> str:
    """Embed a subset of each font: ASCII, the characters of `text`, and their upper case."""
    characters = "".join(set(text))
    return _render_subset_faces(frozenset(characters + characters.upper() + _ALWAYS_EMBEDDED))


def build_common_fonts() -> dict[int, bytes]:
    """Return the font files of a PDF's family "Bogey", by weight."""
    return _subset_fonts(chain(*_COMMON_CODE_POINT_RANGES))


@lru_cache(maxsize=16)
def _render_subset_faces(characters: frozenset[str]) -> str:
    return _render_inline_faces(_subset_fonts(map(ord, characters)))


def _subset_fonts(code_points: Iterable[int]) -> dict[int, bytes]:
    subset_input = uharfbuzz.SubsetInput()
    subset_input.unicode_set.update(code_points)
    subset_input.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    subset_input.name_id_set.update(_LICENCE_NAME_IDS)
    subset_input.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return {
        weight: uharfbuzz.subset(_load_face(weight), subset_input).blob.data
        for weight in _FILES_BY_WEIGHT
    }


@cache
def _load_face(weight: int) -> uharfbuzz.Face:
    """Return the face of `weight`, with its tabular figures and signs as the default glyphs.

    In a PDF that Firefox prints, a glyph that only a font feature selects is not searchable text.
    """
    data = bytearray(_FILES_BY_WEIGHT[weight].read_bytes())
    cmap = _build_tabular_cmap(uharfbuzz.Face(bytes(data)))
    # A record of the table directory has a tag, a checksum, an offset and a length. Subsetting
    # writes the checksums anew.
    pack_into(">2L", data, data.index(b"cmap") + 8, len(data), len(cmap))
    return uharfbuzz.Face(bytes(data) + cmap)


def _build_tabular_cmap(face: uharfbuzz.Face) -> bytes:
    """Return an OpenType `cmap` table with one subtable, of format 12, for Unicode."""
    font = uharfbuzz.Font(face)
    glyph_ids = {code_point: font.get_nominal_glyph(code_point) for code_point in face.unicodes}
    buffer = uharfbuzz.Buffer()
    buffer.add_str(_TABULAR_CHARACTERS)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, {"tnum": True})
    for character, glyph in zip(_TABULAR_CHARACTERS, buffer.glyph_infos, strict=True):
        glyph_ids[ord(character)] = glyph.codepoint
    groups = b"".join(pack(">3L", code, code, glyph_id) for code, glyph_id in glyph_ids.items())
    table_header = pack(">4HL", 0, 1, 3, 10, 12)
    return table_header + pack(">2H3L", 12, 0, 16 + len(groups), 0, len(glyph_ids)) + groups


def _render_inline_faces(fonts_by_weight: Mapping[int, bytes]) -> str:
    """Declare `fonts_by_weight` as the family "Bogey", each in a `data:` URL."""
    data_urls = {
        weight: f"data:font/ttf;base64,{b64encode(font).decode()}"
        for weight, font in fonts_by_weight.items()
    }
    return _render_font_faces("Bogey", data_urls)


def _render_font_faces(family: str, urls_by_weight: Mapping[int, str]) -> str:
    # Features that are set on the face are not looked up again for each run of text.
    shared = f'font-family: "{family}"; font-feature-settings: "tnum", "liga" 0'
    return "".join(
        f'@font-face {{ {shared}; font-weight: {weight}; src: url("{url}") }}\n'
        for weight, url in urls_by_weight.items()
    )
