"""The output directory, where only unmodified files that Bogey wrote are replaced or removed."""

import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from generator.file_io import find_writable_path, reject_players_path, write_atomically
from generator.manifest import (
    MANIFEST_NAME,
    PREVIOUS_DIRECTORY,
    ManifestEntry,
    get_ruleset_name,
    read_manifest,
    serialize_manifest,
)

# Called with a directory's path when another build holds its lock.
type WaitCallback = Callable[[Path], None]

_LOCK_NAME = ".bogey.lock"
_STAGING_PREFIX = ".bogey-staging-"


class OutputDirectory:
    """A locked output directory. Paths are POSIX paths relative to `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.entries = read_manifest(root)
        self._saved_entries = dict(self.entries)

    def is_unmodified(self, path: str) -> bool:
        """Return whether the file at `path` still has the hash that the manifest records."""
        file = self.root / path
        if path not in self.entries or file.is_symlink() or not file.is_file():
            return False
        return self.entries[path].content_hash == _hash_file(file)

    def find_writable_path(self, planned_path: str) -> str:
        """Return `planned_path`, or an alternate path if a user's file is there."""
        file = find_writable_path(
            self.root / planned_path, lambda file: self.is_unmodified(self._make_relative(file))
        )
        return self._make_relative(file)

    def is_up_to_date(self, path: str, input_digest: str) -> bool:
        """Return whether the file at `path` exists, and was made from `input_digest`."""
        entry = self.entries.get(path)
        return bool(entry and entry.input_digest == input_digest and (self.root / path).exists())

    def assign_catalog(self, path: str, catalog_id: str) -> None:
        """Record that the file at `path` now belongs to the catalog `catalog_id`."""
        self.entries[path] = self.entries[path]._replace(catalog_id=catalog_id)

    def transfer_to_user(self, path: str) -> None:
        """Treat the file at `path` as edited from now on, so that no build replaces it."""
        if path in self.entries:
            self.entries[path] = self.entries[path]._replace(content_hash="")

    @contextmanager
    def create_staging_directory(self) -> Iterator[Path]:
        """Provide a directory on the same file system, so that a move from it is atomic.

        It is not a `TemporaryDirectory`: on Windows, files keep that directory's owner-only
        permissions when they are moved out (CPython gh-134587).
        """
        # The lock is held, so any other staging directory was left by a killed build.
        for abandoned in self.root.glob(f"{_STAGING_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = self.root / f"{_STAGING_PREFIX}{uuid4().hex[:8]}"
        staging.mkdir()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def install_file(
        self,
        staged: Path,
        planned_path: str,
        input_digest: str,
        catalog_id: str,
        scene_names: tuple[str, ...],
    ) -> tuple[str, ManifestEntry | None]:
        """Move `staged` to a writable path for `planned_path`.

        Return that path, and the entry of the file that the new one supersedes, if any.
        """
        path, content_hash = self.find_writable_path(planned_path), _hash_file(staged)
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        staged.replace(self.root / path)
        superseded = self.entries.get(path) or self.entries.get(planned_path)
        self.entries[path] = ManifestEntry(
            planned_path, content_hash, input_digest, catalog_id, scene_names
        )
        return path, superseded

    def remove_file(self, path: str) -> bool:
        """Drop the entry for `path`, and delete the file if unmodified. Return True if deleted."""
        if is_unmodified := self.is_unmodified(path):
            (self.root / path).unlink()
        self._drop_entry(path)
        return is_unmodified

    def move_to_previous(self, path: str) -> str:
        """Move the file at `path` to its ruleset's `previous` directory. Return its new path."""
        ruleset_name, *_, file_name = path.split("/")
        destination = find_writable_path(self.root / ruleset_name / PREVIOUS_DIRECTORY / file_name)
        destination.parent.mkdir(exist_ok=True)
        (self.root / path).move(destination)
        self._drop_entry(path)
        return self._make_relative(destination)

    def find_other_catalogs(self, ruleset_names: Collection[str], catalog_id: str) -> list[str]:
        """Return the paths of other catalogs that have files in these rulesets' directories."""
        catalog_ids = {
            entry.catalog_id
            for path, entry in self.entries.items()
            if get_ruleset_name(path) in ruleset_names
        }
        paths = {path for other_id in catalog_ids - {catalog_id} for path in other_id.split("|")}
        return sorted(os.path.normpath(self.root / path) for path in paths)

    def find_orphaned_files(self, planned_paths: Collection[str], catalog_id: str) -> list[str]:
        """Return the files built from `catalog_id` that are not among `planned_paths`."""
        root = self.root.resolve()
        return [
            path
            for path, entry in self.entries.items()
            if entry.catalog_id == catalog_id
            and entry.planned_path not in planned_paths
            and (root / path).resolve().is_relative_to(root)
        ]

    def save_manifest(self) -> None:
        """Write the manifest, if it has changed."""
        if self.entries != self._saved_entries:
            write_atomically(self.root / MANIFEST_NAME, serialize_manifest(self.entries))
            self._saved_entries = dict(self.entries)

    def _drop_entry(self, path: str) -> None:
        del self.entries[path]
        with suppress(OSError):
            for directory in Path(path).parents[:-1]:
                (self.root / directory).rmdir()

    def _make_relative(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()


@contextmanager
def open_output_directory(root: Path, on_wait: WaitCallback) -> Iterator[OutputDirectory]:
    """Create and lock `root`, waiting for any other build that is using it."""
    reject_players_path(root)
    root.mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / _LOCK_NAME)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait(root)
        lock.acquire()
    try:
        yield OutputDirectory(root)
    finally:
        lock.release()


def protect_catalog_files(files: Iterable[Path], on_wait: WaitCallback) -> None:
    """Transfer each of `files` that a build wrote, into any output directory, to the user."""
    for file in map(Path.resolve, files):
        for root in file.parents:
            path = file.relative_to(root).as_posix()
            if path in read_manifest(root):
                with open_output_directory(root, on_wait) as output:
                    output.transfer_to_user(path)
                    output.save_manifest()


def _hash_file(path: Path) -> str:
    with path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
