"""The registry of rulesets. Each is imported only when it is requested."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.formula.field_types import Choice

if TYPE_CHECKING:
    from generator.presentation.ruleset import Ruleset

MODULES = {
    "ct-simple": "generator.rulesets.ct_simple",
    "ct-detailed": "generator.rulesets.ct_detailed",
    "mgt2": "generator.rulesets.mgt2",
    "d6": "generator.rulesets.d6",
    "cold-dark": "generator.rulesets.cold_dark",
}


def get_ruleset(name: object) -> Ruleset:
    """Return the ruleset called `name`, in any case or spacing, or raise a `UserError`."""
    key = name if isinstance(name, str) and name in MODULES else Choice(MODULES).parse_value(name)
    ruleset: Ruleset = import_module(MODULES[key]).RULESET
    return ruleset


def list_rulesets(game: str | None = None) -> list[Ruleset]:
    """Return every ruleset, or those of `game`."""
    return [ruleset for ruleset in map(get_ruleset, MODULES) if game in (None, ruleset.game)]
