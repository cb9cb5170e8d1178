import re

import pytest

ROWS = [
    ("TL13", "", "Tons", "Cost (MCr)"),
    ("Hull", "1,400 tons, Streamlined", "—", "84"),
    ("", "Stealth (enhanced)", "—", "700"),
    ("M-Drive", "Thrust 4", "56", "112"),
    ("R-Drive", "High-Burn Thruster (Thrust 3)", "84", "16.8"),
    ("J-Drive", "Jump 2, Stealth Jump", "75", "140"),
    ("Power Plant", "Fusion (TL12), Power 900", "60", "60"),
    ("Computer", "Computer/20", "—", "5"),
    ("Sensors", "Military Grade", "2", "4.1"),
    ("", "Countermeasures Suite", "2", "4"),
    ("", "Improved Signal Processing", "1", "4"),
    ("Weapons", "Triple Turret (pulse lasers)", "1", "4"),
    ("Cargo", "", "90", "—"),
]
TABLE = "".join(" ".join(filter(None, row)) + "\n" for row in ROWS)
SHEET = f"PETREL SLOOP\n\n{TABLE}"
MARKDOWN = "## PETREL SLOOP\n" + "".join(f"| {' | '.join(row)} |\n" for row in ROWS)
SLOOP = {
    "game": "mongoose",
    "name": "Petrel Sloop",
    "tl": 13,
    "sensors": "military",
    "signal_processing": "improved",
    "countermeasures": "suite",
    "stealth": "enhanced",
    "thrust": 7,
    "tons": 1400,
}
PLAIN_SHEET = (
    "AUK GIG\nTL10 Tons Cost (MCr)\nHull 20 tons, Standard — 1\nM-Drive Thrust 2 0.4 0.8\n"
    "Sensors Basic — —\n"
)
GIG = {"game": "mongoose", "name": "Auk Gig", "tl": 10, "sensors": "basic", "thrust": 2, "tons": 20}
SIDEBAR = (
    "Crew\nPilot, Engineer\n\n**Hull: 560**\n\nRunning Costs\nMAINTENANCE COST\nCr900/month\n"
    "PURCHASE COST\nMCr10.\n\nPower Requirements\nBasic Ship Systems\n280\nManoeuvre Drive\n560\n"
    "Sensors\n5\nWeapons\n13\n\n"
)
DECK_PLAN = (
    "\nLEGEND\n\n1. Reaction Drive\n2. Advanced Sensors\n3. Military Countermeasures Suite\n"
    "4. Enhanced Signal Processing\n\n1\n\n2 3\n\n**UPPER DECK**\n\n"
)
LAYOUTS = {
    "pdf": SHEET,
    "double-spaced": SHEET.replace("\n", "\n\n"),
    "one line": f"PETREL SLOOP\n{' '.join(TABLE.split())}\n",
    "name in header": SHEET.replace("\n\n", " "),
    "one cell a line": "PETREL SLOOP\n"
    + "".join(f"{cell}\n" for row in ROWS for cell in row if cell),
    "tabs": "PETREL SLOOP\n" + "".join("\t".join(row) + "\n" for row in ROWS),
    "capital header": SHEET.replace("Tons Cost (MCr)", "TONS COST (MCR)"),
    "markdown": MARKDOWN,
    "markdown without edges": re.sub(r"(?m)^\| | \|$", "", MARKDOWN),
    "bold labels": re.sub(r"(?m)^\| (\w[\w -]*?) \|", r"| **\1** |", MARKDOWN),
    "items in one cell": MARKDOWN.replace(" | 2 | 4.1 |\n|  | ", "<br>").replace(
        " | 2 | 4 |\n|  | ", "<br>"
    ),
    "no prices": re.sub(r"(?m)( [\d.—]+){2}$", "", SHEET),
    "code block": f"## PETREL SLOOP\n```\n{TABLE}```\n",
    "price inside name": SHEET.replace("Signal Processing 1 4", "Signal 1 4\nProcessing"),
    "hyphenated": SHEET.replace("Counterm", "Counter-\nm").replace("Proc", "Pro\u00ad\nc"),
    "sidebar first": f"PETREL SLOOP\n\n{SIDEBAR}{TABLE}",
    "sidebar inside": SHEET.replace("Countermeasures", f"\n{SIDEBAR}Countermeasures"),
    "sidebar and plan": f"{SHEET}\n{SIDEBAR}{DECK_PLAN}",
    "wrapped heading": f"### PETREL\n\n### SLOOP\n\n{TABLE}",
    "values above labels": "PETREL SLOOP\n"
    + "TL13 Tons Cost (MCr)\n"
    + "".join(f"{'\t'.join(row[1:])}\n{row[0]}\n" for row in ROWS[1:]),
    "one column at a time": "PETREL SLOOP\n\n"
    + "".join("\n".join(filter(None, column)) + "\n\n" for column in zip(*ROWS, strict=True)),
    "two pages": SHEET.replace(
        "Computer C", "\n12\n\nPETREL SLOOP\n\nTL13 Tons Cost (MCr)\nComputer C"
    ),
    "bulkheads": SHEET.replace(
        "Weapons", "Armoured Bulkheads Manoeuvre Drive 5 1\nSensors 0.2 0.04\nWeapons"
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_is_parsed(import_text, layout):
    assert import_text(LAYOUTS[layout]).ship == SLOOP


def test_book_of_sheets_is_split(import_text):
    result = import_text("".join(f"{text}\n{PLAIN_SHEET}\n" for text in LAYOUTS.values()))
    actual = [ship | {"name": ship["name"].partition(" (")[0]} for ship in result.ships]
    assert (result.exit_code, actual) == (0, [SLOOP, GIG] * len(LAYOUTS))


@pytest.mark.parametrize(
    "text",
    [
        DECK_PLAN,
        "\nPower Requirements\nSensors 3\nCountermeasures Suite 1\n",
        "\nNavy gigs add Enhanced Signal Processing and Stealth (improved).\n",
        "Navy gigs add Enhanced Signal\nProcessing and a Countermeasures Suite\nat Thrust 6.\n",
        "\n## STEALTH SCOUT\n",
        "COUNTERMEASURES SHIP\n",
        "1 Bridge\n2 Countermeasures Suite\n3 Airlock\n",
        "1. Bridge\n2. Military\nCountermeasures Suite\n\n1\n\n2\n",
        "\nOption TL Power Tons Cost\nImproved Signal Processing 11 1 1 MCr4\n",
        "Craft Stealth Fighters x2 — 30\n",
    ],
)
def test_mention_outside_rows_is_not_equipment(import_text, text):
    assert import_text(PLAIN_SHEET + text).ship == GIG


@pytest.mark.parametrize(
    ("old", "new", "field", "expected"),
    [
        ("Military Grade", "Civilian Grade", "sensors", "civilian"),
        ("Military Grade", "Improved, Extended Array", "sensors", "improved"),
        ("Military Grade", "Advanced x2", "sensors", "advanced"),
        ("Military Grade", "Military", "countermeasures", "suite"),
        ("Countermeasures", "Military Countermeasures", "countermeasures", "military"),
        (
            "Improved Signal Processing",
            "Signal Processing (enhanced)",
            "signal_processing",
            "enhanced",
        ),
        ("Stealth (enhanced)", "Superior Stealth", "stealth", "advanced"),
        ("Thrust 4", "Thrust3 (Thrust 4 without fighters)", "thrust", 6),
        ("Thrust 4", "Thrust 6*", "thrust", 9),
        ("Thrust 4", "Thrust 2<sup>1</sup>", "thrust", 5),
        ("Thrust 4 56 112", "Thrust 4 56 112\nThrust 2 (backup) 28 56", "thrust", 7),
        ("Thrust 4 56 112", "— — —", "thrust", 3),
        ("R-Drive High", "High", "thrust", 7),
    ],
)
def test_row_spellings_are_parsed(import_text, old, new, field, expected):
    assert import_text(SHEET.replace(old, new)).ship[field] == expected


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("Sensors Military Grade 2 4.1\n", "", "sensors"),
        ("Military Grade", "Improved Signal Processing", "sensors"),
        ("Military Grade", "Military Countermeasures Suite", "sensors"),
        ("Military Grade", "Basic Military", "sensors"),
        ("Improved Signal", "Signal", "signal_processing"),
        ("Cargo", "Enhanced Signal Processing 2 8\nCargo", "signal_processing"),
        ("Stealth (enhanced)", "Stealth", "stealth"),
        ("Thrust 4", "Thrust", "thrust"),
        ("Thrust 4", "Thrust 0.5", "thrust"),
        (" (Thrust 3)", "", "thrust"),
    ],
)
def test_ambiguous_row_is_rejected(import_text, old, new, field):
    assert f"stdin:3: Petrel Sloop: {field}: " in import_text(SHEET.replace(old, new)).rejection


def test_thrust_in_unknown_row_gives_warning(import_text):
    result = import_text(
        MARKDOWN.replace("| Computer |", "| Sail | Thrust 1 | 5 | 1 |\n| Computer |")
    )
    assert result.ship == SLOOP
    assert '"Thrust 1" is left out' in result.notes


@pytest.mark.parametrize(
    ("cell", "has_note"),
    [
        ("Thrust 4 Thrust 1 with cargo pods", True),
        ("Thrust 4, or Thrust 1 when towing", True),
        ("Thrust 4, with fuel for a day at Thrust 4", False),
    ],
)
def test_second_thrust_in_drive_row_gives_warning(import_text, cell, has_note):
    result = import_text(MARKDOWN.replace("Thrust 4", cell))
    assert result.ship["thrust"] == 7
    assert ("thrust: 7 is taken from the drives" in result.notes) == has_note


def test_vehicle_is_not_a_sheet(import_text):
    vehicle = "MUD CRAWLER\nTL 9\nSkill\tDrive\nHull\t12\nShipping\t4 tons\nSensors (basic)\n"
    assert import_text(f"{SHEET}\n{vehicle}").ship == SLOOP


def test_station_has_no_thrust(import_text):
    result = import_text(re.sub("M-Drive.*\n", "", PLAIN_SHEET))
    assert result.ship["thrust"] == 0
    assert "thrust: is not given, so 0 is assumed" in result.notes


def test_unsupported_equipment_gives_warning(import_text):
    result = import_text(SHEET.replace("Weapons", "Emissions Absorption Grid 28 56\nWeapons"))
    assert result.ship == SLOOP
    assert '"Emissions Absorption Grid" is left out' in result.notes


@pytest.mark.parametrize("delimiter", [" ", "\n"])
@pytest.mark.parametrize("offset", [0, 1, 4, 9])
def test_interleaved_sheets_are_rejected(import_text, delimiter, offset):
    right_rows = [""] * offset + TABLE.replace("Military Grade", "Advanced").splitlines()
    left_rows = TABLE.splitlines() + [""] * offset
    rows = (delimiter.join(filter(None, pair)) for pair in zip(left_rows, right_rows, strict=True))
    assert "are interleaved" in import_text("\n".join(rows)).rejection


def test_sheet_without_header_is_reported(import_text):
    result = import_text(f"{SHEET}\n" + re.sub("TL10.*\n", "", PLAIN_SHEET))
    assert result.ships == [SLOOP]
    assert "Auk Gig: is a Mongoose 2e sheet with no header" in result.errors


def test_description_is_not_a_second_ship(import_text):
    description = "Using a 1,400-ton hull, the sloop has a large power plant."
    assert import_text(f"PETREL SLOOP\n\n{description}\n\n{TABLE}").ship == SLOOP


def test_profile_after_sheet_is_not_a_row(import_text):
    result = import_text(f"{PLAIN_SHEET}Wren PE-4124532-030000-20002-0 MCr 210 400\n")
    assert result.names == ["Auk Gig", "Wren"]


@pytest.mark.parametrize(
    "page",
    [
        "Petrel\n\nTL13, 400 tons\n\nDraft\n\t\tTons\tMCr\tPower\n",
        "<article>\n<header>\n<h1>Petrel</h1>\n<p>TL13</p>\n</header>\n"
        "<tr><th>Tons</th><th>Cost (MCr)</th></tr>\n",
    ],
)
def test_tech_level_in_subtitle_starts_sheet(import_text, page):
    rows = "Hull\t400 tons\t—\t20\nM-Drive\tThrust 4\t16\t32\nSensors\tImproved\t3\t4.3\n"
    expected = {"name": "Petrel", "tl": 13, "tons": 400, "thrust": 4, "sensors": "improved"}
    assert import_text(page + rows).ship == {"game": "mongoose", **expected}
