"""Validation of a scene from a file, a catalog or the command line."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from generator.catalog.participant_parser import (
    NAME_TEXT,
    PARTICIPANT_KEYS,
    parse_participant,
    parse_text,
    validate_first_participant,
)
from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import (
    MAX_SHIP_COUNT,
    SHIP_COUNT_ERROR,
    RawScene,
    RawValue,
    require_mapping,
    resolve_keys,
)
from generator.catalog.saved_scene import SavedShips
from generator.catalog.scene_conditions import (
    find_target_conditions,
    move_conditions_to_state,
    parse_conditions,
)
from generator.catalog.scene_distances import find_missing_distances, parse_pair_distances
from generator.catalog.scene_warnings import find_participant_warnings
from generator.errors import (
    Diagnostic,
    UserError,
    ValidationError,
    collect_errors,
    get_file_position,
    raise_errors,
)
from generator.formula.field_types import Text
from generator.formula.fields import Values
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.messages import quote_value
from generator.model.query import create_query
from generator.model.scene import MAX_PAIR_COUNT, Participant, Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import MODULES, get_ruleset

DEFAULT_SCENE_NAME = "Encounter"
SCENE_KEYS = ("name", "ruleset", "gm_notes", "when", "rules", "ships", "tracker")
SCENE_NOTES_TEXT = Text(2000, is_multiline=True)


def parse_scene(
    raw: RawScene,
    parser: QueryParser,
    warnings: list[Diagnostic],
    conditions: Mapping[str, str] | None = None,
    *,
    allow_one_side: bool = False,
) -> Scene[Ruleset]:
    """Return the scene that `raw` describes.

    Args:
        raw: The scene as plain data: `RawScene({"ruleset": "d6", "ships": [...]})`.
        parser: Supplies the catalog's ships and house rules.
        warnings: The scene's warnings are appended to this.
        conditions: Raw values that override the scene's `when`.
        allow_one_side: The scene may lack ships on either side, and may have no distances at all.

    Raises:
        ValidationError: With all of the scene's errors, in file order.
    """
    scene_parser = _SceneParser(raw, parser, allow_one_side=allow_one_side)
    scene = scene_parser.parse_scene(conditions or {})
    raise_errors(sorted(map(raw.refine_location, scene_parser.errors), key=get_file_position))
    warnings += map(raw.refine_location, scene_parser.warnings)
    return scene


class _SceneParser:
    """Collects `errors` and `warnings`, and raises only where parsing cannot continue."""

    def __init__(self, raw: RawScene, parser: QueryParser, *, allow_one_side: bool) -> None:
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self._raw, self._parser, self._allow_one_side = raw, parser, allow_one_side
        self._sections = resolve_keys(raw.locate_sections(), SCENE_KEYS, self.errors, "scene")
        ships = self._sections.get("ships", RawValue(None, ""))
        if "ruleset" not in self._sections or not isinstance(ships.value, list):
            message = 'a scene needs "ruleset:" and a list of "ships:".'
            raise ValidationError([*self.errors, Diagnostic(message, raw.location)])
        if len(ships.value) > MAX_SHIP_COUNT:
            raise ValidationError([Diagnostic(f"the scene {SHIP_COUNT_ERROR}", ships.location)])
        self._raw_ships, self._ships_location = ships.value, ships.location
        ruleset = self._parse_section("ruleset", lambda name: get_ruleset(str(name)))
        if ruleset is None:
            raise ValidationError(self.errors)
        self._ruleset = ruleset
        self._saved_ships = self._parse_section(
            "tracker", lambda state: SavedShips(state, ruleset, parser)
        )

    def parse_scene(self, conditions: Mapping[str, str]) -> Scene[Ruleset]:
        ruleset = self._ruleset
        when = self._parse_section("when", partial(parse_conditions, ruleset)) or {}
        with collect_errors(self.errors, ""):
            when |= parse_conditions(ruleset, dict(conditions))
        own_rules = self._parse_section("rules", partial(_parse_rules, ruleset))
        rules = self._parser.catalog.get_rules(ruleset, own_rules)
        locations, raw_distances = self._parse_participants(when, rules)
        has_all_ships = len(locations) == len(self._raw_ships)
        pair_distances = (
            parse_pair_distances(ruleset, raw_distances, locations, self.errors)
            if has_all_ships
            else {}
        )
        name = self._parse_section("name", partial(parse_text, NAME_TEXT))
        scene = Scene(
            name=name or self._raw.default_name or DEFAULT_SCENE_NAME,
            ruleset=ruleset,
            participants=list(locations),
            when=when,
            rules=rules,
            pair_distances=pair_distances,
            tracker_state=self._sections["tracker"].value if self._saved_ships else None,
            gm_notes=self._parse_section("gm_notes", partial(parse_text, SCENE_NOTES_TEXT)),
        )
        self._validate_pairs(scene, has_all_ships=has_all_ships)
        # After any error, `distances` may hold a distance that `scene` lacks.
        if not self.errors or not any(raw_distances.values()):
            self.errors += find_missing_distances(scene, locations, allow_none=self._allow_one_side)
        for participant, location in locations.items():
            self._add_warnings(find_participant_warnings(scene, participant), location)
        return scene

    def _add_warnings(self, warnings: Iterable[Diagnostic], location: str) -> None:
        self.warnings += [warning._replace(location=location) for warning in warnings]

    def _parse_section[T](self, key: str, parse_value: Callable[[object], T]) -> T | None:
        """Return None if the section `key` is missing or invalid."""
        if section := self._sections.get(key):
            field = "" if key in ("when", "rules") else key
            with collect_errors(self.errors, section.location, field):
                return parse_value(section.value)
        return None

    def _parse_participants(
        self, when: Values, rules: Values
    ) -> tuple[dict[Participant, str], dict[Participant, object]]:
        """Return the location and the raw `distances` of each ship that has no error."""
        locations: dict[Participant, str] = {}
        raw_distances: dict[Participant, object] = {}
        for index, value in enumerate(self._raw_ships):
            with collect_errors(self.errors, location := self._raw.locate_ship(index)):
                pairs = value.items() if isinstance(value, dict) else [("ship", value)]
                keys = _normalize_keys(pairs)
                participant, warnings = self._parse_participant(keys, when, is_first=not index)
                own_when = when | participant.when
                query = create_query(self._ruleset, participant.ship, None, own_when, rules)
                query.validate_constraints()
                self._add_warnings(warnings, location)
                locations[participant], raw_distances[participant] = location, keys.get("distances")
        return locations, raw_distances

    def _parse_participant(
        self, keys: Values, scene_when: Values, *, is_first: bool
    ) -> tuple[Participant, list[Diagnostic]]:
        """Return the ship that the raw `keys` describe, and its warnings."""
        if keys.get("ship") is None:
            raise UserError('needs "ship:" and a name from the catalog.')
        ruleset, saved_ships = self._ruleset, self._saved_ships
        saved_ship = saved_ships.find_ship(keys) if saved_ships else None
        ship = saved_ship or self._parser.parse_ship(ruleset, keys["ship"])
        participant = parse_participant(keys, ship, ruleset, is_first=is_first)
        # The tracker can save an encounter from which all of our ships have been removed.
        has_no_ours = saved_ships and self._allow_one_side and participant.side == "theirs"
        if is_first and not has_no_ours:
            validate_first_participant(participant)
        target_conditions = find_target_conditions(ruleset, participant)
        if not saved_ships:
            raise_errors(target_conditions)
            return move_conditions_to_state(ruleset, participant, scene_when)
        # The results of a saved scene must not change, so `participant.when` is kept as saved.
        notices = [item._replace(ship=participant.name) for item in target_conditions]
        return (
            saved_ships.restore_movement(keys, participant),
            saved_ships.compare_with_catalog(ship) + notices,
        )

    def _validate_pairs(self, scene: Scene[Ruleset], *, has_all_ships: bool) -> None:
        their_count = len(scene.list_side("theirs"))
        pair_count = len(scene.list_side("ours")) * their_count
        if pair_count > MAX_PAIR_COUNT:
            message = (
                f"the scene has {pair_count:,} pairs of ships; the limit is {MAX_PAIR_COUNT:,}."
            )
            raise ValidationError([*self.errors, Diagnostic(message, self._ships_location)])
        if has_all_ships and not their_count and not self._allow_one_side:
            message = "no ship is on their side. A scene needs our ship and at least one of theirs."
            self.errors.append(Diagnostic(message, self._ships_location))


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
