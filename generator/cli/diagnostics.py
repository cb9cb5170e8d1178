"""Errors and warnings, on standard error."""

from collections.abc import Iterable
from pathlib import Path

import click

from generator.errors import Diagnostic, UserError, ValidationError

_MAX_PRINTED_ERROR_COUNT = 200


def print_error(error: UserError | OSError) -> None:
    match error:
        case ValidationError(diagnostics=diagnostics):
            lines = list(map(str, diagnostics[:_MAX_PRINTED_ERROR_COUNT]))
            if len(diagnostics) > _MAX_PRINTED_ERROR_COUNT:
                lines.append(
                    f"{len(diagnostics):,} errors; the first {_MAX_PRINTED_ERROR_COUNT} are shown."
                )
            elif len(diagnostics) > 1:
                lines.append(f"{len(diagnostics)} errors.")
        case OSError(filename=file_name, strerror=reason):
            lines = [f"bogey: {file_name or 'cannot continue'}: {reason or error}."]
        case _:
            lines = [f"bogey: {error}"]
    click.echo("\n".join(lines), err=True)


def print_warnings(warnings: Iterable[Diagnostic | str]) -> None:
    for warning in dict.fromkeys(warnings):
        click.echo(f"warning: {warning}", err=True)


def print_written_path(requested: Path, written: Path) -> None:
    """Print the path `written`, with the reason if that path differs from `requested`."""
    reason = (
        "" if written == requested else f"{requested} was changed or is not Bogey's, so it stays. "
    )
    click.echo(f"{reason}Wrote {written}", err=True)
