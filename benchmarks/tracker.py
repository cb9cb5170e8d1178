"""The tracker in Chromium: a tap beside `bogey encounter`, and 2,000 ships beside 10."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration, compare_speedup
from benchmarks.scenes import write_scene
from benchmarks.timing import build_bogey_command, measure_command, measure_median_seconds
from generator.presentation.ruleset import Ruleset
from tests.support.external_commands import get_chromium_launch_options

_SIDE_SIZE = 6
_LOAD_COUNT = 7
_MAX_PAGE_MEGABYTES = 3
# Taps a state of each ship. Reading `offsetHeight` forces the style and layout to be computed.
_MEASURE_TAPS = """
[...document.querySelectorAll(".card")].map((card) => {
  const button = card.querySelector('[aria-pressed="false"]');
  const start = performance.now();
  button.click();
  document.body.offsetHeight;
  return (performance.now() - start) / 1000;
})
"""
_RECORD_READY_TIME = """
addEventListener("DOMContentLoaded", () => {
  document.querySelector(".card").offsetHeight;
  window.readySeconds = performance.now() / 1000;
})
"""


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    scene = write_scene(directory / "scene.json", ruleset, _SIDE_SIZE, rng)
    small_scene = write_scene(directory / "small-scene.json", ruleset, 2, rng)
    catalogs = {
        count: EditableCatalog(directory / f"{count}.json", ruleset, count, rng).path
        for count in (10, 2 * _SIDE_SIZE, 2000)
    }
    page_path = _write_page(scene, catalogs[2 * _SIDE_SIZE])
    small_path, large_path = (_write_page(small_scene, catalogs[count]) for count in (10, 2000))
    command_seconds = measure_median_seconds(
        build_bogey_command("encounter", scene, "--catalog", catalogs[2 * _SIDE_SIZE])
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**get_chromium_launch_options())
        tap_seconds = _measure_tap(browser, page_path)
        loads = [
            (_measure_load(browser, large_path), _measure_load(browser, small_path))
            for _ in range(_LOAD_COUNT)
        ]
    name, megabytes = ruleset.name, large_path.stat().st_size / 1e6
    yield compare_speedup(
        f"{name}: a tap with 6 ships against 6, beside `encounter`",
        tap_seconds,
        command_seconds,
        20,
    )
    large_seconds, small_seconds = map(median, zip(*loads, strict=True))
    yield compare_duration(
        f"{name}: ready with 2,000 ships, beside 10", large_seconds, small_seconds, 2
    )
    yield BenchmarkResult(
        f"{name}: the page with 2,000 ships",
        f"{megabytes:.2f} MB",
        f"under {_MAX_PAGE_MEGABYTES} MB",
        megabytes < _MAX_PAGE_MEGABYTES,
    )


def _write_page(scene: Path, catalog: Path) -> Path:
    path = catalog.with_suffix(".html")
    measure_command(
        build_bogey_command("tracker", scene, "--catalog", catalog, "--no-open", "-o", path)
    )
    return path


def _measure_tap(browser: Browser, path: Path) -> float:
    """Return the median seconds from a click to the finished layout, autosave included."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        durations: list[float] = [item for _ in range(3) for item in page.evaluate(_MEASURE_TAPS)]
        return median(durations)


def _measure_load(browser: Browser, path: Path) -> float:
    """Return the seconds from navigation to the first layout of the scene, in a new profile."""
    with browser.new_context() as context:
        context.add_init_script(_RECORD_READY_TIME)
        page = context.new_page()
        page.goto(path.as_uri())
        return float(page.evaluate("readySeconds"))
