"""Helpers that parse, run and generate scenes."""

import json
from pathlib import Path

from generator.catalog.raw_catalog import RawScene
from generator.catalog.scene_parser import parse_scene
from generator.model.scene import Participant, Scene
from tests.support import QUERY_PARSER, run_cli, write_json
from tests.support.random_inputs import generate_ship, generate_value, generate_values


def parse_scene_document(document):
    return parse_scene(RawScene(document), QUERY_PARSER, [])


def write_scene(ruleset_name, *ships, **sections):
    return write_json(Path("scene.json"), {"ruleset": ruleset_name, "ships": ships, **sections})


def run_encounter(*arguments):
    """Return the records of `bogey encounter --json`, by observer and target."""
    records = json.loads(run_cli("encounter", *arguments, "--json").stdout)
    return {(record["observer"], record["target"]): record for record in records}


def generate_own_conditions(ruleset, rng, probability=0.3):
    raw = generate_values(ruleset.when, rng, probability)
    for name in ("distance", "target_bearing", "arc"):
        raw.pop(name, None)
    if ruleset.encounter.tasks:
        raw.pop("task", None)
    return ruleset.when.parse_values_or_raise(raw)


def generate_scene(ruleset, rng, omitted_keys=()):
    """Return a scene of two ships on our side and three on theirs, each with a unique name."""

    def generate_distance():
        return (
            generate_value(ruleset.when.fields["distance"], rng) if ruleset.distance_type else None
        )

    def generate_participant(index):
        schema, position = ruleset.encounter.state_schema, generate_distance() if index else None
        raw_state = generate_values(schema, rng, 0.3)
        state = {key: raw_state[key] for key in raw_state if key not in omitted_keys}
        return Participant(
            QUERY_PARSER.parse_ship(ruleset, generate_ship(ruleset, rng)),
            "ours" if index < 2 else "theirs",
            f"Ship {index}",
            position and position * rng.choice((1, 1, -1)),
            rng.choice((1, 1, 3)),
            schema.parse_values_or_raise(state),
            generate_own_conditions(ruleset, rng, 0.15),
            bearing=rng.choice((0, 45, 90, 180, rng.randrange(360))) if position else 0,
        )

    ships = list(map(generate_participant, range(5)))
    distances = {frozenset(ships[1:3]): generate_distance()} if ruleset.distance_type else {}
    rules = ruleset.rules.parse_values_or_raise(generate_values(ruleset.rules, rng, 0.2))
    return Scene(
        "Random", ruleset, ships, generate_own_conditions(ruleset, rng, 0.15), rules, distances
    )
