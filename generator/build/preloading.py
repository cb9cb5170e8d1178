"""The import of WeasyPrint on another core, while a build is still loading its own modules."""

import multiprocessing
import sys
from collections.abc import Iterable
from pathlib import Path

from generator.build.interrupts import block_sigint
from generator.manifest import MANIFEST_NAME


def preload_weasyprint(input_paths: Iterable[Path], output_directory: Path) -> None:
    """Start a fork server that imports WeasyPrint, if the build is likely to print a page.

    That is so if a file in `input_paths` is newer than the last build into `output_directory`. A
    wrong guess costs only time. It is safe to fork after that import only on Linux.
    """
    if sys.platform != "linux" or multiprocessing.get_start_method(allow_none=True):
        return
    manifest = output_directory / MANIFEST_NAME
    files = (file for path in input_paths for file in (path, *path.glob("*.*")) if file.is_file())
    if manifest.is_file() and all(
        file.stat().st_mtime < manifest.stat().st_mtime for file in files
    ):
        return
    from multiprocessing import forkserver

    multiprocessing.set_start_method("forkserver")
    multiprocessing.set_forkserver_preload(["generator.pdf.preload"])
    with block_sigint():
        forkserver.ensure_running()
