"""A build never destroys a catalog, or the work of another build."""

import json
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support import CLI_COMMAND, list_files, list_ships, run_cli

WORKBOOK = Path("output/cold-dark/cold-dark.xlsx")


@pytest.mark.parametrize("output", ["output", "elsewhere"])
def test_workbook_read_as_a_catalog_is_never_replaced(campaign, output):
    campaign.ships.append({"name": "Only copy"})
    campaign.run_build("--format", "xlsx")
    run_cli("build", WORKBOOK, "--format", "csv", "-o", output)
    campaign.ships.pop()
    campaign.run_build("--format", "xlsx")
    assert list_ships(WORKBOOK)[-1]["name"] == "Only copy"
    assert "cold-dark.new.xlsx" in campaign.written


def test_build_with_rules_does_not_rewrite_its_input(campaign):
    campaign.run_build("--format", "xlsx")
    before = WORKBOOK.read_bytes()
    Path("rules.yaml").write_text("cold-dark: {success_on: 5}")
    run_cli("build", WORKBOOK, "--rules", "rules.yaml", "--format", "xlsx")
    assert WORKBOOK.read_bytes() == before


def test_second_build_waits_for_the_first(campaign):
    Path("output/.bogey-staging-first").mkdir(parents=True)
    command = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "html"]
    with FileLock("output/.bogey.lock"):
        processes = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for _ in range(2)]
        for process in processes:
            assert process.stderr.readline().startswith("Waiting for another build in output")
        assert Path("output/.bogey-staging-first").exists()
    assert [process.communicate(timeout=60)[1] for process in processes] == ["", ""]
    assert len(list_files(campaign.directory)) == 5


def test_output_directory_that_holds_the_catalog_is_refused():
    run_cli("init")
    assert "holds the catalog file" in run_cli("build", "-o", "ship_catalog", status=1).stderr
    assert run_cli("check").stdout.startswith("2 ships")


def test_build_output_in_the_catalog_directory_is_not_read_as_ships(campaign):
    campaign.run_build("--format", "xlsx,csv", "-o", "ship_catalog")
    shutil.copy("ships.json", "ship_catalog")
    assert [ship["name"] for ship in list_ships()] == ["Ours", "Theirs"]


@pytest.mark.parametrize(
    "path", ["cold-dark/a\0b", "", "x", "/x/y", "a/" + "b" * 999, "a/\ud800", None]
)
def test_corrupt_manifest_gives_no_traceback(campaign, path):
    campaign.run_build("--format", "csv")
    manifest = json.loads(Path("output/.bogey.json").read_text())
    manifest["files"][path] = manifest["files"]["cold-dark/tables.csv"] | {"planned": "gone"}
    Path("output/.bogey.json").write_text("[" * 10**6 if path is None else json.dumps(manifest))
    campaign.run_build("--format", "csv")
    assert campaign.written == ({"tables.new.csv"} if path is None else set())


def test_repeated_format_option_adds_to_the_list(campaign):
    campaign.run_build("--format", "html", "--format", "csv")
    assert campaign.written >= {"roster.html", "tables.csv"}


def test_staging_directory_has_ordinary_permissions(campaign, monkeypatch):
    modes, replace = set(), Path.replace

    def record_mode(source, target):
        modes.add(stat.S_IMODE(source.parent.stat().st_mode))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", record_mode)
    campaign.run_build("--format", "csv")
    assert modes == {stat.S_IMODE(Path("output").stat().st_mode)}
