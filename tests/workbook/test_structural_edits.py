"""Rows and columns of the Ships sheet are inserted and deleted in LibreOffice itself."""

import subprocess
from pathlib import Path

from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG
from tests.support.external_commands import build_libreoffice_command
from tests.support.sheets import Book, create_workbook

CLASSIC_SHIPS = BUNDLED_CATALOG.list_ships("classic")
MACRO = """<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
 script:language="StarBasic">
Sub Main
  Dim filter(0) As New com.sun.star.beans.PropertyValue
  filter(0).Name = "FilterName"
  filter(0).Value = "Calc MS Excel 2007 XML"
  %s
  StarDesktop.terminate()
End Sub
</script:module>"""
EDIT = """
  book = StarDesktop.loadComponentFromURL("%s", "_blank", 0, Array())
  ships = book.Sheets.getByName("Ships")
  %s
  book.calculateAll()
  book.storeToURL("%s", filter())
  book.close(True)
"""


def edit_in_libreoffice(workbook, edits, directory):
    """Return a recalculated workbook for each of `edits`, which is Basic code that uses `ships`."""
    source = directory / "source.xlsx"
    source.write_bytes(workbook)
    # The first run creates the profile that the macro is then written into.
    command = build_libreoffice_command([source], "csv", directory)
    subprocess.run(command, check=True, capture_output=True)
    outputs = [directory / f"edited{index}.xlsx" for index in range(len(edits))]
    code = "".join(
        EDIT % (source.as_uri(), edit, output.as_uri())
        for edit, output in zip(edits, outputs, strict=True)
    )
    Path(directory, "profile/user/basic/Standard/Module1.xba").write_text(MACRO % code)
    macro = "macro:///Standard.Module1.Main"
    subprocess.run([*command[:3], macro], check=True, capture_output=True, timeout=120)
    return [Book(output, results=True) for output in outputs]


def test_inserted_rows_are_found_and_deleted_columns_are_reported(tmp_path):
    add_ship = """
      ships.getCellRangeByName("A%d").String = "New"
      ships.getCellRangeByName("%s").Value = 3
      book.NamedRanges.getByName("ship").ReferredCells.getCellByPosition(0, 0).String = "New"
    """
    edits = [
        "ships.Rows.insertByIndex(1, 1)" + add_ship % (2, "B2"),
        "ships.Columns.insertByIndex(1, 1)" + add_ship % (30, "C30"),
        "ships.Columns.removeByIndex(12, 1)",
        "ships.Columns.removeByIndex(0, 1)",
    ]
    *inserted, no_survey, no_name = edit_in_libreoffice(
        create_workbook(get_ruleset("ct-simple")), edits, tmp_path
    )
    assert [(book["out_problem"], book["out_need"]) for book in inserted] == [(None, 7)] * 2
    assert [book.list_choices().index("New") for book in inserted] == [0, len(CLASSIC_SHIPS)]
    assert 'no column headed "Survey"' in no_survey["out_problem"]
    assert "first column of the Ships sheet must be Name" in no_name["out_problem"]
    assert no_name.list_errors() == []
    assert (no_survey["out_need"], no_name["out_need"]) == (None, None)
