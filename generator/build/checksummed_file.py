"""Files outside any output directory. They have no manifest, so each holds its own checksum."""

from hashlib import sha256
from pathlib import Path

from generator.file_io import find_writable_path, write_atomically

# By suffix, the comment that ends a file and holds the SHA-256 of all preceding bytes.
_CHECKSUM_COMMENTS = {".pdf": b"%%Bogey %s\n", ".html": b"<!-- Bogey %s -->\n"}


def write_checksummed_file(path: Path, data: bytes) -> Path:
    """Write `data` to `path`, or beside it if a user's file is there. Return the path used."""
    path = find_writable_path(path, _has_valid_checksum)
    write_atomically(path, _append_checksum(data + b"\n", path))
    return path


def _append_checksum(data: bytes, path: Path) -> bytes:
    return data + _CHECKSUM_COMMENTS[path.suffix.lower()] % sha256(data).hexdigest().encode()


def _has_valid_checksum(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    data = path.read_bytes()
    return data == _append_checksum(data[: -len(_append_checksum(b"", path))], path)
