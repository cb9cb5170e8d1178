"""Titles of Mongoose 2e sheets: each is right, or has a note, or the ship is unnamed."""

import pytest

from generator.importers.letter_case import convert_capitals

DESCRIPTION = "The sloop is built to order, and it can be armed for patrols along the rim.\n"
DECK_PLAN = "\nLEGEND\n1. Bridge\n2. Cargo hold\n\nUPPER DECK\n\n"


def format_table(tons=400):
    return (
        f"TL13 Tons Cost (MCr)\nHull {tons} tons, Standard — 20\nM-Drive Thrust 4 16 32\n"
        "Sensors Military Grade 2 4.1\nCargo 90 —\n"
    )


@pytest.mark.parametrize(
    ("page", "expected_class"),
    [
        ("Fast Sloop\n", None),
        ("Fast Sloop\n\nCrew\n\nPilot, Medic\n", None),
        ("## Fast Sloop\n\n### Design Notes\n", None),
        ("#### FAST SLOOP TYPE: SF\n", "Type SF"),
        ("FAST SLOOP **CLASS:PETREL**\n", "Petrel"),
        ("### FAST SLOOP\n\n###### TYPE: —\n\n###### SF\n", None),
        (f"FAST SLOOP\nSTORM PETREL\nCLASS:\n{DESCRIPTION}Crew\n", "Storm Petrel"),
        (f"| FAST SLOOP | | SF |\n| - | - | - |\nTYPE:\n{DESCRIPTION}", "Type SF"),
        ("FAST SLOOP\nA2 (PETREL CLASS)\nTYPE:\n", "Type A2 (Petrel Class)"),
        ("FAST SLOOP (Type-R)\n", "Type R"),
        ("FAST SLOOP\nPetrel-class\n", "Petrel"),
        ("FAST SLOOP SMALL CRAFT\n", "Small Craft"),
        ("STORM PETREL-CLASS FAST SLOOP\n", "Storm Petrel"),
        ("## The Petrel class fast Sloop\n", "Petrel"),
        ("PETREL-CLASS FAST SLOOP\nCLASS: PETREL\n", "Petrel"),
        ("PETREL-CLASS FAST SLOOP TYPE: SF\n", "Type SF (Petrel Class)"),
        ("FAST SLOOP\nCREW\nPILOT, ENGINEERS X 2\nRUNNING COSTS\n", None),
        (f"DECKPLAN LEGEND:\nDOOR\nIRIS VALVE UP\n12\n\nFAST SLOOP\n{DESCRIPTION}", None),
        (f"FAST SLOOP\nCLASS: PETREL\n{DESCRIPTION}\nPETREL\nFAST SLOOP\n", "Petrel"),
    ],
)
def test_title_is_split_into_name_and_class(import_text, page, expected_class):
    result = import_text(f"{page}\n{format_table()}")
    assert (result.ship["name"], result.ship.get("class")) == ("Fast Sloop", expected_class)
    assert "name:" not in result.notes


@pytest.mark.parametrize(
    ("text", "expected_reason"),
    [
        (f"{format_table()}\n## Fast Sloop\n", "it is below the table"),
        (format_table().replace("TL13", "TL13\tFast Sloop\t"), "among the table's column"),
        (f"FAST SLOOP\n\nCREW\n\nCOOK\n\n{format_table()}", 'also has "COOK"'),
        (f"ESCAPE POD\n\nFAST SLOOP\n\n{format_table()}", 'also has "ESCAPE POD"'),
        (f"FAST\nSLOOP\n\n{format_table()}", "it is joined from 2 lines"),
        (f"## Small Ships\n\n### Fast Sloop\n\n{format_table()}", 'also has "Small Ships"'),
        (f"FAST SLOOP\n{DECK_PLAN}{format_table()}", "a deck plan comes between"),
        (f"KEY\n\nHATCH\n\nFAST SLOOP\n\n{format_table()}", "not set apart"),
        (f"FAST SLOOP\nIt is sold by the dozen.\n{format_table()}", "does not use that name"),
    ],
)
def test_guessed_name_has_note(import_text, text, expected_reason):
    result = import_text(text)
    assert result.ship["name"] == "Fast Sloop"
    assert "name: is a guess" in result.notes
    assert expected_reason in result.notes


@pytest.mark.parametrize(
    "page",
    [
        "ENGINEERING\n\n",
        "SHIPS OF THE RIM\n",
        "ATLAS OF THE RIM\n" + DESCRIPTION,
        "FIGHTER HANGAR\n\n",
        "MIDDLE CLASS PASSAGE\n\n",
        "## Chapter Five\n\n",
        "NAVAL HANDBOOK ",
    ],
)
def test_title_with_no_ship_type_has_note(import_text, page):
    result = import_text(page + format_table())
    assert "class" not in result.ship
    assert "is a guess, as it names no class or type of ship" in result.notes


@pytest.mark.parametrize(
    "page",
    [
        "NIGHT HERON\nThe Night Heron is the last of its kind.\n",
        "NIGHT HERON TYPE: SF\n",
        "HERON-CLASS WATCHER\n",
        "HERON GUNBOAT MK II\n",
    ],
)
def test_confirmed_title_has_no_note(import_text, page):
    result = import_text(page + format_table())
    assert result.ship["name"].upper() in page
    assert "name:" not in result.notes


@pytest.mark.parametrize(
    "page", [DESCRIPTION, "PURCHASE COST", "CREW\nNONE", "KEY\nLADDER UP/DOWN", "Crew\n\nCook"]
)
def test_sheet_without_title_is_unnamed(import_text, page):
    result = import_text(f"{page}\n\n{format_table()}")
    assert result.ship["name"].startswith("Unnamed, line ")
    assert "no heading of its own" in result.notes


def test_caption_of_previous_deck_plan_is_not_a_name(import_text):
    text = f"AUK GIG\n{format_table(20)}\n## AUK CLASS\n{DECK_PLAN}{format_table()}"
    assert import_text(text).names == ["Auk Gig", "Unnamed, line 16"]


def test_titles_below_every_table_are_matched(import_text):
    names = {100: "Auk Gig", 200: "Fast Sloop", 300: "Tern Tug"}
    pages = (f"{format_table(tons)}\n## {name}\n{DESCRIPTION}\n" for tons, name in names.items())
    result = import_text("".join(pages))
    assert {ship["tons"]: ship["name"] for ship in result.ships} == names


def test_untitled_sheet_does_not_take_title_of_next(import_text):
    result = import_text(f"{format_table(20)}\n## Fast Sloop\n{DESCRIPTION}\n{format_table()}")
    assert result.names == ["Unnamed, line 1", "Fast Sloop"]


@pytest.mark.parametrize(
    "name",
    [
        "XC-3 Courier",
        "TL12 Picket Mark II",
        "Ship's Boat",
        "Scout/Courier",
        "The Pride of the Rim",
        "Petrel-class SDB",
        "Type RQ Merchant",
        "TIE Interceptor",
        "P.J. Étoile",
    ],
)
def test_capitals_are_converted_to_ordinary_case(name):
    assert convert_capitals(name.upper()) == name


def test_mixed_case_is_unchanged():
    assert convert_capitals("McKay's FOLLY") == "McKay's FOLLY"


def test_acronym_in_description_keeps_its_capitals(import_text):
    text = f"ORCA TENDER\nThis tender is part of the ORCA system of modules.\n{format_table()}"
    assert import_text(text).ship["name"] == "ORCA Tender"
