"""The fastest alternative to Bogey: one Chromium, driven by Playwright, printing in parallel tabs.

`python -m benchmarks.chromium_printer HTML_DIRECTORY PDF_DIRECTORY LAUNCH_OPTIONS_JSON` prints each
page as a tagged PDF. Its output is the seconds spent printing, which excludes the browser's
start-up and exit. The whole process is timed too, so it must import none of Bogey's code.
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import Any

from playwright.async_api import Page, async_playwright

_TAB_COUNT = 2


async def _print_queued_pages(tab: Page, queue: Iterator[Path], pdf_directory: Path) -> None:
    for html_path in queue:
        await tab.goto(html_path.as_uri())
        await tab.pdf(
            path=pdf_directory / f"{html_path.stem}.pdf",
            tagged=True,
            prefer_css_page_size=True,
            print_background=True,
        )


async def print_pages(
    html_directory: Path, pdf_directory: Path, launch_options: dict[str, Any]
) -> float:
    """Print every HTML file below `html_directory`, and return the seconds that it took."""
    queue = iter(sorted(html_directory.resolve().rglob("*.html")))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options)
        context = await browser.new_context()
        tabs = [await context.new_page() for _ in range(_TAB_COUNT)]
        start_time = perf_counter()
        await asyncio.gather(*(_print_queued_pages(tab, queue, pdf_directory) for tab in tabs))
        seconds = perf_counter() - start_time
        await browser.close()
    return seconds


if __name__ == "__main__":
    print(asyncio.run(print_pages(Path(sys.argv[1]), Path(sys.argv[2]), json.loads(sys.argv[3]))))
