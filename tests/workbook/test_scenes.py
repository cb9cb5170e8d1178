"""Contacts, filled from a scene."""

from dataclasses import replace
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from generator.catalog.scene_loader import load_scene
from generator.formula.formatting import format_percent
from generator.presentation.scene_text import summarize_attempt
from tests.support import QUERY_PARSER, ROOT, list_ships, run_cli, write_json
from tests.support.scenes import generate_scene, parse_scene_document
from tests.support.sheets import (
    Book,
    create_workbook,
    recalculate_edits,
    recalculate_with_libreoffice,
)

NOTES_HEADING = "From the scene"


def create_scene(ruleset_name, *ships, **keys):
    return parse_scene_document({"ruleset": ruleset_name, "ships": list(ships), **keys})


def open_workbook(scene, **keywords):
    return Book(create_workbook(scene.ruleset, scene=scene, **keywords), results=True)


def list_notes(book):
    texts = [row[0] for row in book.list_rows("Contacts")]
    return texts[texts.index(NOTES_HEADING) + 1 :] if NOTES_HEADING in texts else []


def assert_contacts_match(book, scene):
    """Assert that each contact has the throws and chances of `bogey encounter`."""
    ours, contacts = scene.participants[0], scene.list_side("theirs")[:12]
    for number, contact in enumerate(contacts, 1):
        for direction, pair in {"we_find": (ours, contact), "finds_us": (contact, ours)}.items():
            expected = summarize_attempt(scene.create_attempt(*pair))
            assert book[f"contact_{number}_{direction}"] == pytest.approx(expected.chance)
            throw, percent, _ = book.get_contact_results(number, direction)
            assert throw == ("No throw" if expected.no_throw_reason else expected.throw)
            assert percent == format_percent(expected.chance)


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_example_scene_has_the_chances_of_its_encounter(path):
    scene = load_scene(path, QUERY_PARSER, [])
    assert_contacts_match(open_workbook(scene), scene)


def test_random_scenes_have_the_chances_of_their_encounters(ruleset, tmp_path):
    """The scenes have inline ships, bearings, house rules, and any condition on any ship."""
    rng = Random(ruleset.name)
    scenes = []
    for _ in range(2):
        scene, *others = (generate_scene(ruleset, rng) for _ in range(4))
        contacts = [contact for other in others for contact in other.list_side("theirs")]
        scenes.append(replace(scene, participants=[*scene.participants, *contacts]))
    workbooks = [Book(create_workbook(ruleset, scene=scene)).to_bytes() for scene in scenes]
    for scene, path in zip(scenes, recalculate_with_libreoffice(workbooks, tmp_path), strict=True):
        book = Book(path, results=True)
        assert book.list_errors() == []
        assert_contacts_match(book, scene)


def test_overridden_ship_has_its_own_row_and_matching_chance():
    changed = {"name": "Q-ship", "distance": "50k", "state": "thrusting"}
    scene = create_scene(
        "mgt2", "Far Trader", {"ship": "Far Trader", "set": {"stealth": "advanced"}, **changed}
    )
    book = open_workbook(scene)
    assert (book["contact_1_ship"], book["contact_1_we_find"]) == ("Q-ship", 0)
    assert [row[0] for row in book.list_rows("Scene ships")] == ["Name", "Q-ship"]
    assert list_notes(book) == []


def test_rows_are_shared_by_equal_ships_and_never_hide_a_listed_one():
    skilled = {"ship": "Raider", "set": {"scanners": 5}}
    scene = create_scene(
        "cold-dark",
        {"ship": {"name": "=1+1", "like": "Raider"}},
        *(skilled, skilled, "Raider", {"ship": "Raider", "set": {"scanners": 6}}),
        {"ship": "Raider", "set": {"gm_notes": "Changes no figure"}},
        {"ship": "Raider", "name": "a_x0041_b"},
    )
    book = open_workbook(scene)
    rows = ["=1+1", "Raider (scene)", "Raider (scene 2)", "a-x0041-b"]
    assert [row[0] for row in book.list_rows("Scene ships")[1:]] == rows
    assert [book[f"contact_{number}_ship"] for number in range(1, 6)] == [
        *("Raider (scene)", "Raider (scene)", "Raider", "Raider (scene 2)", "Raider")
    ]
    assert book.list_choices()[-4:] == rows
    assert_contacts_match(book, scene)


def test_cells_hold_state_conditions_distance_and_count():
    theirs = {"when": {"task": "lock", "pace": "slower"}}
    scene = create_scene(
        "mgt2",
        {"ship": "Yacht", "active": True, "harder_to_find": 1, "when": {"edge": "boon"}},
        {"ship": "Nightjar", "distance": "-5k", "state": "dark", "transponder": True, **theirs},
        {"ship": "Seeker", "distances": {"Yacht": "long"}, "count": 4, **theirs},
        when={"dm": -1},
    )
    book = open_workbook(scene)
    expected = {
        "ours_ship": "Yacht",
        "ours_active": "yes",
        "ours_harder_to_find": 1,
        "everyone_dm": -1,
        "ours_when_edge": "boon",
        "theirs_when_edge": None,
        "theirs_when_task": "lock",
        "contact_1_distance": 5000,
        "contact_1_state": "dark",
        "contact_1_transponder": "yes",
        "contact_2_distance": 25_000,
        "contact_2_count": 4,
        "contact_3_ship": None,
    }
    assert {name: book[name] for name in expected} == expected
    assert (list_notes(book), "Scene ships" in book.book) == ([], False)
    assert_contacts_match(book, scene)


def test_further_conditions_and_rules_get_cells_that_can_be_cleared(tmp_path):
    contact = {"ship": "Yacht", "distance": "200k"}
    keys = {"when": {"transponder": True}, "rules": {"transponder_dm": -1}}
    scene = create_scene("mgt2", "Seeker", contact, contact | {"when": {"edge": "bane"}}, **keys)
    workbook = create_workbook(scene.ruleset, scene=scene)
    book = Book(workbook, results=True)
    assert_contacts_match(book, scene)
    assert "foot of this sheet" in book.list_rows("Contacts")[1][0]
    names = ["everyone_transponder", "scene_rule_transponder_dm", "contact_2_when_edge"]
    assert [book[name] for name in names] == ["yes", -1, "bane"]
    edits = dict.fromkeys(names) | {"theirs_when_edge": "boon"}
    (cleared,) = recalculate_edits(workbook, [edits], tmp_path)
    contact |= {"when": {"edge": "boon"}}
    assert_contacts_match(cleared, create_scene("mgt2", "Seeker", contact, contact))


def test_search_finds_only_the_contacts_in_its_arc():
    contacts = (
        {"ship": "Y-wing", "distance": distance, "bearing": bearing, "mode": "search", "arc": arc}
        for distance, bearing, arc in [
            *((10, 45, "front"), (10, 46, "back"), (-10, 0, "front"), (0, 90, "back"))
        ]
    )
    scene = create_scene("d6", {"ship": "X-wing", "mode": "search", "arc": "front"}, *contacts)
    book = open_workbook(scene)
    for direction, expected in {"we_find": [1, 4], "finds_us": [1, 3, 4]}.items():
        assert [n for n in range(1, 5) if book[f"contact_{n}_{direction}"]] == expected
    assert "right arc" in book.get_contact_results(2, "we_find")[2]
    assert_contacts_match(book, scene)


def test_omitted_ships_and_late_arrivals_are_reported():
    scene = create_scene(
        "cold-dark",
        {"ship": "Raider", "count": 2},
        {"ship": "Grit Mule", "side": "ours"},
        {"ship": "Pale Lantern", "arrives": 3},
        {"ship": "Raider", "arrives": "later"},
        *["Raider"] * 10,
        {"ship": "Raider", "name": "Straggler"},
    )
    book = open_workbook(scene)
    assert "foot of this sheet" in book.list_rows("Contacts")[1][0]
    assert list_notes(book) == [
        "Contacts has room for one ship of ours, so it has no figures for Grit Mule.",
        "Contacts has room for 12 contacts, so it has no figures for Straggler.",
        "Contact 1, Pale Lantern, arrives in round 3. Its throws apply from then.",
        "Contact 2, Raider, arrives later. Its throws apply from then.",
        "Our ship is a group of 2. Each chance is for one of them.",
    ]
    assert_contacts_match(book, scene)


def test_scene_is_excluded_from_player_workbook_and_read_back_catalog():
    ships = [{"name": "Ours", "like": "Yacht", "player": True}]
    scene = {
        "name": "SECRET scene",
        "ruleset": "mgt2",
        "ships": [
            {"ship": "Ours", "name": "SECRET alias", "set": {"skill": 4}},
            {"ship": {"name": "SECRET ship", "tl": 12, "sensors": "basic"}},
        ],
    }
    catalog = write_json(Path("c.json"), {"game": "mongoose", "ships": ships, "scenes": [scene]})
    run_cli("build", catalog, "--format", "xlsx")
    path = Path("output/mgt2/mgt2.xlsx")
    assert Book(path)["contact_1_ship"] == "SECRET ship"
    assert list_ships(path) == list_ships(catalog)
    assert run_cli("check", path).stderr == ""
    with ZipFile("output/mgt2/players/ours.xlsx") as archive:
        assert not any(b"SECRET" in archive.read(name) for name in archive.namelist())
