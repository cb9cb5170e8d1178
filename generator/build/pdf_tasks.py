"""The workers' tasks that make PDFs from finished HTML. They import no rule and no template."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from generator.html.print_source import PrintSource
from generator.pdf.log_capture import capture_warnings
from generator.pdf.pango import require_pango

type WarningsByPath = dict[Path, list[str]]


def print_batch(
    source: PrintSource, titles: Sequence[str], paths: Sequence[Path]
) -> WarningsByPath:
    """Write the document of each of `titles` in `source` to the matching item of `paths`."""
    require_pango()
    from generator.pdf.layout import lay_out_batch, write_tagged_pdf

    return write_files(paths, map(write_tagged_pdf, lay_out_batch(source, titles)))


def write_files(paths: Iterable[Path], contents: Iterator[bytes]) -> WarningsByPath:
    """Write `contents` to `paths`. A file's warnings are those logged while it is produced."""
    warnings_by_path: WarningsByPath = {}
    for path in paths:
        with capture_warnings() as warnings_by_path[path]:
            path.write_bytes(next(contents))
    return warnings_by_path


def merge_fleet_book(title: str, handouts: Mapping[str, Path], path: Path) -> WarningsByPath:
    """Write `handouts`, which are keyed by bookmark, to `path` as one PDF named `title`."""
    from generator.pdf.merge import MergeSource, merge_pdfs

    path.write_bytes(
        merge_pdfs(title, (MergeSource(file, name) for name, file in handouts.items()))
    )
    return {path: []}
