"""Decoding of bytes to text, within the file size limit."""

import locale
import sys
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Any, BinaryIO

from generator.errors import Diagnostic, UserError

MAX_FILE_SIZE = 20 * 2**20
FILE_SIZE_ERROR = f"is larger than {MAX_FILE_SIZE // 2**20} MB, which is the limit."
_BLOCK_SIZE = 2**18


def read_text(path: Path, warnings: list[Diagnostic]) -> str:
    """Return the text of `path`. Append to `warnings` if it is not Unicode."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), warnings)
    except OSError as error:
        raise UserError(f"cannot be read: {error.strerror}.") from None


def read_stream(stream: BinaryIO, location: str, warnings: list[Diagnostic]) -> str:
    """Return the text of `stream`. Append to `warnings`, at `location`, if it is not Unicode."""
    return _decode_bytes(stream.read(MAX_FILE_SIZE + 1), location, warnings)


def read_lines(stream: Any, location: str, warnings: list[Diagnostic]) -> Iterator[str]:
    """Yield each line of `stream` as soon as it has arrived, so that a pipe can be interactive.

    A block that contains NUL bytes is UTF-16, which cannot be split at a newline byte. It is
    decoded when the stream ends.
    """
    pending = bytearray()
    while block := stream.read1(_BLOCK_SIZE):
        pending += block
        if b"\n" in block and b"\0" not in pending:
            complete, _, pending = pending.rpartition(b"\n")
            yield from _decode_bytes(bytes(complete), location, warnings).split("\n")
        elif len(pending) > MAX_FILE_SIZE:
            break
    yield from _decode_bytes(bytes(pending), location, warnings).split("\n")


def _decode_bytes(data: bytes, location: str, warnings: list[Diagnostic]) -> str:
    from charset_normalizer import from_bytes

    if len(data) > MAX_FILE_SIZE:
        raise UserError(FILE_SIZE_ERROR)
    # Excel saves a plain CSV in the code page of the machine.
    code_page = locale.getencoding() if sys.platform == "win32" else "cp1252"
    # These options select the first listed encoding that decodes all of `data`. With more
    # encodings, or a larger sample to score, short files and rare Chinese names are misread.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", code_page, "utf_16"],
        preemptive_behaviour=False,
        threshold=inf,
        steps=1,
        chunk_size=1,
    ).best()
    if match is None:
        raise UserError(f"is not text in UTF-8, UTF-16 or {code_page}. Save it as UTF-8.")
    if not match.encoding.startswith("utf"):
        message = (
            f"is not Unicode, and was read as {match.encoding}. If any letters are wrong, save it"
            ' as UTF-8 (in Excel, "CSV UTF-8").'
        )
        warnings.append(Diagnostic(message, location))
    return str(match)
