"""The text that a page is expected to print for an answer."""

from itertools import groupby

from generator.formula.formatting import format_percent
from generator.pdf.renderer import render_pdf
from tests.support.pdfs import list_page_texts


class PrintedText:
    """The text of a document's PDF. `"1D ≤ 4" in text` finds whole words in reading order."""

    def __init__(self, document):
        self.text = f" {' '.join(list_page_texts(render_pdf(document)))} "

    def __contains__(self, expected):
        return f" {' '.join(expected.replace('-', '−').split())} " in self.text.replace("-", "−")

    def __repr__(self):
        return self.text


def format_odds(throw, chance):
    """Return a small cell, which omits the throw if the result is certain."""
    return f"{throw} {format_percent(chance)}" if 0 < chance < 1 else format_percent(chance)


def format_dm(dm):
    return f"{dm:+}" if dm else "0"


def join_cells(*cells):
    return " ".join(map(str, cells))


def join_merged_cells(cells):
    """Join `cells`, of which a run that shows Auto, No, <1% or >99% is printed once."""
    return " ".join(
        text if text in ("Auto", "No", "<1%", ">99%") else " ".join(run)
        for text, run in groupby(cells)
    )
