"""Bundled ships and example scenes, for tests of the documents that show them."""

from dataclasses import replace

from generator.catalog.scene_loader import load_scene
from generator.model.query import list_supported_ships
from generator.model.scene import Participant
from tests.support import BUNDLED_CATALOG, QUERY_PARSER, ROOT


def list_bundled_ships(ruleset):
    return list_supported_ships(ruleset, BUNDLED_CATALOG.list_ships(ruleset.game), {})


def load_example_scene(name):
    return load_scene(ROOT / "examples" / f"{name}.yaml", QUERY_PARSER, [])


def build_large_scene(ruleset, our_count, their_count):
    """Return the ruleset's example, with groups of bundled ships at a long range."""
    example = load_example_scene(ruleset.name)
    distance = {"d6": 20, "ct-detailed": 2_000_000}.get(ruleset.name, 600_000)
    their_state = example.participants[1].state
    ships = list_bundled_ships(ruleset) * 9
    ours = [replace(example.participants[0]) for _ in range(our_count)]
    theirs = [
        Participant(ship, "theirs", None, distance, 12, their_state) for ship in ships[:their_count]
    ]
    return replace(example, participants=ours + theirs)
