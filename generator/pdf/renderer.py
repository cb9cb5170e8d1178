"""A document as a PDF. This imports WeasyPrint, so import it only to render."""

from typing import Any

from generator.html.documents import HtmlDocument
from generator.pdf.layout import lay_out_source, write_tagged_pdf


def render_pdf(document: HtmlDocument) -> bytes:
    return write_tagged_pdf(lay_out_document(document))


def lay_out_document(document: HtmlDocument, first_page_number: int = 1) -> Any:
    """Return WeasyPrint's layout, at the first of `document.pdf_densities` that fits."""
    layout = lay_out_source(document.render_print_source(first_page_number))
    # Each section starts with a bookmark, so a second page without one is an overflow.
    overflows = len(layout.pages) > 1 and not layout.pages[1].bookmarks
    if overflows and len(document.pdf_densities) > 1:
        denser = document._replace(pdf_densities=document.pdf_densities[1:])
        return lay_out_document(denser, first_page_number)
    return layout
