"""The other subcommands, on a small input and on one near the limit."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import (
    Command,
    build_bogey_command,
    measure_median_seconds,
)
from generator.catalog.serialization import serialize_yaml
from generator.games.d6 import MODES
from generator.rulesets import get_ruleset
from tests.support import random_inputs


def run_benchmarks(directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    small, large = (
        _build_commands(directory, 10, 3, rng),
        _build_commands(directory, 2000, 200, rng),
    )
    large_seconds = {}
    for subcommand in small:
        small_seconds = measure_median_seconds(small[subcommand], 3)
        seconds = large_seconds[subcommand] = measure_median_seconds(large[subcommand], 3)
        yield BenchmarkResult(subcommand, f"{small_seconds:.2f} s small, {seconds:.2f} s large")
    yield compare_duration(
        "`list` on 2,000 ships, beside `check`",
        large_seconds["`list`"],
        large_seconds["`check`"],
        2,
    )


def _build_commands(
    directory: Path, ship_count: int, scene_size: int, rng: Random
) -> dict[str, Command]:
    """Write the input files for `ship_count` ships, and return each command by its label."""
    ships = random_inputs.generate_catalog(get_ruleset("d6"), ship_count, rng)
    catalog, blocks = directory / f"{ship_count}.yaml", directory / f"{ship_count}.txt"
    catalog.write_text(serialize_yaml(ships))
    blocks.write_text(
        "\n".join(
            f"Craft: {ship['name']}\nScale: Starfighter\nSensors:\n"
            + "".join(f"  {mode.title()}: {ship[mode]}\n" for mode in MODES if mode in ship)
            for ship in ships
        )
    )
    others = (f"{ship['name']}@{rng.randrange(60)}" for ship in ships[1:scene_size])
    scene = build_bogey_command("encounter", "--catalog", catalog, "d6", "Ship 1", *others)
    return {
        "`check`": build_bogey_command("check", catalog),
        "`list`": build_bogey_command("list", catalog),
        "`import`": build_bogey_command("import", blocks),
        "`encounter`": scene,
        "`encounter -o`": [*scene, "-o", directory / f"{ship_count}.pdf"],
    }
