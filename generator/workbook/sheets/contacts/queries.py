"""The query of one direction of a contact, derived as `Scene.create_attempt` derives it."""

from typing import NamedTuple

from generator.formula.expression import to_expression
from generator.formula.fields import Field, Scope
from generator.formula.functions import select_if
from generator.workbook.calculation.references import CellReference, InlineResolver, QueryColumn
from generator.workbook.calculation.validation import ValidatedInputGroup
from generator.workbook.context import WorkbookContext
from generator.workbook.ships.selector import ShipSelector


class ParticipantInputs(NamedTuple):
    ship: ShipSelector
    operator: ValidatedInputGroup
    # Its state, and for a contact its count and lock.
    state: ValidatedInputGroup
    # The conditions of its side's throws, each of which is null unless set.
    side_conditions: ValidatedInputGroup


class PairInputs(NamedTuple):
    """What both directions of a contact share."""

    conditions: ValidatedInputGroup
    # It holds only the distance, which is null unless set.
    distance: ValidatedInputGroup


def create_direction_query(
    context: WorkbookContext,
    title: str,
    observer: ParticipantInputs,
    target: ParticipantInputs,
    pair: PairInputs,
) -> QueryColumn:
    """Return a column of Working, headed `title`, for the attempt of `observer` on `target`."""
    ruleset = context.ruleset
    distance_field = ruleset.when.fields["distance"] if ruleset.distance_type else None

    def resolve_own_condition(field: Field) -> str:
        group = pair.distance if field is distance_field else observer.side_conditions
        return group.resolve_field(field)

    resolver = context.create_resolver(
        {
            Scope.SHIP: context.apply_operator_override(observer.ship, observer.operator),
            Scope.TARGET: context.apply_operator_override(target.ship, target.operator),
            Scope.OBSERVER_STATE: observer.state.resolve_field,
            Scope.TARGET_STATE: target.state.resolve_field,
            Scope.SCENE_WHEN: pair.conditions.resolve_field,
            Scope.OWN_WHEN: resolve_own_condition,
            Scope.LOCAL: observer.state.resolve_field,
        }
    )
    for overrides in ruleset.direction_stages:
        resolver = InlineResolver(context.calculation, resolver.apply_overrides(overrides))
    groups = (*observer, target.ship, target.operator, target.state, *pair, context.rules)
    errors = [group.error_cell for group in groups]
    if distance_field:
        is_missing = ~CellReference(pair.distance.resolve_field(distance_field)).is_not_null()
        is_needed = to_expression(ruleset.encounter.needs_distance)
        message = select_if(is_missing & is_needed, "Give its distance.", None)
        errors.append(resolver.emit_formula(message))
    return QueryColumn(context.calculation, title, resolver.source, errors)
