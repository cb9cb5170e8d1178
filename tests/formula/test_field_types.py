"""Parsing and serialization of each field type, and of a schema's keys."""

import pytest

from generator.errors import UserError
from generator.formula.field_types import Boolean, Choice, Kilometres, Number, Real, Text
from generator.formula.fields import Field
from generator.formula.schema import Schema

BOOLEAN = Boolean()
CHOICE = Choice(["1", "2", "very-long"], aliases={"vl": "very-long"})
NUMBER = Number(-5, 5000, unit_pattern="^tl")
REAL = Real(0, 10)
DISTANCE = Kilometres(named_values={"very-long": 50_000})
TEXT, MULTILINE_TEXT = Text(8), Text(8, is_multiline=True)


@pytest.mark.parametrize(
    ("field_type", "raw", "expected"),
    [
        *((BOOLEAN, raw, True) for raw in ("yes", "Y", "TRUE", True, 1, "x")),
        *((BOOLEAN, raw, False) for raw in ("no", "Off", False, 0, 0.0)),
        *((CHOICE, raw, "very-long") for raw in ("very-long", "Very Long", "very_long", "VL")),
        *((CHOICE, raw, "2") for raw in (2, 2.0, "02", "2,00")),
        *((NUMBER, raw, 1200) for raw in (1200, 1200.0, "1,200", "1 200", "+1200", "1.2e3")),
        (NUMBER, "\N{MINUS SIGN}5", -5),
        (NUMBER, "5000", 5000),
        (NUMBER, "TL 12", 12),
        *((REAL, raw, 1.5) for raw in (1.5, "1.5", "1,5")),
        *((DISTANCE, raw, 150_000) for raw in ("150k", "150K km", "0.5ls", "150,000 km")),
        (DISTANCE, "1.1k", 1100),
        (DISTANCE, "Very Long", 50_000),
        (TEXT, "  a \n\t b ", "a b"),
        (TEXT, "n\N{COMBINING TILDE}1234567", "ñ1234567"),
        (TEXT, 1138, "1138"),
        (MULTILINE_TEXT, " a  b\r\nc\n", "a b\nc"),
    ],
)
def test_valid_value_is_parsed_and_round_trips(field_type, raw, expected):
    value = field_type.parse_value(raw)
    assert (value, type(value)) == (expected, type(expected))
    assert field_type.is_valid(value)
    assert field_type.parse_value(field_type.serialize_value(value)) == expected


@pytest.mark.parametrize(
    ("field_type", "raw", "expected_message"),
    [
        (BOOLEAN, "maybe", 'found "maybe"; it should be yes or no'),
        (CHOICE, "very-lnog", 'Did you mean "very-long"'),
        (CHOICE, 2.5, "it should be 1, 2 or very-long"),
        *((NUMBER, raw, "from -5 to 5,000") for raw in (-6, 5001, 1.5, True, "1/2", "nan")),
        (NUMBER, "1.200", "could mean 1200 or 1.2"),
        (NUMBER, "1" * 101, "has 101 characters; the limit is 100"),
        *((REAL, raw, "from 0 to 10") for raw in (float("nan"), float("inf"), -0.1)),
        *((DISTANCE, raw, "0 km or more") for raw in ("-1k", "k", "far")),
        (TEXT, "123456789", "has 9 characters; the limit is 8"),
        (TEXT, "a\x1b[2J", "unprintable character"),
    ],
)
def test_invalid_value_is_rejected(field_type, raw, expected_message):
    with pytest.raises(UserError) as raised:
        field_type.parse_value(raw)
    assert expected_message in str(raised.value)


class Engine(Schema):
    class_ = Field("Type", TEXT)
    power_plant = Field("Reactor rating", NUMBER, 1)


@pytest.mark.parametrize("key", ["power_plant", "Power Plant", "POWER-PLANT", "reactor rating"])
def test_schema_accepts_any_spelling_of_a_key_or_label(key):
    assert Engine.parse_values_or_raise({key: "3", "class": " "}) == {"power_plant": 3}


def test_schema_collects_every_error_and_keeps_the_valid_values():
    errors = []
    raw_values = {"class": "A", "Type": "B", "power_plant": {"a": 1}, "powr_plant": 1}
    assert Engine.parse_values(raw_values, errors) == {"class": "A"}
    assert list(map(str, errors)) == [
        "Type: class is given twice, as A and as B.",
        "power_plant: takes a single value, not a list or a mapping.",
        'powr_plant: there is no such field. Did you mean "power_plant"?',
    ]
