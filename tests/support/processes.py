"""Helpers for tests that run real processes."""

import signal
import subprocess
import time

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


def wait_until(predicate):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not predicate():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{predicate} was still false after {TIMEOUT_SECONDS} s")
        time.sleep(0.01)
