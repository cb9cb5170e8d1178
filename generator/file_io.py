"""File writes that are atomic, and that never overwrite a user's file."""

from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from uuid import uuid4

from generator.errors import UserError
from generator.messages import escape_unprintable


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`. A failure leaves `path` as it was."""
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
    """Create `path` with `text`. It must not exist, and a failed write leaves no file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    stream = path.open("x", encoding="utf-8", newline="")
    try:
        with stream:
            stream.write(text)
    except BaseException:
        path.unlink()
        raise
