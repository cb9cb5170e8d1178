"""`bogey odds`: one query, and ten thousand."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import (
    build_bogey_command,
    measure_median_seconds,
)
from generator.catalog.loader import list_bundled_ships
from generator.presentation.ruleset import Ruleset
from tests.support import random_inputs


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    ship_name = list_bundled_ships(ruleset.game)[0].name
    odds_seconds = measure_median_seconds(build_bogey_command("odds", ruleset.name, ship_name), 9)
    import_seconds = measure_median_seconds([sys.executable, "-c", "import weasyprint"], 9)
    yield compare_duration(
        f"{ruleset.name}: `odds`, beside importing WeasyPrint", odds_seconds, import_seconds, 0.7
    )

    # Each query has ships, conditions and house rules of its own.
    lines = [json.dumps(random_inputs.generate_query(ruleset, rng)) + "\n" for _ in range(10_000)]
    (directory / "one.jsonl").write_text(lines[0])
    (directory / "many.jsonl").write_text("".join(lines))
    one_seconds, many_seconds = (
        measure_median_seconds(build_bogey_command("odds", "--batch", directory / f"{stem}.jsonl"))
        for stem in ("one", "many")
    )
    yield compare_duration(
        f"{ruleset.name}: 10,000 queries, beside one", many_seconds, one_seconds, 5
    )
