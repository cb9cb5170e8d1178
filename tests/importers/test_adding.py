"""`bogey import --add`, and the names that an import may take."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator.catalog.loader import load_catalog
from generator.cli import run_bogey
from generator.cli.import_catalog import add_to_catalog
from generator.importers.importer import ImportSource, import_sources
from generator.manifest import MANIFEST_NAME

OWN_SHIP = "{name: Tern, tl: 9, sensors: basic}"
SCENE = "{name: Drill, ruleset: mgt2, ships: [Tern, Patrol Corvette]}"
CATALOGS = {
    "empty": "",
    "only comments": "# To do",
    "settings only": "paper: a4  # Europe\n\n# The end\n",
    "empty list": "game: mongoose\nships:  # none yet\npaper: a4\n",
    "empty list at end": "game: mongoose\nships:",
    "empty brackets": "game: mongoose\nships: []  # none yet\n",
    "indented": f"# Mine\ngame: mongoose\nships:\n    - {OWN_SHIP}  # old\n\n    # - {{name: x}}\n",
    "unindented": f"game: mongoose\nships:\n- {OWN_SHIP}\npaper: a4\n",
    "no final newline": f"game: mongoose\nships:\n  - {OWN_SHIP}",
    "scenes after": f"game: mongoose\nships:\n  - {OWN_SHIP}\n\n# Act 1\nscenes:\n  - {SCENE}\n",
    "scenes before": f"scenes:\n  - {SCENE}\ngame: mongoose\nships:\n  - {OWN_SHIP}\n",
    "other game": "game: classic\nShips:\n  - {name: Tern, computer: 1, sensors: standard}\n",
    "flow list": f"game: mongoose\nships: [{OWN_SHIP},  # old\n  ]\n",
    "flow document": f"{{game: mongoose, ships: [{OWN_SHIP}]}}\n",
    "flow list with comment": f"game: mongoose\nships: [{OWN_SHIP}  # old, [sold]\n  ]\n",
    "flow settings": "{paper: a4}",
    "null list": "game: mongoose\nships: null\n",
    "block text at end": "- name: Tern\n  tl: 9\n  sensors: basic\n  notes: |\n    Old.",
    "bare list": f"- {OWN_SHIP}\n",
    "one ship": "name: Tern\ntl: 9\nsensors: basic\n",
    "documents": f"---\npaper: a4\n---\nships: &all\n  - {OWN_SHIP}\n...\n",
    "block text": "ships:\n- name: Tern\n  tl: 9\n  sensors: basic\n  notes: |\n    Old.\n    #\n",
    "windows": f"\ufeff# Señora 🚀\r\ngame: mongoose\r\nships:\r\n  - {OWN_SHIP}\r\npaper: a4\r\n",
}


def format_sheet(title="Sloop", thrust=4):
    return (
        f"{title}\n\nTL13 Tons Cost (MCr)\nHull 400 tons — 20\nM-Drive Thrust {thrust} 16 32\n"
        "Sensors Improved 3 4.3\n\n"
    )


def run_import(text, *arguments):
    return CliRunner().invoke(run_bogey, ["import", "-", *arguments], text, catch_exceptions=False)


def list_names(path):
    return [ship.name for ship in load_catalog([Path(path)]).ships]


@pytest.fixture(autouse=True)
def _use_empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def catalog():
    path = Path("ship_catalog", "mine.yaml")
    path.parent.mkdir()
    return path


@pytest.mark.parametrize("layout", CATALOGS)
def test_added_ships_leave_catalog_text_intact(catalog, layout):
    catalog.write_bytes(CATALOGS[layout].encode())
    old_values = [ship.values for ship in load_catalog([catalog]).ships]
    for title in ("Sloop", "Ketch"):
        old_data = catalog.read_bytes()
        result = run_import(format_sheet(title), "--add", str(catalog))
        assert (result.exit_code, result.stdout) == (0, ""), result.stderr
        new_data = catalog.read_bytes()
        assert any(
            new_data.startswith(old_data[:offset]) and new_data.endswith(old_data[offset:])
            for offset in range(len(old_data) + 1)
        )
    *old_ships, sloop, ketch = load_catalog([catalog]).ships
    assert [ship.values for ship in old_ships] == old_values
    assert (sloop.name, ketch.name, ketch.values["thrust"]) == ("Sloop", "Ketch", 4)
    assert new_data.count(b"\r\n") in (0, new_data.count(b"\n"))


def test_comment_stays_with_the_section_below_it(catalog):
    catalog.write_text(CATALOGS["scenes after"])
    run_import(format_sheet(), "--add", str(catalog))
    assert "\n\n# Act 1\nscenes:\n" in catalog.read_text()


@pytest.mark.parametrize("layout", ["indented", "flow list", "flow list with comment"])
def test_comment_stays_beside_its_ship(catalog, layout):
    catalog.write_text(CATALOGS[layout])
    run_import(format_sheet(), "--add", str(catalog))
    (line,) = (line for line in catalog.read_text().splitlines() if "# old" in line)
    assert OWN_SHIP in line
    assert "Sloop" not in line


@pytest.mark.parametrize(
    ("argument", "expected_file"),
    [
        ("new/ships.yaml", "new/ships.yaml"),
        ("ship_catalog", "ship_catalog/imported.yaml"),
        ("new/", "new/imported.yaml"),
    ],
)
def test_catalog_is_created(catalog, argument, expected_file):
    assert run_import(format_sheet(), "--add", argument).exit_code == 0
    assert list_names(expected_file) == ["Sloop"]


def test_repeated_import_adds_nothing(catalog):
    text = format_sheet() + format_sheet(thrust=5) + format_sheet("Sloop\nCLASS: PETREL", 6)
    run_import(text, "--add", str(catalog))
    assert list_names(catalog) == ["Sloop", "Sloop (2)", "Sloop (Petrel)"]
    catalog.write_text(catalog.read_text() + "  skill: 2\n  notes: Mine.\n")
    old_data = catalog.read_bytes()
    result = run_import(text, "--add", str(catalog))
    assert (result.exit_code, catalog.read_bytes()) == (0, old_data)
    assert 'is skipped, as the catalog has "Sloop (2)" already' in result.stderr
    assert "Imported 0 ships; 3 already in the catalog." in result.stderr


def test_other_class_with_same_figures_is_added(catalog):
    text = format_sheet("SLOOP CLASS: AUK") + format_sheet("SLOOP CLASS: TERN")
    run_import(text, "--add", str(catalog))
    assert list_names(catalog) == ["Sloop", "Sloop (Tern)"]


@pytest.mark.parametrize("arguments", [(), ("--add", "ship_catalog/new.yaml")])
@pytest.mark.parametrize(
    "entry",
    [
        "ships: [{name: Patrol Corvette, tl: 9, sensors: basic}]",
        "ships: [{name: Tern, like: Patrol Corvette}]",
        f"ships: [{OWN_SHIP}]\nscenes: [{SCENE}]",
        "scenes: [{name: Drill, ruleset: mgt2, ships: [ship: {name: Auk, like: Patrol Corvette}]}]",
    ],
)
def test_name_in_use_is_not_taken(catalog, entry, arguments):
    catalog.write_text(f"game: mongoose\n{entry}\n")
    result = run_import(format_sheet("PATROL CORVETTE"), *arguments)
    assert result.exit_code == 0
    assert 'is renamed "Patrol Corvette (2)"' in result.stderr


@pytest.mark.parametrize(
    ("reference", "title"),
    [("patrol corv", "PATROL CORVETTE"), ("Corvette", "HEAVY CORVETTE"), ("Ter", "CUTTER")],
)
def test_ship_that_would_capture_partial_name_is_rejected(catalog, reference, title):
    scene = f"{{name: Drill, ruleset: mgt2, ships: [{reference}]}}"
    catalog.write_text(f"game: mongoose\nships: [{OWN_SHIP}]\nscenes: [{scene}]\n")
    result = run_import(format_sheet(title) + format_sheet(), "--add", str(catalog))
    assert (result.exit_code, list_names(catalog)) == (1, ["Tern", "Sloop"])
    assert f'contains "{reference.lower()}", which a scene uses' in result.stderr


def test_name_of_invalid_ship_is_not_a_partial_reference(catalog):
    catalog.write_text("- {name: Corvette, tl: 9, sensors: misspelt}\n")
    assert "name: Heavy Corvette\n" in run_import(format_sheet("HEAVY CORVETTE")).stdout


def test_replacing_bundled_ship_gives_note():
    result = run_import(format_sheet("PATROL CORVETTE"))
    assert "name: Patrol Corvette\n" in result.stdout
    assert "bundled ship, which this one replaces" in result.stderr


def test_catalog_option_selects_names_in_use():
    Path("campaign.yaml").write_text("- {name: Sloop, tl: 9, sensors: misspelt}\n")
    assert "name: Sloop (2)" in run_import(format_sheet(), "--catalog", "campaign.yaml").stdout


@pytest.mark.parametrize(
    ("file_name", "text", "expected_message"),
    [
        ("a.yaml", "ships: [", "a.yaml: nothing was added"),
        ("a.yaml", "ships: [{name: Tern, tl: 9, sensors: misspelt}]", "a.yaml: nothing was added"),
        ("a.yaml", "name: Drill\nruleset: mgt2\nships: [Far Trader]\n", "is a scene, and not"),
        ("a.csv", "name,tl\n", "needs a file that ends in .yaml"),
    ],
)
def test_refused_catalog_is_unchanged(file_name, text, expected_message):
    Path(file_name).write_text(text)
    result = run_import(format_sheet(), "--add", file_name)
    assert result.exit_code == 1
    assert expected_message in result.stderr
    assert [path.read_text() for path in Path().iterdir()] == [text]


@pytest.mark.parametrize("option", ["-o", "--add"])
def test_players_directory_is_refused(option):
    directory = Path("output", "mgt2", "players")
    directory.mkdir(parents=True)
    Path("output", MANIFEST_NAME).write_text("{}")
    result = run_import(format_sheet(), option, str(directory / "ships.yaml"))
    assert (result.exit_code, list(directory.iterdir())) == (1, [])
    assert "for sending to players" in result.stderr


def test_link_and_permissions_are_kept(catalog):
    catalog.write_text(CATALOGS["bare list"])
    catalog.chmod(0o600)
    Path("link.yaml").symlink_to(catalog)
    run_import(format_sheet(), "--add", "link.yaml")
    assert Path("link.yaml").is_symlink()
    assert (list_names(catalog), catalog.stat().st_mode & 0o777) == (["Tern", "Sloop"], 0o600)


def test_simultaneous_imports_lose_no_ship(catalog):
    names = [f"Sloop {letter}" for letter in "ABCDEF"]
    results = [import_sources([ImportSource("text", format_sheet(name))]) for name in names]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda result: add_to_catalog(result, catalog, [catalog]), results))
    assert sorted(list_names(catalog)) == names
