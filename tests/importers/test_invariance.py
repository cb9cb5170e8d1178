"""Wrapping lines, or adding prose between ships, never changes a value without a report."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

SOURCES = [
    "Craft: Tern Works Skiff\nType: Light courier\nScale: Death Star\n"
    "Crew Skill: Starship shields 3D, sensors 4D + 2, communications 3D+1\nSpace: 7\nSensors:\n"
    "Passive: 12 / 0D\nScan: 35 / 1D + 2\nSearch: 55/2D +1\nFocus: 2/3D\nSensor Mask: 2D +1\n",
    "Dusk Runner\nScale: Capital\nSensors:\nScan: 45/2D\n"
    "Sensor Mask: Adds 2D to the difficulty at ranges greater than 50 units\n",
    "PETREL SLOOP\n\nTL 13 Tons Cost (MCr)\nHull 1,400 tons, Streamlined — 84\n"
    "Stealth (enhanced) — 700\nM-Drive Thrust 4 56 112\n"
    "R-Drive High Burn Thruster (Thrust 3) 84 16.8\n"
    "J-Drive Jump 2, Stealth Jump 75 140\nSensors Military Grade 2 4.1\n"
    "Military Countermeasures Suite 15 28\nImproved Signal Processing 1 4\nCargo 90 —\n",
    "AUK GIG\n\nTL10 Tons Cost (MCr)\nHull 20 tons, Standard — 1\nM-Drive Thrust 2 0.4 0.8\n"
    "Sensors Basic — —\n",
    "Mail Runner (type M2): Using a 200-ton hull, the runner has power plant-C, for 2-G."
    " By the bridge sits a computer Model/1 bis.\n",
    "TL12 Picket\n\nUsing a 1,200-ton hull, the Picket has power plant L, for 3-G acceleration, a"
    " computer Model 4/fib and Basic Military sensors (DM+0). The ship costs MCr400.\n",
    "Marsh Wren PE-A1245R2-030000-20002-0 MCr 210 1,400 tons\n",
]
PROSE = st.sampled_from(
    [
        "Some owners add a Countermeasures Suite, or Enhanced Signal Processing.",
        "Stealth (advanced) is sold to the navy, whose ships reach Thrust 9.",
        "Later models have Very Advanced sensors (DM+2) and make 6-G.",
        "A good crew has sensors 6D, and can search a system in a day.",
        "It is often sold with a stealth coating and Advanced sensors (DM+1).",
        "Sensors are the first thing that a pirate shoots at.",
        "A ship must have a power plant-A and a computer Model/1 before it may jump.",
        "The yard closed in the slump, and the plans were lost with it",
    ]
)
SOURCE_LISTS = st.lists(st.sampled_from(SOURCES), min_size=1, max_size=4, unique=True)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def assert_changes_are_reported(original, modified):
    """Assert that `modified` has a new note for each changed field, and an error per lost ship."""
    assert original.exit_code == 0, original.errors
    if len(modified.ships) < len(original.ships):
        assert modified.exit_code == 1
        expected_ships = [ship | {"name": None} for ship in original.ships]
        unmatched = [ship for ship in modified.ships if ship | {"name": None} not in expected_ships]
        assert not unmatched or list_new_notes(original, modified)
        return
    for expected, actual in zip(original.ships, modified.ships, strict=True):
        for field in expected.keys() | actual.keys():
            if expected.get(field) != actual.get(field):
                notes = list_new_notes(original, modified)
                # The class is part of the heading, which the note on the name quotes.
                subject = "name" if field == "class" else field
                pattern = rf"{re.escape(actual['name'])}: [\w ]*\b{subject}\b"
                assert any(re.match(pattern, note) for note in notes), (field, actual)


def list_new_notes(original, modified):
    old_notes, new_notes = (
        set(re.findall(r"(?m)^note: stdin:\d+: (.*)", result.notes))
        for result in (original, modified)
    )
    return new_notes - old_notes


@SEEDED
@given(sources=SOURCE_LISTS, data=st.data())
def test_wrapping_changes_no_value_without_report(import_text, sources, data):
    text = "\n".join(sources)
    space_offsets = [match.start() for match in re.finditer(" ", text)]
    offsets = data.draw(st.sets(st.sampled_from(space_offsets), min_size=1, max_size=12))
    wrapped = "".join("\n" if index in offsets else char for index, char in enumerate(text))
    assert_changes_are_reported(import_text(text), import_text(wrapped))


@SEEDED
@given(sources=SOURCE_LISTS, data=st.data())
def test_prose_between_ships_changes_no_value(import_text, sources, data):
    blocks = [block for source in sources for block in (f"{data.draw(PROSE)}\n", source)]
    result = import_text("\n".join([*blocks, data.draw(PROSE)]))
    assert (result.exit_code, result.ships) == (0, import_text("\n".join(sources)).ships)
