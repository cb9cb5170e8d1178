"""Random ships and queries, generated from the declarations. The benchmarks use them too."""

from random import Random

from generator.formula.expression import Value
from generator.formula.field_types import Boolean, Choice, Kilometres, Numeric
from generator.formula.fields import Field
from generator.formula.schema import Schema
from generator.games.d6 import MODES, DieCode
from generator.games.ship import Ship, ShipSchema
from generator.model.query import create_query
from generator.presentation.ruleset import Ruleset
from generator.rulesets import list_rulesets

type RawValues = dict[str, Value]

# Typical values in play, for fields whose valid range is much wider.
_TYPICAL_VALUES: dict[str, tuple[Value, ...]] = {
    "tl": tuple(range(8, 17)),
    "edu": tuple(range(17)),
    "int": tuple(range(17)),
    "tons": (10, 100, 200, 400, 1000),
    "power_plant": (*"ABCDFHJMNPZ", 12),
    "detection_range": (50_000, 2_000_000),
    "range_scale": (0.1, 1.1, 2, 10),
}
_TYPICAL_DISTANCES_KM = (
    0,
    12_500,
    18_750,
    50_000,
    100_000,
    150_000,
    300_000,
    600_000,
    900_000,
    10**6,
)


def generate_value(field: Field, rng: Random) -> Value:
    """Return a random raw value that is valid for `field`, or None if it holds free text."""
    match field_type := field.type:
        case Boolean():
            return rng.choice(field_type.options)
        case _ if field.name in _TYPICAL_VALUES:
            return rng.choice(_TYPICAL_VALUES[field.name])
        case DieCode():
            return rng.choice([code for code in field_type.options if code != "none"][:22])
        case Choice():
            return rng.choice(field_type.options[:21])
        case Kilometres() if field.default:
            return round(float(field.default) * rng.uniform(0.9, 1.1))
        case Kilometres():
            return rng.choice(_TYPICAL_DISTANCES_KM) + rng.choice((0, 0, 1, rng.randrange(100_000)))
        case Numeric() if field.name == "distance":
            return rng.randrange(0, 90, 5)
        case Numeric():
            default = float(field.default or 0)
            return rng.randint(
                int(max(field_type.minimum, default - 4)), int(min(field_type.maximum, default + 5))
            )
    return None


def generate_values(
    schema: Schema | type[Schema], rng: Random, probability: float = 0.5
) -> RawValues:
    """Return random raw values by field name. Each field is included with `probability`."""
    selected_fields = (field for field in schema.fields.values() if rng.random() < probability)
    return {field.name: generate_value(field, rng) for field in selected_fields}


def generate_ship(ruleset: Ruleset, rng: Random) -> RawValues:
    """Return the raw values of an unnamed ship that every ruleset of its game supports."""
    schema = ruleset.ship_schema
    while True:
        fields: RawValues = {}
        for name, field in schema.fields.items():
            if name not in ShipSchema.fields and not name.startswith(MODES):
                if field.is_required or rng.random() < (0.25 if field.is_assumed else 0.7):
                    fields[name] = generate_value(field, rng)
            elif name.endswith("_range") and rng.random() < 0.9:
                dice = f"{rng.randrange(5)}D{rng.choice(('', '+1', '+2'))}"
                fields[name.removesuffix("_range")] = f"{rng.randrange(5, 120, 5)}/{dice}"
            elif name.endswith("_array"):
                fields[name] = generate_value(field, rng)
        ship = Ship(schema, schema.parse_values_or_raise(fields))
        if not any(
            create_query(other, ship).find_violations() for other in list_rulesets(schema.game)
        ):
            return {name: value for name, value in fields.items() if value is not None}


def generate_catalog(ruleset: Ruleset, ship_count: int, rng: Random) -> list[RawValues]:
    """Return `ship_count` catalog entries, named "Ship 1", "Ship 2" and so on."""
    return [
        {"game": ruleset.game, "name": f"Ship {number}", **generate_ship(ruleset, rng)}
        for number in range(1, ship_count + 1)
    ]


def generate_query(ruleset: Ruleset, rng: Random) -> dict[str, object]:
    """Return a query in the form of one line of `bogey odds --batch`."""
    query: dict[str, object] = {"ruleset": ruleset.name, "ship": generate_ship(ruleset, rng)}
    if ruleset.uses_target and rng.random() < 0.6:
        query["target"] = generate_ship(ruleset, rng)
    return query | {
        "when": generate_values(ruleset.when, rng),
        "rules": generate_values(ruleset.rules, rng, 0.15),
    }
