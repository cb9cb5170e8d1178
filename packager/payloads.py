"""The compressed parts of the page, which `web/app/worker.ts` unpacks."""

import gzip
import io
import json
import marshal
import sys
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from generator.file_io import write_atomically
from packager import sources
from packager.sources import Files

_CACHE_DIRECTORY = sources.NODE_MODULES / ".cache" / "bogey"
# The flags, modification time and source size of a .pyc file. None is checked without a source.
_BYTECODE_HEADER = MAGIC_NUMBER + bytes(12)


@cache
def build_payloads() -> dict[str, str]:
    """Return each part by name, gzipped and in base64."""
    version = sources.read_pyodide_info()["python"].rpartition(".")[0]
    if version != "{}.{}".format(*sys.version_info):
        sys.exit(f"The app holds bytecode for Python {version}, so run this under that version.")
    wasm_file = sources.PYODIDE_DIRECTORY / "pyodide.asm.wasm"
    return {
        "wasm": _get_cached_payload("wasm", wasm_file.read_bytes),
        "standardLibrary": _get_cached_payload("standard-library", _pack_standard_library),
        "libraries": _get_cached_payload(
            "libraries", lambda: _pack_files(sources.read_libraries())
        ),
        "package": encode_payload(_pack_files(sources.read_package())),
    }


def encode_payload(data: bytes) -> str:
    return b64encode(gzip.compress(data, compresslevel=9)).decode()


def _get_cached_payload(name: str, build_data: Callable[[], bytes]) -> str:
    """Return the payload of `build_data()`, which depends only on the lock files and this code."""
    inputs = ("uv.lock", "package-lock.json", sources.__file__, __file__)
    digest = sha256(b"".join((sources.ROOT / file).read_bytes() for file in inputs)).hexdigest()
    path = _CACHE_DIRECTORY / f"{name}-{digest[:16]}.txt"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, encode_payload(build_data()).encode())
    return path.read_text()


def _pack_standard_library() -> bytes:
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in _compile_modules(sources.read_standard_library()).items():
            archive.writestr(ZipInfo(name), data)
    return stream.getvalue()


def _pack_files(files: Files) -> bytes:
    """Return a line of JSON with each file's size by path, and then the files' contents."""
    files = _compile_modules(files)
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _compile_modules(files: Files) -> Files:
    """Return `files` with each module as bytecode, which would take Pyodide seconds to compile."""
    compiled: Files = {}
    for name, data in files.items():
        if Path(name).suffix == ".py":
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            compiled[f"{name}c"] = _BYTECODE_HEADER + marshal.dumps(code)
        else:
            compiled[name] = data
    return compiled
