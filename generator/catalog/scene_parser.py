"""Validation of a scene's raw values, whether they come from a file or from the command line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import (
    MAX_SHIP_COUNT,
    SHIP_COUNT_ERROR,
    RawValue,
    require_mapping,
)
from generator.catalog.scene_distances import parse_pair_distances, parse_position
from generator.errors import (
    Diagnostic,
    UserError,
    ValidationError,
    collect_errors,
    get_file_position,
    raise_errors,
)
from generator.formula.field_types import Choice, Text
from generator.formula.fields import Values
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.games.ship import MAX_NAME_LENGTH
from generator.messages import abbreviate_value, format_suggestion, quote_value
from generator.model.query import create_query
from generator.model.scene import GROUP_SIZE, MAX_PAIR_COUNT, Participant, Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import MODULES

DEFAULT_SCENE_NAME = "Encounter"
SIDE_CHOICE = Choice(("ours", "theirs"))
# The keys of a ship in a scene, besides those of its ruleset's state schema.
PARTICIPANT_KEYS = ("ship", "name", "side", "distance", "distances", "count", "when", "set")
_NAME_TEXT = Text(MAX_NAME_LENGTH)


@dataclass
class RawScene:
    ruleset: Ruleset
    # Each is a ship's name, or a mapping with `PARTICIPANT_KEYS` and state keys.
    ships: Sequence[RawValue]
    # Where to report an error of the list of ships as a whole.
    location: str = ""
    name: RawValue | None = None
    # A later mapping overrides an earlier one.
    when: list[RawValue] = field(default_factory=list)
    rules: RawValue | None = None
    tracker_state: object = None


def parse_scene(
    raw: RawScene, parser: QueryParser, *, allow_one_side: bool = False
) -> Scene[Ruleset]:
    """Return the scene, or raise a `ValidationError` with all of its errors.

    With `allow_one_side`, the scene may lack ships on either side, and distances.
    """
    ruleset, errors = raw.ruleset, list[Diagnostic]()
    if len(raw.ships) > MAX_SHIP_COUNT:
        raise ValidationError([Diagnostic(f"the scene {SHIP_COUNT_ERROR}", raw.location)])
    name, when, rules = DEFAULT_SCENE_NAME, dict[str, object](), parser.catalog.get_rules(ruleset)
    if raw.name:
        with collect_errors(errors, raw.name.location, "name"):
            name = _NAME_TEXT.parse_value(raw.name.value)
    for value, location in raw.when:
        with collect_errors(errors, location):
            when |= _parse_conditions(ruleset, value)
    if raw.rules:
        with collect_errors(errors, raw.rules.location):
            rules = rules | _parse_rules(ruleset, raw.rules.value)
    # The tracker can save an encounter from which all of our ships have been removed.
    allows_their_first = allow_one_side and raw.tracker_state is not None
    locations: dict[Participant, str] = {}
    raw_distances: dict[Participant, object] = {}
    for index, (value, location) in enumerate(raw.ships):
        with collect_errors(errors, location):
            keys = _normalize_keys(value.items() if isinstance(value, dict) else [("ship", value)])
            participant = _parse_participant(keys, ruleset, parser, is_first=not index)
            if not index and not (allows_their_first and participant.side == "theirs"):
                _validate_first_participant(participant)
            create_query(
                ruleset, participant.ship, None, when | participant.when, rules
            ).validate_constraints()
            locations[participant], raw_distances[participant] = location, keys.get("distances")
    has_all_ships = len(locations) == len(raw.ships)
    pair_distances = (
        {} if not has_all_ships else parse_pair_distances(ruleset, raw_distances, locations, errors)
    )
    scene = Scene(name, ruleset, list(locations), when, rules, pair_distances, raw.tracker_state)
    our_count, their_count = len(scene.list_side("ours")), len(scene.list_side("theirs"))
    if our_count * their_count > MAX_PAIR_COUNT:
        message = (
            f"the scene has {our_count * their_count:,} pairs of ships; the limit is"
            f" {MAX_PAIR_COUNT:,}."
        )
        errors.append(Diagnostic(message, raw.location))
    elif not allow_one_side:
        if has_all_ships and not their_count:
            message = "no ship is on their side. A scene needs our ship and at least one of theirs."
            errors.append(Diagnostic(message, raw.location))
        errors += _find_missing_distances(scene, locations)
    raise_errors(sorted(errors, key=get_file_position))
    return scene


def _find_missing_distances(
    scene: Scene[Ruleset], locations: dict[Participant, str]
) -> list[Diagnostic]:
    if not scene.ruleset.distance_type:
        return []
    needs_distance = scene.ruleset.encounter.needs_distance
    message = "needs its distance from our ship (on the command line, NAME@DISTANCE)."
    return [
        Diagnostic(message, locations[theirs])
        for theirs in scene.list_side("theirs")
        for ours in scene.list_side("ours")
        if not scene.has_distance(ours, theirs)
        and any(
            scene.create_attempt(*pair).query[needs_distance]
            for pair in ((ours, theirs), (theirs, ours))
        )
    ]


def _parse_participant(
    keys: Values, ruleset: Ruleset, parser: QueryParser, *, is_first: bool
) -> Participant:
    raw = {key: keys.get(key) for key in PARTICIPANT_KEYS}
    if raw["ship"] is None:
        raise UserError('needs "ship:" and a name from the catalog.')
    ship = parser.parse_ship(ruleset, raw["ship"])
    errors: list[Diagnostic] = []

    def parse_key[T](key: str, parse_value: Callable[[object], T], default: T) -> T:
        with collect_errors(errors, "", "" if key in ("when", "set") else key):
            return default if raw[key] is None else parse_value(raw[key])
        return default

    is_ours = parse_key("side", SIDE_CHOICE.parse_value, "ours" if is_first else "theirs") == "ours"
    participant = Participant(
        ship,
        "ours" if is_ours else "theirs",
        parse_key("name", _parse_name, None),
        parse_key("distance", partial(parse_position, ruleset), None),
        parse_key("count", GROUP_SIZE.parse_value, 1),
        _parse_state(keys, ruleset, errors),
        parse_key("when", partial(_parse_own_conditions, ruleset), {}),
        parse_key("set", partial(_parse_field_overrides, ruleset), {}),
    )
    raise_errors(errors + participant.ship.find_missing_fields())
    return participant


def _validate_first_participant(participant: Participant) -> None:
    if participant.side != "ours":
        raise ValidationError([Diagnostic("the first ship is always ours.", field="side")])
    if participant.position:
        message = "the first ship is ours, and so has no distance."
        raise ValidationError([Diagnostic(message, field="distance")])


def _parse_name(raw: object) -> str | None:
    if not isinstance(raw, str):
        raise UserError(f"found {quote_value(raw)}; it should be {_NAME_TEXT.expected}.")
    return _NAME_TEXT.parse_value(raw) or None


def _parse_state(keys: Values, ruleset: Ruleset, errors: list[Diagnostic]) -> Values:
    schema, state = ruleset.encounter.state_schema, {}
    for key, value in keys.items():
        if schema.resolve_field_name(key):
            state[schema.resolve_field_name(key) or key] = value
        elif key not in PARTICIPANT_KEYS:
            errors.append(
                Diagnostic(
                    f"there is no such key.{_suggest_key(key, ruleset)}",
                    field=abbreviate_value(key),
                )
            )
    return schema.parse_values(state, errors)


def _suggest_key(key: str, ruleset: Ruleset) -> str:
    if name := ruleset.ship.resolve_field_name(key):
        return f" To change the ship's field, write set: {{{name}: VALUE}}."
    if name := ruleset.when.resolve_field_name(key):
        return f" For the ship's own throws, write when: {{{name}: VALUE}}."
    keys = [*PARTICIPANT_KEYS, *ruleset.encounter.state_schema.fields]
    return format_suggestion(key, keys) or f" Use {', '.join(keys)}."


def _parse_conditions(ruleset: Ruleset, raw: object) -> Values:
    when = ruleset.when.parse_values_or_raise(require_mapping(raw))
    chance = create_query(ruleset, when=when).get_task().main_outcome.chance
    if (
        not any(outcome.chance is chance for outcome in ruleset.encounter.outcomes)
        and "task" in when
    ):
        message = f"{when['task']} is not part of an encounter. Ask bogey odds."
        raise ValidationError([Diagnostic(message, field="task")])
    return when


def _parse_own_conditions(ruleset: Ruleset, raw: object) -> Values:
    when = _parse_conditions(ruleset, raw)
    if "distance" in when:
        message = "cannot be in a ship's own when. Give the ship a distance, or distances."
        raise ValidationError([Diagnostic(message, field="distance")])
    return when


def _parse_field_overrides(ruleset: Ruleset, raw: object) -> Values:
    """Parse `set`. An empty value restores the field's default."""
    mapping, schema = require_mapping(raw), ruleset.ship
    cleared = [schema.resolve_field_name(key) for key, value in mapping.items() if value is None]
    values = {
        name: None for name in schema.fields if name in cleared
    } | schema.parse_values_or_raise(mapping)
    if name := next((name for name in ("name", "like") if name in values), None):
        message = "cannot be set in a scene. Use the keys ship and name, outside set."
        raise ValidationError([Diagnostic(message, field=name)])
    return values


def _parse_rules(ruleset: Ruleset, raw: object) -> Values:
    """Parse settings, which may also be nested under the ruleset's name, as in a catalog."""
    mapping = require_mapping(raw)
    nested = require_mapping(mapping.get(ruleset.name) or {})
    direct = [(key, value) for key, value in mapping.items() if key not in MODULES]
    return ruleset.rules.parse_values_or_raise(_normalize_keys([*nested.items(), *direct]))


def _normalize_keys(pairs: Iterable[tuple[str, object]]) -> Values:
    """Return `pairs` with lower-case keys, and reject a key that has two values."""
    values: Values = {}
    first_spellings: dict[str, str] = {}
    for raw_key, value in pairs:
        normalized = normalize_key(raw_key[:MAX_KEY_LENGTH])
        key = first_spellings.setdefault(
            normalized, normalized if normalized in PARTICIPANT_KEYS else raw_key
        )
        if values.setdefault(key, value) != value:
            raise UserError(
                f"{quote_value(raw_key)} is given twice, as {quote_value(values[key])} and"
                f" {quote_value(value)}."
            )
    return values
