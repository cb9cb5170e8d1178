"""The scenes that a catalog holds."""

from collections.abc import Collection

from generator.catalog.model import Catalog
from generator.catalog.name_matching import find_name_matches
from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import RawScene
from generator.catalog.scene_parser import parse_scene
from generator.catalog.ship_resolver import normalize_name
from generator.errors import Diagnostic, UserError, collect_errors
from generator.messages import abbreviate_value, format_name_list, quote_value
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset


def parse_catalog_scenes(
    catalog: Catalog, invalid_ship_names: Collection[str], errors: list[Diagnostic]
) -> list[Scene[Ruleset]]:
    """Return the valid scenes of `catalog`, and append to `errors` and to `catalog.warnings`.

    A scene that names one of the normalized `invalid_ship_names` is skipped, since that ship's
    error is already reported.
    """
    errors += validate_scene_names(catalog.raw_scenes)
    parser, scenes = QueryParser(catalog), []
    for raw in catalog.raw_scenes:
        if not any(normalize_name(name) in invalid_ship_names for name in raw.list_ship_names()):
            with collect_errors(errors, raw.location):
                scenes.append(parse_scene(raw, parser, catalog.warnings, allow_one_side=True))
    return scenes


def find_raw_scene(catalog: Catalog, name: str) -> RawScene | None:
    """Return the scene of `catalog` whose name equals `name`, or else contains `name`."""
    matches = find_name_matches(name, catalog.raw_scenes)
    if len(matches) > 1:
        listed = format_name_list([f"{raw.name} ({raw.location})" for raw in matches])
        raise UserError(f"{quote_value(name)} could be any of these scenes: {listed}.")
    return matches[0] if matches else None


def validate_scene_names(raw_scenes: Collection[RawScene]) -> list[Diagnostic]:
    errors = []
    first_scenes: dict[str, RawScene] = {}
    for raw in raw_scenes:
        first = first_scenes.setdefault(normalize_name(raw.name), raw)
        if not raw.name:
            message = 'is missing; a scene of a catalog starts like "- name: The ambush".'
        elif first is not raw:
            message = f"is already the name of the scene at {first.location}. Rename one."
        else:
            continue
        errors.append(Diagnostic(message, raw.location, abbreviate_value(raw.name), "name"))
    return errors
