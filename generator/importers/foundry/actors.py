"""Selection of the actors that are ships, and of the parser for each one's system."""

from collections.abc import Iterator

from generator.catalog.raw_catalog import MAX_SHIP_COUNT
from generator.errors import UserError
from generator.games.d6 import D6ShipSchema
from generator.games.mongoose import MongooseShipSchema
from generator.games.ship import ShipSchema
from generator.importers.candidate import ImportCandidate, create_unsupported_candidate
from generator.importers.foundry import mgt2e, opend6, twodsix
from generator.importers.foundry.json_reader import InvalidJson, get_nested_value, read_documents
from generator.importers.text_normalization import remove_invisible_characters
from generator.messages import abbreviate_value, quote_value

_MAX_ACTOR_COUNT = 10 * MAX_SHIP_COUNT


def parse_actors(text: str, game: str | None) -> Iterator[ImportCandidate]:
    """Yield a candidate for each actor in the JSON `text`. `game` applies to twodsix ships."""
    # A pack is append-only: a later line revises an actor, or marks it as deleted.
    versions_by_id: dict[str | int, dict[object, ImportCandidate]] = {}
    is_pack = not text.lstrip().startswith("[")
    for index, (line_number, document, source_text) in enumerate(read_documents(text)):
        if index == _MAX_ACTOR_COUNT:
            raise UserError(f"holds more than {_MAX_ACTOR_COUNT:,} actors, which is the limit.")
        actor_id = get_nested_value(document, "_id")
        key = actor_id if is_pack and isinstance(actor_id, str) else index
        versions = versions_by_id.setdefault(key, {})
        if get_nested_value(document, "$$deleted") is True:
            versions.clear()
            continue
        candidate = _parse_actor(document, line_number, game)
        candidate.source_text = source_text
        if earlier := versions.get(name := candidate.values.get("name")):
            candidate.add_warning(f"replaces its earlier version on line {earlier.line_number}.")
        versions[name] = candidate
    for versions in versions_by_id.values():
        yield from versions.values()


def _parse_actor(actor: object, line_number: int, game: str | None) -> ImportCandidate:
    if isinstance(actor, InvalidJson):
        return create_unsupported_candidate(actor.message, line_number)
    actor_type, name = get_nested_value(actor, "type"), get_nested_value(actor, "name")
    name = remove_invisible_characters(name) if isinstance(name, str) else ""
    if not isinstance(actor_type, str):
        message = "is not a Foundry actor: it has no type."
        return create_unsupported_candidate(message, line_number, name)
    has_modes = get_nested_value(actor, "system", "sensors", "types")
    schema: type[ShipSchema]
    if actor_type == "spacecraft":
        schema, read_actor = MongooseShipSchema, mgt2e.read_spacecraft
    elif actor_type == "starship" or (actor_type == "vehicle" and has_modes):
        schema, read_actor = D6ShipSchema, opend6.read_starship
    elif actor_type == "ship" and get_nested_value(actor, "system", "shipStats") is not None:
        schema, read_actor = twodsix.select_schema(actor, game), twodsix.read_ship
    elif actor_type.casefold().endswith(("ship", "craft")):
        message = (
            f"is an actor of type {quote_value(actor_type)} from a system that Bogey does not read."
            " It reads OpenD6 Space, mgt2e and twodsix. Add this ship to a catalog."
        )
        return create_unsupported_candidate(message, line_number, name)
    else:
        skipped = ImportCandidate(None, line_number, abbreviate_value(name))
        skipped.add_warning(f"is skipped: its type {quote_value(actor_type)} is not a ship.")
        return skipped
    candidate = ImportCandidate(schema, line_number)
    candidate.set_name(name)
    read_actor(actor, candidate)
    return candidate
