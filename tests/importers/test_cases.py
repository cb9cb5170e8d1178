"""The inputs in cases/, each with its ships in cases/expected.json.

Only the listed fields are compared, and null means that the field is absent.
"""

import json
from pathlib import Path

import pytest

CASE_DIRECTORY = Path(__file__).parent / "cases"
CASES = json.loads((CASE_DIRECTORY / "expected.json").read_text(encoding="utf-8"))
# The layouts that are not read, and the name under which each ship is reported.
REJECTED_CASES = {
    "hg-plant-rating-as-letter.txt": "High Guard card",
    "mgt1-second-table-lost.md": "Mongoose 1e table",
    "mgt1-table-electronics.md": "Mongoose 1e table",
    "wiki-infobox.txt": "Traveller wiki table",
    "wiki-table-two-phantoms.md": "Traveller wiki table",
}
# These also hold a ship that has no sensor grade.
PARTLY_REJECTED_CASES = {"mgt2-book-pages.txt", "mgt2e-addon-as-grade.json"}


@pytest.mark.parametrize("file_name", sorted(CASES.keys() - REJECTED_CASES.keys()))
def test_case_is_imported(import_text, file_name):
    case = CASES[file_name]
    result = import_text((CASE_DIRECTORY / file_name).read_bytes(), *case["args"])
    actual = [
        {field: ship.get(field) for field in expected}
        for ship, expected in zip(result.ships, case["ships"], strict=True)
    ]
    assert actual == case["ships"]
    assert result.exit_code == (1 if file_name in PARTLY_REJECTED_CASES else 0)


@pytest.mark.parametrize(("file_name", "layout"), REJECTED_CASES.items())
def test_unsupported_layout_is_reported_once_for_each_ship(import_text, file_name, layout):
    case = CASES[file_name]
    assert case["may_be_rejected"]
    *errors, _summary = import_text((CASE_DIRECTORY / file_name).read_bytes()).rejection.split("\n")
    for error, ship in zip(errors, case["ships"], strict=True):
        assert f": {ship['name']}: is a {layout}, which Bogey does not read." in error
