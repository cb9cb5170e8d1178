"""The verdicts, prices and fit on Upgrades."""

import pytest

from generator.formula.backends.python import compile_expression
from generator.formula.expression import Constant
from generator.rulesets import get_ruleset
from generator.workbook.outcome_text import describe_locks, describe_upgrade
from tests.support.sheets import Book, create_workbook, recalculate_edits


def read_upgrades(ruleset_name):
    book = Book(create_workbook(get_ruleset(ruleset_name)), results=True)
    return {row[0]: row[1:] for row in book.list_rows("Upgrades")}


@pytest.mark.parametrize(
    ("gains", "step_gains", "is_installed", "expected"),
    [
        ([0, 0], [], True, "What you have now"),
        ([0, 0], [], False, "No gain: reason"),
        ([0, -5], [], False, "Worse than now"),
        ([10, 5], [0, 0], False, "No further gain: reason"),
        ([0.9, 0], [0.9, 0], False, "Gains under a point"),
        ([1.4], [], False, "Gains up to 1 point"),
        ([12.5, -3], [0, 1], False, "Gains up to 13 points"),
    ],
)
def test_verdict_describes_the_gains(gains, step_gains, is_installed, expected):
    verdict = describe_upgrade(
        list(map(Constant, gains)),
        list(map(Constant, step_gains)),
        Constant(is_installed),
        Constant("reason"),
    )
    assert compile_expression(verdict)({}) == expected


@pytest.mark.parametrize(("lock_count", "advice"), [(2, ""), (3, ". Drop one."), (5, ". Drop 3.")])
def test_lock_text_reports_the_excess_lock_count(lock_count, advice):
    text = compile_expression(describe_locks(Constant(lock_count), Constant(2)))({})
    assert text == f"Locks held: {lock_count} of 2{advice}"


def test_verdict_names_the_dm_cap():
    rows = read_upgrades("ct-simple")
    assert rows["Detect-2"][:4] == ["Swap out 1 space", 4, "Gains up to 17 points", 4.2]
    assert rows["Detect-3"][1:3] == [6, "No further gain: the DM cap takes it all"]
    assert rows["Detect-5"][0] == "No"


def test_mongoose_equipment_has_prices_and_tech_levels():
    rows = read_upgrades("mgt2")
    assert rows["Signal processing: improved"][:2] == ["Yes: 1 ton", 4]
    assert rows["Sensors: military"][:2] == ["Yes: 2 tons", 4.1]


def test_training_does_not_improve_the_default_opponent():
    row = read_upgrades("cold-dark")["Scanners 3"]
    assert any(str(value).startswith("7d8 vs 6d8") for value in row)


def test_initial_upgrade_throw_is_uncertain(ruleset):
    now = Book(create_workbook(ruleset), results=True).list_rows("Upgrades")[4]
    chances = now[-len(ruleset.upgrades.metrics) :]
    assert any(0 < chance < 0.9 for chance in chances)


def test_only_a_certain_throw_is_made_harder(tmp_path):
    easy, hard = recalculate_edits(
        create_workbook(get_ruleset("mgt2")), [{"when_dm": 5}, {"when_dm": -3}], tmp_path
    )
    assert (easy["out_chance"], hard["out_need"]) == (1, 6)
    easy_rows, hard_rows = easy.list_rows("Upgrades"), hard.list_rows("Upgrades")
    assert "adds DM −10" in easy_rows[2][0]
    verdicts = {row[0]: row[3] for row in easy_rows}
    assert verdicts["Signal processing: enhanced"] == "Gains up to 50 points"
    assert (hard_rows[2][0], hard_rows[4][5]) == (None, "2D for 6+\n72%")
