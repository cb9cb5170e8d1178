"""Every input is read as it was meant, refused with its location, or named in a warning."""

import json
import locale
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.support import list_ships, run_cli

HEADER = ["name", "tl", "sensors", "stealth"]


def run_scene(ruleset_name, ship, status=0, extra=""):
    first = {"ct-simple": "Free Trader", "d6": "X-wing"}[ruleset_name]
    Path("scene.yaml").write_text(f"ruleset: {ruleset_name}\nships:\n- {first}\n- {ship}\n{extra}")
    return run_cli("encounter", "scene.yaml", "--json", status=status)


def save_workbook(sheets, merged_ranges=()):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    for cell_range in merged_ranges:
        workbook.worksheets[0].merge_cells(cell_range)
    workbook.save("ships.xlsx")
    return "ships.xlsx"


@pytest.mark.parametrize(
    ("distance", "expected_band"),
    [("450,000", "very-long"), ("1,200,000", "none"), ("120,000 km", "short"), ("0,5ls", "short")],
)
def test_comma_in_number_inside_braces_is_part_of_the_number(distance, expected_band):
    result = run_scene("ct-simple", f"{{ship: Corsair, distance: {distance}, count: 2}}")
    assert json.loads(result.stdout)[0]["band"] == expected_band


@pytest.mark.parametrize(
    ("ship", "extra", "message"),
    [
        ("{ship: Y-wing, distance: 18, jamming, asteroids}", "", '4: "jamming" has no value'),
        ("{ship: Y-wing, distance: 1, 800}", "", '4: "800" has no value'),
        ("{ship: Y-wing, distance: 18, asteroids: }", "", "4: asteroids: there is no such"),
        ("{ship: Y-wing, distance: 18, Distance: 90}", "", '4: "Distance" is given twice'),
        ("{ship: Y-wing, distance: 18}", "rules: {d6: {easy: 9}, hard: 1}", "5: hard: there is no"),
    ],
)
def test_scene_key_is_never_dropped(ship, extra, message):
    assert f"scene.yaml:{message}" in run_scene("d6", ship, 1, extra).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("class: Scout #A", '"Scout" is cut short at "#A"'),
        ("notes: Docked at berth  #B4, owes money", 'cut short at "#B4, owes money"'),
        ("notes: #1 in the sector", 'cut short at "#1 in the sector"'),
        ("notes: !urgent owes money", '"!urgent" would be left out'),
        ("<<: Far Trader", "<< takes a mapping"),
    ],
)
def test_yaml_syntax_never_truncates_text(line, message):
    Path("c.yaml").write_text(f"- name: A\n  computer: 1\n  {line}\n")
    error = run_cli("check", "c.yaml", status=1).stderr
    assert error.startswith("c.yaml:3: ")
    assert message in error


def test_yaml_comments_are_ignored():
    Path("c.yaml").write_text(
        "#mine\n- name: C#2 # renamed\n  computer: 1 #was 2\n  notes: A ## B\n"
    )
    (ship,) = list_ships("c.yaml")
    assert (ship["name"], ship["computer"], ship["notes"]) == ("C#2", 1, "A")


def test_unused_yaml_anchor_is_reported():
    Path("c.yaml").write_text("- {name: &Sons Trader, computer: 1}")
    assert "c.yaml:1: &Sons is left out" in run_cli("check", "c.yaml").stderr


@pytest.mark.parametrize("skills", ["Medic and Navigation-3", "Medic & Navigation 3"])
def test_conjunction_separates_skills(skills):
    Path("c.csv").write_text(f"name,computer,skills\nA,2,{skills}")
    assert list_ships("c.csv")[0]["skills"] == "Navigation-3, Medic"


@pytest.mark.parametrize("skills", ["Electronics (sensors)-2", "Medic/Navigation-3", "Ace Pilot-2"])
def test_counted_skill_inside_another_entry_is_refused(skills):
    Path("c.csv").write_text(f"name,computer,skills\nA,2,{skills}")
    assert f'c.csv:2: A: skills: "{skills}" contains' in run_cli("check", "c.csv", status=1).stderr


def test_merged_cell_applies_to_its_whole_range():
    rows = [
        ["Fleet"],
        HEADER,
        ["A", 12, "basic", "enhanced"],
        ["B", 12, "improved"],
        ["C", 9, "basic"],
    ]
    ships = list_ships(save_workbook({"Sheet": rows}, ["A1:D1", "D3:D4"]))
    assert [ship["stealth"] for ship in ships] == ["enhanced", "enhanced", "none"]


@pytest.mark.parametrize(
    ("first_title", "title", "rows"),
    [
        ("Ships", "Pirates", [HEADER, ["B", 12, "basic"]]),
        ("Ships", "Targets", [HEADER, ["B", 12, "basic"]]),
        ("Fleet", "Hidden", [HEADER, ["B", 12, "basic"]]),
        ("Fleet", "Pirates", [["Nmae", "tl"], ["B", 12]]),
        ("Ships", "House rules", [["stealth_tl is on"]]),
    ],
)
def test_unread_sheet_is_reported(first_title, title, rows):
    path = save_workbook(
        {first_title: [HEADER, ["A", 12, "basic"]], title: rows, "Diary": [["Day 1"]]}
    )
    for command in (["check", path], ["odds", "mgt2", "A", "--catalog", path]):
        (warning,) = run_cli(*command).stderr.splitlines()
        assert warning.startswith(f"warning: ships.xlsx:{title}: this sheet is not read")


def test_custom_house_rules_sheet_is_read():
    rules = [["Ruleset", "Setting", "Value"], ["mgt2", "Transponder DM", 1]]
    path = save_workbook({"Ships": [HEADER, ["A", 12, "military"]], "House rules": rules})
    result = run_cli("odds", "mgt2", "A", "transponder=yes", "--json", "--catalog", path)
    assert json.loads(result.stdout)["dm"] == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("B,2\nname,computer\nA,1", "c.csv:1: this row is above the headings"),
        ("name,,computer\nA,military,1", 'c.csv:2: "military" has no heading'),
        ("name,computer,Owner\nA,1,\n,,Ann", "c.csv:3: Owner: is in a row with no ship"),
    ],
)
def test_unread_cell_is_reported(text, message):
    Path("c.csv").write_text(text)
    assert message in run_cli("check", "c.csv").stderr


def test_value_beyond_the_column_limit_is_refused():
    path = save_workbook({"Sheet": [HEADER, ["A", 12, "basic", *[None] * 250, "enhanced"]]})
    assert "beyond column 200" in run_cli("check", path, status=1).stderr


def test_directory_scan_follows_symlinks_and_reports_text_tables():
    for directory in ("ships", "navy"):
        Path(directory).mkdir()
    Path("navy/a.yaml").write_text("- {name: A, computer: 1}")
    Path("ships/navy").symlink_to("../navy")
    Path("navy/cycle").symlink_to("../ships")
    Path("ships/more.txt").write_text("name,computer\nB,2")
    Path("ships/notes.txt").write_text("Remember the mortgage.")
    result = run_cli("check", "ships")
    assert result.stdout.startswith("1 ship,")
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["ships/more.txt"]


def test_legacy_encoding_uses_the_system_code_page_and_is_reported(monkeypatch):
    name = "Сокол"
    Path("c.csv").write_bytes(f"Name,Computer\n{name},2".encode("cp1251"))
    assert "c.csv: is not Unicode, and was read as cp1252" in run_cli("check", "c.csv").stderr
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    result = run_cli("list", "--json", "c.csv")
    assert (json.loads(result.stdout)[0]["name"], "cp1251" in result.stderr) == (name, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_batch_reads_every_catalog_encoding(encoding):
    Path("c.yaml").write_text("- {name: Señora, computer: 3}", encoding="utf-8")
    text = '{"ruleset": "ct-simple", "ship": "Señora"}\r\n' * 9000
    data = ("\ufeff" + text if encoding == "utf-16-be" else text).encode(encoding)
    result = run_cli("odds", "--batch", "-", "--catalog", "c.yaml", input=data)
    assert [json.loads(line)["need"] for line in result.stdout.splitlines()] == [7] * 9000


@pytest.mark.parametrize("field", ["tons", "computer", "skills", "programs", "notes"])
def test_value_length_is_bounded_before_parsing(field):
    Path("c.csv").write_text(f"game,name,{field}\nclassic,A,{'1' * 20_000}")
    assert "the limit is" in run_cli("check", "c.csv", status=1).stderr


def test_scene_argument_length_is_bounded_before_parsing():
    result = run_cli("encounter", "d6", "X-wing", "Y-wing" + " " * 20_000 + "@1", status=1)
    assert "limit of 500 characters" in result.stderr
