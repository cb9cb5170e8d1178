"""The PDF of an encounter with 1,000 pairs, beside that of one with 100."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.scenes import write_scene
from benchmarks.timing import ResourceUsage, build_bogey_command, measure_command
from generator.presentation.ruleset import Ruleset

# The number of ships on each side. They give 100 pairs and 1,024.
_SMALL_SIDE_SIZE, _LARGE_SIDE_SIZE = 10, 32
_MAX_PEAK_MEGABYTES = 300


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    catalog = EditableCatalog(directory / "ships.json", ruleset, 2 * _LARGE_SIDE_SIZE, rng)

    def measure_page(side_size: int) -> ResourceUsage:
        scene = write_scene(directory / f"scene-{side_size}.json", ruleset, side_size, rng)
        options = ("--catalog", catalog.path, "-o", scene.with_suffix(".pdf"))
        return measure_command(build_bogey_command("encounter", scene, *options))

    small, large = measure_page(_SMALL_SIDE_SIZE), measure_page(_LARGE_SIDE_SIZE)
    yield compare_duration(
        f"{ruleset.name}: an encounter page of 1,024 pairs, beside 100",
        large.seconds,
        small.seconds,
        round((_LARGE_SIDE_SIZE / _SMALL_SIDE_SIZE) ** 2, 2),
    )
    yield BenchmarkResult(
        f"{ruleset.name}: its largest process",
        f"{large.peak_megabytes:.0f} MB",
        f"at most {_MAX_PEAK_MEGABYTES} MB",
        large.peak_megabytes <= _MAX_PEAK_MEGABYTES,
    )
