"""File writes that are atomic, and that never overwrite a user's file.

Every file that a command writes outside a build is the referee's, so these functions refuse a path
in a build's `players` directory.
"""

import os
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from uuid import uuid4

from generator.errors import UserError
from generator.manifest import MANIFEST_NAME, PLAYERS_DIRECTORY
from generator.messages import escape_unprintable


def reject_players_path(path: Path) -> None:
    """Raise a `UserError` if `path` is a `players` directory of a build, or is inside one."""
    # A symbolic link may lead into such a directory, or the directory may itself be a link.
    for absolute in (path.resolve(), Path(os.path.normpath(path.absolute()))):
        for directory in (absolute, *absolute.parents):
            if (
                directory.name.casefold() == PLAYERS_DIRECTORY
                and (directory.parent.parent / MANIFEST_NAME).exists()
            ):
                raise UserError(
                    escape_unprintable(
                        f"{path} would put the referee's data in {directory}, which is for sending"
                        " to players. Nothing was written. Choose another directory."
                    )
                )


def _create_parent_directory(path: Path) -> None:
    reject_players_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """Create or replace `path` with `data`. A failure leaves `path` as it was."""
    _create_parent_directory(path)
    temporary = path.with_name(f".bogey-{uuid4().hex}")
    try:
        temporary.write_bytes(data)
        temporary.replace(path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        temporary.unlink(missing_ok=True)


def find_writable_path(
    path: Path, is_replaceable: Callable[[Path], bool] = lambda _: False
) -> Path:
    """Return the first of `a.xlsx`, `a.new.xlsx`, `a.new2.xlsx`... that is free or replaceable."""
    suffixes = chain([".new"], (f".new{number}" for number in count(2)))
    candidates = chain([path], (path.with_stem(path.stem + suffix) for suffix in suffixes))
    return next(
        candidate
        for candidate in candidates
        if not candidate.exists(follow_symlinks=False) or is_replaceable(candidate)
    )


def reject_existing_path(path: Path) -> None:
    if path.exists(follow_symlinks=False):
        raise UserError(f"{escape_unprintable(str(path))} already exists, so nothing was written.")


def write_new_file(path: Path, text: str) -> None:
    """Create `path` with `text`. `path` must not exist, and a failed write leaves no file."""
    _create_parent_directory(path)
    stream = path.open("x", encoding="utf-8", newline="")
    try:
        with stream:
            stream.write(text)
    except BaseException:
        path.unlink()
        raise
