"""The `bogey` command. Each subcommand has a module, which is imported only when it is used."""

import io
import sys
from functools import cache
from importlib import import_module
from typing import Any, override

import click

from generator.cli.diagnostics import print_error
from generator.errors import UserError
from generator.garbage_collection import freeze_imported_objects

# The module of each subcommand, in the order of `--help`. Each defines `run_command`.
_SUBCOMMAND_MODULES = {
    "build": "build",
    "odds": "odds",
    "encounter": "encounter",
    "tracker": "tracker",
    "list": "list_",
    "check": "check",
    "init": "init",
    "import": "import_",
    "rules": "rules",
}


@cache
def _import_subcommand(name: str) -> click.Command:
    """Import the subcommand `name`, and exclude the imported objects from garbage collection."""
    with freeze_imported_objects():
        module = import_module(f"generator.cli.{_SUBCOMMAND_MODULES[name]}")
    command: click.Command = module.run_command
    return command


class _LazyCommandGroup(click.Group):
    @override
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMAND_MODULES)

    @override
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _import_subcommand(cmd_name) if cmd_name in _SUBCOMMAND_MODULES else None

    @override
    def invoke(self, ctx: click.Context) -> Any:
        # Redirected output on Windows would otherwise fail on a character such as ≤.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            print_error(error)
            raise click.exceptions.Exit(1) from None


@click.group(
    "bogey", cls=_LazyCommandGroup, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="bogey")
def run_bogey() -> None:
    """Do we see them, and do they see us? Sensor odds for space role-playing games.

    \b
    Example:
      bogey init
      bogey build
    """
