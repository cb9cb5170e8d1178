"""The ships that the dropdowns offer."""

from pathlib import Path

from generator.games.ship import Ship
from generator.model.query import create_query
from generator.rulesets import get_ruleset
from generator.workbook.ships.ships_sheet import SPARE_ROW_COUNT
from tests.support import BUNDLED_CATALOG, list_ships, run_cli, write_json
from tests.support.sheets import Book, create_workbook, recalculate_edits

MGT2 = get_ruleset("mgt2")
BUNDLED_SHIPS = {ship.name: ship for ship in BUNDLED_CATALOG.list_ships("mongoose")}
OWN_SHIPS = [
    {"name": "Ours", "tl": 11, "sensors": "improved", "player": True},
    {"name": "YACHT", "tl": 15, "sensors": "advanced", "skill": 3},
]


def create_ship(fields):
    return Ship(MGT2.ship_schema, MGT2.ship.parse_values_or_raise(fields))


def compute_dm(ship, target):
    return create_query(MGT2, ship, target).compute_answer()["dm"]


def test_own_ships_come_first_and_hide_bundled_ones(tmp_path):
    ours, yacht = map(create_ship, OWN_SHIPS)
    added = {"name": "Nightjar", "tl": 9, "sensors": "basic"}
    unchanged, edited = recalculate_edits(
        create_workbook(MGT2, [ours, yacht]),
        [
            {"ship": "Yacht", "target": "nightjar"},
            {"ship": "Yacht", "target": "Nightjar", 3: {}, 53: added},
        ],
        tmp_path,
    )
    assert unchanged.list_choices() == [
        *("Ours", "YACHT"),
        *(name for name in BUNDLED_SHIPS if name != "Yacht"),
    ]
    assert unchanged["out_dm"] == compute_dm(yacht, BUNDLED_SHIPS["Nightjar"])
    assert edited.list_choices() == [
        *("Ours", "Nightjar"),
        *(name for name in BUNDLED_SHIPS if name != "Nightjar"),
    ]
    assert edited["out_dm"] == compute_dm(BUNDLED_SHIPS["Yacht"], create_ship(added))


def test_bundled_ships_are_excluded_from_catalog_and_player_workbook(tmp_path):
    catalog = write_json(tmp_path / "c.json", [{"game": "mongoose"} | ship for ship in OWN_SHIPS])
    run_cli("build", catalog, "--format", "xlsx")
    path = Path("output/mgt2/mgt2.xlsx")
    assert "Nightjar" in Book(path, results=True).list_choices()
    assert list_ships(path) == list_ships(catalog)
    assert run_cli("check", path).stderr == ""
    players = Book(Path("output/mgt2/players/ours.xlsx"), results=True)
    assert "Bundled ships" not in players.book.sheetnames
    assert players.list_choices() == ["Ours"]
    assert players.list_choices("targets") == list(MGT2.ship.general_targets)


def test_dropdown_is_a_static_range_with_one_blank_per_spare_row():
    book = Book(create_workbook(MGT2, list(map(create_ship, OWN_SHIPS))), results=True)
    for name in ("ship", "target", "ours_ship", "contact_12_ship"):
        cell = book.get_cells(name)
        (rule,) = (
            rule
            for rule in cell.parent.data_validations.dataValidation
            if cell.coordinate in rule.sqref
        )
        entries = [cell.value for (cell,) in book.get_cells(rule.formula1)]
        assert entries == [*book.list_choices(), *[" "] * SPARE_ROW_COUNT]
