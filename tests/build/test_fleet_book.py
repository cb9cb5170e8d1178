"""The fleet book, which is merged from the rendered handouts."""

from collections import defaultdict

import pikepdf
import pypdfium2

from tests.support.pdfs import extract_pdf_text


def render_page_bitmaps(path):
    return [page.render(scale=1.5).to_pil().tobytes() for page in pypdfium2.PdfDocument(path)]


def list_font_programs(pdf):
    """Return the distinct embedded programs for each subset name, such as `/AAAAAA+Bogey`."""
    programs = defaultdict(set)
    for page in pdf.pages:
        for font in page.Resources.Font.as_dict().values():
            (descendant,) = font.DescendantFonts
            descriptor = descendant.FontDescriptor
            assert font.BaseFont == descendant.BaseFont == descriptor.FontName
            program = descriptor.get("/FontFile2", descriptor.get("/FontFile3"))
            programs[str(font.BaseFont)].add(program.objgen)
    return programs


def test_fleet_book_has_every_handout_with_bookmarks_and_tags(campaign):
    campaign.run_build("--format", "pdf")
    fleet = campaign.directory / "fleet.pdf"
    handouts = sorted(campaign.directory.glob("handouts/*"))
    assert extract_pdf_text(fleet) == "\n".join(map(extract_pdf_text, handouts))
    with pikepdf.open(fleet) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Ours", "Theirs"]
        assert (pdf.Root.Lang, pdf.check_pdf_syntax()) == ("en", [])
        for page, element in zip(pdf.pages, pdf.Root.StructTreeRoot.K.K, strict=True):
            operations = pikepdf.parse_content_stream(page, "BDC")
            assert list(element.K) == [operands[1].MCID for operands, _ in operations]


def test_bundled_fonts_are_shared_and_every_subset_has_its_own_tag(campaign):
    # Accented and Cyrillic glyphs of the bundled font, two system font subsets, a missing glyph.
    names = ["A Señora", "B Звезда", "C 宇宙", "D 戦艦", "E \U0010fffd"]
    campaign.ships = [{"name": name, "scanners": 1} for name in names]
    campaign.run_build("--format", "pdf")
    fleet = campaign.directory / "fleet.pdf"
    with pikepdf.open(fleet) as pdf:
        programs = list_font_programs(pdf)
    assert all(len(distinct) == 1 for distinct in programs.values())
    assert len({name.partition("+")[0] for name in programs}) == len(programs)
    assert sum(name.endswith("+Bogey") for name in programs) == 1
    assert sum("CJK" in name for name in programs) == 2

    handouts = sorted(campaign.directory.glob("handouts/*"))
    expected = [bitmap for path in handouts for bitmap in render_page_bitmaps(path)]
    # Comparing the lists directly would make pytest diff megabytes on failure.
    matches = map(bytes.__eq__, render_page_bitmaps(fleet), expected, strict=True)
    assert list(matches) == [True for _ in names]
