"""Lookup's answer and steps, and the assembly of the sheet."""

from operator import attrgetter

from generator.formula.expression import Expr, Step
from generator.formula.functions import format_text, select_if
from generator.model.declarations import Task
from generator.presentation.ruleset import Ruleset
from generator.workbook.calculation.references import QueryColumn
from generator.workbook.context import WorkbookContext
from generator.workbook.outcome_text import describe_outcome, join_texts
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.sheets.lookup.inputs import LookupInputs
from generator.workbook.sheets.lookup.layout import (
    ANSWER_ROW,
    HEADER_ROW,
    INPUT_COLUMN,
    LABEL_COLUMN,
    STEP_COLUMN,
)
from generator.workbook.sheets.lookup.task_selection import (
    is_long_text,
    list_short_steps,
    select_answer,
    select_outcome,
    select_percent,
    select_step,
    select_throw,
)
from generator.workbook.sheets.lookup.variant_table import VariantTable
from generator.workbook.text_size import (
    LINE_HEIGHT,
    SHEET_WIDTH,
    count_throw_lines,
    estimate_text_width,
)

_CHANCE_ROW, _REMARK_ROW = ANSWER_ROW + 1, ANSWER_ROW + 2
_MIN_LABEL_WIDTH, _INPUT_WIDTH, _MIN_STEP_VALUE_WIDTH, _GAP_WIDTH = 21, 21, 6.5, 1
# The font size of the answer, relative to that of the other text.
_ANSWER_SCALE = 1.6


def write_lookup_sheet(
    sheet: SheetWriter, context: WorkbookContext, ship_name: str | None
) -> QueryColumn:
    """Write the sheet with `ship_name` selected, define each `out_KEY`, and return its query."""
    ruleset = context.ruleset
    sheet.write_title(ruleset.title, "Change the yellow cells. An empty one means its default.")
    query = LookupInputs(sheet, context).write_query(ship_name)
    widths = _compute_column_widths(ruleset)
    sheet.set_column_widths(*widths)
    variants = VariantTable(sheet, ruleset, query, SHEET_WIDTH - sum(widths))
    _write_answer(sheet, ruleset, query, variants.end_column)
    for key in ruleset.answer_keys:
        query.define_answer(f"out_{key}", select_answer(ruleset, key))
    _write_steps(sheet, ruleset, query)
    variants.write_table()
    sheet.set_row_height(HEADER_ROW, 1 + 3 * LINE_HEIGHT)
    sheet.fit_to_one_page()
    return query


def _compute_column_widths(ruleset: Ruleset) -> list[float]:
    """Return the widths of the columns to the left of the variants."""
    label_width = estimate_text_width(field.label for field in ruleset.when.fields.values())
    steps = [step for task in ruleset.tasks.values() for step in list_short_steps(task)]
    step_width = estimate_text_width(step.label for step in steps)
    value_width = estimate_text_width(str(value) for step in steps for value in step.domain or ())
    return [
        *(max(label_width, _MIN_LABEL_WIDTH), _INPUT_WIDTH, _GAP_WIDTH),
        *(max(step_width, _MIN_LABEL_WIDTH), max(value_width, _MIN_STEP_VALUE_WIDTH), _GAP_WIDTH),
    ]


def _write_answer(
    sheet: SheetWriter, ruleset: Ruleset, query: QueryColumn, error_column: int
) -> None:
    """Write the throw, the chance, and a remark or else the error. `error_column` is hidden."""
    label = select_outcome(ruleset, 0, lambda outcome: f"Chance: {outcome.label.lower()}")
    sheet.write_cell(ANSWER_ROW, LABEL_COLUMN, "Roll this", "answer label")
    throw = query.emit_answer("Roll this", select_throw(ruleset))
    sheet.write_cell(ANSWER_ROW, INPUT_COLUMN, throw, "answer")
    chance_label = Formula(query.resolve_result("The chance is of", label))
    sheet.write_cell(_CHANCE_ROW, LABEL_COLUMN, chance_label, "answer label")
    chance = query.emit_answer("Chance, as shown", select_percent(ruleset, 0))
    sheet.write_cell(_CHANCE_ROW, INPUT_COLUMN, chance, "answer")

    error = format_coordinate(_REMARK_ROW, error_column)
    sheet.write_cell(_REMARK_ROW, error_column, Formula(query.error_cell))
    sheet.set_column_widths(0, first_column=error_column)
    sheet.define_name("out_problem", _REMARK_ROW, error_column)
    remark = query.resolve_result("Remark", ruleset.select_by_task(_build_remark))
    columns = range(LABEL_COLUMN, INPUT_COLUMN + 1)
    sheet.write_merged(_REMARK_ROW, columns, Formula(f'IF({error}="",{remark},{error})'), "remark")
    sheet.highlight_errors(range(_REMARK_ROW, _REMARK_ROW + 1), LABEL_COLUMN, error_column)
    line_count = count_throw_lines(ruleset, select_throw(ruleset), _INPUT_WIDTH / _ANSWER_SCALE)
    throw_height = 2 + max(line_count, 2) * LINE_HEIGHT * _ANSWER_SCALE
    for row, height in enumerate((throw_height, 34, 2 + 4 * LINE_HEIGHT), ANSWER_ROW):
        sheet.set_row_height(row, height)


def _build_remark(task: Task) -> Expr:
    """Return why there is no throw or else the other outcomes, and then the steps of long text."""
    outcomes = join_texts("Other outcomes", map(describe_outcome, task.outcomes[1:]))
    details = (
        select_if(step.is_not_null(), format_text(t"{step.label}: {step}"), None)
        for step in task.steps
        if is_long_text(step)
    )
    return join_texts("Remark", [task.no_throw_reason.fill_null(outcomes), *details])


def _write_steps(sheet: SheetWriter, ruleset: Ruleset, query: QueryColumn) -> None:
    """Write the labelled steps of `query`. Row `index` shows that step of the selected task."""
    sheet.write_merged(HEADER_ROW, range(STEP_COLUMN, STEP_COLUMN + 2), "How it adds up", "heading")
    for index in range(max(len(list_short_steps(task)) for task in ruleset.tasks.values())):
        row, title = HEADER_ROW + 1 + index, f"Explanation, line {index + 1}"
        label = query.resolve_result(title, select_step(ruleset, index, attrgetter("label")))
        sheet.write_cell(row, STEP_COLUMN, Formula(label), "label")
        value = query.emit_answer(title, select_step(ruleset, index, _format_step))
        sheet.write_cell(row, STEP_COLUMN + 1, value, "step value")


def _format_step(step: Step) -> Expr:
    if step.style != "dm":
        return step
    signed = select_if(step.is_in(0), "·", format_text(t"{step:+d}"))
    return select_if(step.is_not_null(), signed, None)
