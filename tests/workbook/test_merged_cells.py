"""A merged cell never carries a value from one column into another field."""

from pathlib import Path

import openpyxl
import pytest

from tests.support import list_ships, run_cli

SECRET = "The engineer is a spy"


def save_catalog(headings, merged_range):
    """Save two ships. `headings` are those of columns E and F, and E2 holds `SECRET`."""
    workbook = openpyxl.Workbook()
    workbook.active.append(["Name", "TL", "Sensors", "Player", *headings])
    workbook.active.append(["Hero", 12, "civilian", "yes", SECRET])
    workbook.active.append(["Foe", 12, "military", "no"])
    workbook.active.merge_cells(merged_range)
    workbook.save("ships.xlsx")
    return "ships.xlsx"


@pytest.mark.parametrize(
    ("headings", "merged_range", "expected"),
    [
        (["GM notes", "Notes"], "E2:F2", 'E2: is merged across "GM notes" and "Notes". Unmerge'),
        (["GM notes", "Notes"], "E2:F3", 'E2: is merged across "GM notes" and "Notes"'),
        (["GM notes", None, "Class"], "E2:G2", 'E2: is merged across "GM notes" and "Class"'),
        (["Plot", "Notes"], "E2:F2", 'E2: is merged across "Plot" and "Notes"'),
        ([None, "Notes"], "E2:F2", 'E2: is merged across a column with no heading and "Notes"'),
        (["GM notes"], "A3:B3", 'A3: is merged across "name" and "TL"'),
    ],
)
def test_cell_merged_across_different_columns_is_an_error(headings, merged_range, expected):
    result = run_cli("build", save_catalog(headings, merged_range), "--format", "html", status=1)
    assert f"ships.xlsx:Sheet!{expected}" in result.stderr
    assert not list(Path().rglob("*.html"))


@pytest.mark.parametrize(
    ("headings", "merged_range", "expected_notes"),
    [
        (["GM notes", "GM notes"], "E2:F2", [SECRET, None]),
        (["GM notes"], "E2:H2", [SECRET, None]),
        (["GM notes", "Notes"], "E2:E3", [SECRET, SECRET]),
        (["GM notes", "Notes"], "E3:F3", [SECRET, None]),
        (["Plot", "Twist"], "E2:F2", [None, None]),
    ],
)
def test_cell_merged_within_one_field_is_read(headings, merged_range, expected_notes):
    ships = list_ships(save_catalog(headings, merged_range))
    assert [ship["gm_notes"] for ship in ships] == expected_notes
    assert [ship["notes"] for ship in ships] == [None, None]
