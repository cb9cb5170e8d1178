"""LibreOffice opening and recalculating a workbook of 200 ships."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

import openpyxl

from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import (
    create_build_command,
    measure_command,
    measure_median_seconds,
)
from generator.presentation.ruleset import Ruleset
from tests.support import random_inputs
from tests.support.external_commands import build_libreoffice_command


def run_benchmarks(ruleset: Ruleset, directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    name, catalog = ruleset.name, directory / "ships.json"
    catalog.write_text(json.dumps(random_inputs.generate_catalog(ruleset, 200, rng)))
    measure_command(create_build_command(catalog, name, "xlsx", directory))
    workbook_path = directory / name / f"{name}.xlsx"
    megabytes = workbook_path.stat().st_size / 10**6
    yield BenchmarkResult(f"{name}: size", f"{megabytes:.2f} MB", "under 2 MB", megabytes < 2)

    # Saving with openpyxl strips the stored results, which LibreOffice would otherwise trust.
    openpyxl.load_workbook(workbook_path).save(directory / "stripped.xlsx")
    one_cell = openpyxl.Workbook()
    one_cell.worksheets[0]["A1"] = "=1+1"
    one_cell.save(directory / "one.xlsx")
    open_one_cell, open_workbook = (
        build_libreoffice_command([directory / f"{stem}.xlsx"], "csv", directory)
        for stem in ("one", "stripped")
    )
    measure_command(open_one_cell)
    yield compare_duration(
        f"{name}: opening, beside one cell",
        measure_median_seconds(open_workbook),
        measure_median_seconds(open_one_cell),
        2,
    )
