"""After any successful build, `players/` matches the catalog that the build was given."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support import CLI_COMMAND, list_files, list_ships, run_cli, write_json
from tests.support.processes import TIMEOUT_SECONDS
from tests.support.sheets import Book

PLAYERS_DIRECTORY = Path("output/mgt2/players")
PREVIOUS_DIRECTORY = Path("output/mgt2/previous")
ALPHA = {"name": "Alpha", "tl": 12, "sensors": "civilian", "player": True}
BETA = {"name": "Beta", "tl": 13, "sensors": "improved"}
INITIAL_SHIPS = [ALPHA | {"notes": "SECRET"}, BETA | {"player": True}]
UPDATED_SHIPS = [ALPHA | {"gm_notes": "SECRET"}, BETA]


@pytest.fixture(scope="module")
def first_output(tmp_path_factory):
    directory = tmp_path_factory.mktemp("first")
    catalog = write_json(directory / "ships.json", INITIAL_SHIPS)
    run_cli("build", catalog, "-o", directory / "output", "--format", "xlsx,html")
    return directory


@pytest.fixture
def built_output(first_output, tmp_path):
    shutil.copytree(first_output, tmp_path, dirs_exist_ok=True)


def resave_workbook(path):
    path.write_bytes(Book(path).to_bytes())


@pytest.mark.usefixtures("built_output")
@pytest.mark.parametrize(
    ("catalog", "options", "expected_files"),
    [
        ("ships.json", ["--ruleset", "mgt2", "--format", "html"], {"alpha.html"}),
        ("ships.json", ["--format", "pdf", "--ship", "Alpha"], {"alpha.pdf", "alpha.html"}),
        ("ships.json", ["--format", "html", "--ship", "Beta"], set()),
        ("ships.json", ["--format", "csv"], set()),
        ("other.json", ["--format", "html"], {"alpha.html"}),
    ],
)
def test_stale_files_are_removed_whatever_the_options(catalog, options, expected_files):
    run_cli("build", write_json(Path(catalog), UPDATED_SHIPS), *options)
    assert list_files(PLAYERS_DIRECTORY) == expected_files
    assert not any(b"SECRET" in path.read_bytes() for path in PLAYERS_DIRECTORY.glob("*.html"))


@pytest.mark.usefixtures("built_output")
def test_edited_stale_files_are_moved_and_named():
    for name in ("alpha.xlsx", "beta.xlsx"):
        resave_workbook(PLAYERS_DIRECTORY / name)
    PREVIOUS_DIRECTORY.mkdir()
    (PREVIOUS_DIRECTORY / "beta.xlsx").write_text("moved earlier")
    result = run_cli("build", write_json(Path("ships.json"), UPDATED_SHIPS), "--format", "xlsx")
    assert list_files(PLAYERS_DIRECTORY) == {"alpha.xlsx"}
    assert list_ships(PLAYERS_DIRECTORY / "alpha.xlsx")[0]["notes"] is None
    assert list_files(PREVIOUS_DIRECTORY) == {"alpha.xlsx", "beta.xlsx", "beta.new.xlsx"}
    assert (
        f"Moved {PLAYERS_DIRECTORY / 'beta.xlsx'} to {PREVIOUS_DIRECTORY / 'beta.new.xlsx'}"
        in result.stderr
    )
    assert "Safe to send" in result.stdout


@pytest.mark.usefixtures("built_output")
def test_edited_workbook_stays_while_its_inputs_are_unchanged():
    resave_workbook(PLAYERS_DIRECTORY / "alpha.xlsx")
    edited = (PLAYERS_DIRECTORY / "alpha.xlsx").read_bytes()
    run_cli("build", write_json(Path("ships.json"), [INITIAL_SHIPS[0], BETA]), "--format", "html")
    assert list_files(PLAYERS_DIRECTORY) == {"alpha.xlsx", "alpha.html"}
    assert (PLAYERS_DIRECTORY / "alpha.xlsx").read_bytes() == edited


@pytest.mark.usefixtures("built_output")
def test_foreign_file_stays_and_is_named_in_place_of_safe_to_send():
    (PLAYERS_DIRECTORY / "plot.txt").write_text("SECRET")
    result = run_cli("build", "ships.json", "--format", "html")
    assert f"did not write {PLAYERS_DIRECTORY / 'plot.txt'}" in result.stderr
    assert ("Safe to send" in result.stdout, (PLAYERS_DIRECTORY / "plot.txt").exists()) == (
        False,
        True,
    )


@pytest.mark.usefixtures("built_output")
def test_players_workbook_read_as_a_catalog_is_moved_and_not_removed():
    run_cli("build", PLAYERS_DIRECTORY / "beta.xlsx", "-o", "elsewhere", "--format", "csv")
    run_cli("build", write_json(Path("ships.json"), UPDATED_SHIPS), "--format", "csv")
    assert (list_files(PLAYERS_DIRECTORY), list_files(PREVIOUS_DIRECTORY)) == (set(), {"beta.xlsx"})


def write_classic_catalog(ship_fields, **settings):
    ship = {"name": "Ours", "like": "Corsair", "player": True, **ship_fields}
    return write_json(Path("classic.json"), {"ships": [ship], **settings})


@pytest.mark.parametrize(
    ("settings", "options"), [({"rulesets": ["ct-simple"]}, []), ({}, ["--ruleset", "ct-simple"])]
)
def test_stale_files_of_a_ruleset_that_is_not_built_are_removed(settings, options):
    run_cli("build", write_classic_catalog({"notes": "SECRET"}), "--format", "html")
    catalog = write_classic_catalog({"gm_notes": "SECRET"}, **settings)
    result = run_cli("build", catalog, "--format", "html", *options)
    assert list(Path("output").glob("*/players/*")) == [Path("output/ct-simple/players/ours.html")]
    assert "Removed what is out of date: ct-detailed/players/ours.html" in result.stdout


@pytest.mark.usefixtures("built_output")
def test_stale_files_are_removed_when_only_another_game_is_built():
    catalog = write_json(Path("ships.json"), [*UPDATED_SHIPS, {"name": "Other", "scanners": 1}])
    run_cli("build", catalog, "--ruleset", "cold-dark", "--format", "csv")
    assert list_files(PLAYERS_DIRECTORY) == set()


def test_another_paper_size_does_not_make_files_stale():
    catalog = write_classic_catalog({})
    run_cli("build", catalog, "--format", "html", "--paper", "a4")
    run_cli("build", catalog, "--format", "html", "--ruleset", "ct-simple")
    assert "size: a4" in Path("output/ct-detailed/players/ours.html").read_text()
    assert "size: letter" in Path("output/ct-simple/players/ours.html").read_text()


@pytest.mark.usefixtures("built_output")
@pytest.mark.parametrize("catalog_name", ["other.json", "ships.json"])
def test_directory_of_a_game_that_the_catalog_lacks_is_unchanged_and_not_called_safe(catalog_name):
    expected_files = list_files(PLAYERS_DIRECTORY)
    result = run_cli("build", write_classic_catalog({}).replace(catalog_name), "--format", "html")
    assert list_files(PLAYERS_DIRECTORY) == expected_files
    assert ("Safe to send" in result.stdout, "mgt2" in result.output) == (True, False)


@pytest.mark.usefixtures("built_output")
@pytest.mark.parametrize("formats", ["html", "xlsx"])
@pytest.mark.parametrize("source", ["stale.xlsx", "output/mgt2/mgt2.xlsx"])
def test_replaced_workbook_stays_and_is_named_in_place_of_safe_to_send(source, formats):
    path = PLAYERS_DIRECTORY / "alpha.xlsx"
    path.copy("stale.xlsx")
    run_cli("build", write_json(Path("ships.json"), UPDATED_SHIPS), "--format", "xlsx")
    expected_bytes = Path(source).copy(path).read_bytes()
    result = run_cli("build", "ships.json", "--format", formats)
    assert f"warning: {path} was changed" in result.stderr
    assert "Safe to send" not in result.stdout
    assert path.read_bytes() == expected_bytes


@pytest.mark.usefixtures("built_output")
def test_build_that_waited_for_the_lock_does_not_restore_a_secret():
    command = [*CLI_COMMAND, "build", "ships.json", "--format", "html"]
    with FileLock("output/.bogey.lock"):
        older = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        assert older.stderr.readline().startswith("Waiting for another build")
        # Suspending the older build lets the newer one acquire the lock first.
        older.send_signal(signal.SIGSTOP)
        os.waitpid(older.pid, os.WUNTRACED)
    try:
        run_cli("build", write_json(Path("ships.json"), UPDATED_SHIPS), "--format", "html")
    finally:
        older.send_signal(signal.SIGCONT)
    older.communicate(timeout=TIMEOUT_SECONDS)
    assert (older.returncode, list_files(PLAYERS_DIRECTORY)) == (0, {"alpha.html"})
    assert "SECRET" not in (PLAYERS_DIRECTORY / "alpha.html").read_text()


@pytest.mark.usefixtures("built_output")
@pytest.mark.parametrize(
    ("arguments", "relative_path"),
    [
        (["tracker", "mgt2", "--no-open", "-o"], "t.html"),
        (["encounter", "mgt2", "Long Listener", "Nightjar@long", "-o"], "new/e.html"),
        (["build", "ships.json", "--format", "csv", "-o"], ""),
        (["build", "ships.json", "--format", "csv", "-o"], "new"),
        (["init"], ""),
        (["import", "profile.txt", "-o"], "imported.yaml"),
    ],
)
@pytest.mark.parametrize("directory", [PLAYERS_DIRECTORY, Path("link")])
def test_no_command_writes_into_a_players_directory(arguments, relative_path, directory):
    Path("link").symlink_to(PLAYERS_DIRECTORY)
    Path("profile.txt").write_text(
        "Scout/Courier (type S): Using a 100-ton hull. It mounts jump drive-A, maneuver drive-A,"
        " and power plant-A, giving performance of jump-2 and 2-G acceleration. Adjacent to the"
        " bridge is a computer Model/1bis."
    )
    expected_paths = set(Path("output").rglob("*"))
    result = run_cli(*arguments, directory / relative_path, status=1)
    assert "is for sending to players" in result.stderr
    assert set(Path("output").rglob("*")) == expected_paths


@pytest.mark.usefixtures("built_output")
def test_players_directory_that_is_a_symlink_is_protected():
    PLAYERS_DIRECTORY.rename("shared")
    PLAYERS_DIRECTORY.symlink_to(Path("shared").resolve())
    result = run_cli("tracker", "mgt2", "--no-open", "-o", PLAYERS_DIRECTORY / "t.html", status=1)
    assert "is for sending to players" in result.stderr


@pytest.mark.usefixtures("built_output")
@pytest.mark.parametrize("path", ["notes/players/t.html", "output/mgt2/t.html"])
def test_other_directories_are_writable(path):
    run_cli("tracker", "mgt2", "--no-open", "-o", path)
    assert Path(path).exists()


def test_hint_to_mark_a_player_ship_is_shown_only_if_there_is_none(campaign):
    assert "Mark a ship" not in campaign.run_build("--format", "csv").stdout
    campaign.ships[0]["player"] = False
    assert "Mark a ship" in campaign.run_build("--format", "csv").stdout


def test_players_ship_does_not_inherit_the_text_of_an_own_non_player_ship():
    text = {"class": "Q-ship", "operator": "A spy", "notes": "Ambush", "source": "Secret"}
    ships = [
        BETA | text,
        {"name": "Prize", "like": "Beta", "player": True},
        {"name": "Sister", "like": "Beta"},
        {"name": "Second prize", "like": "Sister", "player": True},
        ALPHA | text,
        {"name": "Consort", "like": "Alpha", "player": True},
        {"name": "Picket", "like": "Long Listener", "player": True},
    ]
    resolved = {ship["name"]: ship for ship in list_ships(write_json(Path("ships.json"), ships))}
    for name in ("Prize", "Second prize"):
        assert [resolved[name][key] for key in ("tl", *text)] == [13, None, None, None, None]
    for name in ("Sister", "Consort"):
        assert resolved[name].items() >= text.items()
    assert resolved["Picket"]["class"] == "Deep survey picket"


@pytest.mark.parametrize(
    ("file_name", "text"),
    [
        ("c.csv", "name,tl,sensors,Notes (GM only)\nA,12,basic,x"),
        ("c.csv", "name,tl,sensors,Notes (secret)\nA,12,basic,x"),
        ("c.yaml", "- {name: A, tl: 12, sensors: basic, notes_gm: x}"),
    ],
)
def test_hint_for_a_private_heading_suggests_gm_notes(file_name, text):
    Path(file_name).write_text(text)
    error = run_cli("check", file_name, status=1).stderr
    assert ('"gm_notes"' in error, '"notes"' in error) == (True, False)
