"""The tracker in Chromium: a tap and a drag beside `bogey encounter`, and 2,000 ships beside 10."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration, compare_speedup
from benchmarks.scenes import write_scene
from benchmarks.timing import build_bogey_command, measure_command, measure_median_seconds
from generator.presentation.ruleset import Ruleset
from tests.support.external_commands import get_chromium_launch_options

_SIDE_SIZE = 6
_LOAD_COUNT = 7
_MAX_PAGE_MEGABYTES = 3
_MAX_RESPONSE_MILLISECONDS = 16
_MIN_SPEEDUP = 20
_ROUND_COUNT = 7
_DRAG_STEP_COUNT = 30
# The controls of one round, each with the control that must be tapped first.
_TAP_SELECTORS = (
    (None, "tbody .pair-cell[aria-pressed=false]"),
    ("tbody .state-menu", ".menu .segments [aria-pressed=false]"),
    (None, "tbody .distance-stepper > :first-child"),
    (None, ".side-roll.ours > :first-child:not([aria-disabled])"),
    (None, ".side-roll.theirs > :first-child:not([aria-disabled])"),
    (None, ".toolbar-round .is-primary"),
)
# The page has rendered by the time a real event has bubbled to the window. Reading `offsetHeight`
# then forces the style and layout to be computed.
_RECORD_RESPONSE_TIMES = """
window.responseSeconds = {click: [], pointermove: []};
for (const [type, durations] of Object.entries(responseSeconds)) {
  let start;
  addEventListener(type, () => { start = performance.now() }, true);
  addEventListener(type, () => {
    document.body.offsetHeight;
    durations.push((performance.now() - start) / 1000);
  });
}
"""
_GET_SCOPE_CENTRE = """
[document.querySelector(".scope").getBoundingClientRect()]
  .flatMap(({x, y, width, height}) => [x + width / 2, y + height / 2])
"""
_RECORD_READY_TIME = """
addEventListener("DOMContentLoaded", () => {
  document.querySelector(".matrix").offsetHeight;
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
        response_seconds = _measure_responses(browser, page_path)
        loads = [
            (_measure_load(browser, large_path), _measure_load(browser, small_path))
            for _ in range(_LOAD_COUNT)
        ]
    name, megabytes = ruleset.name, large_path.stat().st_size / 1e6
    for gesture, seconds in response_seconds.items():
        description = f"{name}: {gesture} with 6 ships against 6"
        yield BenchmarkResult(
            description,
            f"{1000 * seconds:.1f} ms",
            f"within {_MAX_RESPONSE_MILLISECONDS} ms",
            1000 * seconds <= _MAX_RESPONSE_MILLISECONDS,
        )
        yield compare_speedup(
            f"{description}, beside `encounter`", seconds, command_seconds, _MIN_SPEEDUP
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


def _measure_responses(browser: Browser, path: Path) -> dict[str, float]:
    """Return the seconds from an event to the finished layout, by the gesture's description."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script(_RECORD_RESPONSE_TIMES)
        page = context.new_page()
        page.goto(path.as_uri())
        durations_by_control = _measure_taps(page)
        medians = [median(later) for _, *later in durations_by_control if later]
        seconds = {
            "a typical tap": median(medians),
            "the slowest tap": max(medians),
            "the slowest first use of a control": max(first for first, *_ in durations_by_control),
        }
        if page.locator(".scope").count():
            seconds["a step of a drag"] = _measure_drag_step(page)
        return seconds


def _measure_taps(page: Page) -> list[list[float]]:
    """Play rounds in `page`, and return the seconds of each tap, in a list for each control."""
    durations: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(_ROUND_COUNT):
        for opener, selector in _TAP_SELECTORS:
            if opener:
                page.locator(opener).first.click()
            elif not page.locator(selector).count():
                continue
            page.locator(selector).first.click()
            durations[selector].append(page.evaluate("responseSeconds.click.at(-1)"))
    return list(durations.values())


def _measure_drag_step(page: Page) -> float:
    """Drag one of their ships across the scope, and return the median seconds of a step."""
    page.locator(".scope-marker.theirs path").last.hover(force=True)
    page.mouse.down()
    x, y = page.evaluate(_GET_SCOPE_CENTRE)
    page.mouse.move(x, y, steps=_DRAG_STEP_COUNT)
    durations: list[float] = page.evaluate("responseSeconds.pointermove")
    return median(durations[-_DRAG_STEP_COUNT:])


def _measure_load(browser: Browser, path: Path) -> float:
    """Return the seconds from navigation to the first layout of the scene, in a new profile."""
    with browser.new_context() as context:
        context.add_init_script(_RECORD_READY_TIME)
        page = context.new_page()
        page.goto(path.as_uri())
        return float(page.evaluate("readySeconds"))
