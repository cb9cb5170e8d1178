"""HTML to PDF. WeasyPrint is slow to import and needs Pango, so import this only to render."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from itertools import pairwise
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from generator.html.documents import HtmlDocument, concatenate_documents
from generator.html.environment import render_stylesheet
from generator.html.fonts import render_pdf_fonts

_FONT_CONFIGURATION = FontConfiguration()
# Documents are self-contained, so any attempt to fetch a URL is an error.
_REFUSING_FETCHER = URLFetcher(allowed_protocols=(), fail_on_errors=True)
_FONT_FACES = CSS(
    string=render_pdf_fonts(),
    font_config=_FONT_CONFIGURATION,
    url_fetcher=URLFetcher(allowed_protocols=("data", "file"), fail_on_errors=True),
)


class _MinimalUserAgentHTML(HTML):  # type: ignore[misc]
    """Replaces WeasyPrint's default styles, which give each element six unused pseudo-elements.

    That saves 7% of a handout's CPU time. The hook is private: if WeasyPrint removes it, the output
    is the same, and only slower.
    """

    def _ua_stylesheets(self, *_: object, **__: object) -> list[CSS]:
        return [_parse_stylesheet("elements.css", "")]


def render_pdf(document: HtmlDocument) -> bytes:
    return write_tagged_pdf(lay_out_document(document))


def lay_out_document(document: HtmlDocument, first_page_number: int = 1) -> Any:
    """Return WeasyPrint's layout, at the first of `document.pdf_densities` that fits."""
    stylesheets = [_parse_stylesheet(name, document.accent) for name in document.stylesheets]
    html = document.render_html(first_page_number=first_page_number)
    layout = _MinimalUserAgentHTML(string=html, url_fetcher=_REFUSING_FETCHER).render(
        font_config=_FONT_CONFIGURATION, stylesheets=[_FONT_FACES, *stylesheets]
    )
    # Each section starts with a bookmark, so a second page without one is an overflow.
    overflows = len(layout.pages) > 1 and not layout.pages[1].bookmarks
    if overflows and len(document.pdf_densities) > 1:
        denser = document._replace(pdf_densities=document.pdf_densities[1:])
        return lay_out_document(denser, first_page_number)
    return layout


def lay_out_handouts(handouts: Sequence[HtmlDocument]) -> Iterator[Any]:
    """Yield the layout of each of `handouts`, which may differ only in `title` and `body`.

    They are laid out as one document, in which WeasyPrint computes the style of similar elements
    once. An `id` or a unique `style` attribute prevents that for an element and its descendants.
    """
    combined = lay_out_document(concatenate_documents(handouts))
    # A handout has one bookmark, which is on its first page.
    starts = [index for index, page in enumerate(combined.pages) if page.bookmarks]
    for handout, (start, end) in zip(handouts, pairwise([*starts, None]), strict=True):
        layout = combined.copy(combined.pages[start:end])
        layout.metadata = copy(combined.metadata)
        layout.metadata.title = handout.title
        yield layout


def write_tagged_pdf(layout: Any) -> bytes:
    return bytes(layout.write_pdf(pdf_tags=True))


@cache
def _parse_stylesheet(name: str, accent: str) -> CSS:
    return CSS(string=render_stylesheet(name, accent), url_fetcher=_REFUSING_FETCHER)
