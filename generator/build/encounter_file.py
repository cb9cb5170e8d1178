"""The encounter page of one scene, written outside any output directory."""

from pathlib import Path

from generator.build.checksummed_file import write_checksummed_file
from generator.errors import UserError
from generator.garbage_collection import pause_garbage_collection
from generator.html.documents import build_encounter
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
    if suffix == ".html":
        html = render_standalone_html(build_encounter(scene, paper))
        return write_checksummed_file(path, html), []
    data, warnings = _render_pdf(scene, paper)
    return write_checksummed_file(path, data), warnings


@pause_garbage_collection()
def _render_pdf(scene: Scene[Ruleset], paper: str) -> tuple[bytes, list[str]]:
    require_pango()
    from generator.pdf.chunked_documents import render_encounter_pdf

    with capture_warnings() as warnings:
        return render_encounter_pdf(scene, paper), warnings
