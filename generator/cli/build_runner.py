"""The run of `bogey build`: loading its inputs, building once or on each save, and reporting."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from generator.build.builder import (
    BuildCallbacks,
    BuildOptions,
    BuildResult,
    build_catalog,
)
from generator.build.input_snapshot import take_snapshot
from generator.build.interrupts import treat_sigterm_as_interrupt
from generator.build.jobs import ProgressCallback
from generator.build.scene_selection import load_requested_scenes
from generator.build.summary import (
    describe_contacts_limits,
    describe_results,
    describe_unsupported_ships,
    describe_warnings,
)
from generator.build.worker_pool import WorkerPool
from generator.catalog.loader import load_catalog
from generator.catalog.model import Catalog
from generator.catalog.ship_lookup import find_ships_in_games
from generator.cli.diagnostics import print_error, print_warnings
from generator.errors import Diagnostic
from generator.messages import escape_unprintable
from generator.rulesets import get_ruleset


class BuildRequest(NamedTuple):
    """The command line's arguments that decide what is built."""

    catalog_paths: Sequence[Path]
    scene_paths: Sequence[Path]
    rules_file: Path | None
    output_directory: Path
    ruleset_names: Sequence[str]
    ship_names: Sequence[str]
    formats: Sequence[str]
    paper: str | None

    def load_inputs(self) -> tuple[Catalog, BuildOptions]:
        rulesets = list(map(get_ruleset, self.ruleset_names))
        catalog = load_catalog(self.catalog_paths, self.rules_file, validate_for=rulesets)
        print_warnings(catalog.warnings)
        catalog.require_ships()
        games = [ruleset.game for ruleset in catalog.select_rulesets(rulesets)]
        ships = [
            ship for name in self.ship_names for ship in find_ships_in_games(catalog, games, name)
        ]
        warnings: list[Diagnostic] = []
        scenes = load_requested_scenes(self.scene_paths, catalog, rulesets, warnings)
        print_warnings(warnings)
        return catalog, BuildOptions(
            self.output_directory, self.formats, self.paper, rulesets, ships, scenes
        )


def run_builds(
    request: BuildRequest,
    input_paths: Sequence[Path],
    worker_count: int | None,
    *,
    watch: bool,
    quiet: bool,
) -> None:
    """Build `request` and exit, or with `watch` build it again each time `input_paths` change."""
    treat_sigterm_as_interrupt()
    with WorkerPool(worker_count, is_persistent=watch) as pool:
        run_build = partial(_build_and_report, pool=pool, quiet=quiet)

        def build_once() -> BuildResult | None:
            snapshot = take_snapshot(input_paths)
            return run_build(*request.load_inputs(), lambda: take_snapshot(input_paths) != snapshot)

        if not watch:
            while (result := build_once()) is None:
                click.echo("The input files have changed, so they are read again.", err=True)
            sys.exit(bool(result.errors))
        from generator.build.watch import WatchCallbacks, watch_and_build

        on_idle = partial(_print_watch_notice, input_paths, quiet=quiet)
        watch_and_build(
            input_paths, pool, WatchCallbacks(request.load_inputs, run_build, print_error, on_idle)
        )


def _build_and_report(
    catalog: Catalog,
    options: BuildOptions,
    have_inputs_changed: Callable[[], bool],
    *,
    pool: WorkerPool,
    quiet: bool,
) -> BuildResult | None:
    for line in (
        *describe_unsupported_ships(catalog, options),
        *describe_contacts_limits(catalog, options),
    ):
        click.echo(line, err=True)
    with _show_progress(is_visible=not quiet and sys.stderr.isatty()) as on_progress:
        callbacks = BuildCallbacks(have_inputs_changed, _print_wait_notice, on_progress)
        result = build_catalog(catalog, options, pool, callbacks)
    if result is None:
        return None
    for line in describe_warnings(result, options.output_directory, catalog.paths):
        click.echo(line, err=True)
    for line in () if quiet else describe_results(result, options.output_directory, catalog):
        click.echo(line)
    for error in result.errors:
        click.echo(f"bogey: {error}", err=True)
    return result


def _print_watch_notice(paths: Sequence[Path], *, quiet: bool) -> None:
    if not quiet:
        names = escape_unprintable(", ".join(map(str, paths)))
        click.echo(f"Watching {names}. Press Ctrl-C to stop.")


def _print_wait_notice(directory: Path) -> None:
    click.echo(f"Waiting for another build in {directory} to finish.", err=True)


@contextmanager
def _show_progress(*, is_visible: bool) -> Iterator[ProgressCallback]:
    if not is_visible:
        yield lambda finished_count, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Automatic refresh needs a thread, which would prevent forking the workers.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("Building", total=None)
        yield lambda finished_count, total: bar.update(
            task, completed=finished_count, total=total, refresh=True
        )
