import gc
import multiprocessing

import pytest
from hypothesis import HealthCheck, Phase, settings
from playwright.sync_api import sync_playwright

from tests.support import RULESETS
from tests.support.external_commands import get_chromium_launch_options

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    # Shrinking a failure that builds workbooks takes minutes.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# The test runner is multi-threaded, so forking it could deadlock.
multiprocessing.set_start_method("spawn")


@pytest.fixture(scope="module", params=RULESETS, ids=lambda ruleset: ruleset.name)
def ruleset(request):
    return request.param


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**get_chromium_launch_options())


@pytest.fixture(autouse=True)
def temporary_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def unfreeze_objects():
    """Undo the command line's `gc.freeze`, which hides objects from Hypothesis's checks."""
    gc.unfreeze()
