"""One invalid catalog for each type of error, with the expected message."""

from datetime import date
from pathlib import Path

import openpyxl
import pytest

from tests.support import list_ships, run_cli

CLASSIC_PREFIX = "game: classic\nships:\n  - name: Kestrel\n"
INVALID_CATALOGS = {
    "value out of range": (
        CLASSIC_PREFIX + "    computer: 12",
        'c.yaml:4: Kestrel: computer: found "12"; it should be 1 to 9',
    ),
    "misspelled field": (
        CLASSIC_PREFIX + "    computr: 1",
        'c.yaml:4: Kestrel: computr: there is no such field. Did you mean "computer"',
    ),
    "missing field": (CLASSIC_PREFIX, "c.yaml:3: Kestrel: computer: is missing"),
    "repeated key": (
        CLASSIC_PREFIX + "    computer: 1\n    computer: 2",
        'c.yaml:5: "computer" is given twice',
    ),
    "misspelled skill": (
        CLASSIC_PREFIX + "    computer: 1\n    skills: Navigaton-2",
        'Did you mean "Navigation"',
    ),
    "skill without a level": (
        CLASSIC_PREFIX + "    computer: 1\n    skills: Pilot",
        "needs a whole level",
    ),
    "conflicting compound field": (
        CLASSIC_PREFIX + "    computer: 1\n    skills: Pilot-1\n    pilot: 2",
        "pilot is given twice, as 1 and as 2",
    ),
    "counted skill among the others": (
        CLASSIC_PREFIX + "    computer: 1\n    other_skills: Pilot-1",
        "Put it under pilot",
    ),
    "unknown program": (
        CLASSIC_PREFIX + "    computer: 1\n    programs: Homebrew",
        'as "Homebrew (2)"',
    ),
    "too big for the CPU": (
        CLASSIC_PREFIX + "    computer: 1\n    detect: 3",
        "c.yaml:5: Kestrel: detect: Detect-3 is too big",
    ),
    "duplicate name": (
        CLASSIC_PREFIX + "    computer: 1\n  - {name: KESTREL, computer: 1}",
        "already the name of the ship at c.yaml:3",
    ),
    "unknown parent": (CLASSIC_PREFIX + "    like: Far Tradr", 'Did you mean "Far Trader"'),
    "inheritance cycle": (CLASSIC_PREFIX + "    like: Kestrel", "forms a cycle"),
    "escape code": (
        CLASSIC_PREFIX + '    computer: 1\n    notes: "\\e[2J"',
        'unprintable character "\\x1b"',
    ),
    "nested value": (CLASSIC_PREFIX + "    computer: {model: 1}", "takes a single value"),
    "invalid indentation": (CLASSIC_PREFIX + "   computer: 1", "c.yaml:4: cannot be read"),
    "truncated by a comment": (
        "- name: Señora 艦\n  computer: 1\n  notes: Berth #4",
        'cut short at "#4"',
    ),
    "no game": ("- {name: Kestrel, like: Far Trader}", "cannot tell the game"),
    "unknown game": ("- {name: Kestrel, game: clasic}", 'Did you mean "classic"'),
    "no mode": ("- {name: Kestrel, game: d6}", "at least one of passive"),
    "range without dice": ("- {name: Kestrel, scan_range: 5}", "both a range and dice"),
    "unknown section": ("shps: []", 'Did you mean "ships"'),
    "unknown setting": ("rules: {d6: {wild_dice: off}}", 'Did you mean "wild_die"'),
    "ranges out of order": (
        "rules: {ct-simple: {standard_long: 5}}\n" + CLASSIC_PREFIX + "    computer: 1",
        "c.yaml:1: standard_long",
    ),
}


@pytest.mark.parametrize(("text", "message"), INVALID_CATALOGS.values(), ids=INVALID_CATALOGS)
def test_invalid_catalog_gives_one_error_with_its_location(text, message):
    Path("c.yaml").write_text(text)
    (line,) = run_cli("check", "c.yaml", status=1).stderr.splitlines()
    assert message in line


def test_all_errors_are_reported_together_and_nothing_is_written():
    Path("a.yaml").write_text(
        "paper: a4\nships:\n- {name: A, computer: 0}\n- {name: B, computer: 1, detect: 9}"
    )
    Path("b.yaml").write_text("paper: letter")
    Path("c.csv").write_text("name,tl,sensors\nC,12,fancy\n")
    errors = run_cli("build", "a.yaml", "b.yaml", "c.csv", "d.csv", status=1).stderr.splitlines()
    locations = [line.split(" ")[0] for line in errors]
    assert locations == ["a.yaml:3:", "a.yaml:4:", "b.yaml:1:", "c.csv:2:", "d.csv:", "5"]
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,computer,sensros\nA,1,military", 'Did you mean "sensors"'),
        ("name,scan,Sensor Skill\nA,5/1D,6D", 'Did you mean "skill"'),
        ("name,tl,sensors,Thrust (G)\nA,9,basic,2", 'Did you mean "thrust"'),
        ("name,computer,sensors,tl\nA,1,military,12", "Add a game column"),
        ("name,computer,skills\nA,1,Pilot-1, Navigation-2", "more cells than headings"),
        ('name,computer,notes\nA,1,"open\nB,2,', "never closed"),
        ("name;computer;tons\nA;1;1.000", "could mean 1000 or 1"),
        ("name,computer,computer\nA,1,2", "given twice"),
        ("just,some\nwords,here", "no row of headings"),
    ],
)
def test_ambiguous_table_is_rejected(text, message):
    Path("c.csv").write_text(text)
    assert message in run_cli("check", "c.csv", status=1).stderr


def test_date_and_uncached_formula_errors_name_the_cell():
    workbook = openpyxl.Workbook()
    for row in (
        ["Name", "Computer", "Built"],
        ["A", date(2027, 1, 2)],
        ["B", "=1+1", date.today()],
    ):
        workbook.active.append(row)
    workbook.save("c.xlsx")
    first, second, _ = run_cli("check", "c.xlsx", status=1).stderr.splitlines()
    assert first.startswith("c.xlsx:Sheet!B2: A: Computer: was turned into a date")
    assert second.startswith("c.xlsx:Sheet!B3: B: Computer: is a formula with no stored result")


def test_catalog_with_warnings_is_accepted():
    Path("c.csv").write_text("name,computer,power plant,Owner\nA,1,3,Ann\nB,1,A,Bo")
    result = run_cli("check", "c.csv")
    assert [line.split(": ")[2] for line in result.stderr.splitlines()] == ["Owner", "A"]


def test_like_does_not_inherit_private_fields():
    Path("c.yaml").write_text(
        "game: classic\nships:\n"
        "- {name: Daughter, like: yacht, navigation: 3}\n"
        "- {name: Yacht, like: Yacht, skills: [Pilot-2, Medical-1], player: yes, gm_notes: Spy}\n"
        "- {name: Stranger, like: Daughter, skills: Gunnery 3}\n"
    )
    daughter, yacht, stranger = list_ships("c.yaml")
    assert (daughter["tons"], daughter["player"], daughter["gm_notes"]) == (200, False, None)
    assert daughter["skills"] == "Navigation-3, Pilot-2, Medical-1"
    assert (yacht["gm_notes"], stranger["skills"]) == ("Spy", "Gunner-3")


def test_yaml_scalars_are_not_implicitly_typed():
    Path("c.yaml").write_text("- &a {name: no, computer: 1, tons: 010}\n- {<<: *a, name: 007}")
    assert [(s["name"], s["tons"]) for s in list_ships("c.yaml")] == [("no", 10), ("007", 10)]
