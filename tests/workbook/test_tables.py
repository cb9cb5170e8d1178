"""The rows of the Tables sheet, which are written without openpyxl."""

from io import BytesIO

import openpyxl
import pytest

from generator.formula.formatting import format_percent
from generator.games.ship import Ship
from generator.model.query import list_supported_ships
from generator.presentation.precomputed_rows import precompute_rows
from generator.rulesets import get_ruleset
from generator.workbook.sheets.tables import MAX_SHIPS_WITH_EXTRA_ROWS
from tests.support import BUNDLED_CATALOG
from tests.support.sheets import create_workbook


def test_tables_hold_every_precomputed_row(ruleset):
    ships = BUNDLED_CATALOG.list_ships(ruleset.game)
    supported = list_supported_ships(ruleset, ships, {})
    columns, rows = precompute_rows(ruleset, supported, {}, supported)
    # In this mode openpyxl reads only the range that the sheet declares.
    sheet = openpyxl.load_workbook(BytesIO(create_workbook(ruleset)), read_only=True)["Tables"]
    for cells, values in zip(sheet.iter_rows(min_row=4), rows, strict=True):
        assert [cell.value for cell in cells] == values
        for cell, column in zip(cells, columns, strict=True):
            if column.value_type == "chance" and cell.value is not None:
                text = format_percent(cell.value)
                assert cell.number_format == ("0%" if text[0].isdigit() else f'"{text}"')


@pytest.mark.parametrize(
    ("ship_count", "expected_count"),
    [(MAX_SHIPS_WITH_EXTRA_ROWS, MAX_SHIPS_WITH_EXTRA_ROWS), (MAX_SHIPS_WITH_EXTRA_ROWS + 1, 1)],
)
def test_large_catalog_has_extra_rows_only_for_player_ships(ship_count, expected_count):
    ruleset = get_ruleset("ct-simple")
    ships = [
        Ship(ruleset.ship_schema, {"name": f"S{index}", "computer": "1", "player": index == 7})
        for index in range(ship_count)
    ]
    workbook = openpyxl.load_workbook(BytesIO(create_workbook(ruleset, ships)), read_only=True)
    _, (hint, *_), header, *rows = workbook["Tables"].values
    names = {row[0] for row in rows if row[header.index("Ship detect")] is not None}
    assert ("S7" in names, len(names)) == (True, expected_count)
    assert len({row[0] for row in rows}) == ship_count
    assert ("tables.csv" in hint) == (expected_count < ship_count)
