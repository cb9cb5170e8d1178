"""The table and the chart of Lookup's query for each of the ruleset's variants."""

from itertools import islice, zip_longest
from operator import attrgetter

from openpyxl.chart import BarChart, Reference
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

from generator.model.declarations import Variant
from generator.presentation.colours import tint_colour
from generator.presentation.ruleset import Ruleset
from generator.workbook.calculation.references import QueryColumn
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.sheets.lookup.layout import (
    ANSWER_ROW,
    HEADER_ROW,
    STEP_COLUMN,
    VARIANT_COLUMN,
)
from generator.workbook.sheets.lookup.task_selection import (
    select_outcome,
    select_percent,
    select_throw,
)
from generator.workbook.text_size import count_throw_lines, estimate_heading_width

_MAX_OUTCOME_COUNT = 3
# With more variants than this, each takes as few rows as its throw needs, and else at least two.
_MAX_SPACED_VARIANT_COUNT = 10
_THROW_COLUMN, _FIRST_OUTCOME_COLUMN = VARIANT_COLUMN + 1, VARIANT_COLUMN + 2
_MIN_LABEL_WIDTH, _MIN_OUTCOME_WIDTH = 12, 8


class VariantTable:
    """The visible columns, of total `width`, are the label, the throw and each outcome.

    Hidden ones follow: the variant's value, the chart's label, the chart's chance, and the chance
    of each outcome. The chart's two are filled in consecutive rows.
    """

    def __init__(
        self, sheet: SheetWriter, ruleset: Ruleset, query: QueryColumn, width: float
    ) -> None:
        self._sheet, self._ruleset, self._query = sheet, ruleset, query
        self._variants = ruleset.variants.variants
        outcome_count = max(len(task.outcomes) for task in ruleset.tasks.values())
        self._indexes = range(min(outcome_count, _MAX_OUTCOME_COUNT))
        self._widths = self._compute_column_widths(width)
        self._throw = select_throw(ruleset)
        self._row_span = max(
            count_throw_lines(ruleset, self._throw, self._widths[1]),
            2 if len(self._variants) <= _MAX_SPACED_VARIANT_COUNT else 1,
        )
        self._value_column = _FIRST_OUTCOME_COLUMN + len(self._indexes)
        self._chart_column, self._chance_column = self._value_column + 1, self._value_column + 3
        self.end_column = self._chance_column + len(self._indexes)
        self._chances = [select_outcome(ruleset, i, attrgetter("chance")) for i in self._indexes]
        self._percents = [select_percent(ruleset, index) for index in self._indexes]

    def write_table(self) -> None:
        sheet, series = self._sheet, self._ruleset.variants
        hidden_widths = (0 for _ in range(self._value_column, self.end_column))
        sheet.set_column_widths(*self._widths, *hidden_widths, first_column=VARIANT_COLUMN)
        sheet.write_cell(HEADER_ROW, VARIANT_COLUMN, series.title, "heading")
        sheet.write_cell(HEADER_ROW, _THROW_COLUMN, "Roll", "column heading")
        queries = [
            self._query.override_inputs(f"Range table, row {number}", variant.overrides)
            for number, variant in enumerate(self._variants, 1)
        ]
        for index, (variant, query) in enumerate(zip(self._variants, queries, strict=True)):
            self._write_variant(index, variant, query)
        rows = range(HEADER_ROW + 1, HEADER_ROW + 1 + self._row_span * len(queries))
        for index in self._indexes:
            column = _FIRST_OUTCOME_COLUMN + index
            # A variant may select a task, so the heading comes from its query and not Lookup's.
            label = select_outcome(self._ruleset, index, attrgetter("label"))
            heading = Formula(queries[0].resolve_result("Outcome", label))
            sheet.write_cell(HEADER_ROW, column, heading, "column heading")
            sheet.shade_by_chance(rows, column, self._chance_column + index, self._ruleset.accent)
        self._add_chart()

    def _compute_column_widths(self, width: float) -> list[float]:
        columns = zip_longest(*(task.outcomes for task in self._ruleset.tasks.values()))
        outcome_widths = [
            max(estimate_heading_width(item.label for item in column if item), _MIN_OUTCOME_WIDTH)
            for column in islice(columns, _MAX_OUTCOME_COUNT)
        ]
        remainder = width - sum(outcome_widths)
        label_width = max(remainder / 2, _MIN_LABEL_WIDTH)
        return [label_width, remainder - label_width, *outcome_widths]

    def _write_variant(self, index: int, variant: Variant, query: QueryColumn) -> None:
        sheet, row = self._sheet, HEADER_ROW + 1 + index * self._row_span

        def write_visible(column: int, formula: Formula, style: str) -> None:
            sheet.write_merged(row, range(column, column + 1), formula, style, self._row_span)

        sheet.write_cell(row, self._value_column, query.emit_answer("Row's value", variant.value))
        label = query.emit_answer("Row's label", variant.label).text
        value = format_coordinate(row, self._value_column)
        grouped = f"FIXED({value},0)"
        write_visible(VARIANT_COLUMN, Formula(f'{label}&IF({value}="",""," "&{grouped})'), "prose")
        write_visible(_THROW_COLUMN, query.emit_answer("Roll this", self._throw), "throw")
        for offset in self._indexes:
            percent = query.emit_answer("Outcome, as shown", self._percents[offset])
            write_visible(_FIRST_OUTCOME_COLUMN + offset, percent, "result")
            chance = query.emit_answer("Outcome's chance", self._chances[offset])
            sheet.write_cell(row, self._chance_column + offset, chance)
        compact = f'IF(AND({value}>0,MOD({value},1000)=0),FIXED({value}/1000,0)&"k",{grouped})'
        chart_cells = (
            Formula(f'{label}&IF({value}="",""," "&{compact})'),
            Formula(format_coordinate(row, self._chance_column)),
        )
        sheet.write_row(HEADER_ROW + 1 + index, self._chart_column, chart_cells)

    def _add_chart(self) -> None:
        worksheet, last_row = self._sheet.worksheet, HEADER_ROW + len(self._variants)
        labels, chances = (
            Reference(worksheet, column, HEADER_ROW + 1, column, last_row)
            for column in (self._chart_column, self._chart_column + 1)
        )
        chart = BarChart()
        chart.add_data(chances)
        chart.set_categories(labels)
        colour = tint_colour(self._ruleset.accent, 0.45).lstrip("#")
        chart.series[0].graphicalProperties.solidFill = colour
        chart.visible_cells_only, chart.legend, chart.gapWidth = False, None, 40
        chart.x_axis.delete = chart.y_axis.delete = False
        chart.y_axis.scaling.min, chart.y_axis.scaling.max, chart.y_axis.majorUnit = 0, 1, 0.5
        chart.y_axis.number_format = "0%"
        # The markers count from 0.
        top_left = AnchorMarker(STEP_COLUMN - 1, row=ANSWER_ROW - 1)
        bottom_right = AnchorMarker(self._value_column - 1, row=HEADER_ROW - 1)
        worksheet.add_chart(chart, TwoCellAnchor("twoCell", top_left, bottom_right))
