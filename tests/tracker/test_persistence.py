"""Undo, autosave and saved files lose nothing, and the players' window leaks nothing."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG, run_cli, write_json
from tests.support.tracker import Tracker, load_example, write_page

MGT2 = get_ruleset("mgt2")


def get_round(tracker):
    return tracker.get_scene()["tracker"]["round"]


def open_example(context, path="tracker.html"):
    return Tracker(context, write_page(MGT2, [load_example("mgt2")], path=path))


def add_secrets(scene):
    participants = [
        replace(
            item,
            base_ship=item.base_ship.replace_values({"gm_notes": "Secret note"}),
            custom_name=f"Secret {index}!" if index else None,
        )
        for index, item in enumerate(scene.participants)
    ]
    return replace(scene, participants=participants)


def assert_no_secrets(window, state):
    html = window.evaluate("document.body.outerHTML")
    present = [ship for ship in state["ships"] if not ship["isRemoved"]]
    ours = [ship for ship in present if ship["side"] == "ours"]
    contacts = {
        ship["id"]: [item["contacts"].get(str(ship["id"]), {}) for item in ours]
        for ship in present
        if ship["side"] == "theirs"
    }
    # Only cold-dark has contacts without `detected`.
    known = [
        key
        for key, items in contacts.items()
        if any(item.get("detected", item.keys() - {"lost", "identified"}) for item in items)
    ]
    headings = window.locator("h2").all_inner_texts()
    named = [
        ship["name"]
        for ship in present
        if ship["id"] in known
        and (ship["isRevealed"] or any(item.get("identified") for item in contacts[ship["id"]]))
    ]
    decoys = [ship for ship in present if ship["id"] in known and ship["falseBogeyNumber"]]
    assert len(headings) <= len(known) + len(decoys)
    for name in sorted([*named, *(ship["name"] for ship in ours)], key=len, reverse=True):
        html = html.replace(name, "")
    assert "Secret" not in html
    return len(headings)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_actions_lose_and_leak_nothing(context, ruleset, seed):
    tracker = Tracker(context, write_page(ruleset, [add_secrets(load_example(ruleset.name))]))
    window, rng = tracker.open_players_window(), Random(seed)
    tracker.tap_button(
        "Detected" if ruleset.distance_type else "Following",
        tracker.open_direction(load_example(ruleset.name).participants[0].name, "Secret 2!"),
    )
    tracker.wait_for_players_window(window)
    shown_count = assert_no_secrets(window, tracker.run_probe("getState"))
    for _ in range(4):
        history = [tracker.run_probe("getState")]
        for _ in range(25):
            if tracker.run_probe("useRandomControl", rng.random()):
                history.append(tracker.run_probe("getState"))
                tracker.wait_for_players_window(window)
                shown_count += assert_no_secrets(window, history[-1])
        for label, states in (("Undo", history[-2::-1]), ("Redo", history[1:])):
            for state in states:
                tracker.run_probe("clickButton", label)
                assert tracker.run_probe("getState") == state
        window.evaluate("document.body.replaceChildren()")
        tracker.page.reload()
        window.locator("main").wait_for()
        assert tracker.run_probe("getState") == history[-1]
    assert shown_count > 0
    saved = tracker.save_scene()
    other = Tracker(context, write_page(ruleset, ships=[], path="no-catalog.html"))
    other.open_scene(saved)
    assert other.run_probe("getState") == history[-1]
    run_cli("tracker", saved, "--no-open", "-o", "resumed.html")
    assert Tracker(context, "resumed.html").run_probe("getState") == history[-1]


def test_closed_tab_comes_back_and_other_pages_are_separate(context):
    tracker = open_example(context)
    tracker.tap_button("Next round")
    tracker.page.close()
    assert get_round(open_example(context, "other.html")) == 1
    assert get_round(open_example(context)) == 2


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})",
        "Storage.prototype.setItem = () => { throw new QuotaExceededError() }",
    ],
    ids=["refused", "full"],
)
def test_page_works_without_storage_and_says_so(context, script):
    context.add_init_script(script)
    tracker = open_example(context)
    tracker.tap_button("Next round")
    assert "storage is refused or full" in tracker.page.get_by_role("alert").inner_text()
    assert json.loads(tracker.save_scene().read_text())["tracker"]["round"] == 2


def test_two_tabs_keep_both_encounters(context):
    first = open_example(context)
    first.tap_button("Next round")
    second = open_example(context)
    second.tap_button("Next round")
    second.tap_button("Next round")
    first.tap_button("Next round")
    assert "Another tab" in first.page.get_by_role("alert").inner_text()
    for tracker in (first, second):
        tracker.page.reload()
    assert (get_round(first), get_round(second)) == (3, 4)


def test_starting_another_encounter_keeps_the_last(context):
    tracker = open_example(context)
    tracker.tap_button("Next round")
    before = tracker.get_scene()
    tracker.tap_button("Menu")
    tracker.tap_button("From nothing")
    tracker.page.reload()
    assert tracker.get_scene()["ships"] == []
    tracker.tap_button("Menu")
    tracker.tap_button("Open Something in the belt")
    assert tracker.get_scene() == before


def test_rebuilt_page_keeps_a_ship_that_its_catalog_has_lost(context):
    tracker = open_example(context)
    tracker.tap_button("Roll for all")
    state, records = tracker.run_probe("getState"), tracker.page.evaluate("bogey.getRecords()")
    write_page(MGT2, ships=BUNDLED_CATALOG.list_ships(MGT2.game)[:1])
    tracker.page.reload()
    assert tracker.run_probe("getState") == state
    assert tracker.page.evaluate("bogey.getRecords()") == records


def test_rebuilt_page_with_another_scene_offers_both(context):
    tracker = open_example(context)
    tracker.tap_button("Next round")
    write_page(MGT2, [load_example("mgt2-convoy")])
    tracker.page.reload()
    assert get_round(tracker) == 2
    tracker.tap_button("Start Convoy at the ice moon afresh")
    assert (tracker.get_scene()["name"], get_round(tracker)) == ("Convoy at the ice moon", 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer Bogey"),
        ('"tracker": {', '"tracker": ', "not JSON"),
        ('"ruleset": "mgt2"', '"ruleset": "d6"', 'It is for "d6"'),
        ('"round": 2', '"round": "two"', 'round: found "two"'),
        ('"state": "dark"', '"state": "gone"', 'found "gone"'),
        ('"when": {}', '"when": {"__proto__": {"dm": 5}}', 'unknown key "__proto__"'),
    ],
)
def test_unreadable_file_is_refused_with_its_cause(context, old, new, cause):
    tracker = open_example(context)
    tracker.tap_button("Next round")
    before = tracker.get_scene()
    Path("damaged.json").write_text(json.dumps(before).replace(old, new))
    tracker.open_scene("damaged.json")
    assert cause in tracker.get_error()
    assert tracker.get_scene() == before


def test_ship_names_stay_text(context):
    names = ["__proto__", "</script><script>window.ran=1</script>", "<img src=x onerror=ran=1>"]
    names += ["constructor", "<!--", "${ran=1}", "宇宙戦艦"]
    ships = [{"game": "mongoose", "name": name, "tl": 12, "sensors": "basic"} for name in names]
    catalog = write_json(Path("ships.json"), {"ships": ships})
    entries = [{"ship": name, "distance": 5} for name in names[1:]]
    entries[0]["distances"] = {"__proto__": 7}
    scene = {"name": names[1], "ruleset": "mgt2", "ships": [names[0], *entries]}
    scene_path = write_json(Path("scene.json"), scene)
    run_cli("tracker", scene_path, "--catalog", catalog, "--no-open", "-o", "tracker.html")
    tracker = Tracker(context, "tracker.html")
    for _ in range(5):
        tracker.tap_button("Roll for all")
    state = tracker.run_probe("getState")
    tracker.page.reload()
    tracker.open_scene(saved := tracker.save_scene())
    assert tracker.run_probe("getState") == state
    assert tracker.page.locator(".ship-name").all_inner_texts() == names
    assert tracker.page.evaluate("window.ran") is None
    records = json.loads(run_cli("encounter", saved, "--catalog", catalog, "--json").stdout)
    assert records[0]["distance"] == 7
