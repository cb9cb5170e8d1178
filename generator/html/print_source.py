"""A document as the plain text that WeasyPrint takes, which needs no template or rule to print."""

from typing import NamedTuple


class PrintSource(NamedTuple):
    html: str
    # CSS that replaces WeasyPrint's default styles.
    default_styles: str
    stylesheets: tuple[str, ...]
