"""Queries with known answers, run through `bogey odds --batch`."""

import json

import pytest

from tests.support import ROOT, run_cli

FILES = sorted((ROOT / "tests" / "cases").glob("*.jsonl"))
CASES = [
    pytest.param(json.loads(line), id=f"{file.stem}:{number}")
    for file in FILES
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
]


@pytest.mark.parametrize("case", CASES)
def test_query_gives_expected_answer(case):
    answer = json.loads(run_cli("odds", "--batch", "-", input=json.dumps(case["ask"])).stdout)
    assert {key: answer[key] for key in case["expect"]} == pytest.approx(case["expect"], abs=1e-9)


def test_every_ruleset_has_cases(ruleset):
    assert sum(case.values[0]["ask"]["ruleset"] == ruleset.name for case in CASES) > 100
