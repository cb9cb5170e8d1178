"""A document as one self-contained HTML file."""

from generator.html.documents import HtmlDocument
from generator.html.environment import render_stylesheet
from generator.html.fonts import render_embedded_fonts


def render_standalone_html(document: HtmlDocument) -> bytes:
    names = (*document.stylesheets, "screen.css")
    styles = "".join(render_stylesheet(name, document.accent) for name in names)
    fonts = render_embedded_fonts(document.body + document.footer)
    return document.render_html(fonts + styles).encode()
