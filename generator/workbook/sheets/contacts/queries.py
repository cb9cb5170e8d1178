"""The query of one direction of a contact, which equals that of `Scene.create_attempt`."""

from typing import NamedTuple

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.expression import to_expression
from generator.formula.fields import Field, Scope
from generator.formula.functions import select_if
from generator.model.scene import Side
from generator.workbook.calculation.references import CellReference, InlineResolver, QueryColumn
from generator.workbook.calculation.validation import ValidatedInputGroup
from generator.workbook.context import WorkbookContext
from generator.workbook.sheets.contacts.fields import ContactFields, ContactSchema
from generator.workbook.ships.selector import ShipSelector


class ParticipantInputs(NamedTuple):
    ship: ShipSelector
    # The ship's row, operator and own conditions. Each field is null unless set.
    cells: ValidatedInputGroup
    # The conditions for the throws of the ship's side. Each is null unless set.
    side_conditions: ValidatedInputGroup

    def resolve_state(self, field: Field) -> str:
        return self.cells.resolve_field_or(field, emit_literal(field.default))


class SharedInputs(NamedTuple):
    conditions: ValidatedInputGroup
    # The scene's own house rules. Each is null unless set.
    rules: ValidatedInputGroup


class DirectionQueries:
    """Adds a column to Working for each direction between `ours` and a contact."""

    def __init__(
        self,
        context: WorkbookContext,
        fields: ContactFields,
        shared: SharedInputs,
        ours: ParticipantInputs,
    ) -> None:
        self._context, self._fields, self._shared, self._ours = context, fields, shared, ours
        # Later contacts reuse the cells that depend only on our ship and the conditions.
        self._first_queries: dict[Side, QueryColumn] = {}

    def add_query(self, title: str, contact: ParticipantInputs, side: Side) -> QueryColumn:
        """Return a column, headed `title`, for the attempt of the observer on `side`."""
        context = self._context
        observer, target = (self._ours, contact) if side == "ours" else (contact, self._ours)
        resolver = self._create_resolver(observer, target, contact)
        for overrides in context.ruleset.direction_stages:
            resolver = InlineResolver(context.calculation, resolver.apply_overrides(overrides))
        groups = (*observer, target.ship, target.cells, *self._shared, context.rules)
        errors = [group.error_cell for group in groups]
        if distance := self._fields.distance:
            is_missing = ~CellReference(contact.cells.resolve_field(distance)).is_not_null()
            is_needed = to_expression(context.ruleset.encounter.needs_distance)
            message = select_if(is_missing & is_needed, "Give its distance.", None)
            errors.append(resolver.emit_formula(message))
        base = self._first_queries.get(side)
        query = QueryColumn(context.calculation, title, resolver.source, errors, base)
        self._first_queries.setdefault(side, query)
        return query

    def _create_resolver(
        self, observer: ParticipantInputs, target: ParticipantInputs, contact: ParticipantInputs
    ) -> InlineResolver:
        context = self._context

        def resolve_own_condition(field: Field) -> str:
            if field is self._fields.distance:
                return contact.cells.resolve_field(field)
            if field is self._fields.target_bearing:
                bearing = contact.cells.resolve_field(ContactSchema.bearing)
                # A contact faces our ship.
                return bearing if target is contact else f'IF({bearing}="","",0)'
            side_value = observer.side_conditions.resolve_field(field)
            return observer.cells.resolve_field_or(field, side_value)

        def resolve_rule(field: Field) -> str:
            return self._shared.rules.resolve_field_or(field, context.rules.resolve_field(field))

        return context.create_resolver(
            {
                Scope.SHIP: context.apply_operator_override(observer.ship, observer.cells),
                Scope.TARGET: context.apply_operator_override(target.ship, target.cells),
                Scope.OBSERVER_STATE: observer.resolve_state,
                Scope.TARGET_STATE: target.resolve_state,
                Scope.SCENE_WHEN: self._shared.conditions.resolve_field,
                Scope.OWN_WHEN: resolve_own_condition,
                Scope.RULES: resolve_rule,
                Scope.LOCAL: contact.cells.resolve_field,
            }
        )
