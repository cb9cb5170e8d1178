"""The preview of an import. The page adds the ships that the user keeps."""

from base64 import b64decode
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter

from generator.app.campaign import Campaign, JsonObject
from generator.app.form_data import convert_ship_values
from generator.app.references import list_referenced_names
from generator.app.ship_text import list_figures
from generator.app.validation import list_valid_ships
from generator.catalog.raw_catalog import MAX_SHIP_COUNT, SHIP_COUNT_ERROR
from generator.errors import Diagnostic, UserError, raise_errors
from generator.games import GAMES
from generator.games.ship import Ship
from generator.importers.importer import ImportSource, import_sources
from generator.importers.result import ImportItem, serialize_explicit_values
from generator.importers.unique_names import assign_names


def preview_import(
    campaign: Campaign, files: Sequence[JsonObject], game: str, names: Mapping[str, str]
) -> JsonObject:
    """Return each ship in `files`, with a name that is free in `campaign`.

    Args:
        campaign: Supplies the names that are in use, and the ships that count as duplicates.
        files: Each is a `name`, and its `data` in base64.
        game: The game for a format that fits several. Ships of other games are read as theirs.
        names: The names that the user typed, by the index of the ship. A blank one is ignored.
    """
    sources = [ImportSource(file["name"], b64decode(file["data"])) for file in files]
    result = import_sources(sources, game)
    if not result.items:
        raise_errors(result.errors)
    if not all(item.ship for item in result.items):
        get_position = attrgetter("file_name", "line_number")
        unrestricted = {get_position(item): item for item in import_sources(sources).items}
        result.items = [
            item if item.ship else unrestricted.get(get_position(item), item)
            for item in result.items
        ]
    name_errors: dict[int, str] = {}
    for key, name in names.items():
        with suppress(IndexError):
            try:
                if name.strip():
                    result.items[int(key)] = result.items[int(key)].rename_ship(name)
            except UserError as error:
                name_errors[int(key)] = str(error)
    references = [name for game in GAMES for name in list_referenced_names(campaign, game)]
    result = assign_names(result, _list_catalog_ships(campaign), references)
    if len(campaign.ships) + len(result.serialize_new_ships()) > MAX_SHIP_COUNT:
        raise UserError(f"With these ships, the campaign {SHIP_COUNT_ERROR} Nothing was added.")
    return {
        "candidates": [
            _describe_item(item) | {"nameError": name_errors.get(index, "")}
            for index, item in enumerate(result.items)
        ],
        "notes": list(map(str, result.errors + result.warnings)),
    }


def _list_catalog_ships(campaign: Campaign) -> list[Ship]:
    """Return the ships of `campaign`. An invalid ship has only a name, to reserve that name."""
    return [
        ship
        for entry in campaign.ships
        for ship in list_valid_ships(campaign, [entry])
        or [Ship(GAMES[entry.game], {"name": entry.name})]
    ]


def _describe_item(item: ImportItem) -> JsonObject:
    ship = item.ship
    entry = None
    if ship and not item.is_duplicate:
        values = dict(serialize_explicit_values(ship))
        entry = {
            "game": values.pop("game"),
            "fields": convert_ship_values(values.items(), ship.schema),
        }
    return {
        "name": ship.name if ship else item.label,
        "ship": entry,
        "isDuplicate": item.is_duplicate,
        "shipClass": ship.values["class"] if ship else None,
        "figures": list_figures(ship) if ship else [],
        "sourceText": item.source_text,
        "notes": _format_diagnostics(item.warnings),
        "errors": _format_diagnostics(item.errors),
    }


def _format_diagnostics(diagnostics: Iterable[Diagnostic]) -> list[str]:
    return [str(item._replace(location="", ship="")) for item in diagnostics]
