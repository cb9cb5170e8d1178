"""The inputs of one workbook."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.query import list_supported_ships
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import list_rulesets


class WorkbookSpec(NamedTuple):
    """Create one with `create_referee_spec` or `create_players_spec`."""

    ruleset: Ruleset
    # Every ship of the game, and those among them that `ruleset` has rules for.
    ships: Sequence[Ship]
    supported_ships: Sequence[Ship]
    rules: Values
    paper: str
    # These two are stored so that the workbook reads back as the same catalog: the house rules of
    # the game's other rulesets, and the catalog's `rulesets` setting.
    other_rules: Mapping[Ruleset, Values]
    selected_rulesets: Sequence[str] = ()
    # A players' workbook has no private fields, and general targets in place of the catalog's.
    for_players: bool = False
    # Further ships for the dropdowns, and the scene that Contacts starts with.
    bundled_ships: Sequence[Ship] = ()
    scene: Scene[Ruleset] | None = None


def create_referee_spec(
    ruleset: Ruleset,
    ships: Sequence[Ship],
    rules_by_ruleset: Mapping[str, Values],
    paper: str,
    *,
    selected_rulesets: Collection[str] = (),
    bundled_ships: Sequence[Ship] = (),
    scene: Scene[Ruleset] | None = None,
) -> WorkbookSpec:
    """Return the inputs of a referee's workbook.

    Args:
        ruleset: The rules that the formulas follow.
        ships: Every catalog ship of that ruleset's game.
        rules_by_ruleset: The explicit house rules, by ruleset name. Other games' are ignored.
        paper: A key of `PAPER_SIZES`.
        selected_rulesets: The catalog's `rulesets` setting. Other games' are ignored.
        bundled_ships: The ships that the dropdowns offer after `ships`.
        scene: The scene that Contacts starts with.
    """
    game_rules = {item: rules_by_ruleset.get(item.name, {}) for item in list_rulesets(ruleset.game)}
    selected = [item.name for item in game_rules if item.name in selected_rulesets]
    rules = game_rules.pop(ruleset)
    supported = list_supported_ships(ruleset, ships, rules)
    return WorkbookSpec(
        ruleset, ships, supported, rules, paper, game_rules, selected, False, bundled_ships, scene
    )


def create_players_spec(ruleset: Ruleset, ship: Ship, rules: Values, paper: str) -> WorkbookSpec:
    """Return the inputs of the workbook for the crew of `ship`, with no private value."""
    ships = [ship.remove_private_values()]
    supported = list_supported_ships(ruleset, ships, rules)
    return WorkbookSpec(ruleset, ships, supported, rules, paper, {}, for_players=True)
