"""`bogey encounter`"""

import json
from pathlib import Path

import click

from generator.cli.arguments import create_query_parser
from generator.cli.diagnostics import print_warnings, print_written_path
from generator.cli.options import PATH_TYPE, catalog_option, json_option, paper_option, rules_option
from generator.cli.scene_arguments import parse_scene_arguments
from generator.cli.scene_printer import print_scene
from generator.model.scene import DetectionAttempt
from generator.model.scene_readouts import list_readouts


@click.command("encounter")
@click.argument(
    "arguments",
    metavar="(SCENE | RULESET SHIP SHIP...) [CONDITION=VALUE]...",
    nargs=-1,
    required=True,
)
@click.option("-o", "--output", type=PATH_TYPE, metavar="FILE.pdf", help="Also print it.")
@json_option
@paper_option
@catalog_option
@rules_option
def run_command(
    arguments: tuple[str, ...],
    output: Path | None,
    as_json: bool,
    paper: str | None,
    catalog_paths: tuple[Path, ...],
    rules_file: Path | None,
) -> None:
    """Who sees whom, in both directions.

    SCENE is a file, or the name of a scene in the catalog.

    The first ship is ours, and so is any that says "ours". Write each as NAME:OPTIONS@DISTANCE
    xCOUNT; only the name is always needed. An option is what the ship is doing, one of its fields
    or a condition for its own throws: `bogey rules RULESET` lists them.

    \b
    Example:
      bogey encounter ct-simple "Adroit Pursuit:active" "Corsair:silent@60k" "Fighter@300k x6"
      bogey encounter mgt2 "Long Listener:boon" "Far Trader:ours@-5k" "Nightjar:dark,skill=3@long"
      bogey encounter d6 "X-wing:search,arc=front" "TIE/ln:bearing=back,harder_to_find=2@20"
    """
    parser = create_query_parser(catalog_paths, rules_file)
    scene = parse_scene_arguments(arguments, parser)
    if as_json:
        records = [_build_record(attempt) for pair in scene.iterate_pairs() for attempt in pair]
        click.echo(json.dumps(records, ensure_ascii=False, indent=1))
    else:
        print_scene(scene)
    if output:
        from generator.build.encounter_file import write_encounter

        path, warnings = write_encounter(scene, parser.catalog.select_paper(paper), output)
        print_warnings(warnings)
        print_written_path(output, path)


def _build_record(attempt: DetectionAttempt) -> dict[str, object]:
    """Return the record of `attempt`, with the readouts if `attempt.observer` is ours."""
    target, readouts = attempt.target, None
    if attempt.observer.side == "ours":
        levels = list_readouts([attempt.query], target.ship, target.ship_count)
        readouts = [level._asdict() for level in levels]
    return attempt.build_record() | {"readouts": readouts}
