"""The licences of what the app holds."""

import json
import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from typing import TypedDict

from packager import sources


class Licence(TypedDict):
    name: str
    version: str
    text: str


_PYODIDE_NOTICE = (
    "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
    "Its source, and the licences of the libraries that it is compiled with, are at"
    " https://pyodide.org"
)


def list_licences() -> list[Licence]:
    python_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return [
        Licence(
            name="Bogey",
            version=distribution("bogey").version,
            text=(sources.ROOT / "LICENSE").read_text(encoding="utf-8"),
        ),
        Licence(name="Pyodide", version=_read_node_version("pyodide"), text=_PYODIDE_NOTICE),
        Licence(
            name="Python",
            version=sources.read_pyodide_info()["python"],
            text=python_licence.read_text(encoding="utf-8"),
        ),
        Licence(
            name="Preact",
            version=_read_node_version("preact"),
            text=(sources.NODE_MODULES / "preact" / "LICENSE").read_text(encoding="utf-8"),
        ),
        *map(_read_licence, (*sources.PURE_DISTRIBUTIONS, sources.COMPILED_DISTRIBUTION)),
    ]


def _read_node_version(name: str) -> str:
    return str(json.loads((sources.NODE_MODULES / name / "package.json").read_bytes())["version"])


def _read_licence(name: str) -> Licence:
    package = distribution(name)
    files = (file for file in package.files or () if re.match("LICEN[CS]E|OFL", file.name))
    text = "\n\n".join(dict.fromkeys(file.read_text() for file in files))
    return Licence(name=package.name, version=package.version, text=text)
