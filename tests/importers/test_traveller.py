import textwrap

import pytest

BOOK_2 = (
    "Mail Runner (type M2): Using a 200-ton hull, the runner serves quiet worlds. It has jump"
    " drive-B, maneuver drive-B and power plant-C, for jump-2 and 2-G. The power plant burns"
    " little. By the bridge sits a computer Model/1bis.\n"
)
CEPHEUS = (
    "TL12 Picket\n\nUsing a 1,200-ton hull (24 Hull, 24 Structure), the Picket is a watcher."
    " It has maneuver drive K and power plant L, for 3-G acceleration. Aft is a computer"
    " Model 4/fib. It listens with Advanced sensors (DM+1), runs TL14 software and wears a stealth"
    " coating. The ship costs MCr400.\n"
)
RUNNER = {
    "game": "classic",
    "name": "Mail Runner",
    "class": "Type M2",
    "computer": "1bis",
    "sensors": "standard",
    "power_plant": "C",
    "tons": 200,
    "thrust": 2,
}
PICKET = {"name": "Picket", "tons": 1200, "thrust": 3}
CLASSIC_PICKET = PICKET | {
    "game": "classic",
    "computer": "4fib",
    "sensors": "military",
    "power_plant": "L",
}


def test_book_2_paragraph_is_parsed(import_text):
    result = import_text(BOOK_2)
    assert result.ship == RUNNER
    assert "sensors: standard is assumed" in result.notes


def test_cepheus_is_classic_by_default(import_text):
    result = import_text(CEPHEUS)
    assert result.ship == CLASSIC_PICKET
    assert "stealth coating is left out" in result.notes


def test_cepheus_paragraph_is_parsed_as_mongoose(import_text):
    assert import_text(CEPHEUS, "--game", "mongoose").ship == PICKET | {
        "game": "mongoose",
        "tl": 12,
        "sensors": "improved",
        "stealth": -4,
    }


@pytest.mark.parametrize(
    ("raw", "mongoose", "classic"),
    [
        ("Standard sensors (-4)", "basic", "standard"),
        ("Basic Civilian sensors (DM–2.)", "civilian", "standard"),
        ("Basic Military sensors (DM+0)", "military", "military"),
        ("Very Advanced sensors", "advanced", "military"),
        ("Advanced sensors (DM-2)", "civilian", "standard"),
    ],
)
def test_sensor_grade_is_selected_by_dm(import_text, raw, mongoose, classic):
    text = CEPHEUS.replace("Advanced sensors (DM+1)", raw)
    assert import_text(text, "--game", "mongoose").ship["sensors"] == mongoose
    assert import_text(text).ship["sensors"] == classic


@pytest.mark.parametrize(
    ("raw", "computer"),
    [
        ("acomputer Model1/bis", "1bis"),
        ("a computer Model/2 bis", "2bis"),
        ("a Model/3 computer", 3),
        ("no computer", "none"),
    ],
)
def test_computer_spellings_are_parsed(import_text, raw, computer):
    assert import_text(BOOK_2.replace("a computer Model/1bis", raw)).ship["computer"] == computer


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("Model 4/fib", "Model 12", "computer"),
        ("Model 4/fib", "Model 2/bis/fib", "computer"),
        ("Model 4/fib", "Model 4 or a computer Model 5", "computer"),
        ("a computer Model 4/fib", "a galley", "computer"),
        ("plant L", "plant I", "power_plant"),
        ("DM+1", "DM+3", "sensors"),
    ],
)
def test_invalid_equipment_is_rejected(import_text, old, new, field):
    assert f"stdin:3: Picket: {field}: " in import_text(CEPHEUS.replace(old, new)).rejection


def test_small_craft_has_no_drive_letter(import_text):
    result = import_text(CEPHEUS.replace("plant L", "plant sL"))
    assert "power_plant" not in result.ship
    assert '"sL" is not a Book 2 letter' in result.notes


def test_book_2_paragraph_is_rejected_as_mongoose(import_text):
    assert "--game classic" in import_text(BOOK_2, "--game", "mongoose").rejection


def test_name_defaults_to_subject_of_first_sentence(import_text):
    text = CEPHEUS.removeprefix("TL12 Picket")
    assert import_text(text).ship == CLASSIC_PICKET
    assert "tl: is not in the heading" in import_text(text, "--game", "mongoose").rejection


def test_paragraph_without_opening_phrase_is_parsed(import_text):
    text = BOOK_2.replace("Using a 200-ton hull, the runner", "It")
    assert import_text(text).ship == {key: value for key, value in RUNNER.items() if key != "tons"}


@pytest.mark.parametrize("width", [31, 44, 70, 1000])
@pytest.mark.parametrize("separator", ["", "\n"])
def test_wrapped_paragraphs_are_split(import_text, width, separator):
    lines = separator.join([BOOK_2, CEPHEUS, BOOK_2.replace("Mail", "Fast")]).splitlines()
    result = import_text("\n".join(textwrap.fill(line, width) for line in lines))
    assert result.ships == [RUNNER, CLASSIC_PICKET, RUNNER | {"name": "Fast Runner"}]


@pytest.mark.parametrize(
    ("code", "computer"),
    [("0", "none"), ("7", 7), ("R", "1bis"), ("S", "2bis"), ("A", "1fib"), ("J", "9fib")],
)
def test_profile_is_parsed(import_text, code, computer):
    result = import_text(f"PE-104 Wren  PE-41245{code}2-030000-20002-0  MCr210  400 tons")
    assert result.ship == {
        "game": "classic",
        "name": "Wren",
        "computer": computer,
        "sensors": "standard",
        "tons": 400,
        "thrust": 4,
    }
    assert "the rating 5 is not a Book 2 letter" in result.notes


def test_profile_name_is_read_from_adjacent_text(import_text):
    profile = "PE-4124532-030000-20002-0"
    result = import_text(
        f"Wren\n{profile}\nbatteries bearing 1\n{profile}\nName: Lark\nUSP: {profile}\n"
    )
    assert result.names == ["Wren", profile, "Lark"]


@pytest.mark.parametrize(
    ("codes", "expected_message"), [("41245I2", "computer"), ("412452", "7 characters")]
)
def test_corrupted_profile_is_rejected(import_text, codes, expected_message):
    assert expected_message in import_text(f"Wren PE-{codes}-030000-20002-0").rejection


@pytest.mark.parametrize("raw", ["200·ton", "200\u00adton", "200-\nton", "200\x02ton", "200 Ton"])
def test_hyphen_variants_in_opening_phrase_are_parsed(import_text, raw):
    assert import_text(BOOK_2.replace("200-ton", raw)).ship == RUNNER


def test_corrupted_tons_do_not_hide_ship(import_text):
    result = import_text(CEPHEUS + BOOK_2.replace("200-ton", "2OO-ton"))
    assert result.names == ["Picket", "Mail Runner"]
    assert 'tons: found "2OO"' in result.notes


@pytest.mark.parametrize(
    "text",
    [
        "The power plant feeds the bridge, and a computer Model/1 controls one jump.",
        "For example, a ship with power plant-C and a computer Model/2 can make 2-G.",
    ],
)
def test_rules_text_is_not_a_ship(import_text, text):
    result = import_text(f"Ship Design\n\n{text}\n\n{BOOK_2}")
    assert result.ship == RUNNER
    assert "is skipped as rules text" in result.notes


@pytest.mark.parametrize(("old", "new"), [("little.", "300 EP."), ("200-ton", "20,000-ton")])
def test_high_guard_plant_rating_is_not_a_drive_letter(import_text, old, new):
    result = import_text(BOOK_2.replace(old, new))
    assert "power_plant" not in result.ship
    assert '"C" is not a Book 2 letter' in result.notes


def test_paragraph_continues_after_page_break(import_text):
    assert import_text(CEPHEUS.replace(" It listens", "\n\nIt listens")).ship == CLASSIC_PICKET


@pytest.mark.parametrize(
    ("size", "raw", "tons"),
    [("4", "MCr 21 400 tons", 400), ("B", "MCr 910 2 000 Dton", 2000), ("B", "2,000-ton", 2000)],
)
def test_profile_tons_are_separated_from_price(import_text, size, raw, tons):
    assert import_text(f"Wren PE-{size}124532-030000-20002-0 {raw}").ship["tons"] == tons


@pytest.mark.parametrize(
    "prefix", ["The best of them was ", "Code:\n", "| Item | Value |\n| USP | "]
)
def test_profile_name_is_not_prose_or_label(import_text, prefix):
    profile = "PE-4124532-030000-20002-0"
    assert import_text(prefix + profile).names == [profile]


@pytest.mark.parametrize(("heading", "has_note"), [("NAVAL HANDBOOK", True), ("TL9 Tug", False)])
def test_heading_that_differs_from_subject_has_note(import_text, heading, has_note):
    text = "Using a 100-ton hull, the ore tug has power plant A, 1-G and a computer Model/1."
    assert ('is about "ore tug"' in import_text(f"{heading}\n\n{text}").notes) == has_note
