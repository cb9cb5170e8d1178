"""Every output for 1,000 ships, beside the same for 100."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import ResourceUsage, create_build_command, measure_command
from generator.build.formats import FORMATS
from generator.presentation.ruleset import Ruleset

_MAX_PEAK_MEGABYTES = 400


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    def measure_build(ship_count: int) -> ResourceUsage:
        catalog = EditableCatalog(directory / f"{ship_count}.json", ruleset, ship_count, rng)
        output_directory = directory / str(ship_count)
        return measure_command(
            create_build_command(catalog.path, ruleset.name, ",".join(FORMATS), output_directory)
        )

    small, large = measure_build(100), measure_build(1000)
    yield compare_duration(
        f"{ruleset.name}: 1,000 ships, beside 100", large.seconds, small.seconds, 10
    )
    yield BenchmarkResult(
        f"{ruleset.name}: its largest process",
        f"{large.peak_megabytes:.0f} MB",
        f"at most {_MAX_PEAK_MEGABYTES} MB",
        large.peak_megabytes <= _MAX_PEAK_MEGABYTES,
    )
