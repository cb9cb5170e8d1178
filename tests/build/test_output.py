"""The files that a build writes, and their contents."""

import csv
import html
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.build.file_names import assign_file_stems
from generator.games import GAMES
from generator.html.documents import HtmlDocument
from generator.pdf.renderer import lay_out_document
from tests.support import (
    ROOT,
    SPECIAL_NAMES,
    list_files,
    list_ships,
    run_cli,
    write_json,
)
from tests.support.file_text import extract_all_text
from tests.support.pdfs import extract_pdf_text
from tests.support.sheets import Book


def test_default_build_writes_expected_files(campaign):
    result = campaign.run_build()
    assert campaign.written == {
        *("gm-screen.pdf", "roster.pdf", "fleet.pdf", "cold-dark.xlsx", "tracker.html"),
        *("handouts/ours.pdf", "handouts/theirs.pdf"),
        *("players/ours.pdf", "players/ours.html", "players/ours.xlsx"),
    }
    assert sorted(path.name for path in Path("output").iterdir()) == [
        ".bogey.json",
        ".bogey.lock",
        "cold-dark",
    ]
    assert result.stdout.splitlines()[-1].strip() == "output/cold-dark/players"
    assert "A spy" in extract_pdf_text(campaign.directory / "roster.pdf")


def test_ship_filter_writes_only_that_ships_files(campaign):
    campaign.run_build("--ship", "THEI", "--format", "html,pdf,xlsx,csv")
    assert campaign.written == {"handouts/theirs.pdf", "handouts/theirs.html"}


def test_options_override_catalog_settings():
    Path("c.yaml").write_text("paper: a4\nrulesets: [ct-simple]\nships: [{name: A, like: Corsair}]")
    run_cli("build", "c.yaml", "--format", "html", "-o", "a")
    run_cli(
        "build",
        "c.yaml",
        "--format",
        "html",
        "-o",
        "b",
        "--ruleset",
        "ct-detailed",
        "--paper",
        "letter",
    )
    assert "size: a4" in Path("a/ct-simple/roster.html").read_text()
    assert "size: letter" in Path("b/ct-detailed/roster.html").read_text()
    assert not Path("a/ct-detailed").exists()


def test_special_characters_are_escaped_in_every_format(tmp_path):
    ships = [{"name": name, "notes": name, "scanners": 1} for name in SPECIAL_NAMES]
    result = run_cli(
        "build", write_json(tmp_path / "c.json", ships), "--format", "pdf,html,xlsx,csv"
    )
    directory = Path("output/cold-dark")
    assert result.stderr == ""
    assert len(list_files(directory)) == 2 * len(ships) + 7
    assert list_files(tmp_path) - {f"{directory}/{path}" for path in list_files(directory)} == {
        "c.json",
        "output/.bogey.json",
        "output/.bogey.lock",
    }
    for name, stem in assign_file_stems(SPECIAL_NAMES).items():
        assert extract_pdf_text(directory / f"handouts/{stem}.pdf").splitlines()[1] == name
        page = (directory / f"handouts/{stem}.html").read_text(encoding="utf-8")
        assert html.unescape(re.search(r"<h1[^>]*>([^<]*)</h1>", page)[1]) == name
    assert [ship["name"] for ship in list_ships(directory / "cold-dark.xlsx")] == SPECIAL_NAMES
    assert {
        cell.data_type
        for cell in Book(directory / "cold-dark.xlsx").book["Ships"]["A"]
        if cell.value
    } == {"s"}
    with (directory / "tables.csv").open(encoding="utf-8-sig") as file:
        names = {row["ship"] for row in csv.DictReader(file)}
    assert names - set(SPECIAL_NAMES) == {"'=1+1", "'@home"}


def test_missing_glyph_warns_on_every_build(campaign):
    campaign.ships[1]["name"] = "Theirs \U0010fffd"
    for _ in range(2):
        assert "U+10FFFD" in campaign.run_build("--ship", "Theirs").stderr


def test_renderer_refuses_to_fetch_urls():
    Path("secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    page = HtmlDocument(
        "#000000", "", f'<img src="{Path("secret.svg").resolve().as_uri()}">', "", "a4"
    )
    with pytest.raises(BaseException, match="secret"):
        lay_out_document(page)


def test_file_stems_are_portable_and_stable():
    names = assign_file_stems(
        ["Scout/Courier", "Ship's Boat", "Звезда 2", "CON", "../up", "A*", "A?", "***"]
    )
    assert list(names.values())[:3] == ["scout-courier", "ships-boat", "звезда-2"]
    assert names["../up"] == "up"
    assert all(re.fullmatch(r"(con|a|ship)\W?\w{6,}", names[name]) for name in ("CON", "A*", "***"))
    assert assign_file_stems(["A!", "A*"])["A*"] == names["A*"]


@given(st.sets(st.text("aAß s/.:é*İı", max_size=4) | st.text(max_size=120)))
def test_file_stems_are_unique_and_valid(names):
    stems = list(assign_file_stems(names).values())
    assert len({stem.upper() for stem in stems}) == len(names)
    assert not any(
        re.search(r'[\\/:*?"<>|. \x00-\x1f]', stem) or len(stem.encode()) > 200 for stem in stems
    )


@pytest.mark.parametrize("game", GAMES)
def test_players_files_contain_no_private_field_or_other_ship(game, tmp_path):
    ships = list_ships(ROOT / "ship_catalog" / f"{game}.yaml")
    for ship in ships:
        ship["gm_notes"] = "Zebra crossing"
        if game == "classic" and not ship["player"]:
            ship["programs"] = "Zebra crossing (1)"
    (player_name,) = (ship["name"] for ship in ships if ship["player"])
    run_cli("build", write_json(tmp_path / "c.json", ships), "--ship", player_name)
    files = list(Path("output").glob("*/players/*"))
    assert {path.suffix for path in files} == {".pdf", ".html", ".xlsx"}
    for path in files:
        text = extract_all_text(path).lower()
        leaked_names = [
            s["name"] for s in ships if re.search(rf"\b{re.escape(s['name'].lower())}\b", text)
        ]
        assert (leaked_names, "zebra" in text) == ([player_name], False), path
        if path.suffix == ".xlsx":
            assert [ship["name"] for ship in list_ships(path)] == [player_name]
            assert Book(path).book["Targets"]["A2"].value
