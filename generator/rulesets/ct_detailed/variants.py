"""Variants of a ct-detailed query: across range, with upgrades, and for the Tables sheet."""

from collections.abc import Iterator

from generator.games.classic.equipment import ARRAYS, POWER_PLANTS
from generator.rulesets.api import (
    Expr,
    Overrides,
    Query,
    Step,
    Upgrade,
    UpgradeSpec,
    Variant,
    VariantSeries,
    format_text,
    take_maximum,
)
from generator.rulesets.common.classic import (
    COMPUTER_UPGRADE,
    OPERATOR_UPGRADE,
    list_other_operators,
)
from generator.rulesets.ct_detailed.inputs import ARRAY_CHOICE, ship, when
from generator.rulesets.ct_detailed.rules import (
    BASELINE_BANDS,
    CERTAIN_ROLL,
    EVEN_ROLL,
    GREATEST_ROLL,
    RANGE_BAND_KM,
    SCAN,
    array_quality,
    base_need,
    bound_preposition,
    build_outcome_at,
    chance,
    compute_range_bound,
    need,
    range_dm,
    range_step_km,
    sensor_ops,
)

_certain_step_count = Step(
    "Steps of range that are certain", take_maximum(CERTAIN_ROLL - base_need, 0)
)


def _build_range_variant(step_count: Expr[int]) -> Variant:
    return Variant(
        bound_preposition,
        compute_range_bound(step_count),
        {when.distance: step_count * range_step_km},
        applies=step_count < -range_dm,
    )


# From the last certain range to the first impossible one.
RANGE_VARIANTS = [
    _build_range_variant(_certain_step_count + index)
    for index in range(GREATEST_ROLL - CERTAIN_ROLL + 2)
]
VARIANTS = VariantSeries("Across range", RANGE_VARIANTS)


def list_possible_ranges(query: Query) -> list[tuple[float, Query]]:
    """Return each range that has any chance: its upper bound, and `query` within it."""
    ranges = (
        (query[variant.value] or 0, query.override_inputs(variant.overrides))
        for variant in RANGE_VARIANTS
    )
    return [(bound, range_query) for bound, range_query in ranges if range_query[chance]]


def _list_larger_plants(count: int) -> Iterator[Overrides]:
    plant = ship.power_plant.fill_null("none")
    for number in range(1, count + 1):
        plant = Step(
            f"Power plant, {number} up", POWER_PLANTS.look_up(plant, lambda row: row.next_larger)
        )
        yield {ship.power_plant: plant}


UPGRADES = UpgradeSpec(
    paths=(
        COMPUTER_UPGRADE,
        Upgrade(
            "Power plant", list(_list_larger_plants(3)), format_text(t"Plant {ship.power_plant}")
        ),
        Upgrade(
            "The chosen array",
            [
                {ship.passive_array: quality, ship.active_array: quality}
                for quality in reversed(ARRAYS.rows)
            ],
            format_text(t"Quality: {array_quality}"),
        ),
        OPERATOR_UPGRADE,
    ),
    metrics=(
        SCAN._replace(label="At this range"),
        *(build_outcome_at(bands * RANGE_BAND_KM) for bands in BASELINE_BANDS.values()),
    ),
    currency="MCr",
)


def list_table_rows(query: Query) -> Iterator[Overrides]:
    for array in ARRAY_CHOICE.options:
        for _, range_query in list_possible_ranges(query.override_inputs({when.array: array})):
            yield {when.array: array, when.distance: range_query[when.distance]}


def list_extra_table_rows(query: Query) -> Iterator[Overrides]:
    """Yield the certain, even-odds and greatest ranges of each array with other operators."""
    for operator in list_other_operators(query[sensor_ops], 4):
        operator_query = query.override_inputs(operator)
        for row in list_table_rows(operator_query):
            roll = operator_query.override_inputs(row)[need]
            if roll in (CERTAIN_ROLL, EVEN_ROLL, GREATEST_ROLL):
                yield {**row, **operator}
