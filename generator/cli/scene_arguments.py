"""A scene on the command line: a file, a name, or a ruleset and its ships; then conditions."""

from collections.abc import Sequence
from pathlib import Path

from generator.catalog.catalog_scenes import find_raw_scene
from generator.catalog.model import Catalog
from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import RawScene
from generator.catalog.scene_loader import read_scene_file
from generator.catalog.scene_parser import parse_scene
from generator.cli.arguments import parse_assignments, parse_ruleset_argument
from generator.cli.diagnostics import print_warnings
from generator.cli.ship_arguments import read_ship_arguments
from generator.errors import Diagnostic, UserError
from generator.messages import format_name_list, format_suggestion, quote_value
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import MODULES


def parse_scene_arguments(
    arguments: Sequence[str], parser: QueryParser, *, allow_one_side: bool = False
) -> Scene[Ruleset]:
    """Return the scene that `arguments` give, and print the warnings."""
    first, *rest = arguments
    # The = of a ship's own option, as in X-wing:cover=planet, comes after a colon.
    assignments = [item for item in rest if "=" in item and item.partition("=")[0].isidentifier()]
    ships = [item for item in rest if item not in assignments]
    conditions = parse_assignments(assignments)
    warnings: list[Diagnostic] = []
    if first in MODULES or ships:
        raw = read_ship_arguments(parse_ruleset_argument(first), ships, parser.catalog)
    else:
        raw = _find_scene(first, parser.catalog, warnings)
    scene = parse_scene(raw, parser, warnings, conditions, allow_one_side=allow_one_side)
    print_warnings(warnings)
    return scene


def _find_scene(name: str, catalog: Catalog, warnings: list[Diagnostic]) -> RawScene:
    """Return the scene in the file `name`, or else the scene of `catalog` that `name` matches."""
    path, names = Path(name), [raw.name for raw in catalog.raw_scenes]
    # `Path.is_file` is false for a pipe, such as /dev/stdin.
    is_file = path.exists() and not path.is_dir()
    if is_file or (path.suffix and not names):
        return read_scene_file(path, warnings)
    if raw := find_raw_scene(catalog, name):
        return raw
    listed = f" The catalog has these scenes: {format_name_list(names)}." if names else ""
    hint = format_suggestion(name, [*names, *MODULES]) or listed
    raise UserError(f"there is no file, ruleset or scene {quote_value(name)}.{hint}")
