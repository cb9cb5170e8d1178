"""Validation of one ship of a scene."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from generator.catalog.raw_catalog import require_mapping
from generator.catalog.scene_conditions import parse_own_conditions
from generator.catalog.scene_distances import parse_signed_distance
from generator.errors import Diagnostic, UserError, ValidationError, collect_errors, raise_errors
from generator.formula.field_types import Choice, Text
from generator.formula.fields import Values
from generator.formula.normalization import normalize_key
from generator.games.ship import MAX_NAME_LENGTH, Ship
from generator.messages import abbreviate_value, format_suggestion, quote_value
from generator.model.geometry import BEARING
from generator.model.ruleset import RuleModel
from generator.model.scene import ARRIVAL_ROUND, GROUP_SIZE, Arrival, Participant

SIDE_CHOICE = Choice(("ours", "theirs"))
NAME_TEXT = Text(MAX_NAME_LENGTH)
# The keys of a ship in a scene that hold one value, besides those of its ruleset's state schema.
SCALAR_KEYS = ("name", "side", "distance", "bearing", "movement", "course", "arrives", "count")
PARTICIPANT_KEYS = ("ship", *SCALAR_KEYS, "distances", "when", "set")


def parse_participant(
    keys: Values, ship: Ship, ruleset: RuleModel, *, is_first: bool
) -> Participant:
    """Return the participant for `ship` and the raw `keys`, or raise with every error in `keys`."""
    errors: list[Diagnostic] = []

    def parse_key[T](key: str, parse_value: Callable[[object], T], default: T) -> T:
        with collect_errors(errors, "", "" if key in ("when", "set") else key):
            return default if keys.get(key) is None else parse_value(keys[key])
        return default

    is_ours = parse_key("side", SIDE_CHOICE.parse_value, "ours" if is_first else "theirs") == "ours"
    parse_distance = partial(parse_signed_distance, ruleset)
    participant = Participant(
        base_ship=ship,
        side="ours" if is_ours else "theirs",
        custom_name=parse_key("name", partial(parse_text, NAME_TEXT), None),
        position=parse_key("distance", parse_distance, None),
        ship_count=parse_key("count", GROUP_SIZE.parse_value, 1),
        state=_parse_state(keys, ruleset, errors),
        when=parse_key("when", partial(parse_own_conditions, ruleset), {}),
        field_overrides=parse_key("set", partial(_parse_field_overrides, ruleset), {}),
        bearing=parse_key("bearing", BEARING.parse_value, None) or 0,
        movement=parse_key("movement", parse_distance, None) or 0,
        course=parse_key("course", BEARING.parse_value, None),
        arrives=parse_key("arrives", _parse_arrival, None),
    )
    raise_errors(errors + participant.ship.find_missing_fields())
    return participant


def validate_first_participant(participant: Participant) -> None:
    if participant.side != "ours":
        raise ValidationError([Diagnostic("the first ship is always ours.", field="side")])
    for key, value in (("distance", participant.position), ("bearing", participant.bearing)):
        if value:
            message = f"the first ship is ours, and so has no {key}."
            raise ValidationError([Diagnostic(message, field=key)])


def parse_text(text_type: Text, raw: object) -> str | None:
    """Return the text `raw`, or None if it is blank. A list or a mapping is an error."""
    if not isinstance(raw, str):
        raise UserError(f"found {quote_value(raw)}; it should be {text_type.expected}.")
    return text_type.parse_value(raw) or None


def _parse_arrival(raw: object) -> Arrival:
    if normalize_key(raw) == "later":
        return "later"
    with suppress(UserError):
        return ARRIVAL_ROUND.parse_value(raw)
    raise UserError(
        f"found {quote_value(raw)}; it should be the number of a round, from 1 to"
        f" {ARRIVAL_ROUND.maximum:,}, or later."
    )


def _parse_state(keys: Values, ruleset: RuleModel, errors: list[Diagnostic]) -> Values:
    schema, state = ruleset.encounter.state_schema, {}
    for key, value in keys.items():
        if name := schema.resolve_field_name(key):
            state[name] = value
        elif key not in PARTICIPANT_KEYS:
            message = f"there is no such key.{_suggest_key(key, ruleset)}"
            errors.append(Diagnostic(message, field=abbreviate_value(key)))
    return schema.parse_values(state, errors)


def _suggest_key(key: str, ruleset: RuleModel) -> str:
    if name := ruleset.ship.resolve_field_name(key):
        return f" To change the ship's field, write set: {{{name}: VALUE}}."
    if name := ruleset.when.resolve_field_name(key):
        if ship_key := ruleset.encounter.target_conditions.get(ruleset.when.get_input(name)):
            return f" To describe this ship, use the key {ship_key}."
        return f" For the ship's own throws, write when: {{{name}: VALUE}}."
    keys = [*PARTICIPANT_KEYS, *ruleset.encounter.state_schema.fields]
    return format_suggestion(key, keys) or f" Use {', '.join(keys)}."


def _parse_field_overrides(ruleset: RuleModel, raw: object) -> Values:
    """Parse `set`. An empty value restores the field's default."""
    mapping, schema = require_mapping(raw), ruleset.ship
    cleared = [schema.resolve_field_name(key) for key, value in mapping.items() if value is None]
    values: Values = {name: None for name in schema.fields if name in cleared}
    values |= schema.parse_values_or_raise(mapping)
    if name := next((name for name in ("name", "like") if name in values), None):
        message = "cannot be set in a scene. Use the keys ship and name, outside set."
        raise ValidationError([Diagnostic(message, field=name)])
    return values
