"""The app in Chromium: its start beside bare Pyodide's, and an edit beside `bogey build`."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration, compare_speedup
from benchmarks.timing import build_bogey_command, measure_command, measure_median_seconds
from generator.presentation.ruleset import Ruleset
from packager.page import MAX_PAGE_SIZE, bundle_scripts, render_page
from packager.payloads import build_payloads, encode_payload
from packager.sources import PYODIDE_DIRECTORY, ROOT
from tests.support.app_screens import get_game_title, open_app
from tests.support.external_commands import get_chromium_launch_options

_START_COUNT = 3
_EDIT_COUNT = 21
_SHIP_COUNTS = (40, 500)
_VIEWPORT = {"width": 1366, "height": 768}
# Chooses a game as soon as it is offered, and then waits for the first handout.
_RECORD_FIRST_HANDOUT = """title => {
  if (window !== top) return;
  const timer = setInterval(() => {
    [...document.querySelectorAll(".game")].find((game) => game.innerText.includes(title))?.click();
    if (document.querySelector(".preview-frame")?.contentDocument.querySelector("h1")) {
      window.startSeconds = performance.now() / 1000;
      clearInterval(timer);
    }
  }, 10);
}"""
# Reading `offsetHeight` forces the style and layout of both pages to be computed.
_MEASURE_EDIT = """(field, text) => new Promise((resolve) => {
  const preview = document.querySelector(".preview-frame").contentDocument;
  const observer = new MutationObserver(() => {
    if (!preview.body.textContent.includes(text)) return;
    observer.disconnect();
    document.body.offsetHeight + preview.body.offsetHeight;
    resolve((performance.now() - start) / 1000);
  });
  observer.observe(preview, { childList: true, characterData: true, subtree: true });
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    app_path, bare_path = directory / "bogey.html", directory / "bare.html"
    for path, text in zip((app_path, bare_path), _render_pages(), strict=True):
        path.write_text(text, encoding="utf-8")
    small, large = (
        EditableCatalog(directory / f"{count}.json", ruleset, count, rng) for count in _SHIP_COUNTS
    )
    command = build_bogey_command("build", small.path, "--ruleset", ruleset.name, "-o", "output")
    measure_command(command)
    build_seconds = measure_median_seconds(command, 3, small.replace_random_ship)
    record_handout = f"({_RECORD_FIRST_HANDOUT})({json.dumps(get_game_title(ruleset.game))})"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**get_chromium_launch_options())
        starts = [
            (_measure_start(browser, app_path, record_handout), _measure_start(browser, bare_path))
            for _ in range(_START_COUNT)
        ]
        small_seconds, large_seconds = (
            _measure_edit(browser, app_path, catalog.path, ruleset) for catalog in (small, large)
        )
    app_seconds, bare_seconds = map(median, zip(*starts, strict=True))
    name = ruleset.name
    yield compare_duration(
        f"{name}: from opening the app to the first handout, beside the start of bare Pyodide",
        app_seconds,
        bare_seconds,
        1.4,
    )
    yield compare_speedup(
        f"{name}: from an edit to its preview, beside `bogey build` with one of 40 ships changed",
        small_seconds,
        build_seconds,
        10,
    )
    yield compare_duration(
        f"{name}: that edit with 500 ships, beside 40", large_seconds, small_seconds, 2
    )
    size = app_path.stat().st_size
    yield BenchmarkResult(
        "The size of the app", f"{size / 1e6:.1f} MB", "at most 15 MB", size <= MAX_PAGE_SIZE
    )


@cache
def _render_pages() -> tuple[str, str]:
    """Return the app, and a page that starts Pyodide, as it is published, and nothing else."""
    payloads = {
        "wasm": build_payloads()["wasm"],
        "standardLibrary": encode_payload((PYODIDE_DIRECTORY / "python_stdlib.zip").read_bytes()),
    }
    script = bundle_scripts(bare=ROOT / "benchmarks" / "bare_pyodide.ts")["bare.js"]
    bare_page = (
        '<!doctype html><meta charset="utf-8">'
        f'<script type="application/json" id="payloads">{json.dumps(payloads)}</script>'
        f'<script type="module">{script}</script>'
    )
    return render_page(), bare_page


def _measure_start(browser: Browser, path: Path, init_script: str = "") -> float:
    with browser.new_context(viewport=_VIEWPORT) as context:
        page = context.new_page()
        page.add_init_script(init_script)
        page.goto(path.as_uri())
        return page.wait_for_function("() => window.startSeconds", polling=200).json_value()


def _measure_edit(browser: Browser, app_path: Path, catalog_path: Path, ruleset: Ruleset) -> float:
    """Return the median seconds from a keystroke to the updated handout, in `catalog_path`."""
    catalog = {"rulesets": [ruleset.name], "ships": json.loads(catalog_path.read_text())}
    with open_app(browser, app_path.as_uri()) as app:
        app.page.evaluate("text => bogey.openCampaign(text)", json.dumps(catalog))
        app.preview.locator("h1").wait_for()
        field, durations = app.find_field("Operator"), []
        for number in range(_EDIT_COUNT):
            # A typist's pace.
            app.page.wait_for_timeout(150)
            durations.append(field.evaluate(_MEASURE_EDIT, f"Operator {number}."))
        return median(durations)
