"""The General odds sheet. Expected values are computed here from the dice alone."""

from itertools import takewhile
from math import comb

import pytest

from generator.rulesets import get_ruleset
from tests.support.sheets import Book, create_workbook


def read_cell(ruleset_name, title, row_label, heading, rules=None):
    workbook = create_workbook(get_ruleset(ruleset_name), rules=rules)
    rows = Book(workbook, results=True).list_rows("General odds")
    start = next(index for index, row in enumerate(rows) if str(row[0]).startswith(title))
    header, *body = takewhile(lambda row: row[0], rows[start + 1 :])
    return next(row[header.index(heading)] for row in body if row[0] == row_label)


@pytest.mark.parametrize(
    ("ruleset_name", "title", "row_label", "heading", "expected"),
    [
        ("ct-simple", "The chance on 1D", "3", "+2", 1 / 6),
        ("ct-simple", "The chance on 2D", "2", "−5", 21 / 36),
        ("ct-simple", "The chance on 3D", "9", "−1", 1 / 2),
        ("mgt2", "The bare roll", "2D, in 2 tries", "8+", 1 - (21 / 36) ** 2),
        ("mgt2", "The total that finds it: the target's sensors are a", "Dark", "Stealth −4", 10),
        ("mgt2", "The total that finds it", "Transponder, Thrust 6", "3 TL lower", -8),
        ("mgt2", "Its signature", "Thrust 1", "No stealth", 2),
        ("d6", "The chance of reaching", "2D", "≥6", 26 / 36),
        ("cold-dark", "Successes", "9d8", "8+", (comb(9, 8) * 3 + 1) / 4**9),
        ("cold-dark", "Mean information", "1d8", "Slight", 12.5),
        ("cold-dark", "The chance to jam", "1d8", "9d8", 0.25 * 0.75**9),
        ("cold-dark", "Mean seconds", "9d8", "None", 45),
        ("cold-dark", "The chance to follow a hidden", "1d8", "2d8", 0.25 * 0.75**2),
        ("cold-dark", "The chance to follow a marked", "1d8", "1d8", 1 - 0.75 * (0.75 + 0.75 / 4)),
    ],
)
def test_cell_holds_a_number(ruleset_name, title, row_label, heading, expected):
    assert read_cell(ruleset_name, title, row_label, heading) == pytest.approx(expected)


def test_tables_use_the_house_rules_of_the_build():
    assert read_cell("cold-dark", "Successes", "1d8", "1+", {"success_on": 5}) == 0.5
