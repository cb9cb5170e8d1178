"""The ship fields that readouts show, and what `like` passes on."""

import pytest

from tests.support import BUNDLED_CATALOG, list_ships, run_cli, write_json


def load_ships(tmp_path, *ships):
    path = write_json(tmp_path / "ships.json", {"game": "classic", "ships": ships})
    return {ship["name"]: ship for ship in list_ships(path)}


@pytest.mark.parametrize(
    "clues",
    [
        ["Hot, for a merchant.", None, "No  cargo\ndoors."],
        "Hot, for a merchant. | No cargo doors.",
        "\nHot, for a merchant.\r\n\r\nNo cargo doors.|",
    ],
)
def test_clues_are_a_list_or_lines_or_separated_by_bars(tmp_path, clues):
    ships = load_ships(tmp_path, {"name": "Q", "computer": 1, "clues": clues})
    assert ships["Q"]["clues"] == "Hot, for a merchant.\nNo cargo doors."


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        (["x"] * 13, "found 13 texts; it should be up to 12 texts of up to 200 characters"),
        (["x", "y" * 201], "text 2 has 201 characters; it should be up to 12 texts"),
        ([{"Warning": "it is armed"}], "Put quotes round a text that has a colon."),
    ],
)
def test_invalid_clues_are_reported_with_their_location(tmp_path, clues, expected):
    ships = [{"name": "Q", "game": "classic", "computer": 1, "clues": clues}]
    output = run_cli("check", write_json(tmp_path / "ships.json", ships), status=None).output
    assert "ships.json:1" in output
    assert expected in " ".join(output.split())


def test_like_passes_on_only_appears_as_and_not_to_another_class(tmp_path):
    texts = {"appears_as": "Merchant", "transponder_name": "Margaret", "clues": "Hot."}
    ships = load_ships(
        tmp_path,
        {"name": "Q", "computer": 1, **texts},
        {"name": "Sister", "like": "Q"},
        {"name": "Refit", "like": "Q", "class": "Raider"},
    )
    assert [ships["Sister"][name] for name in texts] == ["Merchant", None, None]
    assert [ships["Refit"][name] for name in texts] == [None, None, None]


@pytest.mark.parametrize("parent_name", ["Black Project", "Prototype"])
def test_player_inherits_only_figures_from_an_enemy(tmp_path, parent_name):
    texts = dict.fromkeys(("class", "operator", "notes", "source", "appears_as"), "SECRET")
    enemy = {"skills": "Navigation-2, SECRET-3", "programs": "Target, SECRET (3)", **texts}
    hero = load_ships(
        tmp_path,
        {"name": "Black Project", "like": "Yacht", "computer": 5, **enemy},
        {"name": "Prototype", "like": "Black Project"},
        {"name": "Hero", "like": parent_name, "player": True},
    )["Hero"]
    assert "SECRET" not in repr(hero)
    assert (hero["computer"], hero["skills"]) == (5, "Navigation-2")
    assert hero["programs"] == "Target, Unnamed (3)"


def test_every_bundled_ship_has_a_type_and_each_d6_ship_a_speed():
    assert [ship.name for ship in BUNDLED_CATALOG.ships if not ship.values["appears_as"]] == []
    assert [
        ship.name for ship in BUNDLED_CATALOG.list_ships("d6") if not ship.values["space"]
    ] == []
