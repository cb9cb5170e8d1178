"""Benchmark results, and their comparison with a target ratio."""

from typing import NamedTuple

TABLE_HEADER = "| Work | Result | Target | Met |\n|---|---|---|---|"


class BenchmarkResult(NamedTuple):
    """One row of the report. `is_target_met` is None if the measurement has no target."""

    description: str
    measurement: str
    target: str = ""
    is_target_met: bool | None = None

    def format_row(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.is_target_met]
        return f"| {self.description} | {self.measurement} | {self.target} | {verdict} |"


def compare_speedup(
    description: str, seconds: float, baseline_seconds: float, min_speedup: float | None = None
) -> BenchmarkResult:
    """Report `baseline_seconds / seconds`, which must be at least `min_speedup` if that is set."""
    speedup = baseline_seconds / seconds
    measurement = f"{speedup:.2f}× ({seconds:.3g} s and {baseline_seconds:.3g} s)"
    if min_speedup is None:
        return BenchmarkResult(description, measurement)
    target = f"at least {min_speedup}×"
    return BenchmarkResult(description, measurement, target, speedup >= min_speedup)


def compare_duration(
    description: str, seconds: float, baseline_seconds: float, max_ratio: float
) -> BenchmarkResult:
    """Report `seconds / baseline_seconds`, which must be at most `max_ratio`."""
    ratio = seconds / baseline_seconds
    measurement = f"{ratio:.2f}× ({seconds:.3g} s and {baseline_seconds:.3g} s)"
    return BenchmarkResult(description, measurement, f"at most {max_ratio}×", ratio <= max_ratio)
