"""Properties that hold for any ship and any query."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.formula.formatting import compute_at_least_once_probability, format_percent
from generator.rulesets.ct_simple.rules import sensor_ops
from tests.support import QUERY_PARSER, compute_answer, random_inputs

RANDOM = st.randoms(use_true_random=True)
SKILL_FIELDS_BY_GAME = {
    "classic": lambda level: {"sensor_ops": level},
    "mongoose": lambda level: {"skill": level},
    "d6": lambda level: {"skill": f"{level + 1}D", "comms": f"{level + 1}D"},
    "cold-dark": lambda level: {"scanners": level},
}


def compute_main_chance(raw_query):
    query = QUERY_PARSER.parse_query(raw_query)
    return query[query.get_task().main_outcome.chance]


@given(RANDOM, st.integers(0, 7))
def test_chance_is_monotonic_in_skill(ruleset, rng, level):
    raw_query = random_inputs.generate_query(ruleset, rng)
    # With no target, cold-dark opposes the ship with itself, so both skills would rise.
    raw_query.setdefault("target", raw_query["ship"])
    worse, better = (
        compute_main_chance(
            raw_query | {"ship": raw_query["ship"] | SKILL_FIELDS_BY_GAME[ruleset.game](n)}
        )
        for n in (level, level + 1)
    )
    assert better >= worse - 1e-12


@given(RANDOM, st.integers(0, 2_000_000))
def test_chance_does_not_increase_with_distance(ruleset, rng, extra_distance):
    raw_query = random_inputs.generate_query(ruleset, rng)
    if not ruleset.distance_type:
        assert "distance" not in raw_query["when"]
        return
    farther = raw_query["when"] | {
        "distance": raw_query["when"].get("distance", 0) + extra_distance
    }
    assert compute_main_chance(raw_query | {"when": farther}) <= compute_main_chance(raw_query)


@given(RANDOM)
def test_chances_are_in_range_and_a_null_throw_has_a_reason(ruleset, rng):
    query = QUERY_PARSER.parse_query(random_inputs.generate_query(ruleset, rng))
    result = query.compute_answer()
    assert set(result) == {*query.get_task().answers, "throw", "why"}
    assert (result["throw"] is None) == (result["why"] is not None)
    assert all(0 <= query[outcome.chance] <= 1 for outcome in query.get_task().outcomes)
    if result["why"]:
        assert [result.get(key) for key in ("dice", "dm", "need", "pips")] == [None] * 4


@pytest.mark.parametrize(
    ("name", "task", "keys"),
    [
        ("d6", "decode", ["nothing", "wrong", "garbled", "quarter", "half", "all"]),
        ("cold-dark", "jam", ["jam", "tie", "send"]),
    ],
)
@given(rng=RANDOM)
def test_outcomes_sum_to_one(name, task, keys, rng):
    ruleset = next(r for r in QUERY_PARSER.catalog.select_rulesets() if r.name == name)
    raw_query = random_inputs.generate_query(ruleset, rng)
    result = QUERY_PARSER.parse_query(
        raw_query | {"when": raw_query["when"] | {"task": task}}
    ).compute_answer()
    assert sum(result[key] for key in keys) == pytest.approx(1, abs=1e-10)


@given(RANDOM)
def test_dm_cap_applies_to_all_modifiers_except_skill(rng):
    query = QUERY_PARSER.parse_query(
        random_inputs.generate_query(QUERY_PARSER.catalog.select_rulesets()[0], rng)
    )
    min_dm = -max(query.inputs["rules"]["dm_cap"], query[sensor_ops])
    assert (query.compute_answer()["dm"] or 0) >= min_dm


@pytest.mark.parametrize(
    ("chance", "expected"),
    [
        *((1, "Auto"), (0, "No"), (1e-12, "<1%"), (1 - 1e-12, ">99%"), (0.625, "63%")),
        *((0.005, "1%"), (0.0049, "<1%"), (0.995, ">99%"), (0.9949, "99%"), (0.285, "29%")),
    ],
)
def test_percent_formatting(chance, expected):
    assert format_percent(chance) == expected


def test_auto_and_no_mean_exactly_one_and_zero():
    strong_ship, weak_ship = {"scan": "9/10D", "skill": "20D"}, {"scan": "9/0D", "skill": "1D"}
    # Thirty dice reach 30 for certain, and miss 31 once in 6 ** 30.
    assert compute_answer("d6", strong_ship, when={"difficulty": 19})["detect"] == 1
    assert (
        format_percent(compute_answer("d6", strong_ship, when={"difficulty": 20})["detect"])
        == ">99%"
    )
    assert (
        format_percent(
            compute_answer("d6", weak_ship, when={"difficulty": 100, "cover": "asteroids"})[
                "detect"
            ]
        )
        == "<1%"
    )
    assert compute_answer("d6", weak_ship, rules={"wild_die": "off"})["detect"] == 0
    near_certain = compute_answer(
        "cold-dark", {"attention": 29}, when={"conditions": "bad"}, rules={"success_on": 2}
    )
    assert format_percent(near_certain["chance"]) == ">99%"
    assert [
        format_percent(compute_at_least_once_probability(chance, 1000)) for chance in (0, 0.5, 1)
    ] == ["No", ">99%", "Auto"]


def test_scaled_range_includes_its_upper_bound():
    raw_query = {"when": {"distance": 29}, "rules": {"range_scale": 0.29}}
    assert compute_answer("d6", {"scan": "100/1D"}, **raw_query)["dice"] == 4
