"""The rows and columns of tables.csv, which users' programs read.

`released_tables.zip` holds the file of each ruleset as version 1.0 wrote it, and the bundled
catalog of that version.
"""

import csv
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support import compute_answer, run_cli


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def build_rows(ruleset_name, *catalogs):
    run_cli("build", *catalogs, "--ruleset", ruleset_name, "--format", "csv")
    return read_rows(f"output/{ruleset_name}/tables.csv")


def extract_fields(row, prefix):
    return {
        name.removeprefix(prefix): value
        for name, value in row.items()
        if name.startswith(prefix) and value
    }


def select_values(ruleset_name, column, **filters):
    rows = build_rows(ruleset_name)
    return [row[column] for row in rows if filters.items() <= row.items()]


def test_released_rows_and_columns_keep_their_indexes_and_values(ruleset):
    with ZipFile(Path(__file__).with_name("released_tables.zip")) as archive:
        archive.extractall("released")
    expected_rows = read_rows(f"released/{ruleset.name}.csv")
    rows = build_rows(ruleset.name, "released/ship_catalog")
    assert len(rows) > len(expected_rows) > 100
    for row, expected in zip(rows, expected_rows, strict=False):
        # The throw against a navigator is prose for reading aloud, and only their pool is stable.
        if row.get("tail") in ("hidden", "marked") and "successes of" in expected["throw"]:
            assert re.findall(r"of (\d+d8)", expected.pop("throw"))[0] in row.pop("throw")
        assert list(row.items())[: len(expected)] == list(expected.items())


def test_every_row_matches_its_query(ruleset):
    rows = build_rows(ruleset.name)
    assert len(rows) > 100
    for row in rows:
        when = {name: row[name] for name in ruleset.when.fields.keys() - {"dm"} if name in row}
        ship_fields = extract_fields(row, "ship_")
        if level := ship_fields.pop("sensor_ops", None):
            ship_fields["skills"] = f"Sensor Ops-{level}"
        ship = {"like": row["ship"], **ship_fields}
        target_fields = extract_fields(row, "target_ship_")
        target = {"target": {"like": row["ship"], **target_fields}} if target_fields else {}
        expected = compute_answer(ruleset.name, ship, when=when, **target)
        for key in ("throw", *ruleset.answer_keys):
            assert row[key] == ("" if expected.get(key) is None else str(expected[key]))


@pytest.mark.parametrize(
    ("column", "expected_levels", "expected_needs"),
    [("ship_sensor_ops", "01345", "23556"), ("ship_detect", "0234", "3555")],
)
def test_ct_simple_has_other_operators_and_programs(column, expected_levels, expected_needs):
    needs = {
        row[column]: row["need"]
        for row in build_rows("ct-simple")
        if (row["ship"], row["band"]) == ("Adroit Pursuit", "long") and row[column]
    }
    assert needs == dict(zip(expected_levels, expected_needs, strict=True))


def test_ct_detailed_has_the_three_ranges_of_another_operator():
    distances = select_values(
        "ct-detailed", "distance", ship="Adroit Pursuit", array="passive", ship_sensor_ops="3"
    )
    assert distances == ["80000", "130000", "180000"]


def test_mgt2_has_every_state_of_a_stealth_target():
    needs = select_values(
        "mgt2", "need", ship="Long Listener", active="no", target_ship_stealth="-2"
    )
    assert needs == ["6", "6", "5", "4", "2", "0", "-1"]
