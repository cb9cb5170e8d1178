"""The parts of a workbook that the sheets with queries share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.formula.expression import Operand
from generator.formula.fields import Field, Scope
from generator.presentation.ruleset import Ruleset
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.references import InlineResolver
from generator.workbook.calculation.validation import ValidatedInputGroup, ValidationSheet
from generator.workbook.calculation.working_sheet import CalculationSheet
from generator.workbook.sheet_writer import Formula
from generator.workbook.ships.choices import ShipChoices
from generator.workbook.ships.selector import ShipSelector

# Returns the formula for the value of a field.
type FieldSource = Callable[[Field], str]


class WorkbookContext(NamedTuple):
    ruleset: Ruleset
    lists: ListsSheet
    validation: ValidationSheet
    calculation: CalculationSheet
    ships: ShipChoices
    targets: ShipChoices
    rules: ValidatedInputGroup

    def create_group(
        self, title: str, cells: Mapping[Field, str], *, is_optional: bool = False
    ) -> ValidatedInputGroup:
        """Return the group that validates `cells`, which are references by field."""
        return ValidatedInputGroup(self.validation, title, cells.get, is_optional=is_optional)

    def create_resolver(self, sources: Mapping[Scope, FieldSource]) -> InlineResolver:
        """Return a resolver that reads the house rules, and each other scope from `sources`."""
        all_sources = {Scope.RULES: self.rules.resolve_field, **sources}
        return InlineResolver(self.calculation, lambda key: all_sources[key.scope](key.field))

    def emit_expression(self, operand: Operand) -> Formula:
        """Return the formula for `operand`, which reads only cell references and house rules."""
        return Formula(self.create_resolver({}).emit_formula(operand))

    def apply_operator_override(
        self, ship: ShipSelector, operator: ValidatedInputGroup
    ) -> FieldSource:
        """Return the fields of `ship`, overridden by any that `operator` sets."""
        resolver = self.create_resolver(
            {Scope.SHIP: ship.resolve_field, Scope.LOCAL: operator.resolve_field}
        )
        source = resolver.apply_overrides(self.ruleset.ship.override_operator(Scope.LOCAL))
        return lambda field: source(field.get_input(Scope.SHIP))
