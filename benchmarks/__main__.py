"""Runs the benchmark groups, and prints each result as a row of a Markdown table."""

import compileall
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from benchmarks import (
    app,
    encounter_pages,
    importing,
    pdf_builds,
    pdf_scripts,
    queries,
    scaling,
    scenes,
    subcommands,
    tracker,
    workbooks,
)
from benchmarks.results import TABLE_HEADER, BenchmarkResult
from generator.resources import PACKAGE_DIRECTORY
from generator.rulesets import MODULES, get_ruleset

# Each module has `run_benchmarks(ruleset, directory, rng)`, called once for each ruleset.
RULESET_GROUPS = {
    "pdf-builds": pdf_builds,
    "pdf-scripts": pdf_scripts,
    "queries": queries,
    "scenes": scenes,
    "encounter-pages": encounter_pages,
    "tracker": tracker,
    "app": app,
    "workbooks": workbooks,
    "scaling": scaling,
}
# Each module has `run_benchmarks(directory, rng)`, called once.
GLOBAL_GROUPS = {
    "subcommands": subcommands,
    "importing": importing,
}
GROUP_NAMES = (*RULESET_GROUPS, *GLOBAL_GROUPS)


@contextmanager
def _enter_temporary_directory() -> Iterator[Path]:
    with TemporaryDirectory() as directory, chdir(directory):
        yield Path(directory)


def _run_group(group: str, ruleset_names: tuple[str, ...], seed: int) -> Iterator[BenchmarkResult]:
    if group in GLOBAL_GROUPS:
        with _enter_temporary_directory() as directory:
            yield from GLOBAL_GROUPS[group].run_benchmarks(directory, Random(seed))
        return
    for ruleset in map(get_ruleset, ruleset_names):
        with _enter_temporary_directory() as directory:
            yield from RULESET_GROUPS[group].run_benchmarks(ruleset, directory, Random(seed))


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUP_NAMES))
@click.option("--ruleset", "ruleset_names", multiple=True, type=click.Choice(list(MODULES)))
@click.option("--seed", default=1, help="The seed for the random ships and queries.")
def main(groups: tuple[str, ...], ruleset_names: tuple[str, ...], seed: int) -> None:
    # A user has cached bytecode, even if PYTHONDONTWRITEBYTECODE is set here.
    compileall.compile_dir(PACKAGE_DIRECTORY, quiet=1)
    for group in groups or GROUP_NAMES:
        click.echo(f"\n## {group}\n\n{TABLE_HEADER}")
        for result in _run_group(group, ruleset_names or tuple(MODULES), seed):
            click.echo(result.format_row())


if __name__ == "__main__":
    main()
