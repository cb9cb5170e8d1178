"""The House rules sheet, with the catalog's other settings so that those read back too."""

from openpyxl import Workbook

from generator.formula.expression import Value
from generator.formula.field_types import Choice, Text
from generator.formula.fields import Field
from generator.paper import DEFAULT_PAPER, PAPER_SIZES
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.input_cells import InputCellWriter
from generator.workbook.sheet_writer import SheetWriter
from generator.workbook.spec import WorkbookSpec
from generator.workbook.text_size import LINE_HEIGHT

_HEADER_ROW = 3
_HEADINGS = ("Setting", "Value", "Default", "Meaning", "Ruleset", "Key")
_MEANING_LINE_LENGTH = 56
_PAPER = Field("Paper", Choice(PAPER_SIZES), DEFAULT_PAPER, "For the PDFs.")
_RULESETS = Field("Rulesets", Text(200), None, "Of this game's rulesets, build only these.")


def write_house_rules_sheet(workbook: Workbook, spec: WorkbookSpec, lists: ListsSheet) -> None:
    """Write the sheet, and define the name `rule_KEY` for each setting of `spec.ruleset`."""
    sheet = SheetWriter(workbook, "House rules")
    sheet.write_title(
        "House rules", "Change a yellow cell and every answer follows, except on Tables."
    )
    sheet.write_row(_HEADER_ROW, 1, _HEADINGS, "heading")
    sheet.set_column_widths(26, 12, 11, 52, 11, 24)
    sheet.freeze_panes(_HEADER_ROW)
    inputs, row = InputCellWriter(sheet, lists), _HEADER_ROW

    def append_setting(
        field: Field, value: Value, ruleset_name: str | None, key: str, defined_name: str = ""
    ) -> None:
        nonlocal row
        row += 1
        sheet.write_cell(row, 1, field.label, "strong")
        inputs.write_input(row, 2, field, value, defined_name)
        sheet.write_cell(row, 3, field.type.serialize_value(field.default), "number")
        sheet.write_row(row, 4, (field.description, ruleset_name, key), "prose")
        line_count = 1 + len(field.description) // _MEANING_LINE_LENGTH
        sheet.set_row_height(row, 4 + LINE_HEIGHT * line_count)

    for key, field in spec.ruleset.rules.fields.items():
        value = spec.rules.get(key, field.default)
        append_setting(field, value, spec.ruleset.name, key, f"rule_{key}")
    row += 2
    heading = "Used only when this workbook is given to bogey build"
    sheet.write_merged(row, range(1, len(_HEADINGS) + 1), heading, "heading")
    for ruleset, rules in spec.other_rules.items():
        for key, field in ruleset.rules.fields.items():
            append_setting(field, rules.get(key, field.default), ruleset.name, key)
    append_setting(_PAPER, spec.paper, None, "paper")
    if spec.other_rules:
        append_setting(_RULESETS, ", ".join(spec.selected_rulesets) or None, None, "rulesets")
