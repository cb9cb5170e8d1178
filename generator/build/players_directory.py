"""The guarantee that a ruleset's `players` directory holds only what is safe to send."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.build.jobs import RenderJob, get_data_digest
from generator.build.output_directory import OutputDirectory
from generator.build.plan import BuildTarget
from generator.catalog.model import Catalog
from generator.manifest import PLAYERS_DIRECTORY, get_ruleset_name
from generator.paper import PAPER_SIZES
from generator.presentation.ruleset import Ruleset
from generator.rulesets import MODULES, get_ruleset

# Files that a file manager creates by itself.
_SYSTEM_FILE_NAMES = (".DS_Store", "desktop.ini")


class UnverifiedFile(NamedTuple):
    """A file in a `players` directory whose bytes are not known to be those that Bogey wrote."""

    path: str
    # Whether Bogey never wrote a file at `path`.
    is_foreign: bool


def is_players_file(path: str) -> bool:
    return path.split("/")[1] == PLAYERS_DIRECTORY


def list_checked_rulesets(output: OutputDirectory, catalog: Catalog) -> list[Ruleset]:
    """Return each ruleset of a game of `catalog` that has a `players` directory in `output`."""
    games = {ship.schema.game for ship in catalog.ships}
    names = (name for name in MODULES if (output.root / name / PLAYERS_DIRECTORY).exists())
    return [ruleset for ruleset in map(get_ruleset, names) if ruleset.game in games]


def find_stale_files(
    output: OutputDirectory, ruleset: Ruleset, targets: Iterable[BuildTarget]
) -> list[str]:
    """Return Bogey's files in the `players` directory of `ruleset` that match none of `targets`.

    Neither another paper size nor a change to Bogey's own code makes a file stale.
    """
    current = {
        (target.path, get_data_digest(target.job._replace(paper=paper).compute_digest()))
        for target in targets
        if is_players_file(target.path) and isinstance(target.job, RenderJob)
        for paper in PAPER_SIZES
    }
    return [
        path
        for path, entry in output.entries.items()
        if get_ruleset_name(path) == ruleset.name
        and is_players_file(path)
        and (entry.planned_path, get_data_digest(entry.input_digest)) not in current
    ]


def find_unverified_files(
    output: OutputDirectory, rulesets: Iterable[Ruleset]
) -> list[UnverifiedFile]:
    """Compare every file in the `players` directories of `rulesets` with its recorded hash."""
    paths = (
        (directory / file_name).relative_to(output.root).as_posix()
        for ruleset in rulesets
        for directory, _, file_names in (output.root / ruleset.name / PLAYERS_DIRECTORY).walk()
        for file_name in file_names
        if file_name not in _SYSTEM_FILE_NAMES
    )
    return [
        UnverifiedFile(path, is_foreign=path not in output.entries)
        for path in sorted(paths)
        if not output.is_unmodified(path)
    ]
