"""The encounter page shows both sides, and its numbers equal the scene's answers."""

import re
from dataclasses import replace
from random import Random

import pytest

from generator.formula.formatting import format_percent
from generator.html.documents import build_encounter
from tests.support import compute_answer, run_cli
from tests.support.documents import load_example_scene
from tests.support.pdfs import list_page_texts
from tests.support.printed_text import PrintedText
from tests.support.scenes import generate_scene


def render_scene_text(scene):
    return PrintedText(build_encounter(scene, "letter"))


@pytest.mark.parametrize("seed", range(2))
def test_chances_equal_json_records_in_order(ruleset, seed):
    scene = generate_scene(ruleset, Random(seed))
    remaining_text = render_scene_text(scene).text
    for ours, theirs in scene.iterate_pairs():
        expected_parts = [scene.labels[ours.target]]
        for attempt in (ours, theirs):
            record = attempt.build_record()
            chance = record["detect" if ruleset.name == "d6" else "chance"]
            expected_parts.append(record["why"] or f" {format_percent(chance)} ")
            if chance and format_percent(chance) not in ("Auto", ">99%"):
                chances = (record[f"within_{count}"] for count in (1, 3, 6))
                expected_parts.append(" / ".join(map(format_percent, chances)))
        for expected in expected_parts:
            assert expected in remaining_text
            remaining_text = " " + remaining_text.partition(expected)[2]


def test_page_describes_every_ship_of_both_sides():
    text = render_scene_text(load_example_scene("mgt2-convoy"))
    for expected in (
        "Referee's DM (+ is easier): -1 for both sides",
        "Ours: Long Listener thrusting · Boon or Bane: boon, for its own throws",
        "Ours: Old Faithful broadcasting",
        "Nightjar 25,000 km (Long) dark Skill: 3",
        "Light Fighter ×4 30,000 km (Very long)",
        "Bare dice 9+. Detail: limited",
    ):
        assert expected in text


def test_mgt2_alternatives_and_combat_actions_equal_the_answers():
    text = render_scene_text(load_example_scene("mgt2-convoy"))
    when = {"distance": "long", "power_plant": False, "dm": -1, "edge": "boon"}
    for expected, changes in {
        "With active sensors: Best 2 of 3D+6 for 13+": {"active": True},
        "If the target goes active: Best 2 of 3D+4 for 11+": {"target_active": True},
        "If the target thrusts: Best 2 of 3D+4 for 9+": {"thrust": 4},
        "Lock 10+": {"task": "lock"},
        "Break +2 vs +7": {"task": "break-lock"},
        "Jam +1 vs +5": {"task": "jam"},
        "Salvo 8+": {"task": "salvo"},
    }.items():
        answer = compute_answer(
            "mgt2", "Long Listener", target={"like": "Nightjar", "skill": 3}, when=when | changes
        )
        assert f"{expected} {format_percent(answer['chance'])}" in text


def test_mgt2_page_omits_certain_actions_except_the_salvo():
    ships = ("White Noise:skill=9", "Old Kettle@long")
    run_cli("encounter", "mgt2", *ships, "-o", "scene.pdf")
    our_cell = list_page_texts("scene.pdf")[0].partition("any roll Auto")[2].partition(" 2D")[0]
    assert re.fullmatch(r" Detail: limited Salvo −\d+\+ Auto", our_cell)


def test_crowded_page_numbers_copies_and_shortens_alternatives():
    scene = load_example_scene("mgt2-convoy")
    our_ship, _, nightjar, _ = scene.participants
    copies = [replace(nightjar) for _ in range(7)]
    text = render_scene_text(replace(scene, participants=[our_ship, *copies], pair_distances={}))
    assert "Nightjar 7 25,000 km" in text
    assert "Target goes active: 7+ 81%" in text


def test_d6_page_shows_speed_and_leaving_cover():
    text = render_scene_text(load_example_scene("d6"))
    assert "Ours: Quiet Margin mode: passive · cover: asteroids · speed 6" in text
    when = {"mode": "search", "distance": 90, "target_sensors": "passive"}
    answer = compute_answer("d6", "Imperial I Star Destroyer", target="Quiet Margin", when=when)
    expected = f"{answer['throw']} {format_percent(answer['detect'])}"
    assert f"If the target leaves cover: {expected}" in text


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["mgt2", "White Noise", "Yacht:broadcasting"], "2D+8, any roll"),
        (["mgt2", "Old Kettle", "Yacht:broadcasting,active"], "2D−7 for −2 or more"),
        (
            ["cold-dark", "Pale Lantern", "Raider:hidden"],
            "6d8, less a die per success of their 5d8",
        ),
        (
            ["cold-dark", "Pale Lantern", "Raider:marked"],
            "6d8, plus a die per success of their 5d8",
        ),
        (["cold-dark", "Pale Lantern:dm=-6", "Raider:marked"], "1d8 per success of their 5d8<"),
        (["cold-dark", "Pale Lantern:dm=-8", "Raider:marked"], "their 5d8, after the first 2"),
        (["d6", "X-wing", "Y-wing:mask=5D@1", "difficulty=-13"], "≥ 5D − 2"),
    ],
)
def test_throws_can_be_read_aloud(arguments, expected, tmp_path):
    run_cli("encounter", *arguments, "-o", "scene.html")
    assert expected in (tmp_path / "scene.html").read_text(encoding="utf-8")
