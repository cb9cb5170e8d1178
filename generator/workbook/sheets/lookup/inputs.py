"""The input cells of Lookup, and the query that they define."""

from collections.abc import Iterable
from itertools import count

from generator.formula.fields import Field, Scope
from generator.workbook.calculation.references import QueryColumn
from generator.workbook.context import FieldSource, WorkbookContext
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.sheets.lookup.layout import HEADER_ROW, INPUT_COLUMN, LABEL_COLUMN
from generator.workbook.ships.choices import ShipChoices
from generator.workbook.ships.selector import ShipSelector

_INPUT_COLUMNS = range(LABEL_COLUMN, INPUT_COLUMN + 1)


class LookupInputs:
    def __init__(self, sheet: SheetWriter, context: WorkbookContext) -> None:
        self._sheet, self._context = sheet, context
        self._inputs = InputCellWriter(sheet, context.lists)
        self._rows = count(HEADER_ROW + 1)

    def write_query(self, ship_name: str | None) -> QueryColumn:
        """Write the cells, with `ship_name` as our ship, and return their query."""
        context, ruleset = self._context, self._context.ruleset
        self._sheet.write_merged(HEADER_ROW, _INPUT_COLUMNS, "The question", "heading")
        cell = self._write_ship("Our ship", context.ships, "ship", ship_name)
        ship = ShipSelector(context.ships, context.validation, "Our ship", cell, "Choose our ship.")
        sources: dict[Scope, FieldSource] = {}
        errors = [ship.error_cell]
        if ruleset.uses_target:
            cell = self._write_ship("Target ship (optional)", context.targets, "target")
            target = ShipSelector(context.targets, context.validation, "Target", cell)
            sources[Scope.TARGET] = target.resolve_nullable_field
            errors.append(target.error_cell)
        cells = self._write_fields(ruleset.when.fields.values(), "when", has_defaults=True)
        when = context.create_group("Lookup", cells)
        self._sheet.write_merged(
            next(self._rows), _INPUT_COLUMNS, "Another operator (optional)", "subheading"
        )
        operator_fields = (ruleset.ship.fields[name] for name in ruleset.ship.operator_fields)
        cells = self._write_fields(operator_fields, "operator", has_defaults=False)
        operator = context.create_group("Another operator", cells, is_optional=True)
        sources[Scope.SHIP] = context.apply_operator_override(ship, operator)
        sources[Scope.WHEN] = when.resolve_field
        errors += [group.error_cell for group in (when, operator, context.rules)]
        source = context.create_resolver(sources).source
        return QueryColumn(context.calculation, "Lookup", source, errors)

    def _write_ship(
        self, label: str, choices: ShipChoices, defined_name: str, ship_name: str | None = None
    ) -> str:
        row = self._append_label(label)
        return self._inputs.write_ship_input(
            row, INPUT_COLUMN, choices.dropdown, ship_name, defined_name
        )

    def _write_fields(
        self, fields: Iterable[Field], prefix: str, *, has_defaults: bool
    ) -> dict[Field, str]:
        return {
            field: self._inputs.write_input(
                self._append_label(field.label),
                INPUT_COLUMN,
                field,
                field.default if has_defaults else None,
                f"{prefix}_{field.name}",
            )
            for field in fields
        }

    def _append_label(self, label: str) -> int:
        row = next(self._rows)
        self._sheet.write_cell(row, LABEL_COLUMN, label, "label")
        return row
