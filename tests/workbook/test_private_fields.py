"""The private ship fields survive every tabular format, and stay out of the players' workbooks."""

import csv
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from tests.support import list_ships, run_cli
from tests.support.sheets import Book, recalculate_with_libreoffice

# As many and as long as the limits allow. A comma does not separate clues.
CLUES = [f"=SECRET {number:02}, too hot; ".ljust(200, "x") for number in range(12)]
HEADINGS = ["Name", "TL", "Sensors", "Player", "Appears as", "Transponder name", "Clues"]
EXPECTED = {
    "appears_as": "SECRET trader",
    "transponder_name": "SECRET Lady",
    "clues": "\n".join(CLUES),
}


def save_catalog(suffix, separator):
    rows = [HEADINGS, ["Hero", 12, "basic", "yes", "SECRET trader", "SECRET Lady"]]
    rows[1].append(separator.join(CLUES))
    path = Path(f"ships.{suffix}")
    if suffix == "csv":
        with path.open("w", newline="") as stream:
            csv.writer(stream).writerows(rows)
        return path
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.active["G2"].data_type = "s"
    workbook.save(path)
    return path


def read_private_fields(path):
    (ship,) = list_ships(path)
    return {name: ship[name] for name in EXPECTED}


@pytest.mark.parametrize("separator", ["\n", "\r\n", "|", " | "])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_fields_are_read_from_a_table(suffix, separator):
    assert read_private_fields(save_catalog(suffix, separator)) == EXPECTED


def test_fields_round_trip_and_are_excluded_from_player_workbook(tmp_path):
    run_cli("build", save_catalog("csv", "|"), "--format", "xlsx")
    path = Path("output/mgt2/mgt2.xlsx")
    (saved,) = recalculate_with_libreoffice([Book(path).to_bytes()], tmp_path)
    assert read_private_fields(path) == read_private_fields(saved) == EXPECTED
    with ZipFile("output/mgt2/players/hero.xlsx") as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"Hero" in content
    assert [text for text in (b"SECRET", b"Appears as", b"Clues") if text in content] == []
