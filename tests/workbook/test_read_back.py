"""Generated workbooks, including released ones, read back as catalogs."""

import json
import re
from pathlib import Path

import pytest

from generator.catalog.loader import load_catalog
from generator.games import GAMES
from generator.rulesets import list_rulesets
from tests.support import list_ships, run_cli
from tests.support.pdfs import extract_pdf_text
from tests.support.sheets import Book, create_workbook, recalculate_with_libreoffice

RELEASED_DIRECTORY = Path(__file__).parent / "released"
# The lists that formulas use are numbered in the order of their first use.
INTERNAL_NAME = re.compile(r"(words|spellings)_\d+|(table|measured)_.*")


def test_workbook_edited_in_libreoffice_builds_pages_without_loss(tmp_path):
    Path("c.yaml").write_text(
        "paper: a4\nrulesets: [ct-simple]\nrules: {ct-detailed: {computer_skill: yes}}\n"
        "game: classic\nships:\n"
        "- {name: Ours, like: Adroit Pursuit, skills: 'Pilot-0, Medical-2', gm_notes: \"A\\nB\"}\n"
        "- {name: Hulk, computer: none, other_skills: Cook-1}\n"
    )
    run_cli("build", "c.yaml", "--format", "xlsx")
    book = Book(Path("output/ct-simple/ct-simple.xlsx"))
    book.set_ship(30, {"name": "Newcomer", "computer": 4, "navigation": 2})
    book["rule_dm_cap"], book["rule_tracking_range"] = 6, "950k"
    (saved,) = recalculate_with_libreoffice([book.to_bytes()], tmp_path)
    assert list_ships(saved)[:2] == list_ships("c.yaml")
    settings = load_catalog([saved]).settings
    assert (settings.paper, settings.rulesets) == ("a4", ["ct-simple"])
    assert settings.rules == {
        "ct-simple": {"dm_cap": 6, "tracking_range": 950_000},
        "ct-detailed": {"computer_skill": True},
    }
    run_cli("build", saved, "--ship", "Newcomer", "--format", "pdf")
    page = extract_pdf_text(Path("output/ct-simple/handouts/newcomer.pdf"))
    assert ("1D ≤ 10" in page, "DM cap: 6" in page) == (True, True)


@pytest.mark.parametrize("game", GAMES)
def test_released_workbook_reads_as_its_catalog(game):
    paths = list(RELEASED_DIRECTORY.glob(f"*-{game}.xlsx"))
    assert paths
    for path in paths:
        # This is what that release listed. Fields that were added since must be empty.
        expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        ships = list_ships(path)
        assert ships == [dict.fromkeys(ships[0]) | ship for ship in expected]


@pytest.mark.parametrize("path", sorted(RELEASED_DIRECTORY.glob("*.xlsx")), ids=lambda p: p.name)
def test_released_sheet_titles_and_defined_names_still_exist(path):
    released = Book(path).book
    (ruleset,) = (item for item in list_rulesets() if item.title == released.properties.title)
    current = Book(create_workbook(ruleset)).book
    assert set(released.sheetnames) <= set(current.sheetnames)
    public_names = {name for name in released.defined_names if not INTERNAL_NAME.fullmatch(name)}
    assert public_names - set(current.defined_names) == set()
