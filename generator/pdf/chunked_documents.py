"""Documents with any number of rows.

The layout of a page takes megabytes, and that of a table takes time quadratic in its pages. So a
long document is laid out in chunks of rows, whose pages are then merged.
"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.html.documents import HtmlDocument, build_encounter, build_roster
from generator.model.scene import Scene
from generator.pdf.layout import write_tagged_pdf
from generator.pdf.renderer import lay_out_document, render_pdf
from generator.presentation.encounter_page import count_rows
from generator.presentation.ruleset import Ruleset

# Each must exceed the number of rows on one page.
_ROSTER_CHUNK_SIZE, _ENCOUNTER_CHUNK_SIZE = 200, 100


def render_roster_pdf(ruleset: Ruleset, ships: Sequence[Ship], rules: Values, paper: str) -> bytes:
    build_chunk = partial(build_roster, ruleset, ships, rules, paper)
    return _render_in_chunks(build_chunk, len(ships), _ROSTER_CHUNK_SIZE)


def render_encounter_pdf(scene: Scene[Ruleset], paper: str) -> bytes:
    build_chunk = partial(build_encounter, scene, paper)
    return _render_in_chunks(build_chunk, count_rows(scene), _ENCOUNTER_CHUNK_SIZE)


def _render_in_chunks(
    build_chunk: Callable[[slice], HtmlDocument], row_count: int, chunk_size: int
) -> bytes:
    """`build_chunk` returns the document for a slice of the rows, with one anchor in each row."""
    if row_count <= chunk_size:
        return render_pdf(build_chunk(slice(None)))
    from generator.pdf.merge import MergeSource, merge_pdfs

    chunks: list[MergeSource] = []
    start = page_count = 0
    while start < row_count:
        document = build_chunk(slice(start, start + chunk_size))
        layout = lay_out_document(document, first_page_number=page_count + 1)
        if start + chunk_size < row_count:
            # A chunk's last page is seldom full, so its rows start the next chunk instead.
            layout = layout.copy(layout.pages[:-1])
        chunks.append(MergeSource(BytesIO(write_tagged_pdf(layout))))
        page_count += len(layout.pages)
        start += len({name for page in layout.pages for name in page.anchors})
        # A layout has many reference cycles, and automatic collection is paused while rendering.
        del layout
        gc.collect()
    return merge_pdfs(document.title, chunks)
