"""`bogey build --watch`, as a real process. Tests synchronize on its output, never on time."""

import json
import os
import signal
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from filelock import FileLock

from generator.manifest import read_manifest
from tests.support import CLI_COMMAND, list_files, run_cli, write_json
from tests.support.pdfs import extract_pdf_text
from tests.support.processes import TIMEOUT_SECONDS, start_in_process_group, wait_until
from tests.support.sheets import Book

HTML = ("--format", "html")


class WatchProcess:
    """`bogey build --watch` in its own process group, with standard error merged into output."""

    def __init__(self, *arguments):
        command = [*CLI_COMMAND, "build", "--watch", *arguments]
        self.process = start_in_process_group(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        self._timer = threading.Timer(TIMEOUT_SECONDS, self._kill_group)
        self._timer.start()

    def read_until(self, prefix):
        """Return the output up to and including the next line that starts with `prefix`."""
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(prefix):
                return "".join(lines)
        pytest.fail(f"the watch ended without printing {prefix!r}:\n{''.join(lines)}")

    def wait_until_idle(self):
        return self.read_until("Watching ")

    def list_child_ids(self):
        files = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return {int(child) for file in files for child in file.read_text().split()}

    def close(self):
        self._timer.cancel()
        self._kill_group()
        self.process.wait()
        self.process.stdout.close()

    def _kill_group(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)


@pytest.fixture
def start_watch():
    watches = []

    def start_process(*arguments):
        watches.append(WatchProcess(*arguments))
        return watches[-1]

    yield start_process
    for watch in watches:
        watch.close()


def read_page(campaign, stem):
    return (campaign.directory / f"{stem}.html").read_text(encoding="utf-8")


def save_in_place(path, data):
    path.write_bytes(data)


def save_by_atomic_rename(path, data):
    temporary = path.with_name(f"{path.name}.tmp")
    temporary.write_bytes(data)
    temporary.replace(path)


def save_after_renaming_to_backup(path, data):
    """Save as Vim and Excel do, so that `path` is briefly missing."""
    temporary = path.with_name("4913A000")
    temporary.write_bytes(data)
    path.replace(path.with_name(f"{path.name}~"))
    temporary.replace(path)


def test_changed_handout_is_installed_first_by_the_same_workers(campaign, start_watch):
    watch = start_watch(campaign.save_catalog(), "--jobs", "2", "--format", "pdf,xlsx,csv")
    watch.wait_until_idle()
    worker_ids, before = watch.list_child_ids(), campaign.get_file_states()
    campaign.ships[1]["class"] = "Refitted"
    campaign.save_catalog()
    watch.wait_until_idle()

    handout, others = "handouts/theirs.pdf", {"roster.pdf", "fleet.pdf", "cold-dark.xlsx"}
    assert campaign.list_changed_files(before) == {handout, *others, "tables.csv"}
    # The CSV renders fastest, so it would be first if the jobs ran concurrently.
    install_times = {
        path: (campaign.directory / path).stat().st_ctime_ns
        for path in campaign.list_changed_files(before)
    }
    assert install_times[handout] == min(install_times.values())
    assert "Refitted" in extract_pdf_text(campaign.directory / handout)
    assert "Refitted" in extract_pdf_text(campaign.directory / "fleet.pdf")
    assert (watch.list_child_ids(), len(worker_ids)) == (worker_ids, 2)


@pytest.mark.parametrize("is_symlink", [False, True])
def test_every_save_method_triggers_a_build(campaign, start_watch, is_symlink):
    Path("elsewhere").mkdir()
    path = campaign.save_catalog("elsewhere/ships.json")
    Path("link.json").symlink_to(path)
    watch = start_watch("link.json" if is_symlink else path, *HTML)
    watch.wait_until_idle()
    for save_file in (save_by_atomic_rename, save_after_renaming_to_backup, save_in_place):
        campaign.ships[1]["class"] = save_file.__name__
        save_file(path, json.dumps(campaign.ships).encode())
        watch.read_until("output/cold-dark: 2 written")
        assert save_file.__name__ in read_page(campaign, "handouts/theirs")


def test_rules_file_is_watched(campaign, start_watch):
    Path("rules.yaml").write_text("cold-dark: {}")
    watch = start_watch(campaign.save_catalog(), "--rules", "rules.yaml", *HTML)
    watch.wait_until_idle()
    assert "no house rules" in read_page(campaign, "handouts/ours")
    save_by_atomic_rename(Path("rules.yaml"), b"cold-dark: {success_on: 5}")
    watch.wait_until_idle()
    assert "House rules: " in read_page(campaign, "handouts/ours")


def test_new_and_deleted_files_in_the_default_directory(campaign, start_watch):
    Path("ship_catalog").mkdir()
    campaign.save_catalog("ship_catalog/ships.json")
    watch = start_watch(*HTML)
    watch.wait_until_idle()
    added = Path("ship_catalog/new/third.json")
    added.parent.mkdir()
    save_by_atomic_rename(added, b'[{"name": "Third", "scanners": 1, "player": true}]')
    watch.wait_until_idle()
    assert list_files(campaign.directory / "players") == {"ours.html", "third.html"}

    save_in_place(added, b"")
    assert "third.json: is now empty" in watch.wait_until_idle()
    assert list_files(campaign.directory / "players") == {"ours.html", "third.html"}
    added.unlink()
    watch.wait_until_idle()
    assert list_files(campaign.directory / "players") == {"ours.html"}

    before = campaign.get_file_states()
    Path("ship_catalog").rename("renamed")
    assert "ship_catalog: there is no such file" in watch.wait_until_idle()
    assert campaign.get_file_states() == before


def test_emptied_file_blocks_builds_until_it_is_saved_again(campaign, start_watch):
    third = write_json(Path("third.json"), [{"name": "Third", "scanners": 1}])
    contents = third.read_bytes()
    watch = start_watch(campaign.save_catalog(), third, *HTML)
    watch.wait_until_idle()
    before = campaign.get_file_states()
    save_by_atomic_rename(third, b"")
    assert "third.json: is now empty" in watch.wait_until_idle()
    campaign.ships[1]["class"] = "Refitted"
    save_by_atomic_rename(Path("ships.json"), json.dumps(campaign.ships).encode())
    assert "third.json: is now empty" in watch.wait_until_idle()
    assert campaign.get_file_states() == before
    save_by_atomic_rename(third, contents)
    watch.wait_until_idle()
    assert campaign.list_changed_files(before) == {"handouts/theirs.html", "roster.html"}


def test_invalid_catalog_shows_the_error_and_leaves_the_output(campaign, start_watch):
    path = Path("ships.json")
    watch = start_watch(path, *HTML)
    assert "ships.json: there is no such file" in watch.wait_until_idle()
    valid = json.dumps(campaign.ships).encode()
    save_by_atomic_rename(path, valid)
    watch.wait_until_idle()
    before = campaign.get_file_states()
    for data, expected_message in [
        (valid[:40], "ships.json:1"),
        (valid.replace(b"3", b'"many"'), "Theirs: scanners"),
        (b"", "ships.json: is now empty"),
    ]:
        save_by_atomic_rename(path, data)
        assert expected_message in watch.wait_until_idle()
        assert campaign.get_file_states() == before
    save_by_atomic_rename(path, valid.replace(b"3", b"4"))
    watch.wait_until_idle()
    assert campaign.list_changed_files(before) == {"handouts/theirs.html", "roster.html"}


def test_generated_workbook_as_the_catalog(campaign, start_watch):
    campaign.run_build("--format", "xlsx")
    path = campaign.directory / "cold-dark.xlsx"
    watch = start_watch(path, "--format", "html,xlsx")
    watch.wait_until_idle()
    workbook = Book(path)
    (cell,) = (cell for cell in workbook.book["Ships"]["A"] if cell.value == "Theirs")
    cell.value = "Renamed"
    data = workbook.to_bytes()

    save_by_atomic_rename(path, data[: len(data) // 2])
    assert watch.wait_until_idle().startswith(str(path))
    assert list_files(campaign.directory / "handouts") == {"ours.html", "theirs.html"}
    save_after_renaming_to_backup(path, data)
    watch.read_until("Removed ")
    assert list_files(campaign.directory / "handouts") == {"ours.html", "renamed.html"}
    assert path.read_bytes() == data
    assert (campaign.directory / "cold-dark.new.xlsx").exists()


def test_output_and_lock_files_trigger_no_build(campaign, start_watch):
    campaign.save_catalog()
    watch = start_watch(".", "--format", "xlsx,csv")
    output = watch.wait_until_idle()
    for name in ("~$ships.xlsx", ".~lock.ships.xlsx#", ".ships.json.swp", "ships.json~", "a.tmp"):
        Path(name).write_text("not a catalog")
    # The watch holds no lock while idle, so another build can use its output directory.
    assert run_cli("build", ".", *HTML).stderr == ""
    campaign.ships[1]["scanners"] = 4
    save_by_atomic_rename(Path("ships.json"), json.dumps(campaign.ships).encode())
    output += watch.wait_until_idle()
    assert [line for line in output.splitlines() if line.startswith("output/cold-dark:")] == [
        "output/cold-dark: 3 written, 0 up to date",
        "output/cold-dark: 2 written, 1 up to date",
    ]


def test_save_during_a_build_is_not_lost(campaign, start_watch):
    Path("output").mkdir()
    with FileLock("output/.bogey.lock"):
        watch = start_watch(campaign.save_catalog(), *HTML)
        watch.read_until("Waiting for another build")
        write_json(Path("ships.json"), [{"name": "Late", "scanners": 1}])
    watch.wait_until_idle()
    assert list_files(campaign.directory / "handouts") == {"late.html"}


def test_worker_killed_while_idle_is_replaced(campaign, start_watch):
    watch = start_watch(campaign.save_catalog(), "--jobs", "1", *HTML)
    watch.wait_until_idle()
    (worker_id,) = watch.list_child_ids()
    os.kill(worker_id, signal.SIGKILL)
    campaign.ships[1]["class"] = "Refitted"
    campaign.save_catalog()
    assert "bogey:" not in watch.wait_until_idle()
    assert "Refitted" in read_page(campaign, "handouts/theirs")


@pytest.mark.parametrize("is_building", [False, True])
@pytest.mark.parametrize(
    ("send_signal", "signal_number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)]
)
def test_signal_ends_every_process(campaign, start_watch, send_signal, signal_number, is_building):
    watch = start_watch(campaign.save_catalog(), *HTML)
    watch.wait_until_idle()
    worker_ids = watch.list_child_ids()
    if is_building:
        campaign.ships += [{"name": f"Ship {number}"} for number in range(1000)]
        campaign.save_catalog()
        wait_until((campaign.directory / "handouts/ship-0.html").exists)
    send_signal(watch.process.pid, signal_number)
    # The workers share the pipe, so it ends only when they have exited too.
    output = watch.process.stdout.read()
    assert watch.process.wait() == 0
    assert ("interrupted" in output, "Traceback" in output) == (is_building, False)
    assert worker_ids and not any(Path(f"/proc/{pid}").exists() for pid in worker_ids)
    assert not list(Path("output").glob(".bogey-*"))
    assert list_files(Path("output")) - {".bogey.json", ".bogey.lock"} == set(
        read_manifest(Path("output"))
    )
