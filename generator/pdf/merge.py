"""Merging of rendered PDFs, which is far faster than laying their pages out again."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, ObjectStreamMode, OutlineItem, Pdf

from generator.pdf.font_subsets import consolidate_font_subsets


class MergeSource(NamedTuple):
    file: Path | BytesIO
    bookmark: str = ""


def merge_pdfs(title: str, sources: Iterable[MergeSource]) -> bytes:
    """Return one tagged PDF with the pages of `sources`, which WeasyPrint rendered."""
    merged = Pdf.new()
    bookmarks, marked_content_counts = [], []
    for file, bookmark in sources:
        if bookmark:
            bookmarks.append(OutlineItem(bookmark, len(merged.pages)))
        # Appending a page copies its streams, so each source is closed to free its memory.
        with Pdf.open(file) as pdf:
            parent_tree = pdf.Root.StructTreeRoot.ParentTree.Nums
            for index, page in enumerate(pdf.pages):
                merged.pages.append(page)
                marked_content_counts.append(len(parent_tree[2 * index + 1]))
    consolidate_font_subsets(merged)
    with merged.open_outline() as outline:
        outline.root.extend(bookmarks)
    _add_structure_tree(merged, marked_content_counts)
    merged.docinfo[Name.Title] = title
    merged.Root.Lang = "en"
    merged.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    merged.save(
        stream := BytesIO(), min_version="1.7", object_stream_mode=ObjectStreamMode.generate
    )
    return stream.getvalue()


def _add_structure_tree(pdf: Pdf, marked_content_counts: list[int]) -> None:
    """Tag each page of `pdf` as one element that holds the page's marked content in order.

    The sources' own tags, down to each table cell, would take a gigabyte for a large fleet.
    """
    root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    document = pdf.make_indirect(Dictionary(S=Name.Document, P=root, K=Array()))
    # An integer takes about 200 bytes in memory, so pages with equal counts share their IDs.
    ids_by_count = {
        count: pdf.make_indirect(Array(range(count))) for count in set(marked_content_counts)
    }
    parent_tree: list[int | Array] = []
    for index, (page, count) in enumerate(zip(pdf.pages, marked_content_counts, strict=True)):
        element = Dictionary(S=Name.P, P=document, Pg=page.obj, K=ids_by_count[count])
        document.K.append(element := pdf.make_indirect(element))
        page.obj.StructParents = index
        parent_tree += [index, Array([element] * count)]
    root.K, root.ParentTree = document, pdf.make_indirect(Dictionary(Nums=Array(parent_tree)))
    pdf.Root.StructTreeRoot = root
    pdf.Root.MarkInfo = Dictionary(Marked=True)
