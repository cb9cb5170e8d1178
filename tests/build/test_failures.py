"""A failed or interrupted build reports an error, and leaves no partial file."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest

from generator.build.batching import MAX_BATCH_SIZE
from generator.manifest import read_manifest
from tests.support import CLI_COMMAND, list_files
from tests.support.processes import add_startup_code, start_in_process_group, wait_until


def assert_no_partial_files(campaign):
    assert not list(Path("output").glob(".bogey-*"))
    for path in campaign.directory.rglob("*.pdf"):
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            assert len(pdf.pages) > 0


def start_partial_build(campaign):
    """Return a build process that has installed some of its files, and is rendering the rest."""
    campaign.ships += [{"name": f"Ship {number}"} for number in range(2 * MAX_BATCH_SIZE)]
    command = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "pdf", "--jobs", "1"]
    process = start_in_process_group(command, stderr=subprocess.PIPE)
    wait_until(lambda: len(read_manifest(Path("output"))) >= 3)
    return process


def send_sigint(process):
    os.killpg(process.pid, signal.SIGINT)


def send_sigterm(process):
    process.terminate()


def get_last_child(pid):
    return int(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[-1])


def kill_fork_server(process):
    os.kill(get_last_child(process.pid), signal.SIGKILL)


def kill_worker(process):
    os.kill(get_last_child(get_last_child(process.pid)), signal.SIGKILL)


@pytest.mark.parametrize("stop_build", [send_sigint, send_sigterm, kill_worker, kill_fork_server])
def test_stopped_build_keeps_finished_files(campaign, stop_build):
    process = start_partial_build(campaign)
    stop_build(process)
    (message,) = process.communicate(timeout=60)[1].splitlines()
    assert (process.returncode, "Build again" in message) == (1, True)
    assert_no_partial_files(campaign)
    finished_files = list_files(campaign.directory)
    campaign.run_build("--format", "pdf")
    assert finished_files and finished_files.isdisjoint(campaign.written)
    assert not any(".new" in name for name in campaign.written)


def test_interrupt_during_an_isolated_job_leaves_no_process(campaign):
    campaign.ships += [{"name": f"Ship {number}"} for number in range(1000)]
    command = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "html,xlsx"]
    process = start_in_process_group(command, stderr=subprocess.PIPE)
    wait_until((campaign.directory / "roster.html").exists)
    send_sigint(process)
    # Every child shares the pipe, so this returns only when all have exited.
    assert process.communicate(timeout=60)[1] == "bogey: interrupted. Build again to continue.\n"
    assert_no_partial_files(campaign)


def test_workers_leave_no_temporary_files(campaign):
    temporary = Path("temporary").resolve()
    temporary.mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    subprocess.run([*CLI_COMMAND, "build", campaign.save_catalog()], check=True, env=environment)
    assert not list(temporary.iterdir())


def test_next_build_removes_staging_directory_after_sigkill(campaign):
    process = start_partial_build(campaign)
    process.kill()
    # The worker shares the pipe, so this returns only when it has exited too.
    process.communicate(timeout=60)
    recorded_files = set(read_manifest(Path("output")))
    campaign.run_build("--format", "pdf")
    assert_no_partial_files(campaign)
    assert recorded_files.isdisjoint(f"cold-dark/{path}" for path in campaign.written)


@pytest.mark.parametrize("formats", ["pdf", "xlsx"])
def test_build_reports_write_failure(campaign, formats):
    campaign.run_build("--format", formats)
    before = {path: path.read_bytes() for path in campaign.directory.rglob("*.*")}
    result = subprocess.run(
        [*CLI_COMMAND, "build", "ships.json", "--paper", "a4", "--format", formats],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000)),
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert "cannot write to output" in result.stderr
    assert {path: path.read_bytes() for path in campaign.directory.rglob("*.*")} == before
    assert_no_partial_files(campaign)


def test_locked_file_is_reported_and_other_files_are_written(campaign, monkeypatch):
    replace = Path.replace

    def replace_unless_locked(source, target):
        if target.name == "theirs.pdf":
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_locked)
    result = campaign.run_build("--format", "pdf", status=1)
    assert "handouts/theirs.pdf: Access is denied. If it is open" in result.stderr
    assert campaign.written >= {"handouts/ours.pdf", "fleet.pdf", "roster.pdf"}
    assert_no_partial_files(campaign)


def run_with_sitecustomize(code, *arguments):
    """Run `bogey` with `arguments`. Each of its processes executes `code` at start-up."""
    return subprocess.run(
        [*CLI_COMMAND, *arguments], capture_output=True, text=True, env=add_startup_code(code)
    )


def test_build_falls_back_to_html_without_pango(campaign):
    code = "import cffi\ndef fail(*_): raise OSError('no such library')\ncffi.FFI.dlopen = fail"
    result = run_with_sitecustomize(code, "build", campaign.save_catalog())
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert {"linux": "apt install libpango", "darwin": "brew install"}[
        sys.platform
    ] in result.stderr
    assert list_files(campaign.directory) == {
        *("cold-dark.xlsx", "gm-screen.html", "roster.html", "handouts/ours.html"),
        *("handouts/theirs.html", "players/ours.html", "players/ours.xlsx", "tracker.html"),
    }


def test_workers_start_under_spawn(campaign):
    code = (
        "import multiprocessing, os\nmultiprocessing.set_start_method('spawn', force=True)\n"
        "open(f'started-{os.getpid()}', 'w').close()"
    )
    result = run_with_sitecustomize(code, "build", campaign.save_catalog(), "--jobs", "2")
    assert (result.returncode, result.stderr) == (0, "")
    assert len(list_files(campaign.directory)) == 10
    assert len(list(Path().glob("started-*"))) >= 3
