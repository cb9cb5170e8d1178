"""An incremental build rewrites outdated files, removes orphans, and modifies nothing else."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import CLI_COMMAND, ROOT, list_files, run_cli
from tests.support.pdfs import extract_pdf_text
from tests.support.processes import add_startup_code
from tests.support.sheets import Book

ALL_FORMATS = ("--format", "pdf,xlsx,html,csv")
FLEET_WIDE_FILES = {"roster.pdf", "roster.html", "cold-dark.xlsx", "tables.csv"}


def read_content(path):
    if path.suffix == ".xlsx":
        book = Book(path)
        return [book.list_rows(sheet) for sheet in book.book.sheetnames]
    return extract_pdf_text(path) if path.suffix == ".pdf" else path.read_bytes()


def copy_program(directory):
    """Copy Bogey into `directory`. `CLI_COMMAND` runs the copy if that is the working directory."""
    for name in ("generator", "templates", "ship_catalog"):
        shutil.copytree(ROOT / name, directory / name)


def test_incremental_build_writes_only_affected_files_and_equals_a_clean_build(campaign):
    campaign.run_build(*ALL_FORMATS)
    all_files = campaign.written
    campaign.settings["rules"] = {"cold-dark": {"success_on": 6}}
    campaign.run_build(*ALL_FORMATS)
    assert campaign.written == all_files
    campaign.settings["paper"] = "a4"
    campaign.run_build(*ALL_FORMATS)
    assert campaign.written == all_files
    campaign.ships[1]["brains"] = 4
    campaign.run_build(*ALL_FORMATS)
    assert campaign.written == FLEET_WIDE_FILES | {
        "fleet.pdf",
        "handouts/theirs.pdf",
        "handouts/theirs.html",
    }
    campaign.ships[0]["gm_notes"] = "Tracked"
    campaign.run_build(*ALL_FORMATS)
    assert campaign.written == FLEET_WIDE_FILES
    campaign.ships.reverse()
    (campaign.directory / "players/ours.pdf").unlink()
    campaign.run_build(*ALL_FORMATS)
    assert campaign.written == FLEET_WIDE_FILES | {"fleet.pdf", "players/ours.pdf"}

    run_cli("build", "ships.json", *ALL_FORMATS, "-o", "fresh")
    assert list_files(Path("fresh/cold-dark")) == all_files
    for name in all_files:
        assert read_content(campaign.directory / name) == read_content(
            Path("fresh/cold-dark", name)
        ), name


@pytest.mark.parametrize(
    "edited_path", ["templates/handout.html", "generator/rulesets/cold_dark/handout.py"]
)
def test_template_or_code_change_invalidates_output(campaign, tmp_path, edited_path):
    copy_program(tmp_path)
    build = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "html", "--quiet"]
    subprocess.run(build, check=True)
    source = Path(edited_path).read_text(encoding="utf-8")
    Path(edited_path).write_text(
        source.replace("Sensor station", "Tweak").replace("Read a scan", "Tweak")
    )
    subprocess.run(build, check=True)
    assert "Tweak" in (campaign.directory / "handouts/ours.html").read_text(encoding="utf-8")


def test_change_to_the_trackers_bundle_invalidates_output(campaign, tmp_path):
    copy_program(tmp_path)
    build = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "tracker"]
    subprocess.run(build, check=True)
    Path("generator/tracker/bundle").mkdir(exist_ok=True)
    Path("generator/tracker/bundle/added.js").write_text("// changed")
    assert "1 written" in subprocess.check_output(build, text=True)


@pytest.mark.parametrize("library", ["jinja2", "pydyf"])
def test_library_upgrade_invalidates_output(campaign, library):
    # A second site directory stands in for the installed one, which a test must not change.
    environment = add_startup_code("")
    metadata_directory = Path("site", f"{library}-1.0.dist-info")
    metadata_directory.mkdir()
    command = [
        *CLI_COMMAND,
        "build",
        campaign.save_catalog(),
        "--format",
        "html",
        "--ship",
        "Theirs",
    ]

    def run_build():
        return subprocess.check_output(command, env=environment, text=True)

    assert "1 written" in run_build()
    assert "0 written" in run_build()
    metadata_directory.rename(f"site/{library}-1.1.dist-info")
    assert "1 written" in run_build()


def test_no_op_build_writes_nothing_and_does_not_import_weasyprint(campaign):
    campaign.run_build()
    before = campaign.get_file_states(), Path("output/.bogey.json").stat().st_mtime_ns
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build", "ships.json"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ("0 written" in result.stdout, "weasyprint" in result.stderr) == (True, False)
    assert (campaign.get_file_states(), Path("output/.bogey.json").stat().st_mtime_ns) == before


def test_modified_or_foreign_file_is_never_overwritten(campaign):
    campaign.run_build()
    user_files = [
        campaign.directory / name
        for name in ("cold-dark.xlsx", "handouts/theirs.pdf", "tables.csv")
    ]
    for path in user_files:
        path.write_text("a night's play")
    result = campaign.run_build("--format", "pdf,xlsx,csv")
    assert campaign.written == {"cold-dark.new.xlsx", "handouts/theirs.new.pdf", "tables.new.csv"}
    assert "bogey build output/cold-dark/cold-dark.xlsx" in result.stderr

    (campaign.directory / "cold-dark.new.xlsx").write_text("another night")
    campaign.ships[0]["brains"] = 5
    campaign.run_build()
    assert "cold-dark.new2.xlsx" in campaign.written
    assert "Theirs" in extract_pdf_text(campaign.directory / "fleet.pdf")
    del campaign.ships[1]
    campaign.run_build()
    assert [path.read_text() for path in user_files] == ["a night's play"] * 3
    assert not (campaign.directory / "handouts/theirs.new.pdf").exists()


def test_only_unfiltered_build_of_the_same_catalog_removes_orphans(campaign):
    html = ("--format", "html")
    campaign.run_build(*html)
    before = list_files(campaign.directory)
    Path("other.yaml").write_text("- {name: Third, scanners: 1}")
    assert "built from ships.json" in run_cli("build", "other.yaml", *html).stderr
    del campaign.ships[1]
    campaign.run_build(*html, "--ruleset", "cold-dark")
    assert list_files(campaign.directory) == before | {"handouts/third.html"}
    campaign.ships[0]["player"] = False
    campaign.run_build(*html)
    assert list_files(campaign.directory / "handouts") == {"ours.html", "third.html"}
    assert not (campaign.directory / "players").exists()


def test_manifest_path_outside_output_directory_is_ignored(campaign):
    campaign.run_build("--format", "csv")
    manifest = json.loads(Path("output/.bogey.json").read_text())
    shutil.copy(campaign.directory / "tables.csv", "keep.csv")
    manifest["files"]["../keep.csv"] = manifest["files"]["cold-dark/tables.csv"] | {
        "planned": "gone"
    }
    Path("output/.bogey.json").write_text(json.dumps(manifest))
    campaign.run_build("--format", "csv")
    assert Path("keep.csv").exists()


def test_corrupt_manifest_prevents_overwrite(campaign):
    campaign.run_build("--format", "csv")
    Path("output/.bogey.json").write_text("[1")
    campaign.run_build("--format", "csv")
    assert campaign.written == {"tables.new.csv"}
