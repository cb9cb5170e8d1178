"""The same catalog in each supported file format, encoding and table layout."""

import csv
import io
import json
from itertools import product
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from generator.catalog.readers.decoding import read_stream
from tests.support import list_ships

HEADER = ["name", "computer", "power_plant", "sensors", "skills", "tons", "player"]
ROWS = [
    ["Señora", "1bis", "B", "standard", "Navigation-2, Pilot-1", "1000", "yes"],
    ["Ship’s Boat", "3fib", "", "military", "", "30", ""],
]
TABLE_LAYOUTS = {
    "canonical": [HEADER, *ROWS],
    "headings in capitals": [[h.replace("_", " ").upper() for h in HEADER], *ROWS],
    "padded": [[f" {cell} " for cell in row] for row in (HEADER, *ROWS)],
    "title and blank rows": [["My ships, 1105"], [], HEADER, ROWS[0], [""] * 7, ROWS[1], []],
    "starts in the second column": [["", *row] for row in (HEADER, *ROWS)],
    "columns in another order": [row[::-1] for row in (HEADER, *ROWS)],
    "extra column": [[*HEADER, "Mortgage"], [*ROWS[0], "40 years"], ROWS[1]],
    "repeated header": [HEADER, ROWS[0], HEADER, ROWS[1]],
    "rulebook notation": [
        ["Ship", *HEADER[1:]],
        ["Señora", "Model/1 bis", "b", "Standard", "pilot 1; Navigation–2", "1,000", "TRUE"],
        ["Ship’s Boat", "Model 3/fib", "", "Military Grade", "", "30.0 tons", "No"],
    ],
}
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16"]


@pytest.fixture
def reference_catalog():
    """The raw ships of `ROWS`, and the output of `list --json` that every format must give."""
    ships = [{k: v for k, v in zip(HEADER, row, strict=True) if v} for row in ROWS]
    Path("clean.json").write_text(json.dumps({"game": "classic", "ships": ships}))
    expected = list_ships("clean.json")
    assert [(s["name"], s["tons"]) for s in expected] == [("Señora", 1000), ("Ship’s Boat", 30)]
    return ships, expected


@pytest.mark.parametrize("layout", TABLE_LAYOUTS)
def test_delimited_text_is_read_in_every_dialect(layout, reference_catalog):
    for delimiter, encoding, line_ending in product(",;\t", ENCODINGS, ["\n", "\r\n", "\r"]):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator=line_ending).writerows(
            TABLE_LAYOUTS[layout]
        )
        Path("ships.csv").write_bytes(text.getvalue().encode(encoding))
        assert list_ships("ships.csv") == reference_catalog[1], (delimiter, encoding, line_ending)


@pytest.mark.parametrize("layout", TABLE_LAYOUTS)
def test_workbook_is_read_in_every_layout(layout, reference_catalog):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Campaign notes"])
    sheet = workbook.create_sheet("Fleet")
    for row in TABLE_LAYOUTS[layout]:
        sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    workbook.save("ships.XLSX")
    assert list_ships("ships.XLSX") == reference_catalog[1]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_yaml_and_json_are_read_in_every_style(encoding, reference_catalog):
    ships, expected = reference_catalog
    texts = {
        "list.yaml": yaml.dump(ships, allow_unicode=True),
        "flow.yml": yaml.dump({"Ships": ships}, allow_unicode=True, default_flow_style=True),
        "documents.yaml": yaml.dump_all(ships, allow_unicode=True).replace("\n", "\r\n"),
        "pasted.yaml": yaml.dump(ships, allow_unicode=True).replace(" ", "\N{NO-BREAK SPACE}"),
        "tabs.json": json.dumps(ships, indent="\t", ensure_ascii=False),
    }
    for name, text in texts.items():
        Path(name).write_bytes(text.encode(encoding))
        assert list_ships(name) == expected, name


def test_json_surrogate_pair_is_decoded():
    Path("c.json").write_text(json.dumps([{"name": "Rocket 🚀", "computer": 1}]))
    assert list_ships("c.json")[0]["name"] == "Rocket 🚀"


def test_table_may_mix_games_and_split_compound_fields():
    Path("c.tsv").write_text(
        "Game\tName\tScan Range\tScan Dice\tComputer\tPilot\n"
        "D6\tA\t5,000\t2d + 1\nClassic\tA\t\t\t2\t3"
    )
    d6, classic = list_ships("c.tsv")
    assert (d6["scan"], classic["skills"]) == ("5000/2D+1", "Pilot-3")


def test_directory_scan_skips_hidden_and_output_files():
    skipped_paths = ["ships/.old.yaml", "ships/~$open.xlsx", "ships/.git/a.json", "ships/out/a.csv"]
    for path in map(
        Path, [*skipped_paths, "ships/out/.bogey.json", "ships/README.md", "ships/navy/a.yml"]
    ):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("name: A\ncomputer: 1")
    assert [ship["name"] for ship in list_ships("ships", "ships/navy/a.yml")] == ["A"]


@given(
    st.text(st.characters(categories=["L"]), min_size=1, max_size=12)
    | st.text("ñéüß’–€ aB", min_size=1, max_size=12),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["- name: {}", "{} fleet\nname,computer"]),
)
@example("康辈涪凌康辈涪凌康", "utf-8", "- name: {}")
@settings(max_examples=300)
def test_text_round_trips_in_every_encoding(name, encoding, layout):
    data = layout.format(name).encode(encoding, "replace")
    # Some cp1252 text, such as "ß’", is also valid UTF-8, and no reader can tell which was meant.
    assume(encoding != "cp1252" or data.isascii() or "\ufffd" in data.decode("utf-8", "replace"))
    assert read_stream(io.BytesIO(data), "", []) == data.decode(encoding)


def test_game_is_inferred_for_each_row_of_a_mixed_table():
    Path("c.csv").write_text("game,name,attention,brains,scan\ncold-dark,A,3,3,\n,B,,,5/1D")
    assert [ship["game"] for ship in list_ships("c.csv")] == ["cold-dark", "d6"]
