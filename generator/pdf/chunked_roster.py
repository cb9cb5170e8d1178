"""A roster of any length. A page's layout takes megabytes, so a long one is rendered in chunks."""

import gc
from collections.abc import Sequence
from io import BytesIO

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.html.documents import build_roster
from generator.pdf.renderer import lay_out_document, render_pdf, write_tagged_pdf
from generator.presentation.ruleset import Ruleset

# It must exceed the number of ships on one page.
_CHUNK_SIZE = 200


def render_roster_pdf(ruleset: Ruleset, ships: Sequence[Ship], rules: Values, paper: str) -> bytes:
    if len(ships) <= _CHUNK_SIZE:
        return render_pdf(build_roster(ruleset, ships, rules, paper))
    from generator.pdf.merge import MergeSource, merge_pdfs

    chunks: list[MergeSource] = []
    page_count = 0
    while ships:
        # A layout has many reference cycles, and automatic collection is disabled in workers.
        gc.collect()
        document = build_roster(
            ruleset, ships[:_CHUNK_SIZE], rules, paper, is_continuation=bool(chunks)
        )
        layout = lay_out_document(document, first_page_number=page_count + 1)
        # A chunk's last page is seldom full, so its ships start the next chunk instead.
        pages = layout.pages if len(ships) <= _CHUNK_SIZE else layout.pages[:-1]
        chunks.append(MergeSource(BytesIO(write_tagged_pdf(layout)), page_count=len(pages)))
        page_count += len(pages)
        # Each ship's row has one anchor.
        ships = ships[len({name for page in pages for name in page.anchors}) :]
    return merge_pdfs(document.title, chunks)
