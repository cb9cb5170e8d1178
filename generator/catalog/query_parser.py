"""Parsing of queries, whose ships are given by name or by their fields."""

from collections.abc import Mapping
from functools import cache, partial

from generator.catalog.model import Catalog
from generator.catalog.ship_lookup import find_ship
from generator.errors import UserError, raise_errors
from generator.formula.field_types import Choice
from generator.formula.fields import Scope, Values
from generator.games import GAME_CHOICE
from generator.games.ship import Ship, inherit_values
from generator.messages import format_suggestion, quote_value
from generator.model.query import Query, create_query
from generator.model.ruleset import RuleModel
from generator.model.scene import create_direction_query
from generator.rulesets import get_ruleset

_QUERY_KEYS = frozenset(("ruleset", "ship", "target", "when", "rules"))


class QueryParser:
    """Parses queries against the ships and house rules of `catalog`."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._find_ship = cache(partial(find_ship, catalog))

    def parse_query(self, raw: object, ship_overrides: Mapping[str, object] | None = None) -> Query:
        """Parse one object of `bogey odds --batch`. `ship_overrides` are raw fields of `ship`."""
        if not isinstance(raw, dict) or "ruleset" not in raw or "ship" not in raw:
            raise UserError('a query is an object with "ruleset" and "ship".')
        if not raw.keys() <= _QUERY_KEYS:
            key = min(raw.keys() - _QUERY_KEYS)
            raise UserError(
                f"{quote_value(key)} is not a key of a query.{format_suggestion(key, _QUERY_KEYS)}"
            )
        ruleset = get_ruleset(raw["ruleset"])
        ship = self.parse_ship(ruleset, raw["ship"])
        if ship_overrides:
            ship = ship.replace_values(ship.schema.parse_values_or_raise(ship_overrides))
        target = self.parse_ship(ruleset, raw["target"]) if raw.get("target") else None
        raw_when = dict(_get_mapping(raw, "when"))
        has_state = "state" in raw_when and "state" in ruleset.encounter.state_schema.fields
        raw_state = raw_when.pop("state") if has_state else None
        when = ruleset.when.parse_values_or_raise(raw_when)
        own_rules = ruleset.rules.parse_values_or_raise(_get_mapping(raw, "rules"))
        rules = self.catalog.get_rules(ruleset) | own_rules
        if has_state:
            query = create_query(ruleset, ship, target, None, rules)
            when = _apply_target_state(query, raw_state, when)
        return create_query(ruleset, ship, target, when, rules).validate_constraints()

    def parse_ship(self, ruleset: RuleModel, raw: object) -> Ship:
        """Return the ship for `raw`, which is a name or a mapping of fields."""
        if isinstance(raw, dict):
            return self._parse_inline_ship(ruleset, raw)
        if isinstance(raw, str | int):
            return self._find_ship(ruleset.game, str(raw))
        raise UserError(
            f"found {quote_value(raw)}; a ship should be a name, or an object of fields."
        )

    def _parse_inline_ship(self, ruleset: RuleModel, fields: Values) -> Ship:
        if "game" in fields:
            fields = dict(fields)
            game = GAME_CHOICE.parse_value(str(fields.pop("game") or ruleset.game))
            if game != ruleset.game:
                raise UserError(f"game: found {game}; {ruleset.name} is for {ruleset.game} ships.")
        values = ruleset.ship.parse_values_or_raise(fields)
        if like := values.get("like"):
            parent = self._find_ship(ruleset.game, like)
            is_bundled = parent not in self.catalog.ships
            values = inherit_values(
                values, parent.explicit_values, parent.schema, is_parent_bundled=is_bundled
            )
        values.setdefault("name", "Unnamed ship")
        ship = Ship(ruleset.ship_schema, values)
        raise_errors(ship.find_missing_fields())
        return ship


def _apply_target_state(query: Query, raw_state: object, when: Values) -> Values:
    """Return the explicit conditions `when`, plus those that the target's state implies."""
    fields = query.ruleset.when.fields
    state = query.ruleset.encounter.state_schema.parse_values_or_raise({"state": raw_state})
    implied = create_direction_query(query, when, {}, state).inputs[Scope.WHEN]
    for name, field in fields.items():
        if name in when and isinstance(field.type, Choice) and when[name] != implied[name]:
            raise UserError(f"state={state['state']} contradicts {name}={when[name]}. Give one.")
        if name not in when and implied[name] is None and field.default is not None:
            raise UserError(f"state={state['state']} needs a target ship, or a value for {name}.")
    return implied | when


def _get_mapping(query: Values, key: str) -> Values:
    value = query.get(key) or {}
    if not isinstance(value, dict):
        raise UserError(
            f"{key}: found {quote_value(value)}; it should be an object of names and values."
        )
    return value
