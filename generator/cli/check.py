"""`bogey check`"""

from pathlib import Path

import click

from generator.catalog.loader import load_catalog
from generator.cli.diagnostics import print_warnings
from generator.cli.options import catalogs_argument, rules_option
from generator.messages import format_count


@click.command("check")
@catalogs_argument
@rules_option
def run_command(catalog_paths: tuple[Path, ...], rules_file: Path | None) -> None:
    """Report every error in a catalog's ships and scenes, and write nothing.

    \b
    Example:
      bogey check
    """
    catalog = load_catalog(catalog_paths, rules_file)
    print_warnings(catalog.warnings)
    if not catalog.scenes:
        catalog.require_ships()
    for noun, count in (("ship", len(catalog.ships)), ("scene", len(catalog.scenes))):
        if count:
            click.echo(f"{format_count(count, noun)}, no problems.")
