"""Ships and house rules with boundary values."""

from generator.formula.field_types import Enumeration, Numeric
from generator.games.ship import Ship

_SENTENCE = "Warned off from Mmembe, the crew swore they would never again carry warm cargo. "
MAX_LENGTH_TEXTS = {
    "name": ("Wandering Merchant of the Western Marches " * 3)[:120],
    "class": ("Modified Subsidized Armoured Packet " * 4)[:120],
    "operator": ("Commander Wilhelmina Montgomery " * 4)[:120],
    "notes": (_SENTENCE * 8)[:600],
    "gm_notes": (_SENTENCE * 8)[:600],
    "appears_as": ("Unarmed Subsidized Mail Packet " * 4)[:120],
    "transponder_name": ("Merry Widow of Many Moons " * 5)[:120],
    "clues": "\n".join([(_SENTENCE * 3)[:200]] * 12),
}
_SKILLS = "Sensor Ops-20, Navigation-20, Survey-20, Pilot-20, Ship's Boat-20, Recon-20, Gunner-20"
_EXTREME_VALUES_BY_GAME = {
    "classic": [
        {
            "computer": "9fib",
            "sensors": "military",
            "detect": 5,
            "power_plant": 99,
            "passive_array": "easy",
            "active_array": "challenging",
            "skills": f"{_SKILLS}, Computer-20, " + "Jack of all Trades-1, " * 9,
            "programs": "Maneuver/Evade-6, " * 16,
            "tons": 10**9,
            "thrust": 30,
        },
        {"computer": 1, "power_plant": 0, "passive_array": "impossible", "programs": "ECM"},
    ],
    "mongoose": [
        {"tl": 33, "sensors": "advanced", "sensor_dm": 20, "skill": 20, "edu": 33, "thrust": 30},
        {"tl": 0, "sensors": "basic", "sensor_dm": -20, "skill": "unskilled", "stealth": -6},
        {"tl": 12, "sensors": "advanced", "sensor_dm": -6, "thrust": 6},
    ],
    "d6": [
        dict.fromkeys(("passive", "scan", "search", "focus"), "1000000/14D+5")
        | {"skill": "13D+5", "comms": "30D+5", "mask": "10D+5", "scale": "death-star"},
        {"focus": "2/0D", "skill": "0D+2", "comms": "1D"},
        {"passive": "0/0D", "search": "9/1D", "skill": "1D"},
    ],
    "cold-dark": [
        {"attention": 15, "brains": 15, "scanners": 15},
        {"attention": 0, "brains": 0, "scanners": 0},
    ],
}


def build_extreme_ships(ruleset):
    """Return ships for `ruleset` with maximum-length text and boundary field values."""
    schema = ruleset.ship_schema
    return [
        Ship(schema, schema.parse_values_or_raise(MAX_LENGTH_TEXTS | fields))
        for fields in _EXTREME_VALUES_BY_GAME[ruleset.game]
    ]


def override_every_rule(ruleset):
    """Return house rules in which every rule of `ruleset` differs from its default."""

    def get_non_default_value(field):
        if isinstance(field.type, Numeric):
            return round(field.default * 1.11) if field.default > 100 else field.default + 1
        assert isinstance(field.type, Enumeration)
        return next(
            option
            for option in field.type.options[::-1]
            if option != field.type.serialize_value(field.default)
        )

    return ruleset.rules.parse_values_or_raise(
        {name: get_non_default_value(field) for name, field in ruleset.rules.fields.items()}
    )
