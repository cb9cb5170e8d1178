"""The numbers on a handout equal the answers of `bogey odds`, with and without house rules."""

from functools import partial
from random import Random

import pytest

from generator.formula.formatting import format_percent
from generator.html.documents import build_handout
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


@pytest.fixture(params=[(0, False), (1, False), (2, True), (3, True)], ids=str)
def render_random_handout(request):
    """Provide a function that returns a random ship, the rules, an answer function and the text."""
    seed, has_house_rules = request.param

    def render_handout(name):
        ruleset = get_ruleset(name)
        rules = override_every_rule(ruleset) if has_house_rules else {}
        ship = random_inputs.generate_ship(ruleset, Random(seed))
        document = build_handout(ruleset, QUERY_PARSER.parse_ship(ruleset, ship), rules, "letter")
        get_answer = partial(compute_answer, name, rules=rules)
        return ship, ruleset.rules.defaults | rules, get_answer, PrintedText(document)

    return render_handout


def render_handout_text(name, ship, rules=None):
    ruleset = get_ruleset(name)
    return PrintedText(
        build_handout(ruleset, QUERY_PARSER.parse_ship(ruleset, ship), rules or {}, "a4")
    )


def test_ct_simple_handout(render_random_handout):
    ship, rules, get_answer, text = render_random_handout("ct-simple")
    grade = ship.get("sensors", "standard")
    reaches = [rules[f"{grade}_{band}"] for band in ("close", "short", "long", "very_long")]
    answers_by_state = {
        state: [get_answer(ship, when={"distance": km, "target_state": state}) for km in reaches]
        for state in ("active", "quiet")
    }

    def format_large_cell(answer):
        cell = f"{answer['dice']}D ≤ {answer['need']} {format_percent(answer['chance'])}"
        note = f"clean on ≤{-answer['dm']} · {format_percent(answer['clean'])}"
        return f"{cell} {note}" if answer["clean"] else cell

    for km, *answers in zip(reaches, *answers_by_state.values(), strict=True):
        assert f"to {km:,.0f} km" in text
        # Equal throws against both targets share a cell.
        assert join_cells("ls", *dict.fromkeys(map(format_large_cell, answers))) in text
    active, quiet = (
        join_cells(*(format_percent(answer["chance_per_round"]) for answer in answers))
        for answers in answers_by_state.values()
    )
    assert (f"Chance {active}" if active == quiet else f"Active {active} Quiet {quiet}") in text
    assert f"tracked to {rules['tracking_range']:,.0f}" in text


@pytest.mark.parametrize(
    ("name", "ship", "expected"),
    [
        ("ct-simple", {"computer": 1}, "Any target"),
        ("mgt2", {"tl": 12, "sensors": "military", "sensor_dm": 7}, "Stealth −2 or easier"),
        ("mgt2", {"tl": 12, "sensors": "military", "sensor_dm": -7}, "Drifting or harder"),
    ],
)
def test_merged_cells_have_their_own_heading_on_a_phone(name, ship, expected):
    ruleset = get_ruleset(name)
    body = build_handout(ruleset, QUERY_PARSER.parse_ship(ruleset, ship), {}, "a4").body
    assert f'colspan="2" data-heading="{expected}"' in body


def test_ct_simple_handout_shows_other_operators_and_programs():
    ship = {"computer": 3, "skills": "Pilot-2", "programs": "ECM, Target"}
    text = render_handout_text("ct-simple", ship, {"detect_price": 3})
    for label, fields in [
        ("Sensor Ops-0", {"skills": "Pilot-0"}),
        ("Sensor Ops-2 or Detect-1 (MCr 3, fits)", {"skills": "Sensor Ops-2"}),
        ("Sensor Ops-2 or Detect-1 (MCr 3, fits)", {"detect": 1}),
        ("Detect-2 (MCr 6, swap out 1 space)", {"detect": 2}),
    ]:
        answers = (
            compute_answer("ct-simple", ship | fields, when={"distance": km})
            for km in (100_000, 150_000, 300_000, 600_000)
        )
        cells = (format_odds(f"≤{answer['need']}", answer["chance"]) for answer in answers)
        assert f"{label} {join_merged_cells(cells)}" in text


@pytest.mark.parametrize("excess_space", [1, 2, 3])
def test_ct_simple_handout_names_programs_to_swap_out(excess_space):
    ship = {"like": "Adroit Pursuit", "detect": 1 + excess_space}
    programs = ", ".join(["Gunner Interact", "Target", "Maneuver"][:excess_space])
    expected = f"to run Detect, swap out {programs}, or others"
    assert expected in render_handout_text("ct-simple", ship)


def test_ct_detailed_handout(render_random_handout):
    ship, rules, get_answer, text = render_random_handout("ct-detailed")
    # With rounding up, a bound belongs to the nearer step of range.
    offset = 0 if rules["range_rounding"] == "up" else 1
    reaches_by_array, answers_by_need = [], {}
    for array in ("passive", "active"):
        reaches, km = {}, 10_000 * offset
        while (answer := get_answer(ship, when={"distance": km - offset, "array": array}))[
            "chance"
        ]:
            reaches[answer["need"]], answers_by_need[answer["need"]] = km, answer
            km += 10_000
        reaches_by_array.append(reaches)
    needs = [need for need in range(2, 13) if need in answers_by_need]
    assert needs
    for need in needs:
        answer = answers_by_need[need]
        cells = (
            f"{reaches[need]:,} ({reaches[need] // 10_000})" if need in reaches else "none"
            for reaches in reaches_by_array
        )
        throw = format_odds(f"{need}+", answer["chance"])
        assert join_cells(throw, *cells, format_percent(answer["chance_with_lock"])) in text


def test_mgt2_handout(render_random_handout):
    ship, _, get_answer, text = render_random_handout("mgt2")
    plain_target = {"tl": ship["tl"], "sensors": "basic"}

    def compute_own_dm(fields, **when):
        return get_answer(fields, target=plain_target, when={"power_plant": False, **when})["dm"]

    for label, when in {
        "Detect, passive sensors": {},
        "Detect, active sensors": {"active": True},
        "Analyse a scan": {"task": "analyse"},
        "Lock": {"task": "lock"},
        "Break a lock": {"task": "break-lock"},
        "Jam": {"task": "jam"},
        "Stop a salvo": {"task": "salvo"},
    }.items():
        dm = compute_own_dm(ship, **when)
        assert f"{label} 2D{format_dm(dm) if dm else ''}" in text

    thrusting = {"thrust": ship.get("thrust", 0)}
    observer = {"tl": ship["tl"], "sensors": "military"}
    states = ({"power_plant": False}, {}, thrusting, thrusting | {"transponder": True})
    *dms, active_dm = (
        get_answer(observer, target=ship, when=when)["dm"]
        for when in (*states, {"target_active": True})
    )
    sentence = "{} if you are dark, {} if drifting, {} if thrusting, and {} if broadcasting."
    assert sentence.format(*map(format_dm, dms)) in text
    assert f"they add {active_dm - dms[1]} more." in text


@pytest.mark.parametrize(
    ("sensor_dm", "expected"),
    [
        (-13, "No roll finds a ship of your TL at Thrust 4 or harder,"),
        (-11, "Sensors Thrust 2 or harder Thrust 4 Passive No Active No 12+ 3% What"),
        (-7, "Sensors Dark or harder Drifting Thrust 2 Thrust 4 Passive"),
        (0, "Sensors Stealth -6 Stealth -4 Stealth -2 Dark Drifting Thrust 2 Thrust 4 Passive"),
        (6, "Sensors Stealth -6 Stealth -4 Stealth -2 Dark or easier Passive"),
        (12, "You are certain to find a ship of your TL at Stealth -6 or easier,"),
    ],
)
def test_mgt2_handout_merges_impossible_and_certain_targets(sensor_dm, expected):
    ship = {"tl": 12, "sensors": "military", "sensor_dm": sensor_dm}
    text = render_handout_text("mgt2", ship)
    assert expected in text

    targets = [(hull, {}) for hull in (-6, -4, -2)]
    targets += [
        ("none", when) for when in ({"power_plant": False}, {}, {"thrust": 2}, {"thrust": 4})
    ]
    for label, is_active in (("Passive", False), ("Active", True)):
        answers = [
            compute_answer(
                "mgt2",
                ship,
                target={"tl": 12, "sensors": "basic", "stealth": hull},
                when=when | {"active": is_active},
            )
            for hull, when in targets
        ]
        if expected.startswith("Sensors"):
            cells = (format_odds(f"{answer['need']}+", answer["chance"]) for answer in answers)
            assert f"{label} {join_merged_cells(cells)}" in text
        else:
            assert {answer["chance"] for answer in answers} == {"certain" in expected}


@pytest.mark.parametrize(
    ("grade", "expected"),
    [
        ("improved", "Sensor Adjacent, Close to 10 km Short to 1,250 km"),
        ("advanced", "Sensor Adjacent to 1 km Close to 10 km Short to 1,250 km"),
    ],
)
def test_mgt2_handout_separates_adjacent_only_if_a_sensor_shows_more(grade, expected):
    assert expected in render_handout_text("mgt2", {"tl": 15, "sensors": grade})


def test_mgt2_operator_table_varies_edu():
    ship = {"tl": 12, "sensors": "improved", "skill": 1, "edu": 10}
    text = render_handout_text("mgt2", ship)
    assert "EDU Skill 0 Skill 1 Skill 2" in text
    for label, edu in (("6–8", 8), ("9–11", 11), ("12–14", 14)):
        dms = (
            compute_answer("mgt2", ship | {"skill": skill, "edu": edu}, when={"power_plant": False})
            for skill in range(3)
        )
        assert join_cells(label, *(format_dm(answer["dm"]) for answer in dms)) in text


@pytest.mark.parametrize(
    ("skill", "expected"),
    [
        ("unskilled", "EDU Unskilled Skill 0 Skill 1 3–5 −4 −1 0"),
        (2, "EDU Skill 0 Skill 1 Skill 2 Skill 3 3–5 −1 0 +1 +2"),
        (5, "EDU Skill 0 Skill 4 Skill 5 Skill 6 3–5 −1 +3 +4 +5"),
    ],
)
def test_mgt2_handout_always_shows_an_operator_with_skill_0(skill, expected):
    assert expected in render_handout_text("mgt2", {"tl": 9, "sensors": "military", "skill": skill})


def test_d6_handout(render_random_handout):
    ship, rules, get_answer, text = render_random_handout("d6")
    tie_modifier = 0 if rules["ties_succeed"] else 1
    for mode, (detect, identify) in {
        "passive": ("moderate", "very_difficult"),
        "scan": ("easy", "moderate"),
        "search": ("easy", "difficult"),
        "focus": ("very_easy", "easy"),
    }.items():
        if mode not in ship:
            assert f"{mode.title()} None not fitted" in text
            continue
        answer = get_answer(ship, when={"mode": mode})
        pips = f"+{answer['pips']}" if answer["pips"] else ""
        assert f"{mode.title()} {answer['dice']}D{pips} to" in text
        totals = {
            "detect": rules[detect] + tie_modifier,
            "identify": rules[identify] + tie_modifier,
            "transponder": rules[identify] + 10,
        }
        cells = (format_odds(f"≥{total}", answer[key]) for key, total in totals.items())
        assert f"{mode.title()} {join_merged_cells(cells)}" in text
    chance = get_answer(ship, when={"task": "listen", "level": "moderate"})["chance"]
    assert "Sensitive local " + format_odds(f"≥{rules['moderate']}", chance) in text
    assert "nothing on -6 or less, a wrong message on -5 to -1," in text
    assert "half on +7 to +10, and all of it on +11 or more." in text


@pytest.mark.parametrize(
    ("skill", "expected"),
    [("1D", "2D 3D+1"), ("1D+1", "1D 2D+1 2D 3D+1"), ("4D", "3D 4D+1 5D 6D+1")],
)
def test_d6_handout_shows_the_next_less_and_more_skilled_operators(skill, expected):
    text = render_handout_text("d6", {"skill": skill, "scan": "50/1D+1"})
    assert f"Skill Scan {expected} Your reach" in text


def test_cold_dark_handout(render_random_handout):
    ship, rules, get_answer, text = render_random_handout("cold-dark")
    assert f"Read a scan {get_answer(ship)['pool']}d8" in text
    assert f"A success is a die of {rules['success_on']}+" in text
    for conditions, share, modifier in (("slight", 50, -1), ("intense", 25, -3)):
        read, jam, track = (
            get_answer(
                ship,
                target={"brains": 5, "scanners": 0},
                when={"task": task, "conditions": conditions},
            )
            for task in ("read", "jam", "track")
        )
        dice = ship.get("brains", 2) + ship.get("scanners", 1) + modifier
        expected = join_cells(
            *(conditions.title(), f"{share}%", format_percent(read["full"])),
            format_percent(read["expected"] / 100),
            f"{dice}d8" if dice > 0 else "no dice",
            *map(format_percent, (jam["jam"], track["chance"])),
        )
        assert expected in text
