"""The input cells of Contacts, filled from a scene."""

from collections.abc import Iterable, Mapping
from itertools import count

from generator.formula.fields import Field
from generator.formula.schema import Schema
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.sheets.contacts import layout
from generator.workbook.sheets.contacts.scene_inputs import SceneInputs
from generator.workbook.ships.choices import ShipChoices
from generator.workbook.text_size import LINE_HEIGHT, SHEET_WIDTH, count_lines

# Each input's defined name, by its field.
type CellNames = dict[Field, str]


class ContactInputWriter:
    """Each `prefix` is that of the cells' defined names, and a key of `scene.values`."""

    def __init__(self, sheet: SheetWriter, inputs: InputCellWriter, scene: SceneInputs) -> None:
        self._sheet, self._inputs, self._scene = sheet, inputs, scene
        # The title, prefix and field of each value of the scene that the tables have no cell for.
        self._extras: list[tuple[str, str, Field]] = []

    def write_ship(self, row: int, prefix: str, choices: ShipChoices) -> str:
        """Write the dropdown of `row`, and return its defined name."""
        name = self._scene.values.get(prefix, {}).get("ship")
        return self._inputs.write_ship_input(
            row, layout.SHIP_COLUMN, choices.dropdown, name, f"{prefix}_ship"
        )

    def write_fields(
        self, row: int, prefix: str, fields: Iterable[Field], columns: Mapping[Field, int]
    ) -> CellNames:
        values = self._scene.values.get(prefix, {})
        return {
            field: self._inputs.write_input(
                row, columns[field], field, values.get(field.name), f"{prefix}_{field.name}"
            )
            for field in fields
        }

    def add_extra_fields(
        self, title: str, prefix: str, schema: Schema, written: Iterable[Field] = ()
    ) -> CellNames:
        """Reserve a cell for each field of `schema` that the scene sets, other than `written`."""
        values = self._scene.values.get(prefix, {})
        fields = [schema.fields[name] for name in values if schema.fields[name] not in written]
        self._extras += [(title, prefix, field) for field in fields]
        return {field: f"{prefix}_{field.name}" for field in fields}

    def write_scene_section(self, last_column: int) -> None:
        """Write the scene's name, its notes, and the reserved cells, as far as `last_column`."""
        sheet, notes = self._sheet, self._scene.notes
        sheet.write_cell(1, layout.SHIP_COLUMN, self._scene.name or None, "hint")
        if not (notes or self._extras):
            return
        warning = "The scene has notes at the foot of this sheet."
        if self._extras:
            warning = (
                "The scene also fills cells at the foot of this sheet."
                " Clear them before you enter another scene."
            )
        sheet.write_cell(2, layout.LABEL_COLUMN, warning, "warning")
        first_row = layout.OPERATOR_ROWS.stop + 1
        rows, columns = count(first_row), range(1, last_column + 1)
        sheet.write_merged(next(rows), columns, "From the scene", "heading")
        for (title, prefix, field), row in zip(self._extras, rows, strict=False):
            sheet.write_merged(row, layout.LABEL_COLUMNS, title, "label")
            self.write_fields(row, prefix, [field], {field: layout.SHIP_COLUMN})
            sheet.write_cell(row, layout.FIRST_FIELD_COLUMN, field.label, "plain")
        for note, row in zip(notes, rows, strict=False):
            sheet.write_merged(row, columns, note, "prose")
            sheet.set_row_height(row, 2 + LINE_HEIGHT * count_lines(note, SHEET_WIDTH))
        sheet.add_print_area(range(first_row, next(rows)), last_column)
