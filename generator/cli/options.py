"""Declarations of the options that several subcommands share. They import no rule."""

from pathlib import Path

import click

from generator.paper import DEFAULT_PAPER, PAPER_SIZES

PATH_TYPE = click.Path(path_type=Path, readable=False)

catalogs_argument = click.argument(
    "catalog_paths", metavar="[CATALOG]...", nargs=-1, type=PATH_TYPE
)
catalog_option = click.option(
    "--catalog",
    "catalog_paths",
    multiple=True,
    type=PATH_TYPE,
    help="A file or directory of ships, searched before the bundled ones. [default:"
    " ./ship_catalog]",
)
rules_option = click.option(
    "--rules", "rules_file", type=PATH_TYPE, metavar="FILE", help="House rules, over the catalog's."
)
paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPER_SIZES), case_sensitive=False),
    help=f"[default: the catalog's, else {DEFAULT_PAPER}]",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, for other programs."
)
