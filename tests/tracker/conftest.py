import pytest

from tests.support import run_cli
from tests.support.tracker import SEEDED_RANDOM_SCRIPT, Tracker


@pytest.fixture
def context(browser):
    """An offline browser profile. Any script error, policy violation or request fails the test."""
    errors = []

    def record_message(message):
        if message.type == "error":
            errors.append(message.text)

    def record_request(request):
        if not request.url.startswith(("file:", "data:", "blob:")):
            errors.append(request.url)

    context = browser.new_context(offline=True, viewport={"width": 1366, "height": 768})
    context.set_default_timeout(20_000)
    context.add_init_script(SEEDED_RANDOM_SCRIPT)
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("console", record_message)
    context.on("request", record_request)
    yield context
    context.close()
    assert errors == []


@pytest.fixture
def start_tracker(context):
    """A function that passes its arguments to `bogey tracker`, and opens the page."""

    def open_page(*arguments):
        run_cli("tracker", *arguments, "--no-open", "-o", "tracker.html")
        return Tracker(context, "tracker.html")

    return open_page
