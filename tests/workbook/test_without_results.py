"""A workbook as the app builds it, in a browser that has neither formualizer nor lxml."""

import subprocess
import sys

from generator.model.query import create_query
from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG
from tests.support.sheets import Book, create_workbook, recalculate_with_libreoffice

SCRIPT = """
import sys
sys.modules.update(formualizer=None, lxml=None)
from generator.catalog.loader import list_bundled_ships
from generator.rulesets import get_ruleset
from generator.workbook.builder import build_workbook
from generator.workbook.spec import create_referee_spec
spec = create_referee_spec(get_ruleset("d6"), list_bundled_ships("d6"), {}, "a4")
sys.stdout.buffer.write(build_workbook(spec))
"""


def test_workbook_calculates_on_opening_and_explains_a_blank_preview(tmp_path):
    ruleset = get_ruleset("d6")
    xlsx = subprocess.run([sys.executable, "-c", SCRIPT], check=True, capture_output=True).stdout
    preview = Book(xlsx, results=True)
    assert preview.book.calculation.fullCalcOnLoad
    assert preview["out_detect"] is None
    for title in ("Lookup", "Contacts", "Upgrades"):
        assert "enable editing" in preview.book[title]["A2"].value
    (path,) = recalculate_with_libreoffice([xlsx], tmp_path)
    opened = Book(path, results=True)
    ship = next(ship for ship in BUNDLED_CATALOG.list_ships("d6") if ship.name == opened["ship"])
    assert opened.list_rows("Lookup")[2][1] == create_query(ruleset, ship).compute_answer()["throw"]
    assert opened.list_errors() == []
    assert "enable editing" not in Book(create_workbook(ruleset)).book["Lookup"]["A2"].value
