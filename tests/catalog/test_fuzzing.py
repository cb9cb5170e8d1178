"""A corrupted file is either rejected with an error that names it, or read as valid data."""

import json
import re
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.catalog.serialization import serialize_csv
from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG, ROOT, list_ships, run_cli, write_json
from tests.support.sheets import Book, create_workbook

SYNTAX_BYTES = st.sampled_from(
    [*(bytes([byte]) for byte in b"\0\t\n\"'&*,-:;<>[]{}#!|%/\xff"), b"", b"1e999", b": ", b"- "]
)
# Each edit is a relative position, the number of bytes to delete there, and the bytes to insert.
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 9), SYNTAX_BYTES | st.binary(max_size=3)),
    min_size=1,
    max_size=4,
)
VALID_CATALOGS = {
    "starter.yaml": (ROOT / "templates" / "starters" / "classic.yaml").read_bytes(),
    "settings.yaml": b"rules: {d6: {wild_die: drop}}\nrulesets: [d6]\n"
    b"ships: [{name: A, scan: 5/1D+1}, {name: B, like: A}]",
    "mixed.csv": serialize_csv(
        [ship.serialize_fields() for ship in BUNDLED_CATALOG.ships[::12]]
    ).encode(),
}
# The text before the middle ship of three, that ship, and the text after it.
SPLIT_CATALOGS = {
    "ships.yaml": (
        b"game: classic\nships:\n- {name: First, computer: 1, tons: 100}\n",
        b"- {name: Middle, computer: 2, notes: Carries a mixed cargo of ore and grain}",
        b"\n- {name: Last, computer: 3, skills: Pilot-2}\n",
    ),
    "ships.csv": (
        b"game,name,computer,notes\nclassic,First,1,Old\n",
        b"classic,Middle,2,Carries a mixed cargo of ore and grain",
        b"\nclassic,Last,3,New\n",
    ),
}


def corrupt_bytes(data, edits):
    for position, length, replacement in edits:
        offset = int(position * len(data))
        data = data[:offset] + replacement + data[offset + length :]
    return data


def run_on_corrupted_file(subcommand, file_name):
    """Return the JSON output, or None after asserting that every error names `file_name`."""
    result = run_cli(subcommand, file_name, "--json", status=None)
    if result.exit_code == 0:
        return json.loads(result.stdout)
    errors = [
        line
        for line in result.stderr.removesuffix("\n").split("\n")
        if not re.match(r"warning: |[\d,]+ errors", line)
    ]
    assert (result.exit_code, result.stdout) == (1, "")
    assert errors and all(file_name in error for error in errors), result.stderr
    return None


def read_corrupted_catalog(file_name):
    """Return the ships of `file_name` after asserting a round trip, or None if rejected."""
    ships = run_on_corrupted_file("list", file_name)
    if ships:
        assert list_ships(write_json(Path("round-trip.json"), ships)) == ships
    return ships


@pytest.mark.parametrize("file_name", VALID_CATALOGS)
@settings(max_examples=200)
@given(edits=EDITS)
def test_corrupted_text_catalog_is_rejected_or_round_trips(file_name, edits):
    Path(file_name).write_bytes(corrupt_bytes(VALID_CATALOGS[file_name], edits))
    read_corrupted_catalog(file_name)


@pytest.mark.parametrize("file_name", SPLIT_CATALOGS)
@settings(max_examples=200)
@given(edits=EDITS)
def test_corrupted_ship_does_not_change_the_others(file_name, edits):
    prefix, middle, suffix = SPLIT_CATALOGS[file_name]
    Path(file_name).write_bytes(prefix + middle + suffix)
    first, _, last = list_ships(file_name)
    Path(file_name).write_bytes(prefix + corrupt_bytes(middle, edits) + suffix)
    if (ships := read_corrupted_catalog(file_name)) is not None:
        assert (ships[0], ships[-1]) == (first, last)


@settings(max_examples=200)
@given(EDITS)
def test_corrupted_scene_is_rejected_or_answered_in_both_directions(edits):
    original = (ROOT / "examples" / "d6.yaml").read_bytes()
    Path("scene.yaml").write_bytes(corrupt_bytes(original, edits))
    if (records := run_on_corrupted_file("encounter", "scene.yaml")) is not None:
        pairs = sorted((record["observer"], record["target"]) for record in records)
        assert pairs and pairs == sorted(pair[::-1] for pair in pairs)
        assert all(0 <= record["detect"] <= 1 for record in records)


@pytest.fixture(scope="module")
def valid_workbook(tmp_path_factory):
    """The bytes of a workbook, its ships, and the archive path of each sheet by title."""
    path = tmp_path_factory.mktemp("workbook") / "valid.xlsx"
    path.write_bytes(create_workbook(get_ruleset("cold-dark")))
    titles = Book(path).book.sheetnames
    parts = {title: f"xl/worksheets/sheet{number}.xml" for number, title in enumerate(titles, 1)}
    return path.read_bytes(), list_ships(path), parts


@given(edits=EDITS, target=st.sampled_from(["archive", "xl/workbook.xml", "Ships", "House rules"]))
def test_corrupted_workbook_is_rejected_or_keeps_its_ships(valid_workbook, edits, target):
    data, expected_ships, parts = valid_workbook
    if target == "archive":
        Path("ships.xlsx").write_bytes(corrupt_bytes(data, edits))
    else:
        with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile("ships.xlsx", "w") as copy:
            for name in source.namelist():
                is_target = name == parts.get(target, target)
                copy.writestr(name, corrupt_bytes(source.read(name), edits if is_target else []))
    ships = read_corrupted_catalog("ships.xlsx")
    if ships is not None and target != "Ships":
        assert ships == expected_ships
