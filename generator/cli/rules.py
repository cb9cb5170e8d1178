"""`bogey rules`"""

import click

from generator.cli.arguments import parse_ruleset_argument
from generator.cli.terminal import print_table
from generator.presentation.field_reference import REFERENCE_HEADER, build_field_reference
from generator.rulesets import list_rulesets


@click.command("rules")
@click.argument("name", metavar="[RULESET]", required=False)
def run_command(name: str | None) -> None:
    """Fields, conditions and settings, with their defaults and our readings.

    \b
    Example:
      bogey rules ct-simple
    """
    for ruleset in [parse_ruleset_argument(name)] if name else list_rulesets():
        click.secho(f"{ruleset.name}: {ruleset.title} (game: {ruleset.game})\n", bold=True)
        for title, rows in build_field_reference(ruleset).items():
            print_table(title, REFERENCE_HEADER, rows)
        click.secho("Readings", bold=True)
        for reading in ruleset.readings:
            click.echo(click.wrap_text(reading, 100, "- ", "  "))
        click.echo()
