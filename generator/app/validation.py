"""Validation of one ship or scene at a time, cached until something that it depends on changes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.app.campaign import Campaign, SceneEntry, Settings, ShipEntry
from generator.app.references import iterate_scene_references, resolve_reference
from generator.catalog.catalog_scenes import validate_scene_names
from generator.catalog.loader import list_bundled_ships, validate_constraints
from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import MAX_SHIP_COUNT, RawScene, RawShip, RawValue
from generator.catalog.scene_parser import parse_scene
from generator.catalog.ship_resolver import MAX_LIKE_DEPTH, ShipResolver
from generator.errors import Diagnostic, collect_errors
from generator.games.ship import Ship
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset

# These locations tell a ship's own diagnostics from those of its ancestors. Messages quote them.
_OWN_LOCATION, _OTHER_LOCATION = "this place in the list", "another place in the list"
_CACHE_SIZE = 2 * MAX_SHIP_COUNT


class ShipResult(NamedTuple):
    # None if there are `errors`.
    ship: Ship | None
    errors: list[Diagnostic]
    warnings: list[Diagnostic]
    # The constraints on the house rules that are violated.
    setting_errors: list[Diagnostic]


class SceneResult(NamedTuple):
    """A diagnostic's location is a key of the scene, or `ships[INDEX]`."""

    # None if there are `errors`.
    scene: Scene[Ruleset] | None
    errors: list[Diagnostic]
    warnings: list[Diagnostic]


def validate_ship(campaign: Campaign, entry: ShipEntry) -> ShipResult:
    """Validate `entry` together with only its ancestors, and any earlier ship of the same name."""
    related = [campaign.ships_by_name.get(entry.name_key)]
    parent = campaign.ships_by_name.get(entry.like_key)
    while parent and parent not in related and len(related) <= MAX_LIKE_DEPTH + 1:
        related.append(parent)
        parent = campaign.ships_by_name.get(parent.like_key)
    others = tuple(other for other in related if other and other.id != entry.id)
    return _validate_ship(entry, others, campaign.settings)


def list_valid_ships(campaign: Campaign, entries: Sequence[ShipEntry]) -> list[Ship]:
    return [ship for entry in entries if (ship := validate_ship(campaign, entry).ship)]


def list_setting_errors(campaign: Campaign) -> list[Diagnostic]:
    results = (validate_ship(campaign, entry) for entry in campaign.ships)
    violations = dict.fromkeys(error for result in results for error in result.setting_errors)
    return [*campaign.settings.errors, *violations]


def validate_scene(
    campaign: Campaign, entry: SceneEntry, *, allow_one_side: bool = True
) -> SceneResult:
    """Validate `entry` against the ships that it names. `parse_scene` defines `allow_one_side`."""
    targets = [
        (reference.ship_index, resolve_reference(campaign, reference.game, reference.name))
        for reference in iterate_scene_references(entry.document)
    ]
    own_targets = {index: target for index, target in targets if isinstance(target, ShipEntry)}
    # The message for an unknown name suggests one from all of the ships.
    has_unknown_name = any(target is None for _, target in targets)
    entries = campaign.ships if has_unknown_name else list(dict.fromkeys(own_targets.values()))
    ships = tuple(list_valid_ships(campaign, entries))
    result = _validate_scene(entry, ships, campaign.settings, allow_one_side=allow_one_side)
    ship_errors = {
        f"ships[{index}]": _describe_invalid_ship(target)
        for index, target in own_targets.items()
        if validate_ship(campaign, target).errors
    }
    errors = [
        *_validate_scene_name(campaign, entry),
        *(Diagnostic(message, location) for location, message in ship_errors.items()),
        *(error for error in result.errors if error.location not in ship_errors),
    ]
    return SceneResult(None if errors else result.scene, errors, result.warnings)


@lru_cache(maxsize=_CACHE_SIZE)
def _validate_ship(
    entry: ShipEntry, others: tuple[ShipEntry, ...], settings: Settings
) -> ShipResult:
    raw = _create_raw_ship(entry, _OWN_LOCATION)
    raw_others = [_create_raw_ship(other, _OTHER_LOCATION) for other in others]
    resolver = ShipResolver([*raw_others, raw], list_bundled_ships)
    ships = {parsed: ship for parsed, ship in resolver.ships.items() if parsed.raw is raw}
    catalog = settings.create_catalog(list(ships.values()))
    violations = [
        error
        for ruleset in catalog.select_rulesets()
        for error in validate_constraints(ruleset, catalog, ships)
    ]
    errors = [error for error in resolver.errors + violations if error.location == _OWN_LOCATION]
    if not ships and not errors:
        errors = [Diagnostic(_describe_invalid_ship(others[0]), field="like")]
    return ShipResult(
        None if errors else catalog.ships[0],
        list(dict.fromkeys(errors)),
        [item for item in dict.fromkeys(catalog.warnings) if item.location == _OWN_LOCATION],
        [error for error in violations if error.location != _OWN_LOCATION],
    )


@lru_cache(maxsize=_CACHE_SIZE)
def _validate_scene(
    entry: SceneEntry, ships: tuple[Ship, ...], settings: Settings, *, allow_one_side: bool
) -> SceneResult:
    scene, errors, warnings = None, list[Diagnostic](), list[Diagnostic]()
    raw = RawScene(entry.document, key_locations={key: key for key in entry.document})
    with collect_errors(errors, ""):
        parser = QueryParser(settings.create_catalog(ships))
        scene = parse_scene(raw, parser, warnings, allow_one_side=allow_one_side)
    return SceneResult(scene, errors, warnings)


def _validate_scene_name(campaign: Campaign, entry: SceneEntry) -> list[Diagnostic]:
    raw_scenes = [
        RawScene({"name": other.name}, _OWN_LOCATION if other.id == entry.id else _OTHER_LOCATION)
        for other in campaign.scenes
    ]
    errors = validate_scene_names(raw_scenes)
    return [error._replace(location="") for error in errors if error.location == _OWN_LOCATION]


def _create_raw_ship(entry: ShipEntry, location: str) -> RawShip:
    fields = {key: RawValue(value, location) for key, value in entry.fields.items()}
    return RawShip(fields, location, RawValue(entry.game, location))


def _describe_invalid_ship(entry: ShipEntry) -> str:
    return f"{entry.name} has an error. Correct that ship first."
