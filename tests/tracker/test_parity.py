"""Tables of cases, each run against both Python and the tracker's script, which repeats it."""

import itertools
from random import Random

import pytest

from generator.catalog.scene_distances import parse_signed_distance
from generator.errors import UserError
from generator.formula.field_types import Enumeration, Numeric, Text, TextList
from generator.formula.formatting import format_number, format_percent, format_signed
from generator.formula.normalization import normalize_key
from generator.model.geometry import BEARING
from generator.model.scene import Participant, Scene
from generator.rulesets import get_ruleset
from tests.support import BUNDLED_CATALOG
from tests.support.engine import RefusalError, get_engine

REFUSED = "refused"
# Every field's parser gets all of these, so that each is also a case of what others refuse.
SPELLINGS = [
    *("0", "1", "7", "12", "-2", "−2", "–3", "+2", "02", "2.0", "2,00", "2.5", "2,5", "-0", ".5"),
    *("1,000", "1 000", "1'000", "1_000", "1.000", "1.125", "1.1250", "1.000,5", "1e3", "1e999"),
    *(
        "\uff11\uff12",
        " 12 ",
        "1\u200b2",
        "1\u00a0000",
        "12 12",
        "1/2",
        "0x10",
        "nan",
        "inf",
        "--1",
        ".",
    ),
    *("45k", "45 K", "1.125k", "0.5ls", "150,000 km", "150k km", "km", "-5k", "long", "Very Long"),
    *("very_long", "VERY-LONG", "far", "TL12", "tl-12", "TL 12", "2G", "2-g", "Thrust 4", "400t"),
    *("400 dtons", "400-ton", "Detect-2", "C", "c", "F", "G", "A", "I", "z", "yes", "Y", "ON", "x"),
    *("no", "False", "off", "none", "None", "NONE", "4D", "4d", "4D6", "4d6+1", "4 D + 2", "4D+0"),
    *("+1", "+2D", "0D+1", "31D", "4D+6", "D6", "Electronics (sensors) 2", "electronics-1"),
    *("Electronics(comms): 3", "Sensors 0", "comms 1", "sensors", "unskilled", "-3", "Model/1bis"),
    *("model 3/fib", "1 bis", "Military Grade", "military-grade", "Stealth (Improved)", "superior"),
    *("Enhanced Signal Processing", "silent orbit", "Silent_Orbit", "good luck", "analyze", "moon"),
    *("ahead", "Starboard", "back", "35°", "35 deg", "35.125", "-90", "360", "361", "90 degrees"),
    *("Lady  Margaret", " a\tb ", "one\ntwo", "one\r\n\r\ntwo ", "one | two||", "Sen\u0303ora"),
    *(
        "宇宙戦艦",
        "a\0b",
        "a\x7fb",
        "x" * 120,
        "x" * 121,
        "x" * 201,
        "😀" * 120,
        "a|" * 13,
        "9" * 101,
    ),
]
JOINED_SPELLINGS = [
    *("25/1D", "25 / 1d6", "1,000/4D+1", "2.5/0", "3/+1", "none", "None", "-", "n/a", "25", "25/"),
    *("/1D", "25/1D/2D", "x/1D", "25/99D", "-1/1D"),
]
NUMBERS = [0, 1, -1, 999, 1000, -1234567, 0.5, 1.125, 1234.5678, 0.000001, 10**12, 2 / 3]
CHANCES = [0, 1e-12, 0.004, 0.005, 0.015, 1 / 36, 0.125, 0.5, 0.985, 0.994, 0.995, 1 - 1e-12, 1]


def try_parser(parse_text, *arguments):
    try:
        return parse_text(*arguments)
    except UserError, RefusalError:
        return REFUSED


def list_field_pairs(ruleset, engine):
    """Return each field that the page has a form for, with the page's export of that field."""
    schemas = {
        "ship": ruleset.ship,
        "when": ruleset.when,
        "rules": ruleset.rules,
        "state": ruleset.encounter.state_schema,
    }
    pairs = [
        (schema.fields[exported["name"]], exported)
        for key, schema in schemas.items()
        for exported in engine.ruleset["schemas"][key]
    ]
    editable = {field["name"] for field in engine.ruleset["editableShipFields"]}
    return [
        (field, exported)
        for field, exported in pairs
        if isinstance(field.type, Enumeration | Numeric) or field.name in editable
    ]


def test_field_parsers_agree_on_every_spelling(ruleset):
    engine, mismatches = get_engine(ruleset.name), []
    pairs = list_field_pairs(ruleset, engine)
    assert {Text, TextList} <= {type(field.type) for field, _ in pairs}
    for field, exported in {str(pair[1]["type"]): pair for pair in pairs}.values():
        own_spellings = list(getattr(field.type, "spellings", ()))[:40]
        for text in (*SPELLINGS, *own_spellings, *map(str.upper, own_spellings)):
            expected = try_parser(field.type.parse_value, text)
            actual = try_parser(engine.call, "parseValue", exported["type"], text, field.label)
            if actual != expected:
                mismatches.append((field.name, text, expected, actual))
    assert mismatches == []


@pytest.mark.parametrize(
    ("ruleset_name", "name", "text", "expected"),
    [("d6", "skill", "4D6", "4D"), ("mgt2", "edu", "C", 12), ("mgt2", "skill", "Sensors-2", "2")],
)
def test_page_takes_the_spellings_of_a_character_sheet(ruleset_name, name, text, expected):
    engine = get_engine(ruleset_name)
    [field] = [field for field in engine.ruleset["editableShipFields"] if field["name"] == name]
    assert engine.call("parseValue", field["type"], text, name) == expected


def test_joined_field_parsers_agree():
    engine, schema = get_engine("d6"), get_ruleset("d6").ship

    def parse_in_page(text):
        values = engine.call(
            "splitJoinedFields", {"search": engine.call("parseValue", field["type"], text, "")}
        )
        return values | {"search_dice": values["search_dice"] or "none"}

    [field] = [field for field in engine.ruleset["editableShipFields"] if field["name"] == "search"]
    assert {text: try_parser(parse_in_page, text) for text in JOINED_SPELLINGS} == {
        text: try_parser(schema.parse_field, "search", text) for text in JOINED_SPELLINGS
    }


def test_distance_bearing_and_key_parsers_agree():
    engine, ruleset = get_engine("mgt2"), get_ruleset("mgt2")
    for text in SPELLINGS:
        assert try_parser(engine.call, "parseBearing", text, "") == try_parser(
            BEARING.parse_value, text
        ), text
        assert try_parser(engine.call, "parseSignedDistance", text, "") == try_parser(
            parse_signed_distance, ruleset, text
        ), text
        assert engine.call("normalizeKey", text) == normalize_key(text)


def test_formatters_agree():
    engine = get_engine("mgt2")
    for name, format_value, values in (
        ("formatNumber", format_number, NUMBERS),
        ("formatSigned", format_signed, NUMBERS),
        ("formatPercent", format_percent, CHANCES),
    ):
        assert [engine.call(name, value) for value in values] == list(map(format_value, values))


def test_distance_in_an_input_is_read_back():
    engine = get_engine("mgt2")
    for distance in (round(number, 6) for number in NUMBERS):
        text = engine.call("formatDistanceInput", distance)
        assert engine.call("parseSignedDistance", text, "") == distance


@pytest.mark.parametrize("seed", range(3))
def test_distances_bearings_and_trends_agree(seed):
    engine, ruleset, rng = get_engine("d6"), get_ruleset("d6"), Random(seed)
    base_ship = BUNDLED_CATALOG.list_ships(ruleset.game)[0]

    def pick_bearing():
        return rng.choice((0, 45, 90, 135, 180, 225, 315, round(rng.uniform(0, 360), 3)))

    participants = [
        Participant(
            base_ship,
            "ours" if index < 3 else "theirs",
            position=rng.choice((0, 10, -10, 0.1, 0.3, 25_000, rng.randrange(10**6)))
            if index
            else None,
            bearing=pick_bearing() if index else 0,
            movement=rng.choice((0, 0, 5, -5, 0.25)),
            course=rng.choice((None, pick_bearing())),
        )
        for index in range(14)
    ]
    scene = Scene("Plane", ruleset, participants, pair_distances={frozenset(participants[2:4]): 7})
    engine.open_scene(scene)
    ships = dict(zip(participants, engine.get_encounter()["participants"], strict=True))
    for pair in itertools.permutations(participants, 2):
        actual = [
            engine.call(name, *(ships[participant] for participant in pair))
            for name in ("computeDistance", "computeBearing", "computeRangeTrend")
        ]
        assert actual == [
            scene.compute_distance(*pair),
            scene.compute_bearing(*pair),
            scene.compute_range_trend(*pair),
        ]
