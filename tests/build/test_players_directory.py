"""After any successful build, `players/` matches the catalog that the build was given."""

import shutil
from pathlib import Path

import pytest

from tests.support import list_files, list_ships, run_cli, write_json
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
