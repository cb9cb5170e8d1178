from contextlib import chdir
from typing import NamedTuple

import pytest
import yaml
from click.testing import CliRunner

from generator.cli import run_bogey


class CommandResult(NamedTuple):
    exit_code: int
    ships: list
    notes: str
    errors: str

    @property
    def ship(self):
        """The only ship of a successful import."""
        assert self.exit_code == 0, self.errors
        (ship,) = self.ships
        return ship

    @property
    def names(self):
        return [ship["name"] for ship in self.ships]

    @property
    def rejection(self):
        """The errors of an import that wrote no ship."""
        assert (self.exit_code, self.ships) == (1, [])
        return self.errors


@pytest.fixture(scope="session")
def import_text(tmp_path_factory):
    """Return a function that imports text, and asserts that the output passes `bogey check`."""
    catalog = tmp_path_factory.mktemp("imported") / "ships.yaml"

    def run_import(text, *arguments):
        # The names in the working directory's catalog would be in use.
        with chdir(catalog.parent):
            result = CliRunner().invoke(
                run_bogey, ["import", "-", *arguments], text, catch_exceptions=False
            )
        messages = result.stderr.splitlines()
        assert all(message.isprintable() for message in messages)
        ships = []
        if result.stdout:
            catalog.write_bytes(result.stdout_bytes)
            check = CliRunner().invoke(run_bogey, ["check", str(catalog)], catch_exceptions=False)
            assert check.exit_code == 0, check.output
            output = yaml.load(result.stdout, yaml.CSafeLoader)
            ships = [{"game": output.get("game")} | ship for ship in output["ships"]]
        notes = "\n".join(message for message in messages if message.startswith("note: "))
        errors = "\n".join(message for message in messages if not message.startswith("note: "))
        return CommandResult(result.exit_code, ships, notes, errors)

    return run_import
