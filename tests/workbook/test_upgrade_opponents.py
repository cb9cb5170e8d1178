"""With no target, an upgrade improves our ship and never the default opponent."""

import pytest

from generator.formula.fields import Scope
from generator.games.ship import Ship
from generator.model.query import create_query
from generator.rulesets import get_ruleset
from generator.rulesets.mgt2.rules import OPPOSED_TASKS
from tests.support import BUNDLED_CATALOG, RULESETS
from tests.support.sheets import create_workbook, recalculate_edits

MGT2 = get_ruleset("mgt2")
# The tasks in which the default opponent has our ship's fields.
MIRRORED_TASKS = {"mgt2": OPPOSED_TASKS, "cold-dark": ("jam", "track")}
MGT2_CREWS = [
    {"skill": "unskilled", "int": 3},
    {"skill": "2", "comms": "3", "int": 12, "sensor_dm": 1, "countermeasures": "suite"},
    {"signal_processing": "improved", "countermeasures": "military", "stealth": "-4"},
]


def list_test_ships(ruleset):
    ships = BUNDLED_CATALOG.list_ships(ruleset.game)
    crews = MGT2_CREWS if ruleset is MGT2 else []
    return [*ships, *(ships[0].replace_values(crew) for crew in crews)]


def list_query_pairs(ruleset, ship, task):
    """Return, for each step, the query of Upgrades and the equivalent explicit query."""
    when = {"task": task, "tail": "hidden"}
    when = {name: value for name, value in when.items() if name in ruleset.when.fields}
    query = create_query(ruleset, ship, when=when)
    target = ship if task in MIRRORED_TASKS.get(ruleset.name, ()) else None
    pairs = []
    for step in (step for path in ruleset.upgrades.paths for step in path.steps):
        upgraded = query.override_inputs(step)
        upgraded_ship = Ship(ruleset.ship_schema, upgraded.inputs[Scope.SHIP])
        pairs.append((upgraded, create_query(ruleset, upgraded_ship, target, when)))
    return pairs


@pytest.mark.parametrize(
    ("ruleset_name", "task"),
    [(ruleset.name, task) for ruleset in RULESETS if ruleset.uses_target for task in ruleset.tasks],
)
def test_upgrade_equals_explicit_query_against_the_original_ship(ruleset_name, task):
    ruleset = get_ruleset(ruleset_name)
    for ship in list_test_ships(ruleset):
        for upgraded, explicit in list_query_pairs(ruleset, ship, task):
            assert upgraded.compute_answer() == explicit.compute_answer()


def test_upgrade_does_not_replace_a_chosen_target():
    ship, *_, target = list_test_ships(MGT2)
    query = create_query(MGT2, ship, target)
    for path in MGT2.upgrades.paths:
        for step in path.steps:
            assert query.override_inputs(step).inputs[Scope.TARGET] == target.values


def test_d6_training_does_not_improve_the_default_coder():
    ruleset = get_ruleset("d6")
    for ship in list_test_ships(ruleset):
        pairs = list_query_pairs(ruleset, ship, "decode")
        throws = [upgraded.compute_answer()["throw"].split(" against ") for upgraded, _ in pairs]
        pools, coders = map(set, zip(*throws, strict=True))
        assert (len(pools), len(coders)) == (6, 1)


def test_mgt2_sheet_equals_explicit_queries_in_every_task(tmp_path):
    ship = list_test_ships(MGT2)[0]
    edit_sets = [{"ship": ship.name, "target": None, "when_task": task} for task in MGT2.tasks]
    books = recalculate_edits(create_workbook(MGT2), edit_sets, tmp_path)
    for task, book in zip(MGT2.tasks, books, strict=True):
        chances = [row[-1] for row in book.list_rows("Upgrades")[5:] if row[-1] is not None]
        pairs = list_query_pairs(MGT2, ship, task)
        assert chances == pytest.approx([query.compute_answer()["chance"] for _, query in pairs])
