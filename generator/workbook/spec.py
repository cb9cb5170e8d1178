"""The inputs of one workbook."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset


class WorkbookSpec(NamedTuple):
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
    # A players' workbook ignores these two: further ships for the dropdowns, and the scene that
    # Contacts starts with.
    bundled_ships: Sequence[Ship] = ()
    scene: Scene[Ruleset] | None = None
