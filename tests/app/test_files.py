"""Opening files as a campaign, and the text that Save writes."""

import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.app.dispatch import Dispatcher
from generator.catalog.raw_catalog import MAX_SHIP_COUNT
from generator.catalog.readers.decoding import MAX_FILE_SIZE
from generator.games import GAMES
from tests.support import ROOT, list_ships, run_cli, write_json
from tests.support.app_client import (
    AppClient,
    encode_file,
    generate_campaign,
    open_file,
    send_request,
)

COMMENTED = """\
# My campaign
game: mongoose  # the second edition
rules:
  # Agreed at the table
  mgt2: {stealth_tl: yes}
ships:
  # The heroes
  - name: Hope  # for now
    like: Free Trader
    # After the refit
    Tech level: 13  #was 12
    notes: |  # printed
      Berth #4
      # not a comment

  # The villains
  - {name: Spite, tl: 12, sensors: basic}  # in braces
scenes:
  - name: Ambush
    ruleset: mgt2
    ships:
      - Hope
      # It waits.
      - {ship: Spite, distance: 50k}
# The end
"""


def test_command_line_reads_saved_random_campaign_as_the_original(ruleset, tmp_path):
    original = write_json(tmp_path / "original.json", generate_campaign(ruleset, Random(1)))
    saved = AppClient(original.read_bytes(), original.name).save_file()
    assert list_ships(saved) == list_ships(original)
    records = [
        run_cli("encounter", "Random", "--catalog", path, "--json").stdout
        for path in (original, saved)
    ]
    assert records[0] == records[1]
    assert AppClient(saved.read_bytes()).save_file("again.yaml").read_text() == saved.read_text()


@pytest.mark.parametrize(
    "path",
    [
        *sorted((ROOT / "tests/workbook/released").glob("1.0.0-*")),
        *sorted((ROOT / "ship_catalog").glob("*.yaml")),
        *(ROOT / "templates/starters" / f"{game}.yaml" for game in GAMES),
    ],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_existing_catalog_opens_whole(path):
    app = AppClient(path.read_bytes(), path.name)
    assert app.opened["errors"] == []
    assert bool(app.opened["readOnlyReason"]) == (path.suffix != ".yaml")
    assert list_ships(app.save_file()) == list_ships(path)


@given(st.text(max_size=30) | st.text(" \n\t\xa0\x85#:-|>'\"~&*nul<", max_size=8))
def test_any_typed_text_survives_saving_beside_a_comment(text):
    app = AppClient("game: d6\nships:\n  - name: A\n    notes: x  # kept\n    scan: 5/1D\n")
    app.get_ship("A")["fields"]["notes"] = text
    saved = app.call_method("serialize_campaign")
    reopened = AppClient(saved)
    expected = text.replace("\N{NO-BREAK SPACE}", " ")
    assert reopened.get_ship("A")["fields"] == {"name": "A", "notes": expected, "scan": "5/1D"}
    assert "# kept\n" in saved


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_comments_stay_beside_their_values(newline):
    app = AppClient(COMMENTED.replace("\n", newline))
    assert app.opened["readOnlyReason"] == ""
    app.campaign["ships"].reverse()
    app.get_ship("Hope")["fields"]["tl"] = "14"
    saved = app.call_method("serialize_campaign")
    assert saved.startswith("# My campaign\ngame: mongoose  # the second edition\n")
    for expected in (
        "  # Agreed at the table\n  mgt2:\n",
        "  # The villains\n  - name: Spite  # in braces\n",
        "  # The heroes\n  - name: Hope  # for now\n",
        "    # After the refit\n    tl: 14  # was 12\n",
        '    notes: "Berth #4\\n# not a comment\\n"  # printed\n',
        "      # It waits.\n      - ship: Spite\n",
    ):
        assert expected in saved
    assert saved.endswith("# The end\n")


def test_comments_outlive_their_values():
    app = AppClient(COMMENTED)
    del app.get_ship("Hope")["fields"]["tl"]
    app.campaign["ships"].remove(app.get_ship("Spite"))
    app.campaign["scenes"].clear()
    app.campaign["settings"]["rules"].clear()
    saved = app.save_file()
    for comment in ("Agreed", "After the refit", "was 12", "villains", "braces", "It waits"):
        assert re.search(rf"(?m)^ *#.*{comment}", saved.read_text())
    assert [ship["name"] for ship in list_ships(saved)] == ["Hope"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "- &a {name: A, scan: 5/1D}\n- {<<: *a, name: B}", "anchors"),
        ("a.yaml", "name: A\nscan: 5/1D\n---\nname: B\nscan: 6/1D", "several YAML documents"),
        ("a.yaml", "game: d6\nfleet: mine\nships: [{name: A, scan: 5/1D}]", "could not be read"),
        ("a.yaml", "ruleset: d6\nships: [X-wing, {ship: Y-wing, distance: 5}]", "a scene file"),
        ("a.json", '[{"name": "A", "scan": "5/1D"}]', "not a YAML file"),
        ("a.csv", "name,scan,my column\nA,5/1D,mine", "not a YAML file"),
    ],
)
def test_file_that_cannot_be_written_back_is_read_only(name, text, cause):
    app = AppClient(text, name)
    assert cause in app.opened["readOnlyReason"]
    report = app.call_method("check_campaign")
    entries = [*report["ships"].values(), *report["scenes"].values()]
    assert entries
    assert not any(entry["errors"] for entry in entries)


@pytest.mark.parametrize(
    "texts",
    [
        ["# one\n- &a {name: A, scan: 5/1D}  # two\n- {<<: *a, name: B}"],
        ["name: A  # one\nscan: 5/1D\n---\n# two\nname: B\nscan: 6/1D"],
        ["name: A  # one\nscan: 5/1D", "# two\nname: B\nscan: 6/1D"],
    ],
    ids=["anchors", "documents", "files"],
)
def test_comments_of_a_read_only_file_end_the_new_file(texts):
    files = [encode_file(f"{index}.yaml", text) for index, text in enumerate(texts)]
    campaign = send_request(Dispatcher(), None, "open_files", files)["campaign"]
    assert send_request(Dispatcher(), campaign, "serialize_campaign").endswith("\n# one\n# two\n")


def test_several_files_open_as_one_campaign():
    files = [
        encode_file("ships.csv", "name,tl,sensors\nHope,12,basic".encode("utf-16")),
        encode_file("ambush.yaml", "ruleset: mgt2\nships: [Hope, {ship: Seeker, distance: 5k}]"),
    ]
    opened = send_request(Dispatcher(), None, "open_files", files)
    assert opened["campaign"]["ships"][0]["fields"] == {
        "name": "Hope",
        "tl": "12",
        "sensors": "basic",
    }
    assert opened["campaign"]["scenes"][0]["document"]["name"] == "ambush"
    assert "one of several files" in opened["readOnlyReason"]


@pytest.mark.parametrize(
    ("name", "content", "message", "is_editable"),
    [
        ("a.yaml", "", "has no ships and no scenes", True),
        ("a.yaml", "ships:\n  - name: [A\n", "a.yaml:3: cannot be read", True),
        ("a.yaml", "- {name: A, scan: 5/1D}\n" * (MAX_SHIP_COUNT + 1), "2,000 ships", True),
        ("a.yaml", "#" * (MAX_FILE_SIZE + 1), "larger than 20 MB", False),
        ("a.xlsx", b"PK\3\4\0\0 cut short", "a.xlsx", False),
        ("a.pdf", b"%PDF\0", "is not a catalog format", False),
    ],
    ids=["empty", "syntax", "ship-limit", "size-limit", "damaged-workbook", "other-format"],
)
def test_unreadable_file_gives_its_cause(name, content, message, is_editable):
    opened = open_file(content, name)
    assert opened["campaign"] is None
    assert message in opened["errors"][0]
    assert opened["text"] == (content if is_editable else None)


def test_invalid_values_open_with_each_error_at_its_field_and_are_saved_as_typed():
    app = AppClient(
        """
        game: mongoose
        paper: a5
        rules: {mgt2: {stealth_tl: perhaps, unknown: 1}}
        ships:
          - {name: A, tl: 99, sensers: basic}
          - {name: B, like: A}
          - {name: a, tl: 12, sensors: basic}
        scenes:
          - {name: S, ruleset: mgt2, when: {dm: x}, ships: [Seeker, {ship: Seeker, count: 0}, B]}
    """.replace("\n        ", "\n")
    )
    assert (app.opened["errors"], app.opened["readOnlyReason"]) == ([], "")
    report = app.call_method("check_campaign")
    fields = [[error["field"] for error in ship["errors"]] for ship in report["ships"].values()]
    assert fields == [["tl", "sensers"], ["like"], ["name"]]
    assert [(error["ruleset"], error["field"]) for error in report["settingErrors"]] == [
        ("", "paper"),
        ("mgt2", "stealth_tl"),
        ("mgt2", "unknown"),
    ]
    assert {
        (error.get("shipIndex", error["section"]), error["field"])
        for error in app.call_method("preview_scene", "scene-0")["errors"]
    } == {("when", "dm"), (1, "count"), (2, "")}
    assert AppClient(app.call_method("serialize_campaign")).campaign == app.campaign


@pytest.mark.parametrize("game", GAMES)
def test_campaign_with_no_ships_keeps_its_game(game):
    app = AppClient(f"game: {game}\n")
    assert AppClient(app.call_method("serialize_campaign")).campaign["game"] == game


def test_ship_of_unknown_game_is_kept():
    app = AppClient("- {name: A, tl: 12, sensors: basic}\n- {name: B, game: chess, notes: Hello}")
    assert app.get_ship("B") | {"id": ""} == {
        "id": "",
        "game": "mongoose",
        "fields": {"name": "B", "notes": "Hello"},
    }
    assert "opened as a mongoose ship" in app.opened["errors"][-1]


def test_saved_encounter_opens_with_its_own_copy_of_each_ship():
    fields = {"name": "Gone", "tl": 15, "sensors": "advanced"}
    scene = {
        "ruleset": "mgt2",
        "ships": [{"ship": "Gone"}, {"ship": "Seeker", "distance": 5000}],
        "tracker": {"format": 1, "ships": [{"name": "Gone", "fields": fields}]},
    }
    app = AppClient(json.dumps(scene), "fight.json")
    assert "rounds played" in app.opened["errors"][0]
    assert app.get_scene()["ships"][0]["ship"]["tl"] == "15"
    assert app.call_method("preview_scene", "scene-0")["pairCount"] == 1


def test_saved_encounter_keeps_only_the_arcs_that_are_in_use():
    ships = [
        {"ship": "X-wing", "mode": "search", "arc": "left"},
        {"ship": "Y-wing", "mode": "passive", "arc": "front", "distance": 5},
    ]
    scene = {"ruleset": "d6", "ships": ships, "tracker": {"format": 2, "ships": []}}
    app = AppClient(json.dumps(scene), "fight.json")
    assert [ship.get("arc") for ship in app.get_scene()["ships"]] == ["left", None]
    assert app.call_method("preview_scene", "scene-0")["warnings"] == []


_NODES = st.recursive(
    st.sampled_from([None, "mgt2", "d6", "A", "Seeker", "5", "yes"]),
    lambda children: (
        st.lists(children, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                ["name", "ship", "ships", "like", "when", "set", "distances", "mgt2", "tl"]
            ),
            children,
            max_size=3,
        )
    ),
    max_leaves=6,
)


@given(st.fixed_dictionaries(dict.fromkeys(("ship", "item", "when", "rules", "scene"), _NODES)))
def test_misshapen_catalog_can_be_checked_edited_and_saved(parts):
    ships = ["A", parts["item"]]
    scene = {"name": "S", "ruleset": "mgt2", "when": parts["when"], "ships": ships}
    catalog = {
        "game": "mongoose",
        "rules": parts["rules"],
        "ships": [{"name": "A", "like": "Seeker"}, parts["ship"]],
        "scenes": [scene | {"rules": parts["rules"]}, parts["scene"]],
    }
    app = AppClient(json.dumps(catalog))
    app.call_method("check_campaign")
    for entry in app.campaign["scenes"]:
        app.call_method("preview_scene", entry["id"])
    for entry in app.campaign["ships"]:
        app.call_method("preview_ship", entry["id"], "mgt2")
    assert app.rename_ship("A", "B")
    reopened = AppClient(app.call_method("serialize_campaign"))
    assert reopened.get_scene()["ships"][0] == {"ship": "B"}
