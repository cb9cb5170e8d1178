"""Invalid, unusual and edited input."""

import formualizer

from generator.build.workbook_file import build_calculated_workbook
from generator.games.ship import Ship
from generator.rulesets import get_ruleset
from generator.workbook.spec import create_referee_spec
from tests.support import SPECIAL_NAMES
from tests.support.sheets import Book, apply_edits, create_workbook, recalculate_edits

CT_SIMPLE = get_ruleset("ct-simple")
INVALID_EDITS = [
    ({"ship": None}, "Choose our ship"),
    ({"ship": "Nobody"}, "no such name"),
    ({"ship": "Y*"}, "no such name"),
    ({"when_distance": "150.000"}, "Distance, km should be"),
    ({"when_dm": "1/2"}, "a whole number"),
    (
        {"ship": "New", 40: {"name": "New", "computer": 1, "other_skills": "Cook-1,Pilot2"}},
        "Other skills should be",
    ),
    ({"when_dm": 1.5}, "a whole number"),
    ({"when_target_state": "*"}, "Target's state should be"),
    ({"rule_dm_cap": 21}, "DM cap should be"),
    ({"rule_standard_long": "0.1k"}, "must be beyond"),
    ({"operator_sensor_ops": "good"}, "Sensor Ops should be"),
    ({"ship": "New", 40: {"name": "New"}}, "Computer should be"),
    ({"ship": "New", 40: {"name": "New", "computer": 1, "detect": 3}}, "too big for the CPU"),
    ({"ship": "Yacht", 40: {"name": "Yacht", "computer": 9}}, "two rows"),
]


def test_invalid_input_gives_a_message_and_no_number(tmp_path):
    edit_sets, messages = zip(*INVALID_EDITS, strict=True)
    books = recalculate_edits(create_workbook(CT_SIMPLE), edit_sets, tmp_path)
    for book, message in zip(books, messages, strict=True):
        assert message in book["out_problem"]
        assert book.book["Lookup"]["A5"].value == book["out_problem"]
        assert {book[f"out_{key}"] for key in CT_SIMPLE.answer_keys} == {None}
        assert {row[6] for row in book.list_rows("Upgrades")[5:]} == {None}
        assert book.list_errors() == []


def test_cells_accept_catalog_spellings(tmp_path):
    edits = {
        "ship": " new ",
        "when_target_state": "Silent Orbit",
        "when_distance": "40k",
        "rule_enforce_cpu": False,
        40: {
            "name": "New",
            "computer": "Model/2bis",
            "sensors": "Military Grade",
            "other_skills": "Gunnery Sergeant, Survival-1",
        },
    }
    (book,) = recalculate_edits(create_workbook(CT_SIMPLE), [edits], tmp_path)
    assert (book["out_band"], book["out_need"]) == ("short", 2)


def test_each_special_name_selects_its_own_row(tmp_path):
    names = sorted(SPECIAL_NAMES, reverse=True)
    ships = [
        Ship(CT_SIMPLE.ship_schema, {"name": name, "computer": "1", "sensor_ops": 4 + index})
        for index, name in enumerate(names)
    ]
    workbook = build_calculated_workbook(create_referee_spec(CT_SIMPLE, ships, {}, "letter"))
    stored = Book(workbook, results=True)
    assert [row[0] for row in stored.list_rows("Tables")[3::16][: len(names)]] == [
        name.replace("_x0041_", "_x005F_x0041_") for name in names
    ]
    selectable = [name for name in names if "_x" not in name]
    assert stored.list_choices() == selectable
    # Each contact selects a ship, so two workbooks cover every name.
    chunks = [selectable[:12], selectable[12:]]
    edit_sets = [
        {f"contact_{number}_ship": name for number, name in enumerate(chunk, 1)} for chunk in chunks
    ]
    books = recalculate_edits(workbook, edit_sets, tmp_path)
    for chunk, edits, book in zip(chunks, edit_sets, books, strict=True):
        other_engine = formualizer.recalculate_xlsx_bytes(apply_edits(workbook, edits))["bytes"]
        for results in (book, Book(other_engine, results=True)):
            values = {row[0]: row[3] for row in results.list_rows("Checks")}
            actual = [values[f"Contact {n}: Sensor Ops"] for n in range(1, len(chunk) + 1)]
            assert actual == [4 + names.index(name) for name in chunk]


def test_contacts_count_locks_and_report_invalid_rows(tmp_path):
    locked = {
        f"contact_{n}_{k}": v for n in (1, 2) for k, v in (("ship", "Yacht"), ("lock", "yes"))
    }
    edits = locked | {"contact_2_distance": 1000, "contact_3_lock": "yes", "theirs_when_dm": "x"}
    (book,) = recalculate_edits(create_workbook(CT_SIMPLE), [edits], tmp_path)
    assert book["locks_held"] == "Locks held: 2 of 1. Drop one."
    assert book.get_contact_results(1, "we_find") == [None, None, "Give its distance."]
    assert (book["contact_1_we_find"], book["contact_2_finds_us"]) == (None, None)
    assert book["contact_2_we_find"] > 0
    assert book.get_contact_results(2, "finds_us")[2].startswith("Their side: Referee's DM")
    assert book.get_contact_results(3, "we_find") == [None, None, None]
