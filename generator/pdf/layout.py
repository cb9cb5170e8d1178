"""The calls to WeasyPrint, which is slow to import and needs Pango. Import this only to print."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from itertools import pairwise
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from generator.html.fonts import render_pdf_fonts
from generator.html.print_source import PrintSource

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

    default_styles: str

    def _ua_stylesheets(self, *_: object, **__: object) -> list[CSS]:
        return [_parse_stylesheet(self.default_styles)]


def lay_out_source(source: PrintSource) -> Any:
    """Return WeasyPrint's layout of `source`."""
    html = _MinimalUserAgentHTML(string=source.html, url_fetcher=_REFUSING_FETCHER)
    html.default_styles = source.default_styles
    stylesheets = [_FONT_FACES, *map(_parse_stylesheet, source.stylesheets)]
    return html.render(font_config=_FONT_CONFIGURATION, stylesheets=stylesheets)


def lay_out_batch(source: PrintSource, titles: Sequence[str]) -> Iterator[Any]:
    """Yield a layout for each of `titles`. If there are several, each has one bookmark in `source`.

    In one document, WeasyPrint computes the style of similar elements once. An `id` or a unique
    `style` attribute prevents that for an element and its descendants.
    """
    combined = lay_out_source(source)
    starts = [index for index, page in enumerate(combined.pages) if page.bookmarks]
    for title, (start, end) in zip(titles, pairwise([*starts[: len(titles)], None]), strict=True):
        layout = combined.copy(combined.pages[start:end])
        layout.metadata = copy(combined.metadata)
        layout.metadata.title = title
        yield layout


def write_tagged_pdf(layout: Any) -> bytes:
    return bytes(layout.write_pdf(pdf_tags=True))


@cache
def _parse_stylesheet(css: str) -> CSS:
    return CSS(string=css, url_fetcher=_REFUSING_FETCHER)
