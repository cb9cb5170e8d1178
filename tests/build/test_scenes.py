"""The scenes that a build gives to the tracker and to the Contacts sheet."""

import re
from pathlib import Path

import pytest

from tests.support import run_cli, write_json
from tests.support.sheets import Book

TRACKER = ("--format", "tracker")


def create_scene(name, **keys):
    """Return a scene whose contact is called `NAME contact`."""
    ships = ["Ours", {"ship": "Theirs", "name": f"{name} contact"}]
    return {"name": name, "ruleset": "cold-dark", "ships": ships, **keys}


def list_tracker_scenes(directory):
    """Return the names of the tracker's scenes of `create_scene`, in order."""
    page = (directory / "tracker.html").read_text("utf-8")
    return re.findall(r'"name":"(Scene \w)","ruleset"', page)


def list_contacts_scenes(directory):
    rows = Book(directory / "cold-dark.xlsx", results=True).list_rows("Contacts")
    return set(re.findall(r"(Scene \w) contact", str(rows)))


def test_catalog_scenes_reach_the_tracker_and_contacts_after_those_of_the_option(campaign):
    campaign.settings["scenes"] = [create_scene("Scene A"), create_scene("Scene B")]
    campaign.run_build("--format", "tracker,xlsx")
    assert list_tracker_scenes(campaign.directory) == ["Scene A", "Scene B"]
    assert list_contacts_scenes(campaign.directory) == {"Scene A"}

    path = write_json(Path("c.json"), create_scene("Scene C"))
    assert campaign.run_build("--format", "tracker,xlsx", "--scene", path).stderr == ""
    assert list_tracker_scenes(campaign.directory) == ["Scene C", "Scene A", "Scene B"]
    assert list_contacts_scenes(campaign.directory) == {"Scene C"}
    assert campaign.written == {"tracker.html", "cold-dark.xlsx"}


@pytest.mark.parametrize("argument", ["scene b", "ship_catalog/b.json"])
def test_option_moves_a_catalog_scene_first_without_duplicating_it(campaign, argument):
    Path("ship_catalog").mkdir()
    campaign.save_catalog("ship_catalog/ships.json")
    for letter in "ab":
        write_json(Path(f"ship_catalog/{letter}.json"), create_scene(f"Scene {letter.upper()}"))
    run_cli("build", *TRACKER, "--scene", argument)
    assert list_tracker_scenes(campaign.directory) == ["Scene B", "Scene A"]


def test_unknown_scene_is_an_error(campaign):
    campaign.settings["scenes"] = [create_scene("Scene A")]
    assert "missing.yaml" in campaign.run_build("--scene", "missing.yaml", status=1).stderr


def test_change_to_the_notes_of_a_scene_rebuilds_the_tracker(campaign):
    for notes in ("First draft", "Second draft"):
        campaign.settings["scenes"] = [create_scene("Scene A", gm_notes=notes)]
        campaign.run_build(*TRACKER)
        assert campaign.written == {"tracker.html"}


@pytest.mark.parametrize("is_tracker_edited", [False, True])
def test_dropped_scene_is_reported_once(campaign, is_tracker_edited):
    campaign.settings["scenes"] = [create_scene("Scene A")]
    campaign.run_build(*TRACKER, "--scene", write_json(Path("b.json"), create_scene("Scene B")))
    if is_tracker_edited:
        (campaign.directory / "tracker.html").write_text("edited")
    assert "no longer has" not in campaign.run_build("--format", "csv").stderr
    expected = 'no longer has 1 scene of the last build: "Scene B".'
    assert expected in campaign.run_build(*TRACKER, "--quiet").stderr
    campaign.ships[1]["scanners"] = 1
    assert "no longer has" not in campaign.run_build(*TRACKER).stderr


def test_rules_option_wins_over_the_rules_of_a_scene_and_those_over_the_catalog(campaign):
    def build_tracker(scene_rules, *options):
        campaign.settings["scenes"] = [create_scene("Scene A", rules=scene_rules)]
        path = write_json(Path("b.json"), create_scene("Scene B", rules=scene_rules))
        campaign.run_build(*TRACKER, "--scene", path, *options)
        return (campaign.directory / "tracker.html").read_bytes()

    campaign.settings["rules"] = {"cold-dark": {"success_on": 5}}
    assert build_tracker({"success_on": 6}) != build_tracker({})
    option = ("--rules", write_json(Path("rules.json"), {"cold-dark": {"success_on": 8}}))
    assert build_tracker({"success_on": 6}, *option) == build_tracker({}, *option)


def test_scene_of_a_game_with_no_ships_in_the_catalog_gets_a_warning(campaign):
    campaign.settings["scenes"] = [{"name": "Other", "ruleset": "mgt2", "ships": ["Nightjar"]}]
    assert "ships.json:1: is not used" in campaign.run_build(*TRACKER).stderr
    assert campaign.run_build(*TRACKER, "--ruleset", "cold-dark").stderr == ""


def test_scene_of_a_ruleset_that_the_catalog_excludes_gets_a_warning():
    scene = {"name": "Chase", "ruleset": "ct-detailed", "ships": ["Yacht"]}
    ships = [{"name": "Ours", "like": "Corsair"}]
    catalog = {"rulesets": ["ct-simple"], "ships": ships, "scenes": [scene]}
    result = run_cli("build", write_json(Path("ships.json"), catalog), "--format", "csv")
    assert "is not used, as this build has no ct-detailed files" in result.stderr


def test_build_names_the_ships_that_contacts_cannot_hold(campaign):
    contacts = [{"ship": "Theirs", "name": f"Contact {number}"} for number in range(1, 14)]
    campaign.settings["scenes"] = [create_scene("Scene A", ships=["Ours", *contacts])]
    warnings = campaign.run_build("--format", "xlsx").stderr
    assert ("Contact 13" in warnings, "Contact 12" in warnings) == (True, False)
    assert campaign.run_build(*TRACKER).stderr == ""
