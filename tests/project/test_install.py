"""Each installation method, from a copy of the project into an isolated environment."""

import os
import shutil
import subprocess
import sys
from ctypes.macholib.dyld import dyld_default_search
from pathlib import Path

import pytest

from generator.pdf.pango import require_pango
from generator.rulesets import MODULES
from tests.support import ROOT


def run_command(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def clone(tmp_path):
    directory = tmp_path / "clone"
    listing = run_command(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT
    )
    for name in filter(None, listing.split("\0")):
        if (ROOT / name).exists():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    return directory


def install_tool(source):
    tool_directories = {
        "UV_TOOL_DIR": str(Path.cwd() / "tools"),
        "UV_TOOL_BIN_DIR": str(Path.cwd() / "bin"),
    }
    run_command(
        "uv",
        "tool",
        "install",
        "--python",
        sys.executable,
        source,
        env=os.environ | tool_directories,
    )
    return Path.cwd() / "bin" / "bogey"


def test_wheel_built_from_the_sdist_installs_and_builds(clone):
    run_command("uv", "build", "--out-dir", Path.cwd() / "dist", cwd=clone)
    shutil.rmtree(clone)
    bogey = install_tool(next(Path("dist").glob("*.whl")))
    run_command(bogey, "build")
    for name in MODULES:
        assert Path("output", name, "fleet.pdf").stat().st_size > 10_000
        assert Path("output", name, f"{name}.xlsx").exists()
        assert "Next round" in Path("output", name, "tracker.html").read_text("utf-8")
    run_command(bogey, "init")
    assert run_command(bogey, "check") == "2 ships, no problems.\n1 scene, no problems.\n"


def test_git_url_installs_and_builds(clone):
    author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.com")
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Copy the project"]):
        run_command("git", *arguments, cwd=clone)
    run_command(install_tool(f"git+{clone.as_uri()}"), "build", "--format", "html,tracker")
    assert "Next round" in Path("output/mgt2/tracker.html").read_text("utf-8")
    assert {page.parent.name for page in Path("output").glob("*/gm-screen.html")} == set(MODULES)


@pytest.mark.parametrize(
    ("platform", "macos_version"),
    [
        ("aarch64-apple-darwin", "14.0"),
        ("x86_64-apple-darwin", "15.0"),
        ("x86_64-pc-windows-msvc", ""),
        ("x86_64-manylinux_2_28", ""),
        ("aarch64-manylinux_2_28", ""),
    ],
)
def test_every_runtime_dependency_has_a_wheel(platform, macos_version, tmp_path):
    environment = os.environ | {
        "MACOSX_DEPLOYMENT_TARGET": macos_version,
        "UV_PROJECT_ENVIRONMENT": str(tmp_path / "environment"),
    }
    options = ["--locked", "--dry-run", "--no-build", "--no-dev", "--no-install-project"]
    command = ["uv", "sync", *options, "--python-platform", platform]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (result.returncode, "+ pikepdf" in result.stderr) == (0, True), result.stderr


def test_run_script_gives_advice_without_pip(clone, tmp_path):
    bin_directory = tmp_path / "bin"
    bin_directory.mkdir()
    for program in ("bash", "dirname"):
        (bin_directory / program).symlink_to(shutil.which(program))
    python = bin_directory / "python3"
    python.write_text('#!/bin/sh\necho "No module named pip: $*" >&2\nexit 1\n')
    python.chmod(0o755)
    result = subprocess.run(
        ["./run", "check"], cwd=clone, env={"PATH": bin_directory}, capture_output=True, text=True
    )
    assert (result.returncode, "apt install python3-pip" in result.stderr) == (1, True)
    assert "--root-user-action" not in result.stderr


@pytest.mark.parametrize("command", [["./run", "tracker"], ["uv", "build", "--wheel"]])
def test_clone_says_that_it_needs_node(clone, tmp_path, command):
    bin_directory = tmp_path / "bin"
    bin_directory.mkdir()
    for program in ("bash", "dirname", "uv"):
        (bin_directory / program).symlink_to(shutil.which(program))
    environment = os.environ | {"PATH": str(bin_directory), "UV_PYTHON": sys.executable}
    result = subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)
    assert result.returncode != 0
    assert "needs Node.js 26" in result.stderr


def test_homebrew_libraries_are_searched_on_macos(monkeypatch):
    monkeypatch.setattr(os, "environ", {"DYLD_FALLBACK_LIBRARY_PATH": "/custom"})
    with monkeypatch.context() as patch:
        require_pango()
        patch.setattr(sys, "platform", "darwin")
        require_pango()
    candidates = list(dyld_default_search("libpango-1.0.dylib"))
    assert {
        f"{directory}/libpango-1.0.dylib"
        for directory in ("/custom", "/opt/homebrew/lib", "/usr/local/lib")
    } <= set(candidates)


def test_run_script_builds_in_a_fresh_clone(clone):
    run_command("./run", "build", "--ship", "Adroit Pursuit", cwd=clone)
    assert (clone / "output" / "ct-simple" / "players" / "adroit-pursuit.pdf").exists()
