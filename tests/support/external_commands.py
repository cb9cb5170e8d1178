"""Command lines for Chromium and LibreOffice. The benchmarks use them too."""

import os
from pathlib import Path
from shutil import which
from typing import Any


def _get_chromium_flags() -> list[str]:
    flags = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    # Chromium does not start as root with its sandbox enabled.
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    return flags


def get_chromium_launch_options() -> dict[str, Any]:
    """Return the arguments with which Playwright launches the system's Chromium."""
    return {"executable_path": which("chromium"), "args": _get_chromium_flags()}


def build_chromium_command(html_path: Path, pdf_path: Path, profile_directory: Path) -> list[str]:
    """Return the command that prints `html_path` to `pdf_path`."""
    options = [f"--print-to-pdf={pdf_path}", f"--user-data-dir={profile_directory}"]
    options += ["--headless", "--no-pdf-header-footer"]
    return ["chromium", *_get_chromium_flags(), *options, html_path.as_uri()]


def build_libreoffice_command(paths: list[Path], output_format: str, directory: Path) -> list[str]:
    """Return the command that converts `paths` to `output_format`, into `directory/saved`."""
    profile = f"-env:UserInstallation={(directory / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", output_format, "--outdir", str(directory / "saved")]
    return ["soffice", profile, *options, *map(str, paths)]
