"""Contacts, filled from a scene."""

import re

import pytest

from generator.catalog.scene_loader import load_scene
from generator.formula.formatting import format_percent
from generator.presentation.scene_text import summarize_attempt
from tests.support import QUERY_PARSER, ROOT, write_json
from tests.support.sheets import Book, create_workbook

NOTES_HEADING = "Notes on the scene, at build time"


def create_scene(tmp_path, ruleset_name, ships, **keys):
    path = write_json(tmp_path / "scene.json", {"ruleset": ruleset_name, "ships": ships, **keys})
    return load_scene(path, QUERY_PARSER, [], allow_one_side=True)


def read_contacts(scene, **spec_fields):
    """Return the workbook for `scene`, the summary in its second row, and its notes."""
    book = Book(create_workbook(scene.ruleset, scene=scene, **spec_fields), results=True)
    texts = [row[0] for row in book.list_rows("Contacts")]
    notes = texts[texts.index(NOTES_HEADING) + 1 :] if NOTES_HEADING in texts else []
    return book, texts[1], notes


def list_differing_contacts(book, scene):
    """Return the numbers of the contacts whose chances are not those of `bogey encounter`."""
    pairs = list(scene.iterate_pairs())[: min(len(scene.list_side("theirs")), 12)]
    return [
        number
        for number, pair in enumerate(pairs, 1)
        if [book[f"contact_{number}_we_find"], book[f"contact_{number}_finds_us"]]
        != pytest.approx([summarize_attempt(attempt).chance for attempt in pair])
    ]


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_example_scene_has_the_chances_of_its_encounter(path):
    scene = load_scene(path, QUERY_PARSER, [])
    book, summary, notes = read_contacts(scene)
    assert list_differing_contacts(book, scene) == []
    assert "differ" not in summary
    assert bool(notes) == (len(scene.list_side("ours")) > 1)


def test_cells_hold_state_operator_conditions_distance_and_count(tmp_path):
    theirs = {"when": {"task": "lock", "pace": "slower"}}
    ships = [
        {"ship": "Yacht", "active": True, "set": {"edu": 12}, "when": {"edge": "boon"}},
        {"ship": "Nightjar", "distance": "-5k", "state": "dark", "set": {"skill": 3}, **theirs},
        {"ship": "Seeker", "distances": {"Yacht": "long"}, "count": 4, **theirs},
    ]
    scene = create_scene(tmp_path, "mgt2", ships, when={"dm": -1})
    book, _, notes = read_contacts(scene)
    expected = {
        "ours_ship": "Yacht",
        "ours_active": "yes",
        "ours_edu": 12,
        "everyone_dm": -1,
        "ours_when_edge": "boon",
        "theirs_when_edge": None,
        "theirs_when_task": "lock",
        "contact_1_distance": 5000,
        "contact_1_state": "dark",
        "contact_1_skill": 3,
        "contact_2_distance": 25_000,
        "contact_2_count": 4,
        "contact_3_ship": None,
    }
    assert {name: book[name] for name in expected} == expected
    assert (notes, list_differing_contacts(book, scene)) == ([], [])
    _, group_attempt = list(scene.iterate_pairs())[1]
    group_text = f"Any of 4: {format_percent(group_attempt.compute_group_chance(1))}"
    assert book.get_contact_results(2, "finds_us")[2].startswith(group_text)


@pytest.mark.parametrize(
    ("ruleset_name", "keys", "changes", "expected_note"),
    [
        ("mgt2", {}, {"set": {"stealth": "advanced"}}, "for contact 2: Stealth."),
        ("mgt2", {}, {"when": {"edge": "bane"}}, "for contact 2: Boon or Bane."),
        ("mgt2", {"when": {"transponder": True}}, {}, "both sides: Target's transponder or radio."),
        ("mgt2", {"rules": {"detection_range": "1k"}}, {}, "house rules: Detection range."),
        # Another operator has none of the first one's other skills, but `set` keeps them.
        ("ct-simple", {}, {"ship": "Adroit Pursuit", "set": {"sensor_ops": 0}}, "Navigation"),
    ],
)
def test_every_differing_contact_is_marked(ruleset_name, keys, changes, expected_note, tmp_path):
    contact = {"ship": "Yacht", "distance": "200k"}
    ships = ["Seeker", contact, contact | changes, contact]
    scene = create_scene(tmp_path, ruleset_name, ships, **keys)
    book, summary, notes = read_contacts(scene)
    differing = list_differing_contacts(book, scene)
    assert differing
    assert list(map(int, re.findall(r"\d+", summary))) == differing
    labels = [row[0] for row in book.list_rows("Contacts") if str(row[0]).endswith("*")]
    assert labels == [f"Contact {number}*" for number in differing]
    (note,) = notes
    assert expected_note in note


def test_omitted_ships_are_named(tmp_path):
    ships = [
        {"ship": "Raider", "count": 2},
        {"ship": "Grit Mule", "side": "ours"},
        {"ship": {"name": "Grit Mule", "like": "Raider"}, "name": "Impostor"},
        {"ship": "Pale Lantern", "name": "=1+1"},
        *("Raider" for _ in range(11)),
        {"ship": "Raider", "name": "Straggler"},
    ]
    book, summary, notes = read_contacts(create_scene(tmp_path, "cold-dark", ships))
    assert "does not hold all of the scene" in summary
    assert notes == [
        "Left out, because the sheet has one ship of ours: Grit Mule.",
        "Left out, because they are not in this workbook: Impostor.",
        "Left out, because the sheet has 12 contacts: Straggler.",
        "Not as in the scene, for our ship: How many.",
        "The scene calls contact 1 =1+1.",
    ]
    assert (book["contact_1_ship"], book["contact_12_ship"]) == ("Pale Lantern", "Raider")


def test_nothing_is_filled_in_without_our_ship(tmp_path):
    ships = [{"ship": {"name": "Inline", "tl": 12, "sensors": "basic"}}, "Yacht"]
    book, _, (note,) = read_contacts(create_scene(tmp_path, "mgt2", ships))
    assert note.startswith("Nothing is filled in")
    assert (book["ours_ship"], book["contact_1_ship"]) == (None, None)
