"""`bogey build`: its options. The build itself is imported only after they are parsed."""

from pathlib import Path

import click

from generator.build.formats import DEFAULT_FORMATS, FORMATS
from generator.build.preloading import preload_weasyprint
from generator.cli.options import PATH_TYPE, catalogs_argument, paper_option, rules_option
from generator.garbage_collection import freeze_imported_objects
from generator.resources import get_default_catalog_path
from generator.rulesets import MODULES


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
    if "pdf" in formats:
        preload_weasyprint(input_paths, output_directory)
    with freeze_imported_objects():
        from generator.cli.build_runner import BuildRequest, run_builds

    request = BuildRequest(
        catalog_paths,
        scene_paths,
        rules_file,
        output_directory,
        ruleset_names,
        ship_names,
        formats,
        paper,
    )
    run_builds(request, input_paths, worker_count, watch=watch, quiet=quiet)
