"""Undo, autosave and saved files lose nothing, whichever release saved them."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from generator.catalog.scene_loader import load_scene
from generator.rulesets import get_ruleset
from generator.tracker.page import render_tracker
from tests.support import BUNDLED_CATALOG, QUERY_PARSER, run_cli, write_json
from tests.support.engine import RefusalError, get_engine, start_scene
from tests.support.random_play import play_randomly
from tests.support.scenes import generate_scene
from tests.support.tracker import Tracker, load_example, write_page

MGT2 = get_ruleset("mgt2")
# Saved by the tracker of format 1, in the third round of each example.
RELEASED_DIRECTORY = Path(__file__).with_name("released")


def get_round(tracker):
    return tracker.get_scene()["tracker"]["round"]


def list_notices(tracker):
    return tracker.page.get_by_role("alert").all_inner_texts()


def open_example(context, path="tracker.html"):
    return Tracker(context, write_page(MGT2, [load_example("mgt2")], path=path))


def open_through_python(engine, path):
    """Open the scene at `path` as `bogey tracker` passes it to the page."""
    engine.open_scene(load_scene(path, QUERY_PARSER, [], allow_one_side=True))


@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_survives_undo_and_saving(ruleset, seed):
    engine, rng = get_engine(ruleset.name), Random(seed)
    engine.open_scene(load_example(ruleset.name) if seed % 2 else generate_scene(ruleset, rng))
    for _ in range(6):
        start = engine.get_encounter()
        engine.change("advanceRound")
        engine.call("undoChange")
        assert engine.get_encounter() == start
        play_randomly(engine, rng, 25)
        expected, saved = engine.get_encounter(), engine.select("serializeEncounter")
        engine.call("openScene", saved)
        assert engine.get_encounter() == expected
        assert [ship["name"] for ship in saved["tracker"]["ships"]] == [
            ship.get("name") or get_ship_name(ship["ship"]) for ship in saved["ships"]
        ]
        open_through_python(engine, write_json(Path("saved.json"), saved))
        assert engine.get_encounter() == expected


def get_ship_name(ship):
    return ship["name"] if isinstance(ship, dict) else ship


@pytest.mark.parametrize("route", ["page", "command line"])
def test_released_scene_opens_whole(ruleset, route):
    engine, path = get_engine(ruleset.name), RELEASED_DIRECTORY / f"{ruleset.name}.json"
    old = json.loads(path.read_text("utf-8"))
    if route == "page":
        engine.call("openScene", old)
    else:
        open_through_python(engine, path)
    encounter = engine.get_encounter()
    ships, entries = (
        encounter["participants"],
        {ship.get("name", ship["ship"]): ship for ship in old["ships"]},
    )
    assert (encounter["round"], encounter["options"]) == (3, old["tracker"]["options"])
    assert encounter["houseRules"] == old["rules"]
    old_log = old["tracker"]["log"]
    assert [
        {key: entry[key] for key in ("round", "text")} for entry in encounter["log"][: len(old_log)]
    ] == old_log
    for ship, history in zip(ships, old["tracker"]["ships"], strict=True):
        entry = history.get("removed") or entries[history["name"]]
        x, y = engine.call("toPoint", ship["position"]).values()
        assert (x, y) == pytest.approx((0, float(entry.get("distance", 0))), abs=1e-6)
        assert (ship["movement"], ship["course"] or 0) == (history["movement"], 0)
        assert (ship["name"], ship["fields"]) == (history["name"], history["fields"])
        assert (ship["isRemoved"], ship["count"]) == ("removed" in history, entry.get("count", 1))
        assert (ship["when"], ship["fieldOverrides"]) == (
            entry.get("when", {}),
            entry.get("set", {}),
        )
        assert {
            key: entry[key] for key in entry if key in ruleset.encounter.state_schema.fields
        }.items() <= ship["state"].items()
        named = {
            key: {ships[int(other)]["name"]: value for other, value in ship[key].items()}
            for key in ("contacts", "distances")
        }
        assert named["contacts"] == history["contacts"]
        assert entry.get("distances", {}).items() <= named["distances"].items()
        assert ship["disclosure"]["isNameRevealed"] == history["revealed"]
        if not ship["state"].get("decoy"):
            assert ship["disclosure"]["bogeyNumber"] == history["bogey"]
    revealed_name = re.sub(r" \d+$", "", ships[-1]["name"])
    assert f"{revealed_name} (Bogey" in engine.get_players_text()
    assert engine.get_players_view()["news"] == []


def open_released_autosave(context, path):
    """Return a tab of the page at `path` that has restored the autosave, and the stored record."""
    tracker = Tracker(context, path)
    text = (RELEASED_DIRECTORY / "mgt2.autosave.json").read_text("utf-8")
    record = json.loads(text)
    tracker.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"bogey:mgt2:{path}:{record['id']}", text],
    )
    tracker.page.reload()
    return tracker, record


@pytest.mark.parametrize(("example", "is_changed"), [("mgt2", False), ("mgt2-convoy", True)])
def test_released_autosave_is_offered_only_another_scene(context, example, is_changed):
    tracker, _ = open_released_autosave(context, write_page(MGT2, [load_example(example)]))
    assert get_round(tracker) == 3
    assert any("scene has changed" in notice for notice in list_notices(tracker)) == is_changed


def test_released_autosave_is_restored_and_continued(context):
    tracker, record = open_released_autosave(context, write_page(MGT2))
    assert any("own conditions of Nightjar" in notice for notice in list_notices(tracker))
    tracker.tap_button("Next round")
    tracker.page.reload()
    saved, old = tracker.get_scene()["tracker"], record["scene"]["tracker"]
    assert (saved["format"], saved["round"], saved["log"][0]["text"]) == (
        2,
        4,
        old["log"][0]["text"],
    )
    assert len(saved["ships"] + saved["removed"]) == len(old["ships"])
    assert tracker.page.evaluate("localStorage.length") == 1


def test_ship_that_is_deleted_by_hand_takes_only_its_own_history():
    engine = start_scene(
        "mgt2", "Long Listener", *({"ship": name, "distance": 5} for name in ("Yacht", "Seeker"))
    )
    engine.set_status("Long Listener", "Yacht", "detected")
    engine.set_status("Long Listener", "Seeker", "locked")
    saved = engine.select("serializeEncounter")
    del saved["ships"][1]
    engine.call("openScene", saved)
    assert engine.list_statuses("Long Listener", "Seeker") == [
        "Detected",
        "Locked: DM+2 to attacks",
    ]
    assert [contact["number"] for contact in engine.get_players_view()["contacts"]] == [2]


@pytest.mark.parametrize(
    "text",
    [
        "ruleset: mgt2",
        "null",
        "[]",
        '{"name": "bogey-web"}',
        '{"ruleset": "mgt2", "ships": ["Yacht"]}',
    ],
)
def test_file_that_no_tracker_saved_is_sent_to_the_command(text):
    with pytest.raises(RefusalError, match="bogey tracker FILE, or open it in the app"):
        get_engine("mgt2").call("parseSceneText", text)


def test_copies_of_the_longest_name_open():
    engine = start_scene(
        "mgt2", "Yacht", *[{"ship": "Yacht", "name": "N" * 120, "distance": 5}] * 2
    )
    assert [ship["name"][-3:] for ship in engine.get_encounter()["participants"][1:]] == [
        "N 1",
        "N 2",
    ]


def list_value_slots(value):
    """Return each container within the JSON `value`, with each of its keys or indexes."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [slot for key in keys for slot in [(value, key), *list_value_slots(value[key])]]


@pytest.mark.parametrize("is_released", [True, False])
def test_damaged_value_is_refused_or_harmless(is_released):
    engine, rng, refusal_count = get_engine("d6"), Random(3), 0
    scene = json.loads((RELEASED_DIRECTORY / "d6.json").read_text("utf-8"))
    if not is_released:
        engine.call("openScene", scene)
        play_randomly(engine, rng, 20)
        scene = engine.select("serializeEncounter")
    del scene["tracker"]["log"][1:]
    for container, key in list_value_slots(scene):
        original, container[key] = (
            container[key],
            rng.choice((None, "x", -1, 1e99, True, [1], {"x": 1})),
        )
        try:
            engine.call("openScene", scene)
            engine.change("advanceRound")
            engine.select("serializeEncounter")
        except RefusalError:
            refusal_count += 1
        container[key] = original
    assert refusal_count > 100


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
    assert "Long Listener, Nightjar" in tracker.dialog.inner_text()
    tracker.tap_button("Open Something in the belt")
    assert tracker.get_scene() == before


def test_storage_id_replaces_the_page_path(context):
    for name in ("first.html", "second.html"):
        page = render_tracker(
            MGT2, [], [], {}, [load_example("mgt2")], starts_on_scene=True, storage_id="same"
        )
        Path(name).write_bytes(page)
    Tracker(context, "first.html").tap_button("Next round")
    assert get_round(Tracker(context, "second.html")) == 2


def test_rebuilt_page_keeps_a_ship_that_its_catalog_has_lost(context):
    tracker = open_example(context)
    tracker.tap_button("Roll for their side")
    saved, records = tracker.get_scene(), tracker.page.evaluate("bogey.getRecords()")
    write_page(MGT2, ships=BUNDLED_CATALOG.list_ships(MGT2.game)[:1])
    tracker.page.reload()
    assert tracker.get_scene()["tracker"] == saved["tracker"]
    assert tracker.page.evaluate("bogey.getRecords()") == records


def build_campaign(skill=0, transponder_dm=6, scene_path=None):
    """Build a tracker whose one scene has a ship of the catalog, and return the page's path."""
    catalog = {
        "rules": {"mgt2": {"transponder_dm": transponder_dm}},
        "ships": [
            {"game": "mongoose", "name": "Skiff", "tl": 12, "sensors": "basic", "skill": skill}
        ],
    }
    scene = {"ruleset": "mgt2", "ships": ["Skiff", {"ship": "Yacht", "distance": 5}]}
    arguments = [
        scene_path or write_json(Path("scene.json"), scene),
        "--catalog",
        write_json(Path("ships.json"), catalog),
    ]
    run_cli("tracker", *arguments, "--no-open", "-o", "tracker.html")
    return "tracker.html"


def rebuild_campaign(context, **changes):
    """Return a tab that played a round, and was reloaded after these `changes` to the catalog."""
    tracker = Tracker(context, build_campaign())
    tracker.tap_button("Next round")
    build_campaign(**changes)
    tracker.page.reload()
    return tracker


def get_skill(tracker):
    return tracker.get_scene()["tracker"]["ships"][0]["fields"]["skill"]


@pytest.mark.parametrize(
    ("answer", "expected"), [("Use the new fields", "3"), ("Keep these fields", "0")]
)
def test_changed_ship_is_offered_once(context, answer, expected):
    tracker = rebuild_campaign(context, skill=3)
    [notice] = list_notices(tracker)
    assert "The catalog has changed Skiff." in notice
    tracker.tap_button(answer)
    tracker.page.reload()
    assert (get_skill(tracker), list_notices(tracker)) == (expected, [])
    build_campaign(skill=4)
    tracker.page.reload()
    assert len(list_notices(tracker)) == 1


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Use the new rules", 2), ("Keep these rules", 6), ("With our side", 2)],
)
def test_changed_house_rule_is_offered_once(context, answer, expected):
    tracker = rebuild_campaign(context, transponder_dm=2)
    [notice] = list_notices(tracker)
    assert "house rules have changed" in notice
    if answer == "With our side":
        tracker.tap_button("Menu")
    tracker.tap_button(answer)
    tracker.page.reload()
    assert (tracker.get_scene()["rules"]["transponder_dm"], list_notices(tracker)) == (expected, [])


def test_opened_file_agrees_with_the_command_line_and_offers_new_fields(context):
    tracker = Tracker(context, build_campaign())
    saved = tracker.save_scene()
    build_campaign(skill=3)
    tracker.page.reload()
    tracker.open_scene(saved)
    records = json.loads(run_cli("encounter", saved, "--catalog", "ships.json", "--json").stdout)
    assert tracker.page.evaluate("bogey.getRecords()[0].chance") == pytest.approx(
        records[0]["chance"]
    )
    tracker.tap_button("Use the new fields")
    assert tracker.page.evaluate("bogey.getRecords()[0].chance") > records[0]["chance"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [({"skill": 3}, "changed Skiff"), ({"transponder_dm": 2}, "house rules")],
)
def test_changed_catalog_is_not_a_change_of_a_saved_scene(context, changes, expected):
    saved = Tracker(context, build_campaign()).save_scene()
    tracker = Tracker(context, build_campaign(scene_path=saved))
    tracker.tap_button("Next round")
    build_campaign(scene_path=saved, **changes)
    tracker.page.reload()
    [notice] = list_notices(tracker)
    assert expected in notice


def test_change_is_saved_although_the_page_is_left_at_once(context):
    tracker = open_example(context)
    tracker.page.evaluate("void (window.setTimeout = () => {})")
    tracker.tap_button("Next round")
    tracker.page.reload()
    assert get_round(tracker) == 2


def test_notice_does_not_outlive_its_encounter(context):
    tracker = rebuild_campaign(context, skill=3)
    tracker.tap_button("Menu")
    tracker.tap_button("From nothing")
    assert list_notices(tracker) == []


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
        ('"format": 2', '"format": 3', "newer Bogey"),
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
    tracker.tap_button("Roll for their side")
    before = tracker.get_scene()
    tracker.page.reload()
    tracker.open_scene(saved := tracker.save_scene())
    assert tracker.get_scene() == before
    assert tracker.page.locator(".ship-title button").all_inner_texts() == names
    assert tracker.page.evaluate("window.ran") is None
    records = json.loads(run_cli("encounter", saved, "--catalog", catalog, "--json").stdout)
    assert records[0]["distance"] == 7
