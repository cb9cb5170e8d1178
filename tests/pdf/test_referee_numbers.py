"""The numbers on GM screens and rosters equal the answers, with and without house rules."""

from functools import partial
from random import Random

import pytest

from generator.formula.formatting import format_percent, round_half_up
from generator.html.documents import build_roster, build_screen
from generator.rulesets import get_ruleset
from tests.support import QUERY_PARSER, compute_answer, random_inputs
from tests.support.extremes import override_every_rule
from tests.support.printed_text import (
    PrintedText,
    format_dm,
    format_odds,
    join_cells,
    join_merged_cells,
)


class RefereePages:
    """One ruleset's screen, and a roster of random ships, under one set of rules."""

    def __init__(self, name, has_house_rules):
        ruleset = get_ruleset(name)
        rules = override_every_rule(ruleset) if has_house_rules else {}
        self.rules = ruleset.rules.defaults | rules
        self.get_answer = partial(compute_answer, name, rules=rules)
        rng = Random(7)
        self.ships = [
            {"name": f"Ship {letter}", **random_inputs.generate_ship(ruleset, rng)}
            for letter in "ABCD"
        ]
        parsed_ships = [QUERY_PARSER.parse_ship(ruleset, ship) for ship in self.ships]
        self.screen = PrintedText(build_screen(ruleset, rules, "letter"))
        self.roster = PrintedText(build_roster(ruleset, parsed_ships, rules, "letter"))

    def get_roster_row(self, ship):
        return f"{self.roster.text.split(ship['name'])[1].split(' Ship ')[0]} ".replace("−", "-")


@pytest.fixture(params=[False, True], ids=["default", "house-rules"])
def render_pages(request):
    return partial(RefereePages, has_house_rules=request.param)


def test_ct_simple_screen_and_roster(render_pages):
    pages = render_pages("ct-simple")

    def list_answers(ship, state):
        grade = ship.get("sensors", "standard")
        reaches = (
            pages.rules[f"{grade}_{band}"] for band in ("close", "short", "long", "very_long")
        )
        return [
            pages.get_answer(ship, when={"distance": km, "target_state": state}) for km in reaches
        ]

    for model in range(1, 10):
        rows = (
            join_merged_cells(
                format_percent(answer["chance_per_round"])
                for answer in list_answers({"computer": model}, state)
            )
            for state in ("active", "quiet")
        )
        assert join_cells(model, *rows) in pages.screen
    long_range = {"distance": pages.rules["standard_long"]}
    needs = (
        pages.get_answer({"computer": 5}, when=long_range | {"dm": dm})["need"]
        for dm in range(2, -5, -1)
    )
    assert join_cells(5, *(f"≤{need}" for need in needs)) in pages.screen
    chances = (
        pages.get_answer({"computer": 9}, when=long_range | {"dm": 9 - need})["chance"]
        for need in range(1, 13)
    )
    assert join_cells("2D", *map(format_percent, chances)) in pages.screen

    for ship in pages.ships:
        answers = list_answers(ship, "active") + list_answers(ship, "quiet")
        cells = (format_odds(f"≤{answer['need']}", answer["chance"]) for answer in answers)
        assert f" {join_cells(*cells)} " in pages.get_roster_row(ship)


def test_ct_detailed_screen_and_roster(render_pages):
    pages = render_pages("ct-detailed")
    for quality in ("easy", "standard", "impossible"):
        ship = {"computer": 1, "power_plant": "A", "passive_array": quality}
        # Power plant A adds 10.
        answers = (pages.get_answer(ship, when={"dm": dm - 10}) for dm in range(-4, 13))
        cells = (format_odds(f"{answer['need']}+", answer["chance"]) for answer in answers)
        assert f"{quality.title()} {join_merged_cells(cells)}" in pages.screen
    for model in (1, 4, 9):
        ship = {"computer": model, "power_plant": "A"}
        distances = (25_000, 50_000, 75_000, 100_000, 150_000, 200_000)
        dms = (pages.get_answer(ship, when={"distance": km})["range_dm"] for km in distances)
        assert join_cells(model, *dms) in pages.screen

    offset = 0 if pages.rules["range_rounding"] == "up" else 1
    for ship in pages.ships:
        reaches = iter(pages.get_roster_row(ship).split()[5:])
        for array in ("passive", "active"):
            for roll, reach in zip((2, 7, 12), reaches, strict=False):
                km = 0 if reach == "none" else int(reach.replace(",", "")) - offset
                inside, outside = (
                    pages.get_answer(ship, when={"distance": distance, "array": array})["need"]
                    for distance in (km, km + 1)
                )
                assert inside > roll if reach == "none" else (inside, outside) == (roll, roll + 1)


def test_mgt2_screen_and_roster(render_pages):
    pages = render_pages("mgt2")
    crew = {"tl": 12, "sensors": "military"}
    states = [{"power_plant": False}, *({"thrust": thrust} for thrust in range(7))]
    states += [{"thrust": thrust, "transponder": True} for thrust in range(7)]
    for label, fields in {
        "Stealth -6": {"stealth": -6},
        "No stealth": {},
        "3 TL lower": {"tl": 9},
    }.items():
        needs = (pages.get_answer(crew, target=crew | fields, when=when)["need"] for when in states)
        assert join_cells(label, *needs) in pages.screen
    assert join_cells("Net DM, for 8+", *map(format_dm, range(-4, 6))) in pages.screen
    for label, edge in (("2D", "none"), ("Boon", "boon"), ("Bane", "bane")):
        chances = (
            pages.get_answer(crew, when={"power_plant": False, "dm": dm, "edge": edge})["chance"]
            for dm in range(-4, 6)
        )
        assert join_cells(label, *map(format_percent, chances)) in pages.screen
    opposed = [pages.get_answer(crew, when={"task": "jam", "dm": dm}) for dm in range(-6, 7)]
    for label, key in (("It wins", "chance"), ("A tie", "tie")):
        assert join_cells(label, *(format_percent(item[key]) for item in opposed)) in pages.screen
    assert ("Each TL that a stealth ship is above" in pages.screen) == pages.rules["stealth_tl"]
    suite_dm = pages.rules["countermeasures_dm"]
    assert f"A suite's +{suite_dm} replaces the sensor grade's DM." in pages.screen

    for ship in pages.ships:
        plain_ship = {"tl": ship["tl"], "sensors": "military"}
        get_own_answer = partial(pages.get_answer, ship, target=plain_ship)
        dark, thrusting = {"power_plant": False}, {"thrust": ship.get("thrust", 0)}
        expected = join_cells(
            *(format_dm(get_own_answer(when=dark | {"active": on})["dm"]) for on in (False, True)),
            *(
                format_odds(f"{answer['need']}+", answer["chance"])
                for answer in (get_own_answer(when=dark), get_own_answer())
            ),
            *(
                format_dm(get_own_answer(when={"task": task})["dm"])
                for task in ("lock", "salvo", "jam")
            ),
            *(
                format_dm(pages.get_answer(plain_ship, target=ship, when=when)["dm"])
                for when in (dark, {}, thrusting, thrusting | {"transponder": True})
            ),
        )
        assert f" {expected} " in pages.get_roster_row(ship)


def test_d6_screen_and_roster(render_pages):
    pages = render_pages("d6")
    totals = [
        pages.get_answer(
            {"skill": "1D", mode: "9/0D"}, when={"mode": mode, "target_sensors": "silent"}
        )["throw"].split()[-1]
        for mode in ("passive", "scan", "search", "focus")
    ]
    assert pages.screen.text.split("Starfighter, silent")[1].split()[:12:3] == totals

    for title, pool in (("Small pools", "3D+1"), ("Large pools", "7D")):
        header = pages.screen.text.split(title)[1].split("Pool")[1].split()[:6]
        chances = [
            pages.get_answer(
                {"comms": pool, "scan": "9/0D"},
                when={"task": "listen", "difficulty": int(word[1:]) - pages.rules["moderate"]},
            )["chance"]
            for word in header
            if word.startswith("≥")
        ]
        assert len(chances) >= 4
        assert f"{pool} {join_merged_cells(map(format_percent, chances))}" in pages.screen
    chances = (
        pages.get_answer({"comms": f"{dice}D", "scan": "9/0D"}, when={"task": "listen"})["chance"]
        for dice in range(2, 10)
    )
    expected = join_merged_cells(map(format_percent, chances))
    assert f"Sensitive local ≥{pages.rules['moderate']} {expected}" in pages.screen
    decoded = pages.get_answer(
        {"comms": "5D", "scan": "9/0D"}, when={"task": "decode", "coder": "3D"}
    )
    assert join_cells("5D vs 3D", *map(format_percent, list(decoded.values())[:6])) in pages.screen

    for ship in pages.ships:
        for mode in {"passive", "scan", "search", "focus"} & ship.keys():
            answer = pages.get_answer(ship, when={"mode": mode})
            throw = (answer["throw"] or "").removesuffix(", any roll")
            assert f"{throw} {format_percent(answer['detect'])} to " in pages.get_roster_row(ship)


def test_cold_dark_screen_and_roster(render_pages):
    pages = render_pages("cold-dark")

    def get_contest(ship, score, **when):
        return pages.get_answer(ship, target={"brains": score, "scanners": 0}, when=when)

    def format_jam(answer):
        seconds = round_half_up(answer["expected_seconds"]) or "<1"
        return f"{format_percent(answer['jam'])} {seconds} s"

    def format_means(ship):
        answers = (pages.get_answer(ship, when={"conditions": name}) for name in ("slight", "bad"))
        return join_cells(*(format_percent(answer["expected"] / 100) for answer in answers))

    for dice in (2, 5, 10):
        ship = {"attention": dice - 1, "brains": dice - 1, "scanners": 1}
        jams = (get_contest(ship, score, task="jam") for score in (0, 2, 4, 6, 8))
        assert join_cells(f"{dice}d8", *map(format_jam, jams)) in pages.screen
        tails = [
            ("plain", 0),
            *((tail, score) for tail in ("hidden", "marked") for score in (3, 5, 7)),
        ]
        chances = (
            get_contest(ship, score, task="track", tail=tail)["chance"] for tail, score in tails
        )
        assert join_cells(f"{dice}d8", *map(format_percent, chances)) in pages.screen
        assert format_means(ship) in pages.screen

    for ship in pages.ships:
        follow_chance = format_percent(get_contest(ship, 5, task="track")["chance"])
        jam = format_jam(get_contest(ship, 5, task="jam"))
        assert f" {format_means(ship)} " in pages.get_roster_row(ship)
        assert f" {jam} {follow_chance} " in pages.get_roster_row(ship)
