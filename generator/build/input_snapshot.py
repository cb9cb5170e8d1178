"""The state of a build's input files, for detecting that they have changed since they were read."""

import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.catalog.file_discovery import discover_files


class FileState(NamedTuple):
    size: int
    inode: int
    modified_time_ns: int
    changed_time_ns: int


type Snapshot = dict[Path, FileState]


def take_snapshot(paths: Iterable[Path]) -> Snapshot:
    """Return the state of each file that a build would read from `paths`.

    Each of `paths` is a file, which need not exist, or a catalog directory. Pipes are omitted,
    because they cannot be read a second time.
    """
    snapshot = {}
    for file in (file for path in paths for file in discover_files(path)):
        with suppress(OSError):
            status = file.stat()
            if stat.S_ISREG(status.st_mode):
                snapshot[file] = FileState(
                    status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns
                )
    return snapshot
