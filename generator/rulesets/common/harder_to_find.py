"""The referee's modifier for finding one ship, which every ruleset has."""

from generator.formula.field_types import Number
from generator.formula.fields import Field

_AMOUNT = Number(-20, 20)


def declare_condition(effect: str) -> Field[int]:
    """Return the condition about a query's target. `effect` says what the modifier changes."""
    return Field("Target is harder to find", _AMOUNT, 0, effect)


def declare_state(condition: Field[int]) -> Field[int | None]:
    """Return the key of a ship in a scene, which sets `condition` for throws against that ship."""
    return Field("Harder to find", _AMOUNT, description=condition.description)
