"""The PDFs of 40 ships, beside two shell scripts over the same pages."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.pdf_builds import SHIP_COUNT
from benchmarks.results import BenchmarkResult, compare_speedup
from benchmarks.timing import (
    SCRIPTS_DIRECTORY,
    create_build_command,
    measure_command,
    measure_median_seconds,
)
from generator.presentation.ruleset import Ruleset
from tests.support.external_commands import build_chromium_command

_MAIN_ELEMENT = re.compile(r"(?s)<main.*</main>")


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    name, output_directory, pdf_path = ruleset.name, directory / "output", directory / "page.pdf"
    catalog = EditableCatalog(directory / "ships.json", ruleset, SHIP_COUNT, rng)
    measure_command(create_build_command(catalog.path, name, "html", directory / "html"))
    pages = sorted((directory / "html").rglob("*.html"))
    full_build = measure_median_seconds(
        create_build_command(catalog.path, name, "pdf", output_directory),
        3,
        lambda: shutil.rmtree(output_directory, ignore_errors=True),
    )

    weasyprint = sum(
        measure_command([SCRIPTS_DIRECTORY / "weasyprint", page, pdf_path]).seconds
        for page in pages
    )
    yield compare_speedup(f"{name}: beside `weasyprint` once a page", full_build, weasyprint, 5)

    combined = _concatenate_handouts(pages, directory / "combined.html")
    print_combined = build_chromium_command(combined, pdf_path, directory / "profile")
    measure_command(print_combined)
    yield compare_speedup(
        f"{name}: beside Chromium printing the handouts as one file",
        full_build,
        measure_median_seconds(print_combined),
    )


def _concatenate_handouts(pages: list[Path], path: Path) -> Path:
    """Write every handout's body, with the first one's styles, to `path`."""
    texts = [page.read_text() for page in pages if page.parent.name == "handouts"]
    bodies = "".join(_MAIN_ELEMENT.findall(text)[0] for text in texts)
    path.write_text(_MAIN_ELEMENT.sub(lambda _: bodies, texts[0]))
    return path
