"""`bogey tracker`"""

import webbrowser
from pathlib import Path

import click

from generator.build.tracker_file import get_default_tracker_path, write_tracker
from generator.cli.arguments import create_query_parser
from generator.cli.diagnostics import print_warnings, print_written_path
from generator.cli.options import PATH_TYPE, catalog_option, rules_option
from generator.cli.scene_arguments import parse_scene_arguments


@click.command("tracker")
@click.argument(
    "arguments", metavar="(SCENE | RULESET [SHIP]...) [CONDITION=VALUE]...", nargs=-1, required=True
)
@click.option(
    "-o",
    "--output",
    type=PATH_TYPE,
    metavar="FILE.html",
    help="[default: the scene's name, else tracker.html]",
)
@click.option("--no-open", is_flag=True, help="Do not open the page in the browser.")
@catalog_option
@rules_option
def run_command(
    arguments: tuple[str, ...],
    output: Path | None,
    no_open: bool,
    catalog_paths: tuple[Path, ...],
    rules_file: Path | None,
) -> None:
    """Run an encounter round by round, in one offline page.

    Scenes, ships and conditions are written as for `bogey encounter`. The page holds your catalog
    with its gm_notes, so it is for the referee only.

    \b
    Example:
      bogey tracker mgt2 "Long Listener:thrusting" "Nightjar:dark@long"
      bogey tracker ambush.yaml
      bogey tracker "The false merchant"
    """
    parser = create_query_parser(catalog_paths, rules_file)
    scene = parse_scene_arguments(arguments, parser, allow_one_side=True)
    requested = output or get_default_tracker_path(scene)
    path = write_tracker(scene, parser.catalog, requested)
    print_written_path(requested, path)
    if not no_open and not webbrowser.open(path.resolve().as_uri()):
        print_warnings([f"no browser could be started. Open {path} in one yourself."])
