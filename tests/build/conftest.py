from pathlib import Path

import pytest

from tests.support import run_cli, write_json


class Campaign:
    """A catalog of two ships in the working directory."""

    def __init__(self):
        self.ships = [
            {"name": "Ours", "scanners": 2, "player": True},
            {"name": "Theirs", "scanners": 3, "gm_notes": "A spy"},
        ]
        self.settings = {}
        self.directory = Path("output/cold-dark")

    def save_catalog(self, path="ships.json"):
        return write_json(Path(path), {"game": "cold-dark", "ships": self.ships, **self.settings})

    def run_build(self, *options, status=0):
        """Save the catalog and build it. Set `written` to the paths that the build wrote."""
        before = self.get_file_states()
        result = run_cli("build", self.save_catalog(), *options, status=status)
        self.written = self.list_changed_files(before)
        return result

    def get_file_states(self):
        """Return the inode and modification time of each output file, by relative path."""
        statuses = {path: path.stat() for path in self.directory.rglob("*") if path.is_file()}
        return {
            path.relative_to(self.directory).as_posix(): (status.st_ino, status.st_mtime_ns)
            for path, status in statuses.items()
        }

    def list_changed_files(self, previous_states):
        return {path for path, _ in self.get_file_states().items() - previous_states.items()}


@pytest.fixture
def campaign():
    return Campaign()
