"""A build, from a validated catalog to the files in the output directory."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.build.interrupts import defer_interrupts
from generator.build.jobs import Job, ProgressCallback, RenderJob, get_data_digest, is_handout_job
from generator.build.output_directory import (
    OutputDirectory,
    WaitCallback,
    open_output_directory,
    protect_catalog_files,
)
from generator.build.plan import BuildTarget, plan_targets
from generator.build.players_directory import (
    UnverifiedFile,
    find_stale_files,
    find_unverified_files,
    is_players_file,
    list_checked_rulesets,
)
from generator.build.scheduler import JobScheduler
from generator.build.worker_pool import WorkerPool
from generator.catalog.model import Catalog
from generator.errors import UserError
from generator.games.ship import Ship
from generator.manifest import MANIFEST_NAME, get_ruleset_name
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import list_rulesets

# A build with these formats also removes the orphaned files of every other format.
_FULL_BUILD_FORMATS = {"pdf", "xlsx"}
# Each installation rewrites the manifest, so a larger one lets more files be pending.
_MANIFEST_ENTRIES_PER_PENDING_FILE = 20


class BuildOptions(NamedTuple):
    """What to build. Empty `rulesets` or `ships` select all of them."""

    output_directory: Path
    formats: Sequence[str]
    paper: str | None
    rulesets: Sequence[Ruleset]
    ships: Sequence[Ship]
    # For the trackers and the Contacts sheets. The catalog's own scenes follow these.
    scenes: Sequence[Scene[Ruleset]] = ()


class BuildCallbacks(NamedTuple):
    # Returns whether any input file has changed since the catalog and the scenes were read.
    have_inputs_changed: Callable[[], bool]
    on_wait: WaitCallback
    on_progress: ProgressCallback


@dataclass
class BuildResult:
    """What a build did. Paths are relative to the output directory."""

    written: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    # The new path of each edited file that was moved out of a `players` directory.
    moved: dict[str, str] = field(default_factory=dict)
    # The path that was used, for each planned path where a user's file is.
    alternate_paths: dict[str, str] = field(default_factory=dict)
    unverified_files: list[UnverifiedFile] = field(default_factory=list)
    # By the path of a tracker, the names of the scenes that only its previous version had.
    dropped_scenes: dict[str, list[str]] = field(default_factory=dict)
    # Other catalogs that have files in the same rulesets' directories.
    other_catalogs: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    is_interrupted: bool = False
    # One requested handout for each ruleset and suffix, with which to warm up idle workers.
    sample_jobs: list[RenderJob] = field(default_factory=list)


def build_catalog(
    catalog: Catalog,
    options: BuildOptions,
    pool: WorkerPool,
    callbacks: BuildCallbacks,
) -> BuildResult | None:
    """Write the requested files that are out of date.

    Files are installed as their jobs finish in `pool`. However the build ends, the files that were
    finished are installed and in the manifest.

    Returns:
        None if nothing was built because the input files had changed by the time the output
        directory was locked. The caller must then read them again: building from the old
        `catalog` could overwrite the output of a newer one.
    """
    _reject_output_in_catalog(catalog, options.output_directory)
    paper = catalog.select_paper(options.paper)

    @cache
    def list_targets(ruleset: Ruleset) -> list[BuildTarget]:
        return list(plan_targets(ruleset, catalog, paper, options.scenes))

    rulesets = catalog.select_rulesets(options.rulesets)
    selected = [target for ruleset in rulesets for target in list_targets(ruleset)]
    if not any(target.matches_filters(options.formats, options.ships) for target in selected):
        raise UserError("there is nothing to build for that choice of ships, rulesets and formats.")
    protect_catalog_files(catalog.files, callbacks.on_wait)
    with open_output_directory(options.output_directory, callbacks.on_wait) as output:
        if callbacks.have_inputs_changed():
            return None
        builder = _Builder(output, catalog, options, pool, list_targets, callbacks.on_progress)
        return builder.build_targets(selected)


def _reject_output_in_catalog(catalog: Catalog, output_directory: Path) -> None:
    """Raise a `UserError` if `output_directory` is within `catalog` and holds one of its files.

    A directory with a manifest is skipped when a catalog is read, so those ships would be lost.
    """
    output = output_directory.resolve()
    if any(output.is_relative_to(path.resolve()) for path in catalog.paths):
        for file in catalog.files:
            if file.resolve().is_relative_to(output):
                raise UserError(
                    f"the output directory {output_directory} holds the catalog file {file}."
                    " Give -o another directory."
                )


def _select_sample_jobs(targets: Iterable[BuildTarget]) -> list[RenderJob]:
    handouts = filter(is_handout_job, (target.job for target in targets))
    return list({(job.ruleset_name, job.suffix): job for job in handouts}.values())


class _Builder:
    def __init__(
        self,
        output: OutputDirectory,
        catalog: Catalog,
        options: BuildOptions,
        pool: WorkerPool,
        list_targets: Callable[[Ruleset], Sequence[BuildTarget]],
        on_progress: ProgressCallback,
    ) -> None:
        """`list_targets` returns every target of a ruleset, whether requested or not."""
        self._output, self._catalog, self._options = output, catalog, options
        self._pool, self._list_targets, self._on_progress = pool, list_targets, on_progress
        self._catalog_id = catalog.compute_id(options.output_directory)
        self._stale_players_files = {
            path
            for ruleset in list_checked_rulesets(output, catalog)
            for path in find_stale_files(output, ruleset, list_targets(ruleset))
        }
        self._paths_by_digest: dict[str, Path] = {}
        self._result = BuildResult()

    def build_targets(self, targets: Sequence[BuildTarget]) -> BuildResult:
        """Build those of `targets` that the options request, and remove what is out of date."""
        options, result = self._options, self._result
        requested = [
            target for target in targets if target.matches_filters(options.formats, options.ships)
        ]
        ruleset_names = {get_ruleset_name(target.path) for target in requested}
        result.other_catalogs = self._output.find_other_catalogs(ruleset_names, self._catalog_id)
        result.sample_jobs = _select_sample_jobs(requested)
        try:
            if pango_error := self._update_files(requested):
                result.errors.append(f"{pango_error}\nThe pages are HTML files instead.")
                self._update_files(
                    target
                    for target in targets
                    if target.matches_filters(["html"], options.ships)
                    and not target.matches_filters(options.formats, options.ships)
                )
            for path in sorted(self._stale_players_files):
                self._archive_players_file(path)
            if not options.rulesets and not options.ships:
                self._remove_orphaned_files()
            result.unverified_files = find_unverified_files(
                self._output, list_checked_rulesets(self._output, self._catalog)
            )
        except KeyboardInterrupt:
            result.is_interrupted = True
            result.errors.append("interrupted. Build again to continue.")
        except UserError as error:
            result.errors.append(str(error))
        except OSError as error:
            result.errors.append(f"cannot write to {self._output.root}: {error.strerror or error}.")
        finally:
            with self._report_write_error(MANIFEST_NAME):
                self._output.save_manifest()
        return result

    def _update_files(self, targets: Iterable[BuildTarget]) -> UserError | None:
        """Render and install those of `targets` that are out of date. Return any Pango error."""
        outdated: dict[str, list[BuildTarget]] = {}
        for target in targets:
            if not self._reuse_file(target):
                outdated.setdefault(target.digest, []).append(target)
        if not outdated:
            return None
        self._on_progress(0, len(outdated))
        with (
            self._output.create_staging_directory() as staging,
            self._pool.reserve_workers(len(outdated)),
        ):
            scheduler = JobScheduler(self._pool, staging, self._paths_by_digest)
            for stage in self._split_into_stages(outdated):
                pending: list[BuildTarget] = []
                try:
                    for digests in scheduler.run_jobs(stage):
                        pending += (target for digest in digests for target in outdated[digest])
                        entry_count = len(self._output.entries)
                        if len(pending) > entry_count // _MANIFEST_ENTRIES_PER_PENDING_FILE:
                            self._install_files(pending, scheduler.finished, staging)
                        self._on_progress(len(scheduler.finished), len(outdated))
                finally:
                    self._install_files(pending, scheduler.finished, staging)
        return scheduler.pango_error

    def _split_into_stages(
        self, outdated: Mapping[str, list[BuildTarget]]
    ) -> list[Mapping[str, Job]]:
        """Return the jobs of `outdated` by digest, in groups that are installed in turn.

        Under `--watch` the user is waiting for the handouts, so no other job competes with them.
        """
        jobs = {digest: targets[0].job for digest, targets in outdated.items()}
        if not self._pool.is_persistent:
            return [jobs]
        handouts = {digest: job for digest, job in jobs.items() if is_handout_job(job)}
        return [handouts, {digest: job for digest, job in jobs.items() if digest not in handouts}]

    def _reuse_file(self, target: BuildTarget) -> bool:
        """Return True if the file of `target` is up to date, after recording it as unchanged."""
        try:
            path = self._output.find_writable_path(target.path)
        except OSError:
            return False
        if target.path in self._stale_players_files or not self._output.is_up_to_date(
            path, target.digest
        ):
            return False
        self._output.assign_catalog(path, self._catalog_id)
        self._paths_by_digest[target.digest] = self._output.root / path
        self._record_path(target, path, self._result.unchanged)
        return True

    def _install_files(
        self, pending: list[BuildTarget], warnings: Mapping[str, list[str]], staging: Path
    ) -> None:
        """Install and remove each of `pending`. `warnings` has those of each job, by digest."""
        # A file that is installed but not in the manifest would count as the user's from then on.
        with defer_interrupts():
            while pending:
                target = pending.pop(0)
                with self._report_write_error(target.path):
                    self._install_file(target, warnings[target.digest], staging)
            # The last save of the build reports the error, if it persists.
            with suppress(OSError):
                self._output.save_manifest()

    def _install_file(self, target: BuildTarget, warnings: list[str], staging: Path) -> None:
        self._result.warnings += [f"{target.path}: {warning}" for warning in warnings]
        # The original stays, for the fleet book and for other targets with the same digest.
        staged = (staging / target.digest).copy(staging / "copy")
        if target.path in self._stale_players_files and not self._output.is_unmodified(target.path):
            self._archive_players_file(target.path)
        # A page with a missing glyph is rendered by every build, until a font has it.
        recorded_digest = get_data_digest(target.digest) if warnings else target.digest
        path, superseded = self._output.install_file(
            staged, target.path, recorded_digest, self._catalog_id, target.scene_names
        )
        if superseded and (
            dropped := Counter(superseded.scene_names) - Counter(target.scene_names)
        ):
            self._result.dropped_scenes[path] = list(dropped)
        self._stale_players_files.discard(path)
        self._record_path(target, path, self._result.written)

    def _archive_players_file(self, path: str) -> None:
        """Delete the players' file at `path` if unmodified, and otherwise move it to `previous`."""
        self._stale_players_files.discard(path)
        with self._report_write_error(path):
            exists = (self._output.root / path).exists(follow_symlinks=False)
            if exists and not self._output.is_unmodified(path):
                self._result.moved[path] = self._output.move_to_previous(path)
            elif self._output.remove_file(path):
                self._result.removed.append(path)

    def _remove_orphaned_files(self) -> None:
        """Remove the catalog's unplanned files, except those of a game that it no longer has."""
        formats = self._options.formats
        is_full_build = set(formats) >= _FULL_BUILD_FORMATS
        games = {ship.schema.game for ship in self._catalog.ships}
        rulesets = [ruleset for game in games for ruleset in list_rulesets(game)]
        planned_paths = {target.path for item in rulesets for target in self._list_targets(item)}
        ruleset_names = {ruleset.name for ruleset in rulesets}
        for path in self._output.find_orphaned_files(planned_paths, self._catalog_id):
            if get_ruleset_name(path) not in ruleset_names:
                continue
            if is_players_file(path):
                self._archive_players_file(path)
            elif is_full_build or path.endswith(tuple(formats)):
                with self._report_write_error(path):
                    if self._output.remove_file(path):
                        self._result.removed.append(path)

    def _record_path(self, target: BuildTarget, path: str, paths: list[str]) -> None:
        paths.append(path)
        if path != target.path:
            self._result.alternate_paths[target.path] = path

    @contextmanager
    def _report_write_error(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"cannot replace {self._output.root / path}: {error.strerror}."
            if isinstance(error, PermissionError):
                message += " If it is open in another program, close it."
            self._result.errors.append(message)
