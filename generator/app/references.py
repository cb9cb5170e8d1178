"""The names by which ships and scenes refer to a ship, and renaming that keeps them valid."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.app.campaign import Campaign, JsonObject, SceneEntry, ShipEntry
from generator.catalog.loader import list_bundled_ships
from generator.catalog.model import Catalog
from generator.catalog.ship_lookup import find_ship
from generator.catalog.ship_resolver import normalize_name
from generator.errors import UserError
from generator.games import GAMES
from generator.games.ship import Ship
from generator.messages import quote_value
from generator.rulesets import get_ruleset


class SceneReference(NamedTuple):
    """The ship name at `container[key]`, in the item `ship_index` of a scene's ships."""

    ship_index: int
    game: str
    container: JsonObject
    key: str

    @property
    def name(self) -> str:
        return str(self.container[self.key])


def iterate_scene_references(document: JsonObject) -> Iterator[SceneReference]:
    """Yield each reference of the raw scene `document`. An invalid part has none."""
    try:
        game = get_ruleset(document.get("ruleset")).game
    except UserError:
        return
    for index, participant in enumerate(_list_participants(document)):
        match participant:
            case {"ship": str()}:
                yield SceneReference(index, game, participant, "ship")
            case {"ship": {"like": str()} as fields}:
                yield SceneReference(index, game, fields, "like")


def resolve_reference(campaign: Campaign, game: str, name: str) -> ShipEntry | Ship | None:
    """Return the entry or the bundled ship that a scene's whole or partial `name` identifies."""
    if entry := campaign.ships_by_name.get((game, normalize_name(name))):
        return entry
    with suppress(UserError):
        ship = find_ship(_create_name_catalog(campaign), game, name)
        return campaign.ships_by_name.get((game, normalize_name(ship.name)), ship)
    return None


def list_referenced_names(campaign: Campaign, game: str) -> list[str]:
    """Return each name of a ship of `game` that follows `like` or that a scene uses."""
    likes = [entry.like_key[1] for entry in campaign.ships if entry.game == game]
    references = (
        reference
        for scene in campaign.scenes
        for reference in iterate_scene_references(scene.document)
    )
    return [*filter(None, likes), *(item.name for item in references if item.game == game)]


def list_dependents(campaign: Campaign, ship_id: str) -> list[str]:
    """Return a sentence for each ship and scene that refers to the ship `ship_id`."""
    entry = campaign.get_ship(ship_id)
    scenes = (
        scene
        for scene in campaign.scenes
        if any(
            resolve_reference(campaign, reference.game, reference.name) is entry
            for reference in iterate_scene_references(scene.document)
        )
    )
    return [
        *(f"{child.name} is like this ship." for child in _list_children(campaign, entry)),
        *(f"The scene {scene.name} has this ship." for scene in scenes),
    ]


def parse_new_name(campaign: Campaign, entry: ShipEntry, raw_name: str) -> str:
    """Return `raw_name` as a name for `entry`, or raise a `UserError` if it cannot be one."""
    name_type = GAMES[entry.game].name.type
    name = str(name_type.parse_value(raw_name))
    if not (key := normalize_name(name)):
        raise UserError(f"is missing; it should be {name_type.expected}.")
    if (entry.game, key) == entry.name_key:
        return name
    if (entry.game, key) in campaign.ships_by_name:
        raise UserError(f"{quote_value(name)} is already the name of another ship.")
    others = replace(campaign, ships=[other for other in campaign.ships if other is not entry])
    bundled = (ship for ship in list_bundled_ships(entry.game) if normalize_name(ship.name) == key)
    if (ship := next(bundled, None)) and any(
        resolve_reference(campaign, entry.game, used) is ship
        for used in list_referenced_names(others, entry.game)
    ):
        raise UserError(f"{quote_value(name)} is a bundled ship that this campaign uses.")
    return name


def rename_ship(campaign: Campaign, ship_id: str, raw_name: str) -> JsonObject:
    """Return the ships and scenes that change. There are none if `raw_name` is refused."""
    entry = campaign.get_ship(ship_id)
    try:
        name = parse_new_name(campaign, entry, raw_name)
    except UserError:
        return {"ships": {}, "scenes": {}}
    renamed = entry.replace_fields(name=name)
    after = replace(campaign, ships=[renamed if item is entry else item for item in campaign.ships])
    ships = [renamed, *(item.replace_fields(like=name) for item in _list_children(campaign, entry))]
    documents = {
        scene: _update_scene(scene, campaign, after, entry, name) for scene in campaign.scenes
    }
    return {
        "ships": {ship.id: ship.fields for ship in ships},
        "scenes": {
            scene.id: document
            for scene, document in documents.items()
            if document != scene.document
        },
    }


def _update_scene(
    scene: SceneEntry, before: Campaign, after: Campaign, entry: ShipEntry, name: str
) -> JsonObject:
    """Return the document of `scene` for the campaign `after`, in which `entry` has `name`."""
    document, renamed_indexes = deepcopy(scene.document), set()
    for index, game, container, key in iterate_scene_references(document):
        target = resolve_reference(before, game, container[key])
        if target is entry:
            container[key] = name
            renamed_indexes.add(index)
        elif target and resolve_reference(after, game, container[key]) is not target:
            # A partial name now also matches the renamed ship.
            container[key] = target.name
    if renamed_indexes:
        _rename_distance_keys(_list_participants(document), renamed_indexes, entry.name, name)
    return document


def _rename_distance_keys(
    participants: list[JsonObject], renamed_indexes: set[int], old_name: str, new_name: str
) -> None:
    """A key of `distances` is a whole or partial name, or a numbered one such as "Fighter 2"."""
    old_key = normalize_name(old_name)
    unchanged_names = [
        normalize_name(item.get("name") or ("" if index in renamed_indexes else item.get("ship")))
        for index, item in enumerate(participants)
    ]

    def rename_key(raw_key: str) -> str:
        key = normalize_name(raw_key)
        if key in unchanged_names:
            return raw_key
        if match := re.fullmatch(rf"{re.escape(old_key)}( \d+)?", key):
            return new_name + (match[1] or "")
        is_partial = key in old_key and not any(key in name for name in unchanged_names)
        return new_name if is_partial else raw_key

    for item in participants:
        if isinstance(distances := item.get("distances"), dict):
            item["distances"] = {rename_key(key): value for key, value in distances.items()}


def _list_participants(document: JsonObject) -> list[JsonObject]:
    ships = document.get("ships")
    return ships if isinstance(ships, list) else []


def _list_children(campaign: Campaign, parent: ShipEntry) -> list[ShipEntry]:
    return [
        entry
        for entry in campaign.ships
        if entry is not parent and campaign.ships_by_name.get(entry.like_key) is parent
    ]


@lru_cache(maxsize=2)
def _create_name_catalog(campaign: Campaign) -> Catalog:
    """Return a catalog of the ship names in `campaign`, including those of invalid ships."""
    entries = campaign.ships_by_name.values()
    return campaign.settings.create_catalog(
        [Ship(GAMES[entry.game], {"name": entry.name}) for entry in entries]
    )
