"""The build hook that bundles the tracker's script, so that a wheel needs no Node.js."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_NODE_ERROR = (
    "Installing Bogey from its source needs Node.js 26, to bundle the tracker's script. Install it"
    " (https://nodejs.org/en/download) and try again, or install a wheel of Bogey."
)


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An sdist already holds the bundle, and `./run` keeps an editable install's up to date.
        if version == "editable" or Path(self.root, "PKG-INFO").exists():
            return
        if not (npm := shutil.which("npm")):
            raise SystemExit(_NODE_ERROR)
        install = ["ci", "--omit=dev", "--engine-strict", "--ignore-scripts", "--no-audit"]
        for arguments in (install, ["run", "bundle"]):
            if subprocess.run([npm, *arguments], cwd=self.root).returncode:
                raise SystemExit(f"npm {' '.join(arguments)} failed. {_NODE_ERROR}")
