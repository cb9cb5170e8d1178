"""The guarantee that a ruleset's `players` directory holds only what is safe to send."""

from collections.abc import Iterable

from generator.build.jobs import get_data_digest
from generator.build.output_directory import OutputDirectory
from generator.manifest import PLAYERS_DIRECTORY

# Files that a file manager creates by itself.
_SYSTEM_FILE_NAMES = (".DS_Store", "desktop.ini")


def is_players_file(path: str) -> bool:
    return path.split("/")[1] == PLAYERS_DIRECTORY


def find_stale_files(output: OutputDirectory, planned_digests: dict[str, str]) -> list[str]:
    """Return Bogey's files in any `players` directory that do not match the current catalog.

    `planned_digests` maps each players' file that the catalog yields to its input digest. A
    change to Bogey's own code does not make a file stale.
    """
    return [
        path
        for path, entry in output.entries.items()
        if is_players_file(path)
        and (
            entry.planned_path not in planned_digests
            or get_data_digest(entry.input_digest)
            != get_data_digest(planned_digests[entry.planned_path])
        )
    ]


def find_foreign_files(output: OutputDirectory, ruleset_names: Iterable[str]) -> list[str]:
    """Return the files in these rulesets' `players` directories that Bogey did not write."""
    paths = (
        (directory / file_name).relative_to(output.root).as_posix()
        for ruleset_name in ruleset_names
        for directory, _, file_names in (output.root / ruleset_name / PLAYERS_DIRECTORY).walk()
        for file_name in file_names
        if file_name not in _SYSTEM_FILE_NAMES
    )
    return sorted(path for path in paths if path not in output.entries)
