"""Parsing of the arguments that several subcommands share."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from generator.catalog.loader import load_catalog
from generator.catalog.query_parser import QueryParser
from generator.cli.diagnostics import print_warnings
from generator.errors import UserError
from generator.messages import quote_value
from generator.presentation.ruleset import Ruleset
from generator.rulesets import get_ruleset


def create_query_parser(catalog_paths: Sequence[Path], rules_file: Path | None) -> QueryParser:
    """Return a parser for the catalog at `catalog_paths`, after printing the catalog's warnings."""
    catalog = load_catalog(catalog_paths, rules_file, validate_for=None)
    print_warnings(catalog.warnings)
    return QueryParser(catalog)


def parse_ruleset_argument(name: str) -> Ruleset:
    try:
        return get_ruleset(name)
    except UserError as error:
        raise UserError(f"ruleset: {error}") from None


def parse_assignments(arguments: Iterable[str]) -> dict[str, str]:
    """Return the names and raw values of `NAME=VALUE` arguments."""
    values: dict[str, str] = {}
    for argument in arguments:
        name, equals_sign, value = argument.partition("=")
        if not equals_sign:
            raise click.UsageError(
                f"{quote_value(argument)} should be NAME=VALUE, as in distance=200k."
                " If it is part of a name, put quotes round the whole name."
            )
        if values.setdefault(name, value) != value:
            raise UserError(
                f"{quote_value(name)} is given twice, as {quote_value(values[name])} and"
                f" {quote_value(value)}."
            )
    return values
