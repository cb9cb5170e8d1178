"""Every ship's precomputed throws as plain rows, for the Tables sheet and for tables.csv."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.formula.expression import Step, Value
from generator.formula.fields import Input, Overrides, Scope, Values
from generator.games.ship import Ship
from generator.model.query import Query, create_query
from generator.presentation.ruleset import Ruleset

_COLUMN_PREFIXES = {Scope.SHIP: "ship_", Scope.TARGET: "target_ship_"}


class ColumnSpec(NamedTuple):
    name: str
    value_type: Literal["text", "chance", "value"]
    # Whether only extra rows have a value in this column.
    is_extra: bool = False


def precompute_rows(
    ruleset: Ruleset,
    ships: Sequence[Ship],
    rules: Values,
    ships_with_extra_rows: Sequence[Ship],
) -> tuple[list[ColumnSpec], Iterator[list[Value]]]:
    """Return the columns, and the standard rows of `ships` followed by the extra rows.

    An input with no value in a row is at its default.
    """

    def generate_variants() -> Iterator[tuple[Query, Overrides, bool]]:
        for selected_ships, list_rows, is_extra in (
            (ships, ruleset.list_table_rows, False),
            (ships_with_extra_rows, ruleset.list_extra_table_rows, True),
        ):
            for ship in selected_ships:
                query = create_query(ruleset, ship, rules=rules)
                yield from ((query, overrides, is_extra) for overrides in list_rows(query))

    variants = list(generate_variants())
    is_extra_by_input: dict[Input, bool] = {}
    for _, overrides, is_extra in variants:
        for key in overrides:
            is_extra_by_input.setdefault(key, is_extra)
    # Another operator's substitute skills are always 0, so they need no columns.
    substitutes = set(map(ruleset.ship.get_input, ruleset.ship.substitute_skills))
    inputs = [key for key in is_extra_by_input if key not in substitutes]
    chance_keys = {
        key
        for task in ruleset.tasks.values()
        for key, expression in task.answers.items()
        if isinstance(expression, Step) and expression.style == "chance"
    }
    answer_keys = ruleset.answer_keys
    columns = [
        ColumnSpec("ship", "text"),
        *(ColumnSpec(_get_column_name(key), "value", is_extra_by_input[key]) for key in inputs),
        ColumnSpec("throw", "text"),
        *(ColumnSpec(key, "chance" if key in chance_keys else "value") for key in answer_keys),
    ]

    def generate_rows() -> Iterator[list[Value]]:
        for base_query, overrides, _ in variants:
            query = base_query.override_inputs(overrides)
            answer = query.compute_answer()
            values = (
                key.field.type.serialize_value(query.inputs[key.scope][key.field.name])
                if key in overrides
                else None
                for key in inputs
            )
            yield [query.ship.name, *values, answer["throw"], *map(answer.get, answer_keys)]

    return columns, generate_rows()


def _get_column_name(key: Input) -> str:
    """Return the name of a condition, or of a ship's field with a prefix, as `target_ship_tl`."""
    return _COLUMN_PREFIXES.get(key.scope, "") + key.field.name
