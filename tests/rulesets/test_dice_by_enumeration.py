"""The dice tables, compared with an enumeration of every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import compute_answer

FACES = range(1, 7)


def enumerate_wild_die_pool(dice, wild_die):
    totals = Counter()
    for wild, *others in product(FACES, repeat=dice):
        weight = Fraction(1, 6**dice)
        if wild == 1 and wild_die == "drop":
            totals[sum(others) - max(others, default=0)] += weight
        elif wild == 6 and wild_die != "off":
            for sixes, last in product(range(1, 18), range(1, 6)):
                totals[sum(others) + 6 * sixes + last] += weight / 6**sixes
        else:
            totals[wild + sum(others)] += weight
    return totals


def compute_margins(ours, theirs):
    distribution = Counter()
    for (a, p), (b, q) in product(ours.items(), theirs.items()):
        distribution[a - b] += float(p * q)
    return distribution


def approximate_interval(totals, low, high=10**6):
    return pytest.approx(sum(p for total, p in totals.items() if low <= total <= high), abs=1e-11)


@pytest.mark.parametrize("wild_die", ["explode", "off", "drop"])
@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_wild_die_pools_match_enumeration(dice, wild_die):
    ours, rules = enumerate_wild_die_pool(dice, wild_die), {"wild_die": wild_die}
    ship = {"scan": "9/0D+1", "skill": f"{dice}D", "comms": f"{dice}D"}
    masked = compute_margins(ours, enumerate_wild_die_pool(2, "off"))
    for difficulty in range(-30, 30, 3):
        plain = compute_answer("d6", ship, when={"difficulty": difficulty}, rules=rules)
        assert plain["detect"] == approximate_interval(
            compute_margins(ours, {0: 1}), 10 + difficulty
        )
        hidden = compute_answer(
            "d6", ship, when={"difficulty": difficulty, "mask": "2D+2"}, rules=rules
        )
        assert hidden["transponder"] == approximate_interval(masked, 26 + difficulty)
    coded = compute_margins(ours, enumerate_wild_die_pool(2, wild_die))
    decoded = compute_answer("d6", ship, when={"task": "decode", "coder": "2D"}, rules=rules)
    bands = {"nothing": (-999, -6), "wrong": (-5, -1), "garbled": (0, 3), "quarter": (4, 6)}
    for key, band in (bands | {"half": (7, 10), "all": (11, 999)}).items():
        assert decoded[key] == approximate_interval(coded, *band)


def enumerate_d8_successes(dice):
    rolls = product(range(1, 9), repeat=max(dice, 0))
    counts = Counter(sum(face >= 7 for face in roll) for roll in rolls)
    return {count: Fraction(ways, counts.total()) for count, ways in counts.items()}


@pytest.mark.parametrize(("ours", "theirs"), list(product([0, 1, 3, 4], [0, 3, 5])))
def test_d8_pools_match_enumeration(ours, theirs):
    ships = [{"brains": pool, "attention": pool, "scanners": 0} for pool in (ours, theirs)]

    def compute_opposed_answer(**when):
        return compute_answer(
            "cold-dark", ships[0], target=ships[1], when={"conditions": "bad", **when}
        )

    margins = compute_margins(enumerate_d8_successes(ours - 2), enumerate_d8_successes(theirs - 2))
    seconds = sum(20 * margin * p for margin, p in margins.items() if margin > 0)
    assert compute_opposed_answer(task="jam")["expected_seconds"] == pytest.approx(seconds)
    assert compute_opposed_answer(task="jam")["tie"] == approximate_interval(margins, 0, 0)
    expected_percent = sum(
        min(100, Fraction(100, 3) * count) * p for count, p in enumerate_d8_successes(ours).items()
    )
    assert compute_opposed_answer(task="read")["expected"] == pytest.approx(float(expected_percent))
    for tail, sign in (("hidden", -1), ("marked", 1)):
        navigator = enumerate_d8_successes(theirs - 2).items()
        track_probability = sum(
            p * (1 - enumerate_d8_successes(ours - 2 + sign * n)[0]) for n, p in navigator
        )
        assert compute_opposed_answer(task="track", tail=tail)["chance"] == pytest.approx(
            float(track_probability)
        )
