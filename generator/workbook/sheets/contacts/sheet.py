"""The input and result cells of Contacts."""

from collections.abc import Iterable, Mapping

from generator.formula.expression import Expr, Operator, chain_operator
from generator.formula.fields import Field, Scope
from generator.formula.functions import apply_if, format_text, select_if
from generator.formula.probability import build_at_least_once
from generator.model.ruleset import RuleModel
from generator.model.scene import Side
from generator.workbook.calculation.references import CellReference, QueryColumn
from generator.workbook.calculation.validation import ValidatedInputGroup
from generator.workbook.context import WorkbookContext
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.outcome_text import (
    describe_locks,
    describe_outcome,
    get_percent_step,
    join_texts,
)
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.sheets.contacts import layout
from generator.workbook.sheets.contacts.fields import (
    OUR_PREFIX,
    SHARED_PREFIX,
    ContactFields,
    ContactSchema,
    format_contact_prefix,
    format_side_prefix,
)
from generator.workbook.sheets.contacts.queries import (
    PairInputs,
    ParticipantInputs,
    create_direction_query,
)
from generator.workbook.sheets.contacts.scene_notes import write_scene_notes
from generator.workbook.sheets.contacts.scene_values import SceneValues
from generator.workbook.ships.choices import ShipChoices
from generator.workbook.ships.selector import ShipSelector

_HINT = (
    "Fill in a row for each of tonight's ships. If ours is empty, it is the one on Lookup."
    " A side's own condition replaces the one for both."
)
_SIDE_LABELS: dict[Side, str] = {"ours": "Our side", "theirs": "Their side"}
# By the observer's side: the label of its row, and the suffix of its chance's defined name.
_DIRECTIONS: dict[Side, tuple[str, str]] = {
    "ours": ("We find it", "we_find"),
    "theirs": ("It finds us", "finds_us"),
}


class ContactsSheet:
    """`scene` gives the initial values of the input cells."""

    def __init__(
        self, sheet: SheetWriter, context: WorkbookContext, scene: SceneValues | None
    ) -> None:
        self._sheet, self._context, self._scene = sheet, context, scene
        self._initial_values = scene.cells if scene else {}
        self._inputs = InputCellWriter(sheet, context.lists)
        self._fields = ContactFields(context.ruleset)
        self._layout = layout.ContactsLayout(context.ruleset, self._fields)
        self._outcome = context.ruleset.encounter.outcomes[0]
        self._throw = select_if(
            context.ruleset.encounter_no_throw_reason.is_not_null(), "No throw", self._outcome.throw
        )
        self._notes = {side: _build_note(context.ruleset, side) for side in _DIRECTIONS}

    def write_sheet(self) -> None:
        sheet, context = self._sheet, self._context
        sheet.write_title("Contacts", _HINT)
        self._layout.write_frame(sheet)
        conditions, side_conditions = self._write_conditions()
        ours = self._write_our_ship(side_conditions["ours"])
        contacts = [
            self._write_contact(number, row, ours, conditions, side_conditions["theirs"])
            for number, row in enumerate(layout.CONTACT_ROWS, 1)
        ]
        rows = range(layout.CONTACT_ROWS.start, layout.CONTACT_ROWS.stop)
        sheet.shade_by_chance(
            rows, layout.PERCENT_COLUMN, self._layout.chance_column, context.ruleset.accent
        )
        sheet.highlight_errors(rows, layout.NOTE_COLUMN, self._layout.error_column)
        if (max_locks := context.ruleset.encounter.max_locks) is not None:
            self._write_locks(ours, contacts, max_locks)
        if self._scene:
            write_scene_notes(sheet, self._scene, self._layout.last_column)
        if not (self._scene and self._scene.notes):
            sheet.fit_to_one_page()

    def _write_conditions(self) -> tuple[ValidatedInputGroup, dict[Side, ValidatedInputGroup]]:
        """Return the conditions for both sides, and each side's own."""

        def write_row(row: int, label: str, prefix: str, fields: list[Field]) -> dict[Field, str]:
            if fields:
                self._sheet.write_cell(row, layout.LABEL_COLUMN, label, "label")
            return self._write_fields(row, prefix, fields, self._layout.condition_columns)

        context, first_row = self._context, layout.FIRST_CONDITION_ROW
        cells = write_row(first_row, "Both sides", SHARED_PREFIX, self._fields.conditions)
        conditions, side_conditions = context.create_group("Both sides", cells), {}
        for row, (side, label) in enumerate(_SIDE_LABELS.items(), first_row + 1):
            cells = write_row(row, label, format_side_prefix(side), self._fields.side_conditions)
            side_conditions[side] = context.create_group(label, cells, is_optional=True)
        return conditions, side_conditions

    def _write_our_ship(self, side_conditions: ValidatedInputGroup) -> ParticipantInputs:
        context, title = self._context, "Our ship"
        name = self._write_ship(layout.OUR_ROW, title, OUR_PREFIX, context.ships)
        name_or_lookup = f'IF({name}="",ship,{name})'
        fields = [*self._fields.state, *self._fields.operator]
        cells = self._write_fields(layout.OUR_ROW, OUR_PREFIX, fields, self._layout.field_columns)
        return ParticipantInputs(
            ShipSelector(
                context.ships, context.validation, title, name_or_lookup, "Choose our ship."
            ),
            context.create_group("Our operator", cells, is_optional=True),
            context.create_group(title, cells),
            side_conditions,
        )

    def _write_contact(
        self,
        number: int,
        row: int,
        ours: ParticipantInputs,
        conditions: ValidatedInputGroup,
        side_conditions: ValidatedInputGroup,
    ) -> ParticipantInputs:
        context, title, prefix = self._context, f"Contact {number}", format_contact_prefix(number)
        name = self._write_ship(row, title, prefix, context.targets)
        cells = self._write_fields(row, prefix, self._fields.columns, self._layout.field_columns)
        contact = ParticipantInputs(
            ShipSelector(context.targets, context.validation, title, name, "No ship"),
            context.create_group(f"{title}'s operator", cells, is_optional=True),
            context.create_group(title, cells),
            side_conditions,
        )
        pair = PairInputs(conditions, context.create_group(title, cells, is_optional=True))
        for result_row, (side, (label, suffix)) in enumerate(_DIRECTIONS.items(), row + 1):
            observer, target = (ours, contact) if side == "ours" else (contact, ours)
            heading = f"{title}: {label.lower()}"
            query = create_direction_query(context, heading, observer, target, pair)
            self._write_results(result_row, side, query, contact.ship.is_named)
            address = self._sheet.format_address(result_row, self._layout.chance_column)
            self._sheet.define_name(f"{prefix}_{suffix}", address)
        return contact

    def _write_ship(self, row: int, title: str, prefix: str, choices: ShipChoices) -> str:
        self._sheet.write_cell(row, layout.LABEL_COLUMN, title, "subheading")
        for column in range(layout.FIRST_FIELD_COLUMN, self._layout.last_column + 1):
            self._sheet.write_cell(row, column, None, "subheading")
        name = f"{prefix}_ship"
        return self._inputs.write_ship_input(
            row, layout.SHIP_COLUMN, choices.dropdown, self._initial_values.get(name), name
        )

    def _write_fields(
        self, row: int, prefix: str, fields: Iterable[Field], columns: Mapping[Field, int]
    ) -> dict[Field, str]:
        names = {field: f"{prefix}_{field.name}" for field in fields}
        for field, name in names.items():
            value = self._initial_values.get(name)
            self._inputs.write_input(row, columns[field], field, value, name)
        return names

    def _write_results(self, row: int, side: Side, query: QueryColumn, is_named: str) -> None:
        """Write the row of an observer on `side`, which is blank unless `is_named` holds."""
        sheet, chance = self._sheet, self._outcome.chance
        error = format_coordinate(row, self._layout.error_column)
        note = query.emit_answer("Note", self._notes[side]).text
        cells = {
            layout.LABEL_COLUMN: (Formula(f'IF({is_named},"{_DIRECTIONS[side][0]}","")'), "hint"),
            layout.THROW_COLUMN: (
                query.emit_answer("Throw to show", self._throw),
                "one-line throw",
            ),
            layout.PERCENT_COLUMN: (
                query.emit_answer("Chance", get_percent_step(chance)),
                "centred",
            ),
            self._layout.chance_column: (query.emit_answer("Chance", chance), ""),
            self._layout.error_column: (Formula(f'IF({is_named},{query.error_cell},"")'), ""),
        }
        for column, (formula, style) in cells.items():
            sheet.write_cell(row, column, formula, style)
        columns = range(layout.NOTE_COLUMN, self._layout.last_column + 1)
        sheet.write_merged(row, columns, Formula(f'IF({error}="",{note},{error})'), "note")

    def _write_locks(
        self, ours: ParticipantInputs, contacts: list[ParticipantInputs], max_locks: Expr[int]
    ) -> None:
        context, sheet, row = self._context, self._sheet, layout.LOCKS_ROW
        locks = (
            CellReference(contact.ship.is_named)
            & CellReference(contact.state.resolve_field(ContactSchema.lock))
            for contact in contacts
        )
        lock_count = chain_operator(Operator.ADD, (apply_if(is_held, 1) for is_held in locks))
        # The count is used several times, so it has a hidden cell.
        sheet.write_cell(row, self._layout.error_column, context.emit_expression(lock_count))
        count_cell = CellReference(format_coordinate(row, self._layout.error_column))
        has_error = CellReference(ours.ship.error_cell).is_not_null()
        text = select_if(has_error, None, describe_locks(count_cell, max_locks))
        ship = context.apply_operator_override(ours.ship, ours.operator)
        formula = Formula(context.create_resolver({Scope.SHIP: ship}).emit_formula(text))
        sheet.write_merged(row, range(1, layout.FIRST_FIELD_COLUMN), formula, "subheading")
        sheet.define_name("locks_held", sheet.format_address(row, 1))


def _build_note(ruleset: RuleModel, side: Side) -> Expr:
    """Return the text beside the throw of an observer on `side`.

    Ours starts with the range band, and theirs with the chance for its whole group. The line is
    short, so impossible outcomes are left out.
    """
    encounter = ruleset.encounter
    main, *others = encounter.outcomes
    ship_count = ContactSchema.count.get_input(Scope.LOCAL)
    group_percent = get_percent_step(build_at_least_once(main.chance, ship_count))
    shows_group_chance = (ship_count > 1) & (main.chance > 0) & (main.chance < 1)
    group = select_if(
        shows_group_chance, format_text(t"Any of {ship_count:d}: {group_percent}"), None
    )
    reason = ruleset.encounter_no_throw_reason
    outcomes = (select_if(item.chance > 0, describe_outcome(item), None) for item in others)
    return join_texts(
        "Note",
        [
            encounter.range_band if side == "ours" else group,
            reason,
            encounter.note,
            *outcomes,
        ],
    )
