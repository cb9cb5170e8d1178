"""Variants of an mgt2 query: across Thrust, and for the Tables sheet."""

from collections.abc import Iterator
from itertools import product

from generator.games.mongoose import SKILLS
from generator.rulesets.api import (
    Operand,
    Overrides,
    Query,
    Variant,
    VariantSeries,
    get_centred_range,
    select_if,
    to_expression,
)
from generator.rulesets.mgt2.inputs import ship, target, when
from generator.rulesets.mgt2.rules import COMBAT_TASKS, OPPOSED_TASKS


def build_state_overrides(state: Operand[str], thrust: Operand[int]) -> Overrides:
    """Return the conditions of a target in `state`, which uses `thrust` if it is under power."""
    state = to_expression(state)
    return {
        when.power_plant: ~state.is_in("dark"),
        when.thrust: select_if(state.is_in("thrusting", "broadcasting"), thrust, 0),
        when.transponder: state.is_in("broadcasting"),
    }


# The targets of printed tables, by label.
GENERAL_TARGETS = {
    "Dark": build_state_overrides("dark", 0),
    "Drifting": build_state_overrides("drifting", 0),
    **{f"Thrust {thrust}": build_state_overrides("thrusting", thrust) for thrust in (1, 2, 4, 6)},
    "Broadcasting": build_state_overrides("broadcasting", 1),
}
STEALTH_HULLS = ("-2", "-4", "-6")

VARIANTS = VariantSeries(
    "As the target thrusts harder",
    [Variant("Thrust", thrust, {when.thrust: thrust}) for thrust in range(10)],
)


def list_table_rows(query: Query) -> Iterator[Overrides]:
    for is_active in (False, True):
        for state in GENERAL_TARGETS.values():
            yield {when.task: "detect", when.active: is_active, **state}
        yield {when.task: "scan", when.active: is_active}
    yield {when.task: "analyse"}


def list_extra_table_rows(query: Query) -> Iterator[Overrides]:
    """Yield the unopposed combat actions, lower-TL and stealth targets, and other operators."""
    yield from ({when.task: task} for task in COMBAT_TASKS if task not in OPPOSED_TASKS)
    own_tl = query[ship.tl]
    targets = [(max(own_tl - 2, 0), "none"), *((own_tl, hull) for hull in STEALTH_HULLS)]
    for is_active in (False, True):
        detect: Overrides = {when.task: "detect", when.active: is_active}
        for (tl, hull), state in product(targets, GENERAL_TARGETS.values()):
            yield {**detect, **state, target.tl: tl, target.stealth: hull}
        # A dark target adds nothing, so the DM of these rows is the crew's own.
        for skill in _list_other_skills(query[ship.skill]):
            yield {**detect, **GENERAL_TARGETS["Dark"], ship.skill: skill}


def _list_other_skills(own_skill: str) -> list[str]:
    skills = list(SKILLS.rows)
    indexes = get_centred_range(skills.index(own_skill), 6, maximum=len(skills) - 1)
    return [skills[index] for index in indexes if skills[index] != own_skill]
