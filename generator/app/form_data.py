"""Conversion of what the catalog's readers return into the data that the forms edit.

Each key gets its canonical spelling, under which a form finds it. Each value becomes text, and is
kept even if it is invalid, so that the user can correct it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from generator.app.campaign import JsonObject, Settings
from generator.catalog.participant_parser import PARTICIPANT_KEYS
from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import InvalidCell, RawScene, RawSetting, RawShip
from generator.catalog.scene_parser import SCENE_KEYS, parse_scene
from generator.catalog.scene_serialization import serialize_scene
from generator.errors import Diagnostic, UserError
from generator.formula.field_types import TextList
from generator.formula.normalization import AMBIGUOUS_NUMBER, MAX_KEY_LENGTH, normalize_key
from generator.games.ship import ShipSchema
from generator.rulesets import get_ruleset

# Returns the canonical spelling of a key, or None if the key is unknown.
type KeyResolver = Callable[[str], str | None]


def convert_ship(raw: RawShip, schema: type[ShipSchema], errors: list[Diagnostic]) -> JsonObject:
    """Return the fields of `raw`. A cell that has no usable value is appended to `errors`."""
    pairs = []
    for key, (value, location) in raw.fields.items():
        name = schema.resolve_field_name(key)
        if normalize_key(key) == "game" or value is None or (raw.headings and not name):
            continue
        if isinstance(value, InvalidCell):
            errors.append(Diagnostic(value.reason, location, raw.format_name(), key))
        else:
            pairs.append((key, value))
    return convert_ship_values(pairs, schema)


def convert_ship_values(
    pairs: Iterable[tuple[str, object]], schema: type[ShipSchema]
) -> JsonObject:
    """Return the raw `pairs` as fields. A list becomes the text that it stands for."""
    fields = _convert_mapping(pairs, schema.resolve_field_name)
    for key, value in fields.items():
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            is_text_list = key in schema.fields and isinstance(schema.fields[key].type, TextList)
            fields[key] = TextList.join_items(value) if is_text_list else ", ".join(value)
    return fields


def convert_settings(raw_settings: Iterable[RawSetting], errors: list[Diagnostic]) -> JsonObject:
    """Return the sections of `Settings`. Append any that no form can show to `errors`."""
    sections: JsonObject = {"paper": None, "rulesets": None, "rules": {}}
    for ruleset_name, name, (value, location) in raw_settings:
        try:
            section, key = _find_section(sections, ruleset_name, name)
            if isinstance(value, InvalidCell):
                raise UserError(value.reason)
            text = convert_value(value)
            if ruleset_name is None and key == "rulesets":
                names = text if isinstance(text, list) else str(text).split(",")
                section[key] = [*(section[key] or ()), *(get_ruleset(item).name for item in names)]
            elif section.get(key) not in (None, text):
                raise UserError(f"is given twice, so {section[key]} is kept.")
            elif text is not None:
                section[key] = text
        except UserError as error:
            errors.append(Diagnostic(str(error), location, field=name))
    sections["rules"] = {name: rules for name, rules in sections["rules"].items() if rules}
    return sections


def convert_scene(raw: RawScene, errors: list[Diagnostic]) -> JsonObject:
    """Return the document of `raw`, with each ship as a mapping. Append any loss to `errors`."""
    if not isinstance(raw.document, dict):
        errors.append(Diagnostic('a scene needs "ruleset:" and a list of "ships:".', raw.location))
        return {"name": str(raw.document)}
    source = _detach_saved_scene(raw, errors) if raw.document.get("tracker") else raw.document
    document = {"name": raw.name} | _convert_mapping(source.items(), _create_resolver(SCENE_KEYS))
    ships = document.get("ships") or []
    document["ships"] = participants = [
        item if isinstance(item, dict) else {"ship": item}
        for item in (ships if isinstance(ships, list) else [ships])
    ]
    with suppress(UserError):
        ruleset = get_ruleset(document.get("ruleset"))
        document["ruleset"] = ruleset.name
        _convert_section(document, "when", ruleset.when.resolve_field_name)
        match document.get("rules"):
            case {ruleset.name: dict(nested), **others} if not others:
                document["rules"] = nested
        _convert_section(document, "rules", ruleset.rules.resolve_field_name)
        resolve_key = _create_resolver([*PARTICIPANT_KEYS, *ruleset.encounter.state_schema.fields])
        for index, item in enumerate(participants):
            participants[index] = participant = _convert_mapping(item.items(), resolve_key)
            _convert_section(participant, "when", ruleset.when.resolve_field_name)
            if isinstance(overrides := participant.get("set"), dict):
                participant["set"] = convert_ship_values(overrides.items(), ruleset.ship_schema)
    return document


def convert_value(value: object) -> object:
    """Return `value` with each scalar as text that parses as that scalar does."""
    match value:
        case None | str():
            return value
        case bool():
            return "yes" if value else "no"
        case list():
            return list(map(convert_value, value))
        case dict():
            return {key: convert_value(item) for key, item in value.items()}
        case float() if value.is_integer():
            return str(int(value))
        case float() if AMBIGUOUS_NUMBER.fullmatch(str(value)):
            return f"{value}0"
    return str(value)


def _detach_saved_scene(raw: RawScene, errors: list[Diagnostic]) -> JsonObject:
    """Return the tracker's saved scene `raw`, with inline ships and without `tracker`."""
    message = (
        "the rounds played in the tracker are left out. To continue them, open it in a tracker."
    )
    errors.append(Diagnostic(message, raw.location))
    parser = QueryParser(Settings({}).create_catalog())
    try:
        scene = replace(parse_scene(raw, parser, [], allow_one_side=True), tracker_state=None)
    except UserError:
        assert isinstance(raw.document, dict)
        return {key: value for key, value in raw.document.items() if key != "tracker"}
    document = serialize_scene(scene)
    # The tracker gives every ship an arc, which a scene without `tracker` warns of if it is unused.
    if arc := scene.ruleset.tracker.arc:
        for participant, keys in zip(scene.participants, document["ships"], strict=True):
            if scene.create_attempt(participant, participant).query[arc.bearing] is None:
                keys.pop(arc.state.field.name, None)
    return document


def _find_section(
    sections: JsonObject, ruleset_name: str | None, name: str
) -> tuple[JsonObject, str]:
    """Return the mapping in `sections` that holds the setting `name`, and its key there."""
    if ruleset_name is not None:
        ruleset = get_ruleset(ruleset_name)
        rules = sections["rules"].setdefault(ruleset.name, {})
        return rules, ruleset.rules.resolve_field_name(name) or name
    if key := _create_resolver(("paper", "rulesets"))(name):
        return sections, key
    raise UserError("needs the name of its ruleset, in the Ruleset column.")


def _convert_section(parent: JsonObject, key: str, resolve_key: KeyResolver) -> None:
    if isinstance(section := parent.get(key), dict):
        parent[key] = _convert_mapping(section.items(), resolve_key)


def _convert_mapping(pairs: Iterable[tuple[str, object]], resolve_key: KeyResolver) -> JsonObject:
    """Return `pairs` under canonical keys. A conflicting pair keeps a raw key, to be reported."""
    mapping: JsonObject = {}
    for raw_key, raw_value in pairs:
        key, value = resolve_key(raw_key) or raw_key, convert_value(raw_value)
        if mapping.setdefault(key, value) != value:
            mapping[f"{raw_key} " if raw_key == key else raw_key] = value
    return mapping


def _create_resolver(keys: Iterable[str]) -> KeyResolver:
    spellings = {normalize_key(key): key for key in keys}
    return lambda key: spellings.get(normalize_key(key[:MAX_KEY_LENGTH]))
