"""`bogey build`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from generator.build.builder import (
    DEFAULT_FORMATS,
    BuildCallbacks,
    BuildOptions,
    BuildResult,
    build_catalog,
)
from generator.build.input_snapshot import take_snapshot
from generator.build.interrupts import treat_sigterm_as_interrupt
from generator.build.jobs import ProgressCallback
from generator.build.plan import FORMATS
from generator.build.scene_selection import load_requested_scenes
from generator.build.summary import (
    describe_contacts_limits,
    describe_results,
    describe_unsupported_ships,
    describe_warnings,
)
from generator.build.worker_pool import WorkerPool
from generator.catalog.loader import get_default_catalog_path, load_catalog
from generator.catalog.model import Catalog
from generator.catalog.ship_lookup import find_ships_in_games
from generator.cli.diagnostics import print_error, print_warnings
from generator.cli.options import PATH_TYPE, catalogs_argument, paper_option, rules_option
from generator.errors import Diagnostic
from generator.messages import escape_unprintable
from generator.rulesets import MODULES, get_ruleset


def _parse_formats(
    context: click.Context, option: click.Parameter, lists: tuple[str, ...]
) -> list[str]:
    choice = click.Choice(FORMATS, case_sensitive=False)
    return [choice.convert(name.strip(), option, context) for name in ",".join(lists).split(",")]


@click.command("build")
@catalogs_argument
@click.option(
    "-o",
    "--output",
    "output_directory",
    type=PATH_TYPE,
    metavar="DIR",
    default="output",
    show_default=True,
    help="Where the files go.",
)
@click.option(
    "--ruleset",
    "ruleset_names",
    type=click.Choice(list(MODULES), case_sensitive=False),
    multiple=True,
    help="Only this ruleset. May be repeated.",
)
@click.option(
    "--ship",
    "ship_names",
    metavar="NAME",
    multiple=True,
    help="Only this ship's own files. May be repeated.",
)
@click.option(
    "--format",
    "formats",
    metavar="LIST",
    multiple=True,
    default=[",".join(DEFAULT_FORMATS)],
    show_default=True,
    callback=_parse_formats,
    help=f"Any of {', '.join(FORMATS)}, with commas. May be repeated.",
)
@click.option(
    "--scene",
    "scene_paths",
    type=PATH_TYPE,
    metavar="SCENE",
    multiple=True,
    help="A scene's file or name. The tracker offers it before the catalog's scenes, and the first"
    " of each ruleset fills Contacts. May be repeated.",
)
@paper_option
@rules_option
@click.option(
    "--jobs",
    "worker_count",
    type=click.IntRange(1, 60),
    metavar="N",
    help="How many worker processes. [default: one a core, up to 8]",
)
@click.option("--watch", is_flag=True, help="Build again each time an input file is saved.")
@click.option("--quiet", is_flag=True, help="Show only warnings and errors.")
def run_command(
    catalog_paths: tuple[Path, ...],
    output_directory: Path,
    ruleset_names: tuple[str, ...],
    ship_names: tuple[str, ...],
    formats: list[str],
    scene_paths: tuple[Path, ...],
    paper: str | None,
    rules_file: Path | None,
    worker_count: int | None,
    watch: bool,
    quiet: bool,
) -> None:
    """Write GM screens, rosters, handouts, fleet books, workbooks and trackers.

    A catalog is a file or a directory. With none, it is ./ship_catalog if there is one, else the
    bundled ships.

    \b
    Example:
      bogey build --ruleset ct-simple --paper a4
    """
    # The default is chosen once, so that a watch never switches to the bundled catalog.
    catalog_paths = catalog_paths or (get_default_catalog_path(),)
    input_paths = [*catalog_paths, *scene_paths, *filter(None, [rules_file])]

    def load_inputs() -> tuple[Catalog, BuildOptions]:
        rulesets = list(map(get_ruleset, ruleset_names))
        catalog = load_catalog(catalog_paths, rules_file, validate_for=rulesets)
        print_warnings(catalog.warnings)
        catalog.require_ships()
        games = [ruleset.game for ruleset in catalog.select_rulesets(rulesets)]
        ships = [ship for name in ship_names for ship in find_ships_in_games(catalog, games, name)]
        warnings: list[Diagnostic] = []
        scenes = load_requested_scenes(scene_paths, catalog, rulesets, warnings)
        print_warnings(warnings)
        return catalog, BuildOptions(output_directory, formats, paper, rulesets, ships, scenes)

    treat_sigterm_as_interrupt()
    with WorkerPool(worker_count, is_persistent=watch) as pool:
        run_build = partial(_build_and_report, pool=pool, quiet=quiet)

        def build_once() -> BuildResult | None:
            snapshot = take_snapshot(input_paths)
            return run_build(*load_inputs(), lambda: take_snapshot(input_paths) != snapshot)

        if not watch:
            while (result := build_once()) is None:
                click.echo("The input files have changed, so they are read again.", err=True)
            sys.exit(bool(result.errors))
        from generator.build.watch import WatchCallbacks, watch_and_build

        on_idle = partial(_print_watch_notice, input_paths, quiet=quiet)
        watch_and_build(
            input_paths, pool, WatchCallbacks(load_inputs, run_build, print_error, on_idle)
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


def _print_watch_notice(paths: list[Path], *, quiet: bool) -> None:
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
