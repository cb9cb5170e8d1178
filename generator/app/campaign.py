"""The campaign that is being edited: a catalog's raw values, which may be invalid.

Each object is immutable and is compared by identity. An edit replaces only the entry that it
changes, so whatever was computed from the others can be cached.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from generator.app.comments import Comment
from generator.catalog.loader import list_bundled_ships
from generator.catalog.model import Catalog
from generator.catalog.raw_catalog import RawSetting, RawValue
from generator.catalog.settings import CatalogSettings, parse_settings
from generator.catalog.ship_resolver import normalize_name
from generator.errors import Diagnostic, UserError
from generator.games.ship import Ship

type JsonObject = dict[str, Any]
# A game, and a normalized ship name.
type NameKey = tuple[str, str]


@dataclass(frozen=True, eq=False)
class ShipEntry:
    id: str
    game: str
    fields: JsonObject
    # A name that is being typed, and that references to the ship do not use yet.
    pending_name: str | None = None

    @classmethod
    def from_data(cls, data: JsonObject) -> Self:
        return cls(data["id"], data["game"], data["fields"], data.get("pendingName"))

    @property
    def name(self) -> str:
        return str(self.fields.get("name") or "")

    @cached_property
    def name_key(self) -> NameKey:
        return self.game, normalize_name(self.name)

    @cached_property
    def like_key(self) -> NameKey:
        return self.game, normalize_name(self.fields.get("like") or "")

    def replace_fields(self, **fields: object) -> Self:
        return replace(self, fields=self.fields | fields)


@dataclass(frozen=True, eq=False)
class SceneEntry:
    id: str
    document: JsonObject

    @property
    def name(self) -> str:
        return str(self.document.get("name") or "")


class Settings:
    """The sections `rules`, `paper` and `rulesets`. A house rule's location is its ruleset."""

    def __init__(self, sections: JsonObject) -> None:
        self.sections = {key: value for key, value in sections.items() if value}
        raw_settings = [
            RawSetting(None, key, RawValue(value, ""))
            for key, value in self.sections.items()
            if key != "rules"
        ]
        raw_settings += [
            RawSetting(ruleset_name, name, RawValue(value, ruleset_name))
            for ruleset_name, rules in self.sections.get("rules", {}).items()
            for name, value in rules.items()
        ]
        errors: list[Diagnostic] = []
        self.values: CatalogSettings = parse_settings(raw_settings, errors)
        self.errors = [
            error._replace(field=error.field.removeprefix(f"{error.location}.")) for error in errors
        ]

    def create_catalog(self, ships: Sequence[Ship] = ()) -> Catalog:
        return Catalog((), (), list(ships), self.values, [], list_bundled_ships)


@dataclass(frozen=True, eq=False)
class Campaign:
    game: str = ""
    ships: Sequence[ShipEntry] = ()
    scenes: Sequence[SceneEntry] = ()
    settings: Settings = field(default_factory=lambda: Settings({}))
    comments: Sequence[Comment] = ()

    def apply_changes(self, changes: JsonObject) -> Self:
        """Return a copy with the attributes in `changes`, where an unchanged entry is its ID."""
        converters: dict[str, Callable[[Any], object]] = {
            "ships": lambda items: _merge_entries(self.ships, items, ShipEntry.from_data),
            "scenes": lambda items: _merge_entries(
                self.scenes, items, lambda data: SceneEntry(**data)
            ),
            "settings": Settings,
        }
        attributes: JsonObject = {
            key: converters[key](value) if key in converters else value
            for key, value in changes.items()
        }
        return replace(self, **attributes)

    @cached_property
    def ships_by_name(self) -> dict[NameKey, ShipEntry]:
        """The first ship that has each name."""
        return {entry.name_key: entry for entry in reversed(self.ships) if entry.name_key[1]}

    def get_ship(self, ship_id: str) -> ShipEntry:
        return _get_entry(self.ships, ship_id, "ship")

    def get_scene(self, scene_id: str) -> SceneEntry:
        return _get_entry(self.scenes, scene_id, "scene")


def _merge_entries[T: (ShipEntry, SceneEntry)](
    previous: Sequence[T],
    items: Sequence[str | JsonObject],
    create_entry: Callable[[JsonObject], T],
) -> list[T]:
    entries_by_id = {entry.id: entry for entry in previous}
    return [entries_by_id[item] if isinstance(item, str) else create_entry(item) for item in items]


def _get_entry[T: (ShipEntry, SceneEntry)](entries: Sequence[T], entry_id: str, noun: str) -> T:
    for entry in entries:
        if entry.id == entry_id:
            return entry
    raise UserError(f"That {noun} is no longer in the campaign.")
