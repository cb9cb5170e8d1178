import json
import subprocess
import sys

import pytest

from tests.support import run_cli, write_json


def run_odds(*arguments):
    return json.loads(run_cli("odds", *arguments, "--json").stdout)


def test_explanation_lists_each_dm_and_the_cap_adjustment():
    lines = run_cli("odds", "ct-simple", "adroit", "distance=150k", "target_state=active").stdout
    lines = [" ".join(line.split()) for line in lines.splitlines()]
    expected = {
        "Roll 1D ≤ 5",
        "Detect 83%",
        "Sensor Ops −2",
        "Active target −4",
        "Lost to the cap +3",
    }
    assert expected <= set(lines)


@pytest.mark.parametrize("distance", ["150000", "150,000", "150k", "0.5ls", "150 000 km", "150K"])
def test_distance_formats_are_equivalent(distance):
    assert run_odds("ct-detailed", "Free Trader", f"distance={distance}")["range_dm"] == -15


def test_set_option_replaces_all_operator_skills():
    assert (
        run_odds("ct-simple", "Adroit Pursuit", "distance=150k", "--set", "skills=Pilot-2")["dm"]
        == -2
    )


def test_tries_option_gives_at_least_once_probability():
    result = run_odds("ct-simple", "Free Trader", "distance=150k", "--tries", "3")
    assert result["within_tries"] == pytest.approx(1 - (5 / 6) ** 3)


def test_ship_lookup_prefers_exact_names_then_user_ships(tmp_path):
    ships = [{"name": "Yacht", "computer": 5}, {"name": "Far Trader II", "computer": 7}]
    catalog = ("--catalog", write_json(tmp_path / "ships.json", ships))
    needs = [
        run_odds("ct-simple", name, *catalog)["need"] for name in ("YACHT", "far trader", "trader")
    ]
    assert needs == [9, 5, 11]


def test_query_rules_override_the_rules_file(tmp_path):
    rules = write_json(tmp_path / "rules.json", {"ct-simple": {"dm_cap": 1}})
    query = {"ruleset": "ct-simple", "ship": "Yacht"}
    lines = "\n".join(map(json.dumps, [query, query | {"rules": {"dm_cap": 2}}]))
    result = run_cli("odds", "--batch", "-", "--rules", rules, input=lines)
    assert [json.loads(line)["dm"] for line in result.stdout.splitlines()] == [-1, -2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ct-simple", "trader"], "could be any of: Free Trader, Far Trader"),
        (["ct-simple", "Yaht"], 'Did you mean "Yacht"'),
        (["ct-simpel", "Yacht"], 'Did you mean "ct-simple"'),
        (["ct-simple", "Yacht", "distanse=1"], 'Did you mean "distance"'),
        (["ct-simple", "Yacht", "state=active", "target_state=quiet"], "contradicts"),
        (["mgt2", "Yacht", "state=thrusting"], "needs a target ship, or a value for thrust"),
        (["mgt2", "Yacht", "distance=far"], "a band with an upper bound"),
        (["cold-dark", "Raider", "dm=30"], "limit of 30 dice"),
        (["ct-simple", "Yacht", "distance=-1"], "0 km or more"),
        (["ct-simple", "Yacht", "distance=150.000"], "could mean 150000 or 150"),
        (["ct-simple", "Yacht", "--set", "detect=3"], "too big for the CPU"),
        (["ct-detailed", "Fighter"], "need a power plant"),
        (["d6", "X-wing", "--set", "skill=29D"], "more than 30 dice"),
        (["d6", "X-wing", "mask=11D"], "0 to 10 dice"),
        (["--batch", "nowhere.jsonl"], "No such file"),
    ],
)
def test_invalid_query_gives_an_error_message(arguments, message):
    result = run_cli("odds", *arguments, status=1)
    assert (message in result.stderr, result.stdout) == (True, "")


def test_usage_error_exits_with_status_2():
    assert "NAME=VALUE" in run_cli("odds", "ct-simple", "Free", "Trader", status=2).stderr


def test_batch_continues_after_an_invalid_line():
    valid_line = b'{"ruleset": "d6", "ship": "X-wing"}'
    invalid_lines = [
        *(b"not json", b"[]", b"\xff", b"[" * 50_000, b'{"ruleset": [], "ship": 1}'),
        b'{"ruleset": "d6", "ship": [1]}',
        b'{"ruleset": "d6", "ship": "X-wing", "when": {"distance": NaN}}',
        b'{"ruleset": "d6", "ship": "X-wing", "when": {"distance": true}}',
        b'{"ruleset": "d6", "ship": "X-wing", "when": [1]}',
        b'{"ruleset": "d6", "ship": "X-wing", "wen": {}}',
        b'{"ruleset": "d6", "ship": {"game": "classic", "scan": "1/1D"}}',
    ]
    result = run_cli(
        "odds", "--batch", "-", input=b"\n".join([valid_line, *invalid_lines, valid_line]), status=1
    )
    error_flags = ["error" in json.loads(line) for line in result.stdout.splitlines()]
    assert error_flags == [False, *[True] * len(invalid_lines), False]


def test_single_query_imports_no_rendering_library():
    command = [sys.executable, "-X", "importtime", "-m", "generator", "odds", "d6", "X-wing"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "icepool" in imported
    assert not [name for name in ("weasyprint", "openpyxl", "jinja2", " rich") if name in imported]
