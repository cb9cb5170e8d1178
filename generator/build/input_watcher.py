"""Detection of changes to a build's input files."""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from time import sleep

import watchfiles

from generator.build.input_snapshot import Snapshot, take_snapshot

# A burst of notifications ends after this long without a new one.
_DEBOUNCE_STEP_MS, _MAX_DEBOUNCE_MS = 10, 200
# The files are also compared this often, for changes that send no notification, such as those on
# a network drive or in a new subdirectory.
_POLL_INTERVAL_MS = 500
# Some programs save by removing or truncating a file, and then writing it.
_INCOMPLETE_SAVE_DELAY_SECONDS = 0.3


class InputWatcher:
    """Compares the files of `paths` with a snapshot. Notifications only prompt the comparison.

    Each of `paths` is a file, which need not exist, or a catalog directory. A directory's files
    are those that a build would read, so lock files, backups and build output are not changes.
    """

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._snapshot = take_snapshot(self._paths)
        # The files that were truncated to 0 bytes during the watch, and are still empty.
        self.truncated_files: set[Path] = set()

    def has_changed(self) -> bool:
        return take_snapshot(self._paths) != self._snapshot

    def wait_for_change(self) -> None:
        """Block until the files differ from the snapshot, and then replace the snapshot."""
        if not self.has_changed():
            self._wait_for_notification()
        current = take_snapshot(self._paths)
        if self._snapshot.keys() - current.keys() or self._find_truncated_files(current):
            sleep(_INCOMPLETE_SAVE_DELAY_SECONDS)
            current = take_snapshot(self._paths)
        self.truncated_files = {
            file
            for file in self.truncated_files | self._find_truncated_files(current)
            if file in current and not current[file].size
        }
        self._snapshot = current

    def ignore_changes_to(self, files: Iterable[Path]) -> None:
        """Accept the current state of `files`, which the build itself wrote or removed."""
        current = take_snapshot(self._paths)
        changed = {file for file, _ in current.items() ^ self._snapshot.items()}
        ignored = set(map(Path.resolve, files)) if changed else set()
        for file in changed:
            if file.resolve() in ignored:
                self._snapshot.pop(file, None)
                self._snapshot |= {file: current[file]} if file in current else {}

    def _wait_for_notification(self) -> None:
        # Directories are watched, because an atomic save replaces the file. A recursive watch of
        # a file's parent could span a whole home directory.
        files = [*self._paths, *self._snapshot]
        directories = {*self._paths, *(file.parent for file in (*files, *map(Path.resolve, files)))}
        notifications = watchfiles.watch(
            *filter(Path.is_dir, directories),
            watch_filter=None,
            debounce=_MAX_DEBOUNCE_MS,
            step=_DEBOUNCE_STEP_MS,
            rust_timeout=_POLL_INTERVAL_MS,
            yield_on_timeout=True,
            recursive=False,
        )
        # A directory may have just been removed, or the system's limit on watches reached.
        with suppress(OSError, RuntimeError), closing(notifications):
            if any(self.has_changed() for _ in notifications):
                return
        while not self.has_changed():
            sleep(_POLL_INTERVAL_MS / 1000)

    def _find_truncated_files(self, current: Snapshot) -> set[Path]:
        """Return the files that are empty in `current`, and were not in the previous snapshot."""
        empty_files = {file for file, state in current.items() if not state.size}
        return {file for file in empty_files & self._snapshot.keys() if self._snapshot[file].size}
