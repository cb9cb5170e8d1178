"""The PDFs of 40 ships: from nothing, beside one Chromium printing the same pages, and rebuilt."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_speedup
from benchmarks.timing import Command, create_build_command, measure_command, measure_median_seconds
from benchmarks.watch_latency import measure_watch_latency
from generator.catalog.loader import list_bundled_ships
from generator.model.query import list_supported_ships
from generator.presentation.ruleset import Ruleset
from tests.support.external_commands import get_chromium_launch_options

SHIP_COUNT = 40
_RUN_COUNT = 3


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    name, output_directory = ruleset.name, directory / "output"
    bundled_path = _write_bundled_copies(directory / "bundled.json", ruleset, rng)
    bundled_build, chromium, _ = _measure_full_build(bundled_path, ruleset, output_directory)
    yield compare_speedup(
        f"{name}: copies of the bundled ships, beside one Chromium", bundled_build, chromium, 1.7
    )

    catalog = EditableCatalog(directory / "ships.json", ruleset, SHIP_COUNT, rng)
    build_pdfs = create_build_command(catalog.path, ruleset.name, "pdf", output_directory)
    full_build, chromium, chromium_printing = _measure_full_build(
        catalog.path, ruleset, output_directory
    )
    yield compare_speedup(f"{name}: from nothing, beside one Chromium", full_build, chromium, 1.7)
    yield compare_speedup(
        f"{name}: the same, without Chromium's start-up and exit", full_build, chromium_printing
    )

    latency = measure_watch_latency(build_pdfs, catalog, output_directory / name / "handouts")
    yield compare_speedup(
        f"{name}: a saved ship's handout under `--watch`, beside from nothing",
        latency,
        full_build,
        7,
    )
    rebuild = measure_median_seconds(build_pdfs, set_up=catalog.replace_random_ship)
    yield compare_speedup(f"{name}: one ship changed, beside from nothing", rebuild, full_build)
    yield BenchmarkResult(
        f"{name}: nothing changed",
        f"{measure_median_seconds(build_pdfs):.2f} s",
        "no WeasyPrint, no write",
        _is_no_op(build_pdfs, output_directory),
    )


def _write_bundled_copies(path: Path, ruleset: Ruleset, rng: Random) -> Path:
    """Write a catalog of typical ships. They have fewer certain throws, and so more cells."""
    ships = list_supported_ships(ruleset, list_bundled_ships(ruleset.game), {})
    entries = [
        {"name": f"Ship {number}", "like": ship.name}
        for number, ship in enumerate(rng.choices(ships, k=SHIP_COUNT), 1)
    ]
    path.write_text(json.dumps({"game": ruleset.game, "ships": entries}))
    return path


def _measure_full_build(
    catalog_path: Path, ruleset: Ruleset, output_directory: Path
) -> list[float]:
    """Return the median seconds of a build from nothing, of Chromium, and of its printing alone."""
    directory = catalog_path.with_suffix("")
    measure_command(create_build_command(catalog_path, ruleset.name, "html", directory / "html"))
    build_pdfs = create_build_command(catalog_path, ruleset.name, "pdf", output_directory)
    # The first pass warms the disk cache. The two sides alternate, so that drift affects both.
    _measure_chromium(directory)
    samples = []
    for _ in range(_RUN_COUNT):
        shutil.rmtree(output_directory, ignore_errors=True)
        samples.append((measure_command(build_pdfs).seconds, *_measure_chromium(directory)))
    return list(map(median, zip(*samples, strict=True)))


def _measure_chromium(directory: Path) -> tuple[float, float]:
    """Print `directory/html`. Return the seconds of the whole process, and of its printing."""
    pdf_directory = directory / "chromium"
    shutil.rmtree(pdf_directory, ignore_errors=True)
    command: Command = [
        *(sys.executable, "-m", "benchmarks.chromium_printer"),
        *(directory / "html", pdf_directory, json.dumps(get_chromium_launch_options())),
    ]
    start_time = perf_counter()
    printing_seconds = float(subprocess.check_output(command, cwd=Path(__file__).parents[1]))
    seconds = perf_counter() - start_time
    # The handouts, the GM screen and the roster.
    if (pdf_count := len(list(pdf_directory.iterdir()))) != SHIP_COUNT + 2:
        raise RuntimeError(f"Chromium printed {pdf_count} PDFs, expected {SHIP_COUNT + 2}")
    return seconds, printing_seconds


def _is_no_op(build_command: Command, output_directory: Path) -> bool:
    """Return whether `build_command` neither imports WeasyPrint nor writes a file."""

    def get_modified_times() -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in output_directory.rglob("*")}

    before = get_modified_times()
    traced = [sys.executable, "-X", "importtime", *build_command]
    imports = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    return "weasyprint" not in imports and before == get_modified_times()
