import re

import pytest

BLOCK = """\
Craft: Tern Works Skiff
Type: Light courier
Scale: Capital
Length: 120 meters
Skill: Capital ship piloting: Skiff
Crew: 12, gunners: 2, skeleton: 4/+10
Crew Skill: Astrogation 4D, sensors 4D+2, communications 3D+1
Passengers: 6
Space: 7
Hull: 3D
Sensors:
  Passive: 12/0D
  Scan: 35/1D
  Search: 55/2D+1
  Focus: 2/3D
Weapons:
  2 Laser Cannons
    Fire Arc: Turret
    Crew: 1
    Scale: Starfighter
    Space Range: 1-3/12/25
    Damage: 4D
"""
MODES = {"passive": "12/0D", "scan": "35/1D", "search": "55/2D+1", "focus": "2/3D"}
SKIFF = MODES | {
    "game": "d6",
    "name": "Tern Works Skiff",
    "scale": "capital",
    "skill": "4D+2",
    "comms": "3D+1",
    "space": 7,
}
UNARMED, _, WEAPON = BLOCK.partition("Weapons:\n")
LAYOUTS = {
    "plain": BLOCK,
    "windows": BLOCK.replace("\n", "\r\n"),
    "double-spaced": BLOCK.replace("\n", "\n\n"),
    "bold": re.sub(r"(?m)^( *)([\w ]+:)", r"\1**\2**", BLOCK),
    "bullets": re.sub(r"(?m)^( *)([\w ]+):", r"\1- __\2__:", BLOCK),
    "html": re.sub(r"(?m)^ *([\w ]+:)", r"<b>\1</b>", BLOCK).replace("\n", "<br>"),
    "tabs": re.sub(r"(?m)^ *([\w ]+): ?", r"\1\t", BLOCK),
    "table": re.sub(r"(?m)^ *([\w ]+):(.*)", r"| \1 | \2 |", BLOCK),
    "values below": re.sub(r"(?m)^( *[\w ]+:) ", r"\1\n", BLOCK),
    "no space": BLOCK.replace(": ", ":"),
    "capital labels": re.sub(r"(?m)^[\w ]+:", lambda label: label[0].upper(), BLOCK),
    "zero-width": BLOCK.replace(":", "\u200b:\u00a0").replace("/", "/\u200b"),
    "modes on one line": re.sub(r"\n  (?=Passive|Scan|Search|Focus)", ", ", BLOCK).replace(
        ":,", ":"
    ),
    "modes with no colons": re.sub(r"(Passive|Scan|Search|Focus):", r"\1", BLOCK),
    "modes in columns": re.sub(r"(Passive|Scan|Search|Focus): (\d+)/", r"\1 | \2 | ", BLOCK),
    "one line": " ".join(BLOCK.split()) + "\n",
    "unarmed": UNARMED,
    "no weapons heading": UNARMED + WEAPON,
    "weapons first": UNARMED.replace("Sensors:\n", f"Weapons:\n{WEAPON}Sensors:\n"),
    "weapon's scale first": f"{UNARMED}Weapons:\nLaser\nScale: Starfighter\nDamage: 4D\n",
    "weapon's scale last": f"{UNARMED}Weapons:\nLaser\nDamage: 4D\nScale: Starfighter\n",
    "weapon's scale alone": f"{UNARMED}Weapons:\nLaser\nScale: Speeder\nIon\nScale: Walker\n",
    "weapon's model": f"{UNARMED}Weapons:\nModel: KX\nType: Laser\nScale: Walker\nDamage: 4D\n",
    "title": BLOCK.replace("Craft: ", ""),
    "heading": BLOCK.replace("Craft: ", "## ").replace("Type:", "\nA quick little ship.\n\nType:"),
    "title and craft": f"The Skiff\n{BLOCK}",
    "wrapped type": BLOCK.replace("Craft: ", "").replace("Light courier", "Light\nCourier"),
    "wrapped skills": BLOCK.replace(" sensors", "\nsensors").replace("communi", "commu-\nni"),
    "listed skills": re.sub(r",? (Astrogation|sensors|communications)", r"\n\1:", BLOCK),
    "description": f"{BLOCK}Description: It is quick.\nSearch parties like it.\nSource: Tern\n",
    "captain": f"{BLOCK}\nName: The captain\nType: Smuggler\nDexterity: 3D\nMove: 10\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_is_parsed(import_text, layout):
    assert import_text(LAYOUTS[layout]).ship == SKIFF


@pytest.mark.parametrize("separator", ["", "\n", "\n---\n"])
def test_consecutive_layouts_are_split(import_text, separator):
    texts = [text for first in LAYOUTS.values() for text in (first, LAYOUTS["title"], first)]
    result = import_text(
        separator.join(text.replace("Skiff", f"Skiff {n}") for n, text in enumerate(texts))
    )
    assert result.ships == [SKIFF | {"name": f"Tern Works Skiff {n}"} for n in range(len(texts))]
    assert result.exit_code == 0


@pytest.mark.parametrize("label", ["Name: ", "Craft: ", "Model: ", ""])
@pytest.mark.parametrize("weapons", ["", f"Weapons:\n{WEAPON}"])
def test_sensorless_block_is_not_merged_with_next(import_text, label, weapons):
    sensorless = f"Craft: Barge\nScale: Starfighter\nSpace: 2\n{weapons}"
    result = import_text(sensorless + BLOCK.replace("Craft: ", label))
    assert result.ships == [SKIFF]
    assert "stdin:1: Barge: has no sensors" in result.errors


@pytest.mark.parametrize("header", ["", "Sensors:\n"])
def test_blocks_with_only_modes_are_parsed(import_text, header):
    result = import_text(f"One\n{header}Scan: 10/1D\n\nTwo\n{header}Scan: 20/2D\n")
    assert [(ship["name"], ship["scan"]) for ship in result.ships] == [
        ("One", "10/1D"),
        ("Two", "20/2D"),
    ]
    assert "starfighter is assumed" in result.notes
    assert "has no passive or search or focus mode" in result.notes


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Model: C\nCraft: B\nName: A", "A"),
        ("Title\nModel: C\nCraft: B", "B"),
        ("Title\nModel: C", "C"),
        ("Name:\nCraft: B", "B"),
        ("COURIERS\n\nTitle", "Title"),
        ("Craft: Landing Craft: Mk. II", "Landing Craft: Mk. II"),
        ("Craft: *Señora’s* Luck", "Señora’s Luck"),
        ("Search and Rescue Tender", "Search and Rescue Tender"),
        ("eXo-7 courier.", "eXo-7 courier."),
        (
            "Craft: Tern Works and Associated Yards\nSkiff",
            "Tern Works and Associated Yards Skiff",
        ),
    ],
)
def test_name_follows_label_precedence(import_text, header, name):
    assert import_text(BLOCK.replace("Craft: Tern Works Skiff", header)).ship["name"] == name


def test_blocks_with_disjoint_modes_are_split(import_text):
    assert import_text("One\nScan: 10/1D\n\nTwo\nFocus: 2/2D\n").names == ["One", "Two"]


def test_block_without_name_is_reported(import_text):
    result = import_text(BLOCK + BLOCK.partition("\n")[2])
    assert result.ships == [SKIFF]
    assert "has no name" in result.errors


@pytest.mark.parametrize(
    ("raw", "mode"),
    [
        ("25 / 0D", "25/0D"),
        ("10/+1", "10/0D+1"),
        ("20/0", "20/0D"),
        ("5,000/2D+2", "5000/2D+2"),
        ("30/1d + 1.", "30/1D+1"),
        ("None", None),
        ("N/A", None),
        ("", None),
    ],
)
def test_mode_spellings_are_parsed(import_text, raw, mode):
    assert import_text(BLOCK.replace("35/1D", raw)).ship.get("scan") == mode


@pytest.mark.parametrize(
    ("raw", "expected_message"),
    [
        ("Scan: 301D", '"301D"'),
        ("Scan 301D", '"301D"'),
        ("Scan: 4/3D+", '"3D+"'),
        ("Scan: 35/1D or 40/2D", "more than one value"),
        ("Scan: 35/1D (40/2D after refit)", "more than one value"),
        ("Scan: 35/1D, Scan: 40/2D", "Keep one"),
        ("Scan (refit): 35/1D", "refit"),
        ("Scan: 2 km/1D", "space units"),
        ("Scan: 500m/1D", "space units"),
        ("Scan: 3*5/1D", '"3*5"'),
        ("Sean: 35/1D", "which mode"),
        ("Scan: 35/29D", "more than 30 dice"),
    ],
)
def test_invalid_mode_is_rejected(import_text, raw, expected_message):
    rejection = import_text(BLOCK.replace("Scan: 35/1D", raw)).rejection
    assert expected_message in rejection
    assert re.match(r"stdin:(13|1): Tern Works Skiff: ", rejection)


@pytest.mark.parametrize(
    "era",
    [
        "Later era\nPassive: 20/1D",
        "\nLater era\nPassive: 20/1D",
        "\nLater era\nSensors:\nPassive: 20/1D",
        "Sensors (later era):\nPassive: 20/1D",
        "4/4D (later era)",
        "Later era: Passive 20/1D",
    ],
)
def test_values_by_era_are_rejected(import_text, era):
    assert "Tern Works Skiff" in import_text(BLOCK.replace("2/3D", f"2/3D\n{era}")).rejection


def test_unknown_sensor_type_is_omitted(import_text):
    result = import_text(BLOCK.replace("2/3D", "2/3D\nOre finder: 5/2D"))
    assert result.ship == SKIFF
    assert "Ore finder" in result.notes


@pytest.mark.parametrize(
    ("raw", "scale"),
    [
        ("Star fighter", "starfighter"),
        ("Starfighter-scale", "starfighter"),
        ("Capital Ship", "capital"),
        ("Capital (due to power output)", "capital"),
        ("Death Star", "death-star"),
    ],
)
def test_scales_are_parsed(import_text, raw, scale):
    assert import_text(BLOCK.replace("Scale: Capital", f"Scale: {raw}")).ship["scale"] == scale


@pytest.mark.parametrize("scale", ["Speeder", "Walker", "Capital (starfighter when split)"])
def test_unsupported_scale_is_rejected(import_text, scale):
    rejection = import_text(BLOCK.replace("Scale: Capital", f"Scale: {scale}")).rejection
    assert f'stdin:3: Tern Works Skiff: scale: found "{scale}"' in rejection


def test_weapon_scale_is_not_parsed_as_ship_scale(import_text):
    text = BLOCK.replace("Scale: Capital\n", "").replace("Scale: Starfighter", "Scale: Capital")
    assert import_text(text).ship["scale"] == "starfighter"


def replace_crew_skill(skills):
    return re.sub("Crew Skill: .*", f"Crew Skill: {skills}", BLOCK)


@pytest.mark.parametrize(
    ("raw", "skill", "note"),
    [
        ("Varies widely", None, "skill and comms: 3D is assumed"),
        ("Sensors 5D.", "5D", "comms: 3D is assumed"),
        ("sensors 4D +1 shields 3D", "4D+1", ""),
        ("gunnery 4D,\nsearch 3D, sensors\n5D", "5D", ""),
        ("sensors 4D, sensors: scan 6D", "4D", "specialisation"),
        ("sensors (focus) 6D", None, "specialisation"),
        ("sensor repair 6D, sensors 4D", "4D", ""),
        ("All skills 4D+1", "4D+1", "is taken from"),
    ],
)
def test_crew_skill_is_parsed(import_text, raw, skill, note):
    result = import_text(replace_crew_skill(raw))
    assert result.ship.get("skill") == skill
    assert note in result.notes


@pytest.mark.parametrize(
    "raw",
    [
        "sensors 3D-5D",
        "sensors 4D+",
        "sensors 40",
        "sensors 4D (5D in war)",
        "sensors 3D; sensors 4D",
    ],
)
def test_ambiguous_crew_skill_is_rejected(import_text, raw):
    assert "stdin:7: Tern Works Skiff: skill: " in import_text(replace_crew_skill(raw)).rejection


@pytest.mark.parametrize(
    ("line", "mask"),
    [
        ("Sensor Mask: 2D", "2D"),
        ("Sensor mask (+1D+2)", "1D+2"),
        ("Sensor Mask: Adds 3D to the difficulty to detect it.", "3D"),
        ("Sensor Mask: None", "none"),
        ("Sensor Mask: None\nIt is slow.", "none"),
        ("Sensor Mask: 2D\nThe yard built 12 of them.", "2D"),
    ],
)
def test_mask_is_parsed(import_text, line, mask):
    assert import_text(BLOCK + line).ship["mask"] == mask


@pytest.mark.parametrize("raw", ["2D, or 4D when drifting", "11D", "Yes"])
def test_invalid_mask_is_rejected(import_text, raw):
    assert ": mask: " in import_text(f"{BLOCK}Sensor Mask: {raw}").rejection


def test_mask_in_prose_gives_warning(import_text):
    result = import_text(f"{BLOCK}Note: Some carry a sensor mask.")
    assert result.ship == SKIFF
    assert "stdin:23: Tern Works Skiff: mask: none is assumed" in result.notes


def test_invalid_speed_is_omitted(import_text):
    result = import_text(BLOCK.replace("Space: 7", "Space: 6 (4 when laden)"))
    assert "space" not in result.ship
    assert 'stdin:9: Tern Works Skiff: space: found "6 (4 when laden)"' in result.notes


@pytest.mark.parametrize(
    "text",
    [
        "Adds 2D to the difficulty of every roll to detect this ship at ranges beyond 50 units",
        "2D\nwhile the ship is running silent and has not fired in the last three rounds",
        "+2D against passive sensors",
    ],
)
def test_conditional_mask_is_omitted_and_quoted(import_text, text):
    result = import_text(f"{BLOCK}Sensor Mask: {text}")
    assert result.ship == SKIFF
    assert f'"{" ".join(text.split())}" has a condition' in result.notes


@pytest.mark.parametrize("label", ["Sensor Jamming", "Stealth", "Sensor Decoys", "Cloaking Device"])
def test_unsupported_countermeasure_is_quoted_in_full(import_text, label):
    text = f"{label}: Adds 2D to the difficulty of identifying any ship\nwithin 30 units of it."
    result = import_text(BLOCK + text)
    assert result.ship == SKIFF
    assert f'"{" ".join(text.split())}"' in result.notes


@pytest.mark.parametrize(
    "header", ["Crew Skill: sensors 6D\n", "\nHull: 2D\n", "\nIt is slow.\n\nSpace: 2\n", ""]
)
def test_block_without_recognised_start_is_reported(import_text, header):
    modes = "Sensors:\nPassive: 12/0D\nScan: 35/1D\n"
    result = import_text(f"Craft: Skiff\nScale: Capital\n{modes}\n{header}{modes}")
    assert result.exit_code == 1
    assert not any("skill" in ship or "space" in ship for ship in result.ships)


@pytest.mark.parametrize("line", ["The yard built these for the", "Description", "Price | 4 | 5"])
def test_prose_or_section_heading_is_not_a_name(import_text, line):
    text = BLOCK.replace("Craft: Tern Works Skiff", f"It is quick.\n\n{line}")
    assert "has no name" in import_text(text).rejection


def test_sensorless_block_takes_no_modes_from_titled_block(import_text):
    text = "Craft: Barge\nScale: Capital\nHull: 2D\n\nSkiff\n\nIt is quick.\n\nHull: 3D\nScan: 9/1D"
    result = import_text(text)
    assert result.names == ["Skiff"]
    assert "Barge: has no sensors" in result.errors


def test_title_inside_block_gives_warning(import_text):
    result = import_text(BLOCK.replace("Hull:", "\nCHAPTER TWO\n\nHull:"))
    assert result.ship == SKIFF
    assert '"CHAPTER TWO" is taken as part of this ship' in result.notes


def test_rules_text_with_labels_is_not_a_ship(import_text):
    rules = "Scale: A capital ship adds 6D to its hull.\nPassive: The sensors only listen.\n\n"
    assert import_text(rules + BLOCK).ship == SKIFF


@pytest.mark.parametrize(
    ("title", "has_note"),
    [("Tern Light Skiff", False), ("HY-4 Skiff", False), ("HY-4B Skiff", True), ("Lifeboat", True)],
)
def test_title_has_note_unless_it_abbreviates_labelled_name(import_text, title, has_note):
    result = import_text(f"{title}\nCraft: Harrow HY-4 Tern-class Skiff\nScan: 30/1D\n")
    assert result.ship["name"] == "Harrow HY-4 Tern-class Skiff"
    assert ("name:" in result.notes) == has_note


def test_title_that_continues_other_text_has_note(import_text):
    result = import_text("Class: Harrow Yards Medium\nTransport\nScale: Capital\nScan: 30/1D\n")
    assert "Transport: name: is a guess" in result.notes


def test_header_labels_on_one_line_end_the_name(import_text):
    text = "Craft: Tern Skiff Affiliation: General Era: Old Scale: Capital Scan: 30/1D\n"
    assert import_text(text).ship["name"] == "Tern Skiff"
