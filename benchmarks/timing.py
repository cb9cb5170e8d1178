"""Wall-clock time and peak memory of subprocesses, start-up included."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

type Command = Sequence[str | Path]

SCRIPTS_DIRECTORY = Path(sys.executable).parent
_PR_SET_CHILD_SUBREAPER = 36


class ResourceUsage(NamedTuple):
    """`peak_megabytes` is the largest resident set size of the process or any descendant."""

    seconds: float
    peak_megabytes: float


def measure_command(command: Command) -> ResourceUsage:
    """Run `command` once. Raise CalledProcessError if its exit status is not 0."""
    if sys.platform == "linux":
        # A fork server outlives its parent. Adopting it lets its workers' memory be counted.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    start_time = perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0
    )
    _, wait_status, usage = os.wait4(process.pid, 0)
    seconds, peak_kilobytes = perf_counter() - start_time, usage.ru_maxrss
    process.returncode = os.waitstatus_to_exitcode(wait_status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    with suppress(ChildProcessError):
        while True:
            peak_kilobytes = max(peak_kilobytes, os.wait4(-process.pid, 0)[2].ru_maxrss)
    return ResourceUsage(seconds, peak_kilobytes / 1024)


def measure_median_seconds(
    command: Command, run_count: int = 5, set_up: Callable[[], object] = lambda: None
) -> float:
    """Return the median of `run_count` runs of `command`. `set_up` runs, untimed, before each."""
    durations = []
    for _ in range(run_count):
        set_up()
        durations.append(measure_command(command).seconds)
    return median(durations)


def build_bogey_command(*arguments: str | Path) -> Command:
    return [SCRIPTS_DIRECTORY / "bogey", *arguments]


def create_build_command(
    catalog_path: Path, ruleset_name: str, formats: str, output_directory: Path
) -> Command:
    options = ("--ruleset", ruleset_name, "--format", formats, "-o", output_directory)
    return build_bogey_command("build", catalog_path, *options)
