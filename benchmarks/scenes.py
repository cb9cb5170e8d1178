"""`bogey encounter` on 20 ships against 20, beside one against one."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.editable_catalog import EditableCatalog
from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import build_bogey_command, measure_median_seconds
from generator.presentation.ruleset import Ruleset
from tests.support import random_inputs

_SIDE_SIZE = 20


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    catalog = EditableCatalog(directory / "ships.json", ruleset, 2 * _SIDE_SIZE, rng)
    small, large = (
        write_scene(directory / f"scene-{size}.json", ruleset, size, rng)
        for size in (1, _SIDE_SIZE)
    )
    for options in ([], ["--json"]):
        command = build_bogey_command("encounter", "--catalog", catalog.path, *options)
        subcommand = " ".join(["encounter", *options])
        yield compare_duration(
            f"{ruleset.name}: `{subcommand}`, 20 against 20, beside one against one",
            measure_median_seconds([*command, large]),
            measure_median_seconds([*command, small]),
            3,
        )


def write_scene(path: Path, ruleset: Ruleset, side_size: int, rng: Random) -> Path:
    """Write a scene of distinct ships at random points, with `side_size` on each side."""
    ships: list[random_inputs.RawValues] = [
        {"ship": f"Ship {index + 1}", "side": "ours" if index < side_size else "theirs"}
        for index in range(2 * side_size)
    ]
    for ship in ships[1:] if ruleset.distance_type else ():
        ship["distance"] = random_inputs.generate_value(ruleset.when.fields["distance"], rng)
        ship |= {"bearing": rng.randrange(360), "movement": -rng.randrange(10)}
    for ship in ships[side_size:]:
        ship["harder_to_find"] = rng.randrange(3)
        ship["set"] = {"appears_as": "Trader", "clues": ["It runs hot.", "It is armed."]}
    path.write_text(json.dumps({"ruleset": ruleset.name, "ships": ships}))
    return path
