"""The equipment that the Upgrades sheet offers in mgt2. Its figures are from the 2022 books."""

from typing import NamedTuple

from generator.rulesets.api import (
    Input,
    LookupTable,
    Operand,
    Overrides,
    Upgrade,
    UpgradeSpec,
    Variant,
    format_text,
    select_if,
)
from generator.rulesets.mgt2.inputs import ship, target, when
from generator.rulesets.mgt2.rules import (
    SUCCESS,
    bare_need,
    has_throw,
    is_combat_action,
    is_opposed,
)


class Equipment(NamedTuple):
    tl: int
    tons: int
    mcr: float


_NOT_FITTED = {"none": Equipment(0, 0, 0)}
SENSOR_EQUIPMENT = LookupTable(
    "sensor_equipment",
    {
        "basic": Equipment(8, 0, 0),
        "civilian": Equipment(9, 1, 3),
        "military": Equipment(10, 2, 4.1),
        "improved": Equipment(12, 3, 4.3),
        "advanced": Equipment(15, 5, 5.3),
    },
)
SIGNAL_PROCESSING_EQUIPMENT = LookupTable(
    "signal_processing_equipment",
    _NOT_FITTED | {"improved": Equipment(11, 1, 4), "enhanced": Equipment(13, 2, 8)},
)
COUNTERMEASURES_EQUIPMENT = LookupTable(
    "countermeasures_equipment",
    _NOT_FITTED | {"suite": Equipment(13, 2, 4), "military": Equipment(15, 15, 28)},
)

# With no target the opponent has our fields, and must not improve when we do.
_FIXED_OPPONENT: Overrides = {
    target.get_input(name): select_if(
        target.sensors.is_not_null(), target.get_input(name), ship.get_input(name)
    )
    for name in (
        *("sensors", "signal_processing", "sensor_dm", "countermeasures"),
        *("skill", "comms", "int"),
    )
}


def _build_equipment_path(
    field: Input[str], table: LookupTable[Equipment], fit_note: Operand[str] = ""
) -> Upgrade:
    """An item fits a ship of its own TL or higher. `fit_note` is appended to that verdict."""
    tl, tons = table.look_up(field, lambda row: row.tl), table.look_up(field, lambda row: row.tons)
    size = format_text(t"{tons:d} {select_if(tons.is_in(1), 'ton', 'tons')}")
    fit = select_if(ship.tl >= tl, format_text(t"Yes: {size}"), format_text(t"No: needs TL {tl:d}"))
    label = field.field.label
    return Upgrade(
        label,
        [{field: name, **_FIXED_OPPONENT} for name in table.rows if name != "none"],
        format_text(t"{label}: {field}"),
        cost=table.look_up(field, lambda row: row.mcr),
        fit=format_text(t"{fit}{fit_note}"),
    )


# From this need, even enhanced signal processing leaves a chance of failure.
_INFORMATIVE_NEED = 8
# Below this need, a good upgrade and a better one would both give certainty.
_MIN_NEED = 6
_extra_difficulty = _INFORMATIVE_NEED - bare_need
_HARDER_QUERY = Variant(
    format_text(
        t"Lookup's throw can hardly fail, so this sheet adds DM {-_extra_difficulty:+d}, as for a"
        t" harder target."
    ),
    None,
    {when.dm: when.dm - _extra_difficulty},
    has_throw & ~is_opposed & (bare_need < _MIN_NEED),
)

UPGRADES = UpgradeSpec(
    paths=(
        _build_equipment_path(ship.sensors, SENSOR_EQUIPMENT),
        _build_equipment_path(
            ship.signal_processing,
            SIGNAL_PROCESSING_EQUIPMENT,
            select_if(ship.sensor_dm > 0, ". It may have this already, as its Sensor DM", ""),
        ),
        _build_equipment_path(ship.countermeasures, COUNTERMEASURES_EQUIPMENT)._replace(
            no_gain_reason=select_if(
                is_combat_action,
                "the odds stay the same",
                "it helps only break-lock, jam and salvo",
            )
        ),
        Upgrade(
            "Operator",
            [{ship.skill: str(level), **_FIXED_OPPONENT} for level in range(6)],
            format_text(t"Electronics (sensors) {ship.skill}"),
        ),
    ),
    metrics=(SUCCESS,),
    currency="MCr",
    harder_query=_HARDER_QUERY,
)
