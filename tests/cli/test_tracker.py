"""`bogey tracker`, and the trackers and scenes of `bogey build`."""

import json
import re
from pathlib import Path

import pytest

from tests.support import ROOT, list_files, run_cli
from tests.support.sheets import Book

EXAMPLES = ROOT / "examples"


def read_page_data(path):
    return json.loads(re.search(r'id="data">(.*?)</script>', Path(path).read_text("utf-8"))[1])


def test_page_is_named_after_its_scene_and_opened(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    run_cli("tracker", EXAMPLES / "mgt2.yaml")
    run_cli("tracker", "d6", "--no-open")
    assert list_files(Path()) == {"something-in-the-belt.html", "tracker.html"}
    assert opened == [Path("something-in-the-belt.html").resolve().as_uri()]


def test_only_an_unchanged_page_is_overwritten():
    for ruleset_name in ("d6", "mgt2"):
        run_cli("tracker", ruleset_name, "--no-open")
    assert list_files(Path()) == {"tracker.html"}
    edited = Path("tracker.html").read_bytes().replace(b"<body>", b"<body>Mine")
    Path("tracker.html").write_bytes(edited)
    run_cli("tracker", "d6", "--no-open")
    assert Path("tracker.html").read_bytes() == edited
    assert len(list_files(Path())) == 2


def test_invalid_scene_writes_nothing():
    assert "Nobody" in run_cli("tracker", "d6", "Nobody", "--no-open", status=1).stderr
    assert list_files(Path()) == set()


def test_build_assigns_each_scene_to_its_ruleset():
    options = [f"--scene={EXAMPLES / name}.yaml" for name in ("mgt2", "d6", "mgt2-convoy")]
    result = run_cli("build", "--format", "tracker", "--ruleset", "mgt2", *options)
    names = [scene["name"] for scene in read_page_data("output/mgt2/tracker.html")["scenes"]]
    assert names == ["Something in the belt", "Convoy at the ice moon"]
    assert list_files(Path("output/mgt2")) == {"tracker.html"}
    assert "d6.yaml: is not used" in result.stderr


def test_build_has_own_ships_before_bundled_ones():
    Path("ships.csv").write_text("game,name,tl,sensors\nmongoose,Nightjar,9,basic\n")
    run_cli("build", "ships.csv", "--format", "tracker")
    ships = read_page_data("output/mgt2/tracker.html")["ships"]
    assert [ship["tl"] for ship in ships if ship["name"] == "Nightjar"] == [9]
    assert "Long Listener" in [ship["name"] for ship in ships]


def test_first_scene_fills_contacts_only_in_the_referee_workbook():
    options = [f"--scene={EXAMPLES / name}.yaml" for name in ("mgt2", "mgt2-convoy")]
    run_cli("build", "--format", "xlsx", "--ruleset", "mgt2", *options)
    records = json.loads(run_cli("encounter", EXAMPLES / "mgt2.yaml", "--json").stdout)
    workbook = Book("output/mgt2/mgt2.xlsx", results=True)
    chances = [
        workbook[f"contact_{number}_{direction}"]
        for number in (1, 2, 3)
        for direction in ("we_find", "finds_us")
    ]
    assert chances == pytest.approx([record["chance"] for record in records])
    players_workbook = Book("output/mgt2/players/long-listener.xlsx", results=True)
    assert "Nightjar" not in repr(
        list(map(players_workbook.list_rows, players_workbook.book.sheetnames))
    )
