"""What the app refuses to export, and what it keeps from the players."""

import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from generator.errors import UserError
from tests.support.app_client import HOSTILE_NAMES, AppClient, generate_campaign
from tests.support.file_text import extract_all_text

CAMPAIGN = """\
game: d6
ships: [{name: Good, scan: 9/1D}, {name: Bad, scan: 9/1D}]
scenes: [{name: Chase, ruleset: d6, ships: [Good, {ship: X-wing, distance: 5}]}]
"""


def test_players_zip_has_nothing_private(ruleset, tmp_path):
    app = AppClient(json.dumps(generate_campaign(ruleset, Random(2))))
    Path("players.zip").write_bytes(app.export_file("players", ruleset.name))
    with ZipFile("players.zip") as archive:
        assert sorted(archive.namelist()) == ["our-ship.html", "our-ship.xlsx"]
        archive.extractall()
    for path in tmp_path.glob("our-ship.*"):
        text = extract_all_text(path)
        assert "Our ship" in text
        assert "SECRET" not in text
        assert HOSTILE_NAMES[0] not in text
    assert "SECRET" in app.call_method("render_page", {"kind": "roster", "ruleset": ruleset.name})


def test_invalid_ship_stops_only_the_files_that_would_omit_it():
    app = AppClient(CAMPAIGN)
    app.get_ship("Bad")["fields"]["scan"] = "9/"
    for method, kind in (
        *(("render_page", kind) for kind in ("roster", "fleet")),
        *(("export_file", kind) for kind in ("workbook", "tracker", "players")),
    ):
        with pytest.raises(UserError, match="Bad: scan"):
            app.call_method(method, {"kind": kind, "ruleset": "d6"})
    assert "Good" in app.call_method("render_named_handout", "d6", "good")
    assert "Chase" in app.call_method("render_page", {"kind": "encounter", "sceneId": "scene-0"})
    assert "Chase" in app.call_method("render_scene_tracker", "scene-0", "id")


def test_invalid_scene_stops_the_tracker():
    app = AppClient(CAMPAIGN)
    app.get_scene()["ships"][1]["distance"] = "far"
    with pytest.raises(UserError, match="Chase: distance"):
        app.export_file("tracker", "d6")


@pytest.mark.parametrize(
    ("text", "message"), [(CAMPAIGN, "Set Player to yes"), ("game: d6", "has no ship")]
)
def test_empty_export_is_refused(text, message):
    with pytest.raises(UserError, match=message):
        AppClient(text).export_file("players", "d6")
