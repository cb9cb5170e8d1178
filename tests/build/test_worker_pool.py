"""The worker processes, as a user of `bogey build` sees them."""

import os
import signal
import subprocess
from pathlib import Path

from generator.build import jobs
from tests.support import CLI_COMMAND
from tests.support.pdfs import extract_pdf_text
from tests.support.processes import (
    TIMEOUT_SECONDS,
    add_startup_code,
    start_in_process_group,
    wait_until,
)

# Each worker pauses in its start-up, before it has run any of Bogey's code.
PAUSE_WORKERS = """
import multiprocessing, os, sys, time, traceback
multiprocessing.set_start_method("spawn", force=True)
if "--multiprocessing-fork" in sys.argv:
    try:
        open("worker-started", "w").close()
        while not os.path.exists("signal-sent"):
            time.sleep(0.01)
    except KeyboardInterrupt:
        traceback.print_exc()
    open("worker-resumed", "w").close()
"""
RECORD_IMPORTS = """
import os, sys
def record_import(event, arguments):
    if event == "import" and arguments[0] == "weasyprint":
        open(f"imported-{os.getpid()}", "w").close()
sys.addaudithook(record_import)
"""


def test_ctrl_c_while_workers_start_prints_one_line(campaign):
    command = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "html", "--jobs", "1"]
    environment = add_startup_code(PAUSE_WORKERS)
    process = start_in_process_group(command, stderr=subprocess.PIPE, env=environment)
    wait_until(Path("worker-started").exists)
    # The parent is suspended, so that it cannot terminate the worker before that reacts.
    process.send_signal(signal.SIGSTOP)
    os.killpg(process.pid, signal.SIGINT)
    Path("signal-sent").touch()
    wait_until(Path("worker-resumed").exists)
    process.send_signal(signal.SIGCONT)
    stderr = process.communicate(timeout=TIMEOUT_SECONDS)[1]
    assert stderr == "bogey: interrupted. Build again to continue.\n"


def test_files_of_a_large_fleet_are_complete(campaign, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_SHARED_WORKER_SHIP_COUNT", 1)
    assert campaign.run_build("--format", "pdf").stderr == ""
    for name in ("roster.pdf", "fleet.pdf"):
        assert "Theirs" in extract_pdf_text(campaign.directory / name)


def test_weasyprint_is_imported_once_for_all_workers_and_only_if_needed(campaign):
    environment = add_startup_code(RECORD_IMPORTS)
    command = [*CLI_COMMAND, "build", campaign.save_catalog(), "--format", "pdf", "--jobs", "2"]
    for _ in range(2):
        subprocess.run(command, env=environment, capture_output=True, check=True)
        assert len(list(Path().glob("imported-*"))) == 1


def test_invalid_catalog_prints_only_its_error():
    Path("ships.yaml").write_text("- {name: A, game: mongoose, tl: 99, sensors: basic}")
    result = subprocess.run([*CLI_COMMAND, "build", "ships.yaml"], capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
