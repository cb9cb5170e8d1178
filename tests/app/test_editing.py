"""Forms, previews, renaming and importing."""

import json

import pytest

from generator.app.campaign import Campaign
from generator.app.declarations import describe_games
from generator.app.validation import validate_scene, validate_ship
from generator.catalog.participant_parser import SCALAR_KEYS
from generator.errors import UserError
from tests.support import run_cli
from tests.support.app_client import AppClient, encode_file

CAMPAIGN = """\
game: mongoose
ships:
  - {name: Long Hope, like: Free Trader, player: yes, skill: 1}
  - {name: Spite, tl: 13, sensors: Military Grade, class: Raider}
  - {name: Malice, like: spite, thrust: 5}
  - {name: Alone, tl: 9, sensors: basic}
scenes:
  - name: Ambush
    ruleset: mgt2
    ships:
      - Hope
      - {ship: Spite, distance: 5k, distances: {long hope: 6k}}
      - {ship: Spite, distance: 7k}
      - {ship: {like: Spite, name: Echo}, distance: 8k, distances: {Spite 2: 1k}}
      - {ship: Far T, side: ours, distances: {Hope: 1k, Spite 1: 200k}}
"""
GAME_DECLARATIONS = describe_games()


@pytest.fixture
def app():
    return AppClient(CAMPAIGN)


def list_chances(path):
    records = json.loads(run_cli("encounter", "Ambush", "--catalog", path, "--json").stdout)
    return [record["chance"] for record in records]


def test_form_tells_own_inherited_and_default_values_apart(app):
    fields = app.preview_ship("Malice")["fields"]
    assert fields["thrust"] == {"value": "5", "fallback": "0", "isInherited": False}
    assert fields["sensors"] == {"value": "", "fallback": "military", "isInherited": True}
    assert fields["edu"] == {"value": "", "fallback": "7", "isInherited": False}
    app.get_ship("Malice")["fields"] |= {"player": "yes", "tl": "x"}
    preview = app.preview_ship("Malice")
    assert [error["field"] for error in preview["errors"]] == ["tl"]
    assert (preview["html"], preview["fields"]["tl"]["fallback"]) == (None, "13")
    assert preview["fields"]["class"]["fallback"] == ""


def test_error_in_a_part_that_has_no_control_is_at_its_compound_field():
    app = AppClient(
        "game: d6\nships: [{name: A}, {name: B, scan_range: x, scan_dice: 1D}]\n"
        "scenes: [{name: S, ruleset: d6, ships: [{ship: {name: C}}]}]"
    )
    previews = [app.preview_ship(name, "d6") for name in "AB"]
    previews.append(app.call_method("preview_scene", "scene-0"))
    assert [preview["errors"][0]["field"] for preview in previews] == ["scan", "scan_range", "scan"]


def test_preview_shows_the_name_that_is_being_typed(app):
    app.get_ship("Spite")["pendingName"] = "Venom"
    assert "<title>Venom" in app.preview_ship("Spite")["html"]
    app.get_ship("Spite")["pendingName"] = "malice"
    assert "already the name" in app.preview_ship("Spite")["errors"][0]["message"]


def test_invalid_house_rule_hides_every_figure(app):
    app.campaign["settings"]["rules"] = {"mgt2": {"stealth_tl": "y?"}}
    assert app.preview_ship("Spite")["html"] is None
    assert app.call_method("preview_scene", "scene-0")["pairs"] == []
    with pytest.raises(UserError, match="House rules: stealth_tl"):
        app.call_method("render_page", {"kind": "screen", "ruleset": "mgt2"})


def test_edit_revalidates_only_what_depends_on_it(app):
    before = Campaign().apply_changes(app.campaign)
    items = [ship["id"] for ship in app.campaign["ships"]]
    items[1] = app.get_ship("Spite") | {"fields": {"name": "Spite", "tl": "9", "sensors": "basic"}}
    after = before.apply_changes({"ships": items})
    results = [[validate_ship(item, entry) for entry in item.ships] for item in (before, after)]
    assert [old is new for old, new in zip(*results, strict=True)] == [True, False, False, True]
    assert results[1][2].ship.values["tl"] == 9
    unrelated = after.apply_changes({"ships": [ship.id for ship in after.ships[:3]]})
    scenes = [validate_scene(item, item.scenes[0]).scene for item in (before, after, unrelated)]
    assert scenes[0] is not scenes[1] is scenes[2]


@pytest.mark.parametrize(
    ("name", "new_name"),
    [
        ("Spite", "Venom"),
        ("Long Hope", "Faith"),
        ("Alone", "Far Too Much Hope"),
        ("Spite", "SPITE"),
    ],
)
def test_rename_keeps_every_reference(app, name, new_name):
    chances = list_chances(app.save_file("before.yaml"))
    assert app.rename_ship(name, new_name)
    assert list_chances(app.save_file()) == chances
    assert app.get_ship(new_name)
    assert app.preview_ship("Malice")["fields"]["tl"]["fallback"] == "13"


@pytest.mark.parametrize("new_name", ["", " ", "malice", "Free Trader", "Far Trader", "x" * 121])
def test_rename_that_would_change_a_reference_is_refused(app, new_name):
    assert not app.rename_ship("Spite", new_name)


def test_ship_may_take_the_name_of_the_bundled_ship_that_it_is_like(app):
    assert app.rename_ship("Long Hope", "Free Trader")
    run_cli("check", app.save_file())
    assert app.rename_ship("Free Trader", "Hope")
    assert app.get_ship("Hope")["fields"]["like"] == "Free Trader"


def test_dependents_are_listed(app):
    dependents = [app.call_method("list_dependents", ship["id"]) for ship in app.campaign["ships"]]
    scene = "The scene Ambush has this ship."
    assert dependents == [[scene], ["Malice is like this ship.", scene], [], []]


def test_invalid_ship_does_not_fall_back_on_the_bundled_ship_of_its_name(app):
    app.get_ship("Alone")["fields"] = {"name": "Far Trader", "tl": "x"}
    preview = app.call_method("preview_scene", "scene-0")
    assert [error["shipIndex"] for error in preview["errors"]] == [4]
    assert preview["pairs"] == []


@pytest.mark.parametrize("section", ["", "set", "ship"])
def test_scene_error_names_the_section_that_has_the_invalid_value(app, section):
    participant = app.get_scene()["ships"][3]
    participant |= {"thrust": "1", "set": {"thrust": "2"}, "when": {"dm": "x"}}
    participant["ship"]["thrust"] = "3"
    participant.get(section, participant)["thrust"] = "fast"
    errors = app.call_method("preview_scene", "scene-0")["errors"]
    sections = {error["field"]: error["section"] for error in errors}
    assert sections == {"thrust": section} | ({} if section == "ship" else {"dm": "when"})


def test_scene_preview_has_the_chances_of_the_command_line(app):
    pairs = app.call_method("preview_scene", "scene-0")["pairs"]
    chances = [
        pair[direction]["chance"] or 0 for pair in pairs for direction in ("weFind", "theyFind")
    ]
    assert chances == pytest.approx(list_chances(app.save_file()))


def test_scope_shows_a_ship_that_still_needs_its_distance(app):
    app.get_scene()["ships"][1:] = [{"ship": "Spite", "distance": "-5k"}, {"ship": "Alone"}]
    preview = app.call_method("preview_scene", "scene-0")
    assert preview["errors"][0]["message"].endswith("since other ships have one.")
    markers = [(marker["distance"], marker["bearing"]) for marker in preview["scope"]["markers"]]
    assert markers == [(0, 0), (5000, 180), (25_000, 0)]


@pytest.mark.parametrize("game", GAME_DECLARATIONS, ids=lambda game: game["name"])
def test_starter_is_valid_and_forms_have_every_key(game):
    app = AppClient(f"game: {game['name']}")
    app.campaign = game["starter"]
    run_cli("check", app.save_file())
    for ruleset in game["rulesets"]:
        preview = app.call_method("preview_ship", "ship-0", ruleset["name"])
        assert preview["html"]
        assert {field["name"] for field in game["shipFields"]} == set(preview["fields"])
        names = {field["name"] for field in ruleset["participantFields"]}
        assert set(SCALAR_KEYS) <= names or not ruleset["hasDistances"]
    if game["importExample"]:
        file = encode_file("text", game["importExample"])
        [candidate] = app.call_method("preview_import", [file], game["name"], {})["candidates"]
        assert candidate["ship"]["game"] == game["name"]


def test_import_preview_has_each_ship_with_its_source_and_each_cause():
    app = AppClient("game: d6\nships: [{name: Skiff, scan: 9/1D}, {name: Tug, scan: oops}]")
    blocks = [("Skiff", "9/1D"), ("Tug", "8/1D"), ("Wreck", "301D"), ("Barge", "7/2D")]
    text = "\n".join(f"Craft: {name}\nSensors:\n  Scan: {scan}\n" for name, scan in blocks)
    file = encode_file("text", text)
    duplicate, renamed, unread, corrected = app.call_method(
        "preview_import", [file], "d6", {"3": "Lighter", "1": "x" * 121}
    )["candidates"]
    assert (duplicate["isDuplicate"], duplicate["ship"]) == (True, None)
    assert renamed["ship"]["fields"]["name"] == "Tug (2)"
    assert "the limit is 120" in renamed["nameError"]
    assert unread["ship"] is None
    assert "301D" in unread["errors"][0]
    assert (corrected["name"], corrected["ship"]["fields"]["scan"]) == ("Lighter", "7/2D")
    assert corrected["sourceText"].startswith("Craft: Barge")
    assert any("3D is assumed" in note for note in corrected["notes"])


def test_import_of_several_files_reports_the_one_that_holds_no_ship(app):
    files = [encode_file(f"{name}.txt", f"Craft: {name}\nSensors:\n Scan: 9/1D") for name in "AB"]
    preview = app.call_method("preview_import", [*files, encode_file("c.txt", "Hi")], "classic", {})
    assert [candidate["name"] for candidate in preview["candidates"]] == ["A", "B"]
    assert "c.txt: holds no ship" in preview["notes"][0]


def test_import_reads_a_ship_of_another_game_and_refuses_other_text(app):
    file = encode_file("text", "Craft: Skiff\nSensors:\n  Scan: 9/1D")
    [candidate] = app.call_method("preview_import", [file], "mongoose", {})["candidates"]
    assert candidate["ship"]["game"] == "d6"
    with pytest.raises(UserError, match="holds no ship"):
        app.call_method("preview_import", [encode_file("text", "Hello")], "mongoose", {})
