import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.cli import run_bogey
from generator.file_io import write_new_file

PROFILE = "Wren PE-4124532-030000-20002-0 400 tons\n"
PARAGRAPH = (
    "TL10 Tug\n\nUsing a 100-ton hull, the Tug is slow. It has power plant A, 1-G, a computer"
    " Model 2/fib and Standard sensors (DM-4).\n"
)
SHEET = (
    "## Auk\nTL10 Tons Cost (MCr)\nHull 20 tons — 1\nM-Drive Thrust 2 1 2\nSensors Basic — —\n"
    "Countermeasures Suite 2 4\n"
)
ACTORS = [
    {
        "name": "Heron",
        "type": "starship",
        "system": {
            "sensors": {"types": {"scan": {"range": 9, "score": 4}}},
            "scale": {"score": 18},
        },
    },
    {
        "name": "Egret",
        "type": "spacecraft",
        "system": {"spacecraft": {"tl": 12, "dtons": 100, "mdrive": 2, "hullOptions": ""}},
        "items": [{"name": "Eyes", "system": {"hardware": {"system": "sensor", "rating": 0}}}],
    },
    {
        "name": "Rail",
        "type": "ship",
        "system": {"techLevel": 9, "shipStats": {"drives": {"mDrive": {"rating": 1}}}},
        "items": [{"name": "Eyes", "system": {"subtype": "sensor", "rating": "DM-2"}}],
    },
]


def format_block(name):
    return f"Craft: {name}\nScale: Capital\nCrew Skill: sensors 4D\nSpace: 5\nScan: 30/1D\n"


def run_import(*arguments):
    return CliRunner().invoke(run_bogey, ["import", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "blocks.txt"
    path.write_text(format_block("Señora"), encoding="utf-16")
    return path


def test_import_accepts_mixed_formats_and_games(import_text, tmp_path):
    actors = tmp_path / "actors.json"
    actors.write_text(json.dumps(ACTORS))
    result = import_text(f"{PARAGRAPH}\n{SHEET}{format_block('Wren')}\n{PROFILE}", str(actors))
    assert result.exit_code == 0
    assert [(ship["game"], ship["name"]) for ship in result.ships] == [
        ("classic", "Tug"),
        ("mongoose", "Auk"),
        ("d6", "Wren"),
        ("classic", "Wren"),
        ("d6", "Heron"),
        ("mongoose", "Egret"),
        ("mongoose", "Rail"),
    ]


def test_ship_of_other_game_is_rejected(import_text):
    assert "is a d6 ship" in import_text(format_block("Wren"), "--game", "classic").rejection


def test_duplicate_names_get_suffixes(import_text):
    long = "L" * 120
    result = import_text(
        "".join(map(format_block, ["Wren", "WREN", "Wren (2)", "wren", long, long]))
    )
    assert result.names == ["Wren", "WREN (3)", "Wren (2)", "wren (4)", long, long[4:] + " (2)"]
    assert 'stdin:6: WREN: name: is taken already, so this ship is renamed "WREN (3)"' in (
        result.notes
    )


@pytest.mark.parametrize("name", ["no", "null", "010", "=1+1", "a: b #c", "[x]", "<script>"])
def test_names_are_serialized_as_strings(import_text, name):
    assert import_text(format_block(name)).ship["name"] == name


@pytest.mark.parametrize(
    ("name", "expected_message"), [("L" * 121, "limit is 120"), ("A\x1b[2J", r"\x1b")]
)
def test_invalid_names_are_rejected(import_text, name, expected_message):
    assert expected_message in import_text(format_block(name)).rejection


def test_import_continues_after_missing_file(source):
    result = run_import(source.with_name("absent.txt"), source)
    assert result.exit_code == 1
    assert "name: Señora" in result.stdout
    assert "absent.txt: cannot be read" in result.stderr


def test_existing_output_is_not_overwritten(source, tmp_path):
    output = tmp_path / "ship_catalog" / "new.yaml"
    expected_text = run_import(source).stdout
    first = run_import(source, "-o", output)
    assert (first.exit_code, first.stdout) == (0, "")
    assert output.read_text(encoding="utf-8") == expected_text
    output.write_text("mine")
    second = run_import(source, "-o", output)
    assert (second.exit_code, output.read_text()) == (1, "mine")
    assert "already exists" in second.stderr


def test_output_is_not_created_without_ships(import_text, tmp_path):
    assert (
        "holds no ship"
        in import_text("A shopping list", "-o", str(tmp_path / "new.yaml")).rejection
    )
    assert not list(tmp_path.iterdir())


def test_failed_write_leaves_no_file(tmp_path):
    with pytest.raises(UnicodeError):
        write_new_file(tmp_path / "new.yaml", "\ud800")
    assert not list(tmp_path.iterdir())


def test_size_limits_are_enforced(import_text):
    assert "more than 2,000 ships" in import_text(format_block("Wren") * 2001).rejection
    assert "larger than 20 MB" in import_text("x" * (20 * 2**20 + 1)).rejection


@pytest.mark.parametrize(
    "prefix", ["Craft: A\nScan: ", "Using a 9-ton hull ", "TL9 Tons Cost\nHull 9 tons\n"]
)
@pytest.mark.parametrize(
    "fragment", [*"*_[{ 1-(\t", "1,", "sensors ", "Scan: 1", "<b ", "a\n", "{{a|", "<!--"]
)
def test_long_repetition_is_rejected(import_text, prefix, fragment):
    assert import_text(prefix + fragment * 10_000).rejection.startswith("stdin:")


FRAGMENTS = st.text(max_size=4) | st.sampled_from(
    [
        *'\n:/D+-*(){}[]",\t\x1b0',
        "NaN",
        "1e999",
        "Name:",
        "Scale:",
        "Weapons:",
        "\\ud800",
        "9" * 5000,
    ]
)


@st.composite
def corrupt_text(draw):
    text = draw(
        st.sampled_from([format_block("Wren") * 2, PARAGRAPH, PROFILE, SHEET, json.dumps(ACTORS)])
    )
    for _ in range(draw(st.integers(1, 4))):
        offset = draw(st.integers(0, len(text)))
        text = text[:offset] + draw(FRAGMENTS) + text[offset + draw(st.integers(0, 6)) :]
    return text


@st.composite
def corrupt_actors(draw):
    actors = container = json.loads(json.dumps(ACTORS))
    while True:
        key = draw(
            st.sampled_from(list(container) if type(container) is dict else range(len(container)))
        )
        if not isinstance(container[key], dict | list) or draw(st.integers(0, 5)) == 5:
            break
        container = container[key]
    container[key] = draw(
        st.sampled_from([None, True, [], {}, [[1]], -1]) | st.floats() | FRAGMENTS
    )
    return json.dumps(actors)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    text=corrupt_text() | corrupt_actors(), arguments=st.sampled_from([(), ("--game", "mongoose")])
)
def test_corrupted_input_is_imported_or_reported(import_text, text, arguments):
    result = import_text(text, *arguments)
    assert result.exit_code == (1 if "stdin" in result.errors else 0)
    assert result.ships or result.exit_code == 1
