"""The files that the app holds. Third-party ones are the versions in the lock files."""

import json
import re
import subprocess
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"
PYODIDE_DIRECTORY = NODE_MODULES / "pyodide"

# File contents by path, relative to a directory on `sys.path`.
type Files = dict[str, bytes]

# These run without their compiled extensions, so they are copied from this environment.
PURE_DISTRIBUTIONS = (
    *("charset-normalizer", "et-xmlfile", "fontpkg-fira-sans", "icepool", "jinja2"),
    *("markupsafe", "openpyxl", "pyyaml"),
)
# This needs its WebAssembly wheel.
COMPILED_DISTRIBUTION = "uharfbuzz"
_FONT_FILE_NAMES = ("FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf")
# The largest parts of the standard library that nothing imports. They would exceed the size limit.
_UNUSED_STANDARD_MODULES = (
    *("_pyrepl", "bdb", "dbm", "doctest", "ftplib", "imaplib", "mailbox"),
    *("multiprocessing", "optparse", "pdb", "pickletools", "poplib", "pydoc", "pydoc_data"),
    *("smtplib", "sqlite3", "tomllib", "unittest", "wsgiref", "xmlrpc"),
)


def read_pyodide_info() -> dict[str, str]:
    """Return the Python version and the ABI version of Pyodide."""
    lock = json.loads((PYODIDE_DIRECTORY / "pyodide-lock.json").read_bytes())
    return dict(lock["info"])


def read_standard_library() -> Files:
    with ZipFile(PYODIDE_DIRECTORY / "python_stdlib.zip") as archive:
        return {
            item.filename: archive.read(item)
            for item in archive.infolist()
            if not item.is_dir()
            and re.split("[/.]", item.filename)[0] not in _UNUSED_STANDARD_MODULES
        }


def read_libraries() -> Files:
    files: Files = {}
    for name in PURE_DISTRIBUTIONS:
        files.update(_read_distribution(distribution(name), ".py"))
    with TemporaryDirectory() as directory:
        files.update(_read_distribution(_install_wasm_wheel(Path(directory)), ".py", ".so"))
    return files


def read_package() -> Files:
    """Return the package `generator`, laid out as in its wheel."""
    return {
        f"generator/{path.relative_to(base).as_posix()}": path.read_bytes()
        for name, base in (
            ("generator", ROOT / "generator"),
            ("templates", ROOT),
            ("ship_catalog", ROOT),
        )
        for path in sorted((ROOT / name).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def _read_distribution(package: Distribution, *suffixes: str) -> Iterator[tuple[str, bytes]]:
    for file in package.files or ():
        if file.suffix in suffixes or file.name in _FONT_FILE_NAMES:
            yield file.as_posix(), file.read_binary()


def _install_wasm_wheel(directory: Path) -> Distribution:
    """Install `COMPILED_DISTRIBUTION` for Pyodide in `directory`, checked against `uv.lock`."""
    info = read_pyodide_info()
    export = ["uv", "export", "--quiet", "--frozen", "--no-dev", "--no-annotate", "--no-header"]
    requirements = subprocess.check_output(export, cwd=ROOT, text=True).replace("\\\n", "")
    requirement = next(
        line for line in requirements.splitlines() if line.startswith(f"{COMPILED_DISTRIBUTION}==")
    )
    install = [
        *("uv", "pip", "install", "--quiet", "--require-hashes", "--only-binary=:all:"),
        f"--python-platform=wasm32-pyemscripten_{info['abi_version']}",
        f"--python-version={info['python']}",
        f"--target={directory}",
        "--requirements=-",
    ]
    subprocess.run(install, input=requirement, cwd=ROOT, text=True, check=True)
    return Distribution.at(next(directory.glob("*.dist-info")))
