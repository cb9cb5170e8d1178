"""What the two Classic Traveller rulesets share about computers and operators."""

from generator.formula.expression import Step
from generator.formula.fields import Overrides, Scope
from generator.formula.functions import format_text, select_if
from generator.games.classic import ClassicShipSchema
from generator.games.classic.equipment import COMPUTERS, MODELS
from generator.games.classic.skills import SKILL_LEVEL
from generator.model.declarations import Upgrade
from generator.presentation.tables import get_centred_range

ROUND_SECONDS = 1000

ship = ClassicShipSchema(Scope.SHIP)
rating = Step("Computer rating", COMPUTERS.look_up(ship.computer, lambda row: row.rating))
model_name = Step(
    "Computer",
    select_if(ship.computer.is_in("none"), "No computer", format_text(t"Model/{ship.computer}")),
)

COMPUTER_UPGRADE = Upgrade(
    "Computer",
    [{ship.computer: name} for name in MODELS],
    label=model_name,
    cost=COMPUTERS.look_up(ship.computer, lambda row: row.mcr),
)
OPERATOR_UPGRADE = Upgrade(
    "Operator",
    [ship.override_skill(level) for level in range(1, 7)],
    label=format_text(t"Sensor Ops-{ship.sensor_ops:d}"),
)


def list_other_operators(own_level: int, level_count: int) -> list[Overrides]:
    """Return overrides for the `level_count` Sensor Ops levels around, but not at, `own_level`."""
    levels = get_centred_range(own_level, level_count, maximum=int(SKILL_LEVEL.maximum))
    return [ship.override_skill(level) for level in levels if level != own_level]
