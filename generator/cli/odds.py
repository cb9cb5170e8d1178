"""`bogey odds`"""

import json
import sys
from pathlib import Path

import click

from generator.catalog.query_parser import QueryParser
from generator.catalog.readers.decoding import read_lines
from generator.cli.arguments import create_query_parser, parse_assignments, parse_ruleset_argument
from generator.cli.diagnostics import print_warnings
from generator.cli.options import PATH_TYPE, catalog_option, json_option, rules_option
from generator.errors import Diagnostic, UserError
from generator.formula.fields import Scope
from generator.formula.formatting import (
    MAX_TRY_COUNT,
    compute_at_least_once_probability,
    format_percent,
    format_step_value,
)
from generator.model.query import Query
from generator.presentation.settings_table import list_house_rules

_MAX_BATCH_LINE_LENGTH = 100_000


@click.command("odds")
@click.argument("arguments", metavar="RULESET SHIP [CONDITION=VALUE]...", nargs=-1)
@click.option("--target", metavar="SHIP", help="The ship that we are looking for.")
@click.option(
    "--set",
    "ship_overrides",
    metavar="FIELD=VALUE",
    multiple=True,
    help="Change our ship for this query.",
)
@click.option(
    "--tries",
    "try_count",
    type=click.IntRange(1, MAX_TRY_COUNT),
    metavar="N",
    help="Add the chance of at least one success in N tries.",
)
@click.option(
    "--batch",
    "batch_file",
    type=PATH_TYPE,
    metavar="FILE",
    help="Answer one JSON query a line; - is standard input.",
)
@json_option
@catalog_option
@rules_option
def run_command(
    arguments: tuple[str, ...],
    target: str | None,
    ship_overrides: tuple[str, ...],
    try_count: int | None,
    batch_file: Path | None,
    as_json: bool,
    catalog_paths: tuple[Path, ...],
    rules_file: Path | None,
) -> None:
    """What to roll, the chance, and each DM by name.

    `bogey rules RULESET` lists the conditions. state=WORD says what the target is doing, as in
    a scene.

    \b
    Example:
      bogey odds ct-simple "Adroit Pursuit" distance=150k target_state=active
      bogey odds d6 X-wing mode=search distance=60 --target "Quiet Margin" --tries 3
    """
    if batch_file and (arguments or target or ship_overrides):
        raise click.UsageError("With --batch, the ruleset and the ships go in each query.")
    if not batch_file and len(arguments) < 2:
        raise click.UsageError('Name a ruleset and a ship, as: bogey odds ct-simple "Free Trader"')
    parser = create_query_parser(catalog_paths, rules_file)
    if batch_file:
        sys.exit(_answer_batch(batch_file, parser, try_count))
    ruleset_name, ship_name, *conditions = arguments
    raw_when = parse_assignments(conditions)
    raw_query = {
        "ruleset": parse_ruleset_argument(ruleset_name).name,
        "ship": ship_name,
        "target": target,
        "when": raw_when,
    }
    query = parser.parse_query(raw_query, parse_assignments(ship_overrides))
    print_warnings(map(query.describe_violation, query.find_violations()))
    if as_json:
        steps = {step.label: value for step, value in query.explain_answer()}
        record = _build_record(query, try_count) | {"steps": steps}
        click.echo(json.dumps(record, ensure_ascii=False))
    else:
        has_distance = "distance" in map(query.ruleset.when.resolve_field_name, raw_when)
        click.echo(_format_explanation(query, try_count, has_distance=has_distance))


def _build_record(query: Query, try_count: int | None) -> dict[str, object]:
    record = query.compute_answer()
    if try_count:
        record |= {"tries": try_count, "within_tries": _compute_repeated_chance(query, try_count)}
    return record


def _compute_repeated_chance(query: Query, try_count: int) -> float:
    return compute_at_least_once_probability(query[query.get_task().main_outcome.chance], try_count)


def _answer_batch(file: Path, parser: QueryParser, try_count: int | None) -> int:
    """Print a record for each query in `file`, and return the exit status."""
    exit_status = 0
    warnings: list[Diagnostic] = []
    with click.open_file(file, "rb") as stream:
        # A program that writes one query at a time needs each answer at once.
        is_interactive = not stream.seekable()
        for line in filter(str.strip, read_lines(stream, str(file), warnings)):
            try:
                record = _build_record(parser.parse_query(_parse_json_line(line)), try_count)
            except UserError as error:
                record, exit_status = {"error": str(error)}, 1
            print(json.dumps(record), flush=is_interactive)
    print_warnings(warnings)
    return exit_status


def _parse_json_line(line: str) -> object:
    if len(line) > _MAX_BATCH_LINE_LENGTH:
        raise UserError(
            f"the line has {len(line):,} characters; the limit is {_MAX_BATCH_LINE_LENGTH:,}."
        )
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UserError(f"the line is not JSON: {error}") from None


def _describe_assumed_distance(query: Query) -> str:
    """Return text such as ` at 0 km`, or "" if the distance does not affect the answer."""
    if not (distance_type := query.ruleset.distance_type):
        return ""
    far = query.override_inputs({query.ruleset.when.get_input("distance"): distance_type.maximum})
    if far.compute_answer() == query.compute_answer():
        return ""
    return f" at 0 {query.ruleset.encounter.distance_unit}"


def _format_explanation(query: Query, try_count: int | None, *, has_distance: bool) -> str:
    task = query.get_task()
    main, *others = task.outcomes
    reason = query[task.no_throw_reason]
    outcomes = [(main.label, format_percent(query[main.chance]))]
    outcomes += [
        (outcome.label, f"{format_percent(query[outcome.chance]):<5} {query[outcome.throw] or ''}")
        for outcome in others
    ]
    if try_count:
        repeated_chance = _compute_repeated_chance(query, try_count)
        outcomes.append((f"Within {try_count:,} tries", format_percent(repeated_chance)))
    steps = [(step.label, format_step_value(step, value)) for step, value in query.explain_answer()]
    label_width = max(len(label) for label, _ in outcomes + steps)
    target_name = query.inputs[Scope.TARGET]["name"]
    ships = query.ship.name + (f" against {target_name}" if target_name else "")
    ships += "" if has_distance else _describe_assumed_distance(query)
    paragraphs = [
        [" · ".join([ships, query.ruleset.name, *list_house_rules(query)])],
        [click.style(f"No throw. {reason}" if reason else f"Roll {query[main.throw]}", bold=True)],
        *(
            [f"  {label:<{label_width}}  {value}".rstrip() for label, value in rows]
            for rows in (outcomes, [] if reason else steps)
        ),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
