"""The encounter page of one scene, written outside any output directory."""

from pathlib import Path

from generator.build.checksummed_file import write_checksummed_file
from generator.errors import UserError
from generator.garbage_collection import pause_garbage_collection
from generator.html.documents import HtmlDocument, build_encounter
from generator.html.standalone import render_standalone_html
from generator.model.scene import Scene
from generator.pdf.log_capture import capture_warnings
from generator.pdf.pango import require_pango
from generator.presentation.ruleset import Ruleset


def write_encounter(scene: Scene[Ruleset], paper: str, path: Path) -> tuple[Path, list[str]]:
    """Write the encounter page as PDF or HTML. Return the path that was used, and any warnings."""
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".html"):
        raise UserError(f"{path} should end in .pdf, or in .html for a web page.")
    document = build_encounter(scene, paper)
    data, warnings = (
        (render_standalone_html(document), []) if suffix == ".html" else _render_pdf(document)
    )
    return write_checksummed_file(path, data), warnings


@pause_garbage_collection()
def _render_pdf(document: HtmlDocument) -> tuple[bytes, list[str]]:
    require_pango()
    from generator.pdf.renderer import render_pdf

    with capture_warnings() as warnings:
        return render_pdf(document), warnings
