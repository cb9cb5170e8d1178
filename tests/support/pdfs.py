"""Extraction of text from PDFs, and validation against the print standard."""

import re
from collections import Counter
from html import unescape
from io import BytesIO

import pdfplumber
from weasyprint.formatting_structure import boxes

from generator.pdf.layout import write_tagged_pdf
from generator.pdf.log_capture import capture_warnings
from generator.pdf.renderer import lay_out_document

# In points.
MARGIN = 10 / 25.4 * 72
MIN_FONT_SIZE = 7.5


def open_pdf(source):
    """Open `source`, which is bytes or a path."""
    return pdfplumber.open(BytesIO(source) if isinstance(source, bytes) else source)


def extract_pdf_lines(source, page_index=0):
    """Return the text of one page, with everything at the same height on one line."""
    with open_pdf(source) as pdf:
        return pdf.pages[page_index].extract_text(x_tolerance=1.5, y_tolerance=5).splitlines()


def extract_pdf_text(source):
    """Return the text of every page, in reading order."""
    with open_pdf(source) as pdf:
        return "\n".join(page.extract_text(use_text_flow=True) for page in pdf.pages)


def list_page_texts(source):
    """Return the text of each page in reading order, with single spaces between its words."""
    with open_pdf(source) as pdf:
        texts = (page.extract_text(use_text_flow=True, x_tolerance=1.5) for page in pdf.pages)
        return [" ".join(text.split()) for text in texts]


def render_and_validate_pdf(document, page_count=None):
    """Return `document` as a PDF, after asserting that no text is lost, clipped or overprinted.

    If `page_count` is not None, the PDF must have that many pages.
    """
    with capture_warnings() as warnings:
        layout = lay_out_document(document)
        data = write_tagged_pdf(layout)
    assert warnings == []
    assert page_count in (None, len(layout.pages))
    for page in layout.pages:
        assert_text_fits_cells(page)
    with open_pdf(data) as pdf:
        for page in pdf.pages:
            assert_words_are_legible(page)
        assert_text_is_complete(document, "".join(character["text"] for character in pdf.chars))
    return data


def assert_words_are_legible(page):
    """Assert that each word is large enough, is inside the margins, and overlaps no other."""
    assert min(character["size"] for character in page.chars) > MIN_FONT_SIZE - 0.01
    words = page.extract_words(use_text_flow=True, x_tolerance=1, extra_attrs=["size"])
    words.sort(key=lambda word: word["top"])
    for index, word in enumerate(words):
        assert MARGIN - 0.1 < word["x0"] < word["x1"] < page.width - MARGIN + 0.1, word
        assert MARGIN - 0.1 < word["top"] < word["bottom"] < page.height - MARGIN + 0.1, word
        for other in words[index + 1 :]:
            if word["bottom"] - other["top"] < 1.5:
                break
            overlap_width = min(word["x1"], other["x1"]) - max(word["x0"], other["x0"])
            assert overlap_width <= 0.5, (word["text"], other["text"])


def assert_text_is_complete(document, printed_text):
    html = document.body + document.footer
    expected = unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]*>", " ", html)).lower().split()
    actual = "".join(printed_text.lower().split())
    assert [word for word in expected if word not in actual] == []
    assert Counter("".join(expected)) - Counter(actual) == Counter()


def assert_text_fits_cells(page):
    """Assert that no text passes the right edge of its table cell or paragraph."""
    for cell in page._page_box.descendants():
        is_block = isinstance(cell, boxes.TableCellBox | boxes.BlockBox)
        if is_block and cell.element_tag in ("td", "th", "p"):
            right_edge = cell.border_box_x() + cell.border_width()
            for box in cell.descendants():
                if isinstance(box, boxes.TextBox):
                    assert box.position_x + box.width < right_edge + 0.5, box.text
