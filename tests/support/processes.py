"""Helpers for tests that run real processes."""

import os
import signal
import subprocess
import time
from pathlib import Path

# It only prevents a failure from blocking the test run.
TIMEOUT_SECONDS = 120


def start_in_process_group(command, **options):
    """Start `command` as a shell would start a foreground job, so that Ctrl-C can be simulated."""
    return subprocess.Popen(
        command,
        text=True,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )


def add_startup_code(code):
    """Return an environment in which each Python process executes `code` at start-up."""
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text(code)
    directories = filter(None, ["site", os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(directories)}


def wait_until(predicate):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not predicate():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{predicate} was still false after {TIMEOUT_SECONDS} s")
        time.sleep(0.01)
