"""A lock on Contacts holds as far as the tracking range, and no farther."""

from generator.rulesets import get_ruleset
from tests.support.sheets import create_workbook, recalculate_edits


def test_lock_holds_only_while_the_contact_can_be_tracked(tmp_path):
    contacts = [
        {"distance": "700k"},
        {"distance": "900k"},
        {"distance": "950k"},
        {"distance": "10k", "state": "concealed"},
        {"distance": "700k", "lock": "no"},
    ]
    edits = {
        f"contact_{number}_{name}": value
        for number, cells in enumerate(contacts, 1)
        for name, value in ({"ship": "Corsair", "lock": "yes"} | cells).items()
    }
    default, longer, high_guard = recalculate_edits(
        create_workbook(get_ruleset("ct-simple")),
        [edits, edits | {"rule_tracking_range": "950k"}, edits | {"everyone_high_guard": "long"}],
        tmp_path,
    )
    results = [default.get_contact_results(number, "we_find") for number in range(1, 6)]
    assert results[:2] == [["Locked", None, "It is tracked, so no throw is needed."]] * 2
    lost = "Lock lost: it cannot be tracked there · "
    assert results[2:] == [
        ["No throw", "No", f"{lost}The target is out of reach."],
        ["No throw", "No", f"{lost}A planet or star is in the way."],
        ["No throw", "No", "The target is out of reach."],
    ]
    assert default["locks_held"] == "Locks held: 2 of 1. Drop one."
    assert longer["locks_held"] == high_guard["locks_held"] == "Locks held: 3 of 1. Drop 2."
