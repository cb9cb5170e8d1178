"""Constants and helpers shared by the tests."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner

from generator.catalog.loader import load_catalog
from generator.catalog.query_parser import QueryParser
from generator.cli import run_bogey
from generator.resources import get_resource_directory
from generator.rulesets import list_rulesets

ROOT = Path(__file__).parents[2]
CLI_COMMAND = [sys.executable, "-m", "generator"]
BUNDLED_CATALOG = load_catalog([get_resource_directory("ship_catalog")])
QUERY_PARSER = QueryParser(BUNDLED_CATALOG)
RULESETS = list_rulesets()
SPECIAL_NAMES = [
    *("=1+1", "#N/A", "A*", "AB", "../up", "CON", "<b>{{ x }}</b>", "[red]", "@home", "~?"),
    *("Звезда", "宇宙戦艦", "Señora", "1138", 'The "Quoted"', "a_x0041_b"),
]


def run_cli(*arguments, input=None, status=0):
    """Run `bogey` in this process, and assert that it exits with `status` (any, if None).

    An uncaught exception propagates. `input` is the standard input.
    """
    result = CliRunner().invoke(run_bogey, list(map(str, arguments)), input, catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


def compute_answer(ruleset, ship, **query):
    return QUERY_PARSER.parse_query({"ruleset": ruleset, "ship": ship, **query}).compute_answer()


def list_ships(*catalogs):
    return json.loads(run_cli("list", "--json", *catalogs).stdout)


def write_json(path, content):
    path.write_text(json.dumps(content), encoding="utf-8")
    return path


def list_files(directory):
    return {
        path.relative_to(directory).as_posix() for path in directory.rglob("*") if path.is_file()
    }
