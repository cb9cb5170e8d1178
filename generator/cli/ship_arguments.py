"""The ships of a scene on the command line, each as `NAME:OPTIONS@DISTANCE xCOUNT`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.catalog.model import Catalog
from generator.catalog.participant_parser import SCALAR_KEYS, SIDE_CHOICE
from generator.catalog.raw_catalog import RawScene
from generator.errors import Diagnostic, UserError, collect_errors, raise_errors
from generator.formula.field_types import Boolean, Choice
from generator.formula.fields import Values
from generator.formula.normalization import normalize_key
from generator.formula.schema import Schema
from generator.messages import format_suggestion, quote_value
from generator.model.geometry import BEARING, DIRECTION_ALIASES
from generator.presentation.ruleset import Ruleset

_MAX_ARGUMENT_LENGTH = 500
_SHIP_ARGUMENT = re.compile(
    r"(?s)(?P<rest>.*?)(?:@(?P<distance>[^@]*?))?(?:\s+[x×]\s?(?P<count>\d+))?"
)
_AFTER_NAME = re.compile(r"$|[:@]|\s+[x×]\s?\d+$")
# A comma between digits is part of a number.
_OPTION_DELIMITER = re.compile(r":|(?<!\d),|,(?!\d)")
# The keywords that every ruleset has, each with the key whose value it is.
_KEYS_BY_KEYWORD = dict.fromkeys(SIDE_CHOICE.options, "side") | {"later": "arrives"}


class _Option(NamedTuple):
    # `set`, `when`, or "" for a key of the ship itself.
    section: str
    key: str
    raw_value: str


def read_ship_arguments(ruleset: Ruleset, arguments: Sequence[str], catalog: Catalog) -> RawScene:
    names = {ship.name.casefold() for ship in catalog.list_ships(ruleset.game)}
    errors: list[Diagnostic] = []
    ships, locations = [], list(map(quote_value, arguments))
    for argument, location in zip(arguments, locations, strict=True):
        with collect_errors(errors, location):
            ships.append(_parse_ship_argument(argument, ruleset, names))
    raise_errors(errors)
    return RawScene({"ruleset": ruleset.name, "ships": ships}, ship_locations=locations)


def _parse_ship_argument(argument: str, ruleset: Ruleset, known_names: set[str]) -> Values:
    """Parse `Corsair:silent-orbit@60k x6`. One of `known_names` may contain those delimiters."""
    if len(argument) > _MAX_ARGUMENT_LENGTH:
        raise UserError(f"is longer than the limit of {_MAX_ARGUMENT_LENGTH} characters.")
    name_ends = (
        end for end in range(len(argument), 0, -1) if argument[:end].casefold() in known_names
    )
    name_end = next((end for end in name_ends if _AFTER_NAME.match(argument[end:])), 0)
    match = _SHIP_ARGUMENT.fullmatch(argument[name_end:].rstrip())
    assert match
    name, _, options = match["rest"].partition(":")
    keys: Values = {"ship": argument[:name_end] + name, "when": {}, "set": {}}
    keys |= {key: match[key] for key in ("distance", "count") if match[key] is not None}
    for option in filter(None, map(str.strip, _OPTION_DELIMITER.split(options))):
        section, key, value = _parse_option(option, ruleset)
        if (first := (keys[section] if section else keys).setdefault(key, value)) != value:
            raise UserError(
                f"gives its {key} twice, as {quote_value(first)} and {quote_value(value)}."
            )
    return keys


def _parse_option(option: str, ruleset: Ruleset) -> _Option:
    """Parse `option`, such as `cover=planet` or `planet`.

    A state key takes precedence over a ship field, and a ship field over a condition.
    """
    schemas = {
        "": ruleset.encounter.state_schema,
        "set": ruleset.ship_schema,
        "when": type(ruleset.when),
    }
    key, equals_sign, value = option.partition("=")
    if not equals_sign:
        return _parse_keyword(option, schemas)
    if normalize_key(key) in SCALAR_KEYS:
        return _Option("", normalize_key(key), value)
    for section, schema in schemas.items():
        if name := schema.resolve_field_name(key):
            return _Option(section, name, value)
    return _Option("", key, value)


def _parse_keyword(keyword: str, schemas: Mapping[str, type[Schema]]) -> _Option:
    """Parse an option with no key. `schemas` are by section, in order of precedence."""
    normalized, state_keywords = normalize_key(keyword), _list_keywords(schemas[""])
    if key := _KEYS_BY_KEYWORD.get(normalized):
        return _Option("", key, keyword)
    if normalized in BEARING.named_values:
        meanings = state_keywords.get(DIRECTION_ALIASES.get(normalized, normalized), [])
        choices = " or ".join(f"{name}={normalized}" for name in ("bearing", *dict(meanings)))
        raise UserError(f"{quote_value(keyword)} needs its key. Write {choices}.")
    for section, schema in schemas.items():
        meanings = _list_keywords(schema).get(normalized, [])
        if len(meanings) == 1:
            return _Option(section, *meanings[0])
        if meanings:
            choices = " or ".join(f"{name}={raw}" for name, raw in meanings)
            raise UserError(f"{quote_value(keyword)} is ambiguous. Write {choices}.")
    valid_keywords = [
        *SIDE_CHOICE.options,
        *(
            name if raw == "yes" else raw
            for meanings in state_keywords.values()
            for name, raw in meanings
            if raw not in (*BEARING.named_values, "no")
        ),
    ]
    raise UserError(
        f"found {quote_value(keyword)}; it should be {', '.join(valid_keywords)}, or NAME=VALUE."
        + format_suggestion(keyword, valid_keywords)
    )


def _list_keywords(schema: type[Schema]) -> dict[str, list[tuple[str, str]]]:
    """Return the field names and raw values that each bare keyword can mean, by normalized key."""
    meanings: dict[str, list[tuple[str, str]]] = {}
    for name, field in schema.fields.items():
        if isinstance(field.type, Boolean):
            meanings.setdefault(normalize_key(name), []).append((name, "yes"))
        elif isinstance(field.type, Choice):
            for option in field.type.options:
                meanings.setdefault(normalize_key(option), []).append((name, option))
    return meanings
