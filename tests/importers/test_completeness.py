"""A ship in a layout that no parser reads is reported, even among ships that are read."""

import pytest

KNOWN_SHIPS = [
    "AUK GIG\nTL10 Tons Cost (MCr)\nHull 20 tons — 1\nM-Drive Thrust 2 1 2\nSensors Basic — —\n",
    "Craft: Skiff\nScale: Capital\nPassive: 10/0D\nScan: 30/1D\nSearch: 50/2D\nFocus: 3/3D\n",
    "Tug\n\nUsing a 100-ton hull, it has power plant A, 1-G and a computer Model/1.\n",
]
UNKNOWN_LAYOUTS = [
    "Kestrel: 300 tons, Thrust 3, Jump 2, Computer/10\n",
    "Displacement = 300\nManeuver = 3\nPower plant = C\n",
    "300 tons, Standard\n\n—\n\n15\n\nThrust 3\n\n9\n\nFusion (TL12), Power 150\n",
    "The Kestrel is a 300 dton raider that makes 3G, and it has military grade sensors.\n",
    "| Kestrel | 20/0D | 40/1D | 60/2D | 3/3D |\n",
    "Thrust 3\n\n9\n\nFusion (TL12), Power 150\n\n10\n\nComputer/10\n",
    'maneuverability = "1D"\nspace = "4"\nhull = "3D+1"\n',
]


@pytest.mark.parametrize("known", KNOWN_SHIPS)
@pytest.mark.parametrize("unknown", UNKNOWN_LAYOUTS)
@pytest.mark.parametrize("is_unknown_first", [True, False])
def test_unread_ship_is_reported_with_its_line(import_text, known, unknown, is_unknown_first):
    separator = "\nThat is all that is known of it.\n\n"
    text = separator.join([unknown, known] if is_unknown_first else [known, unknown])
    result = import_text(text)
    line_number = text[: text.index(unknown)].count("\n") + 1
    assert (result.exit_code, result.ships) == (1, import_text(known).ships)
    assert result.errors.startswith(f"stdin:{line_number}: ")
    assert result.errors.endswith("; 1 could not be read.")


@pytest.mark.parametrize(
    "unknown",
    [
        *UNKNOWN_LAYOUTS,
        "20/0D\n40/1D\n60/2D\n3/3D\n",
        "Auk, hull 3D: 20/0D, 40/1D\n",
        "hull=3D\na=20/0D\nb=40/1D\nc=60/2D\n",
    ],
)
def test_each_unread_ship_is_reported_once(import_text, unknown):
    assert "; 6 could not be read" in import_text(unknown * 6).rejection


def test_unknown_labels_inside_stat_block_are_not_reported(import_text):
    text = KNOWN_SHIPS[1].replace("Passive", "Manuverability 2D\nHull 3D\nPassive")
    assert import_text(text).ship["name"] == "Skiff"


@pytest.mark.parametrize(
    "text",
    [
        "A 200-ton hull has 80 hull points, and needs a power plant and a computer.",
        "Cargo: 40 tons, of which a broker takes a tenth.",
        "Thrust 6 needs Computer/10 at the least.",
    ],
)
def test_rules_text_is_not_reported(import_text, text):
    assert import_text(f"{KNOWN_SHIPS[0]}\n{text}\n").ship["name"] == "Auk Gig"


def test_table_without_header_does_not_join_sheet_above(import_text):
    table = (
        "300 tons, Standard — 15\nM-Drive Thrust 2 6 12\nFusion (TL12), Power 150 10 10\n"
        "Countermeasures Suite 2 4\n"
    )
    result = import_text(KNOWN_SHIPS[0] + table)
    assert result.ships == import_text(KNOWN_SHIPS[0]).ships
    assert result.errors.startswith("stdin:6: ")
