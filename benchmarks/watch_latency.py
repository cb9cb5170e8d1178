"""The time from saving a catalog to the new handout, under `bogey build --watch`."""

import subprocess
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.timing import Command
from generator.build.file_names import slugify_name

_SAVE_COUNT = 7
_PAUSE_SECONDS, _POLL_SECONDS, _TIMEOUT_SECONDS = 0.2, 0.002, 60


def measure_watch_latency(
    build_command: Command, catalog: EditableCatalog, handout_directory: Path
) -> float:
    """Return the median seconds over several saves, each made while the watch is idle."""
    durations = []
    with subprocess.Popen([*build_command, "--watch"], stdout=subprocess.PIPE, text=True) as watch:
        assert watch.stdout
        try:
            for _ in range(_SAVE_COUNT):
                _wait_until_idle(watch.stdout)
                durations.append(_measure_save(catalog, handout_directory))
            _wait_until_idle(watch.stdout)
        finally:
            watch.terminate()
    return median(durations)


def _wait_until_idle(output: Iterable[str]) -> None:
    if not any(line.startswith("Watching ") for line in output):
        raise RuntimeError("`bogey build --watch` exited before it became idle")
    sleep(_PAUSE_SECONDS)


def _measure_save(catalog: EditableCatalog, handout_directory: Path) -> float:
    inodes = {path: path.stat().st_ino for path in handout_directory.iterdir()}
    start_time = perf_counter()
    handout = handout_directory / f"{slugify_name(catalog.replace_random_ship())}.pdf"
    while handout.stat().st_ino == inodes[handout]:
        if perf_counter() - start_time > _TIMEOUT_SECONDS:
            raise TimeoutError(f"{handout} was not replaced within {_TIMEOUT_SECONDS} s")
        sleep(_POLL_SECONDS)
    return perf_counter() - start_time
