"""The assembly of Contacts from its inputs, its queries and its results."""

from typing import NamedTuple

from generator.formula.expression import Expr, Operator, chain_operator
from generator.formula.fields import Field, Scope
from generator.formula.functions import apply_if, select_if
from generator.model.scene import Side
from generator.workbook.calculation.references import CellReference, QueryColumn
from generator.workbook.calculation.validation import ValidatedInputGroup
from generator.workbook.context import WorkbookContext
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.outcome_text import describe_locks
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.sheets.contacts import layout
from generator.workbook.sheets.contacts.fields import (
    CONTACT_COUNT,
    OUR_PREFIX,
    RULE_PREFIX,
    SHARED_PREFIX,
    ContactFields,
    format_condition_prefix,
    format_contact_prefix,
)
from generator.workbook.sheets.contacts.input_writer import CellNames, ContactInputWriter
from generator.workbook.sheets.contacts.queries import (
    DirectionQueries,
    ParticipantInputs,
    SharedInputs,
)
from generator.workbook.sheets.contacts.results import get_lock_step, get_result_texts
from generator.workbook.sheets.contacts.scene_inputs import SceneInputs
from generator.workbook.ships.selector import ShipSelector

_HINT = (
    "Fill in a row for each ship. If ours is empty, it is the one on Lookup."
    " Other operators go under the table."
)
_SIDE_LABELS: dict[Side, str] = {"ours": "Our side", "theirs": "Their side"}
# By the observer's side: the label of its row, and the suffix of its chance's defined name.
_DIRECTIONS: dict[Side, tuple[str, str]] = {
    "ours": ("We find it", "we_find"),
    "theirs": ("It finds us", "finds_us"),
}


class _Contact(NamedTuple):
    ship: ShipSelector
    # Our attempt to find that ship.
    query: QueryColumn


class ContactsSheet:
    def __init__(self, sheet: SheetWriter, context: WorkbookContext, scene: SceneInputs) -> None:
        self._sheet, self._context = sheet, context
        self._inputs = ContactInputWriter(sheet, InputCellWriter(sheet, context.lists), scene)
        self._fields = ContactFields(context.ruleset)
        self._layout = layout.ContactsLayout(context.ruleset, self._fields)

    def write_sheet(self) -> None:
        sheet, context = self._sheet, self._context
        sheet.write_title("Contacts", _HINT)
        self._layout.write_frame(sheet)
        shared, side_conditions = self._write_conditions()
        ours = self._write_our_ship(side_conditions["ours"])
        queries = DirectionQueries(context, self._fields, shared, ours)
        contacts = [
            self._write_contact(number, queries, side_conditions["theirs"])
            for number in range(1, CONTACT_COUNT + 1)
        ]
        rows = range(layout.CONTACT_ROWS.start, layout.CONTACT_ROWS.stop)
        sheet.shade_by_chance(
            rows, layout.PERCENT_COLUMN, self._layout.chance_column, context.ruleset.accent
        )
        sheet.highlight_errors(rows, layout.FIRST_FIELD_COLUMN, self._layout.error_column)
        if (max_locks := context.ruleset.encounter.max_locks) is not None:
            self._write_locks(ours, contacts, max_locks)
        self._inputs.write_scene_section(self._layout.last_column)

    def _write_conditions(self) -> tuple[SharedInputs, dict[Side, ValidatedInputGroup]]:
        """Return the inputs that both sides share, and the conditions of each side."""
        context, fields, first_row = self._context, self._fields, layout.FIRST_CONDITION_ROW

        def write_row(row: int, title: str, prefix: str, row_fields: list[Field]) -> CellNames:
            if row_fields:
                self._write_label(row, title, "label")
            columns = self._layout.condition_columns
            cells = self._inputs.write_fields(row, prefix, row_fields, columns)
            return cells | self._inputs.add_extra_fields(title, prefix, context.ruleset.when, cells)

        cells = write_row(first_row, "Both sides", SHARED_PREFIX, fields.conditions)
        conditions, side_conditions = context.create_group("Both sides", cells), {}
        for row, (side, title) in enumerate(_SIDE_LABELS.items(), first_row + 1):
            cells = write_row(row, title, format_condition_prefix(side), fields.side_conditions)
            side_conditions[side] = context.create_group(title, cells, is_optional=True)
        cells = self._inputs.add_extra_fields("House rule", RULE_PREFIX, context.ruleset.rules)
        rules = context.create_group("The scene's house rules", cells, is_optional=True)
        return SharedInputs(conditions, rules), side_conditions

    def _write_our_ship(self, side_conditions: ValidatedInputGroup) -> ParticipantInputs:
        context, title = self._context, "Our ship"
        cells = self._write_participant(0, layout.OUR_ROW, title, OUR_PREFIX, self._fields.state)
        name = self._inputs.write_ship(layout.OUR_ROW, OUR_PREFIX, context.ships)
        name_or_lookup = f'IF(TRIM({name})="",ship,{name})'
        return ParticipantInputs(
            ShipSelector(
                context.ships, context.validation, title, name_or_lookup, "Choose our ship."
            ),
            context.create_group(title, cells, is_optional=True),
            side_conditions,
        )

    def _write_contact(
        self, number: int, queries: DirectionQueries, side_conditions: ValidatedInputGroup
    ) -> _Contact:
        context, title, prefix = self._context, f"Contact {number}", format_contact_prefix(number)
        row = layout.CONTACT_ROWS[number - 1]
        cells = self._write_participant(number, row, title, prefix, self._fields.columns)
        cells |= self._inputs.add_extra_fields(
            title, format_condition_prefix(prefix), context.ruleset.when
        )
        name = self._inputs.write_ship(row, prefix, context.targets)
        contact = ParticipantInputs(
            ShipSelector(context.targets, context.validation, title, name, "No ship"),
            context.create_group(title, cells, is_optional=True),
            side_conditions,
        )
        queries_by_side = {}
        for result_row, (side, (label, suffix)) in enumerate(_DIRECTIONS.items(), row + 1):
            query = queries.add_query(f"{title}: {label.lower()}", contact, side)
            self._write_results(result_row, side, query, contact.ship.is_named)
            self._sheet.define_name(f"{prefix}_{suffix}", result_row, self._layout.chance_column)
            queries_by_side[side] = query
        return _Contact(contact.ship, queries_by_side["ours"])

    def _write_participant(
        self, index: int, row: int, title: str, prefix: str, fields: list[Field]
    ) -> CellNames:
        """Write `fields` in `row`, and the operator's in the row at `index` of their table."""
        operator_row = layout.OPERATOR_ROWS[index]
        for column in range(layout.FIRST_FIELD_COLUMN, self._layout.last_column + 1):
            self._sheet.write_cell(row, column, None, "subheading")
        self._write_label(row, title, "subheading")
        self._write_label(operator_row, title, "label")
        cells = self._inputs.write_fields(row, prefix, fields, self._layout.field_columns)
        return cells | self._inputs.write_fields(
            operator_row, prefix, self._fields.operator, self._layout.operator_columns
        )

    def _write_label(self, row: int, title: str, style: str) -> None:
        self._sheet.write_row(row, layout.LABEL_COLUMN, (title, None), style)

    def _write_results(self, row: int, side: Side, query: QueryColumn, is_named: str) -> None:
        """Write the row of an observer on `side`, which is blank unless `is_named` holds."""
        sheet, ruleset = self._sheet, self._context.ruleset
        texts, chance = get_result_texts(ruleset, side), ruleset.encounter.main_outcome.chance
        cells = {
            layout.LABEL_COLUMN: (Formula(f'IF({is_named},"{_DIRECTIONS[side][0]}","")'), "hint"),
            layout.PERCENT_COLUMN: (query.emit_answer("Chance to show", texts.percent), "centred"),
            layout.SHIP_COLUMN: (query.emit_answer("Throw to show", texts.throw), "contact throw"),
            self._layout.chance_column: (query.emit_answer("Chance", chance), ""),
            self._layout.error_column: (Formula(f'IF({is_named},{query.error_cell},"")'), ""),
        }
        for column, (formula, style) in cells.items():
            sheet.write_cell(row, column, formula, style)
        error = format_coordinate(row, self._layout.error_column)
        note = query.emit_answer("Note", texts.note).text
        columns = range(layout.FIRST_FIELD_COLUMN, self._layout.last_column + 1)
        sheet.write_merged(row, columns, Formula(f'IF({error}="",{note},{error})'), "note")

    def _write_locks(
        self, ours: ParticipantInputs, contacts: list[_Contact], max_locks: Expr[int]
    ) -> None:
        context, sheet, row = self._context, self._sheet, layout.HEADER_ROW - 1
        locks = (
            CellReference(ship.is_named) & query.get_operand("", get_lock_step(context.ruleset))
            for ship, query in contacts
        )
        lock_count = chain_operator(Operator.ADD, (apply_if(is_held, 1) for is_held in locks))
        # The count is used several times, so it has a hidden cell.
        sheet.write_cell(row, self._layout.error_column, context.emit_expression(lock_count))
        count_cell = CellReference(format_coordinate(row, self._layout.error_column))
        has_error = CellReference(ours.ship.error_cell).is_not_null()
        text = select_if(has_error, None, describe_locks(count_cell, max_locks))
        ship = context.apply_operator_override(ours.ship, ours.cells)
        formula = Formula(context.create_resolver({Scope.SHIP: ship}).emit_formula(text))
        columns = range(self._layout.last_column - 2, self._layout.last_column + 1)
        sheet.write_merged(row, columns, formula, "subheading")
        sheet.define_name("locks_held", row, columns.start)
