"""The Upgrades sheet: Lookup's query, with each step of each upgrade path applied."""

from generator.formula.expression import Expr, Operand, to_expression
from generator.formula.fields import Overrides
from generator.formula.functions import format_text, round_to_digits, select_if, take_maximum
from generator.model.declarations import Outcome, Upgrade
from generator.workbook.calculation.references import LINE_BREAK, CellReference, QueryColumn
from generator.workbook.context import WorkbookContext
from generator.workbook.outcome_text import describe_upgrade, get_percent_step
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.text_size import LINE_HEIGHT, SHEET_WIDTH, count_throw_lines

_NOTICE_ROW, _HEADER_ROW, _CURRENT_ROW = 3, 4, 5
_LABEL_COLUMN, _FIT_COLUMN, _COST_COLUMN, _VERDICT_COLUMN, _VALUE_COLUMN = range(1, 6)
_FIRST_METRIC_COLUMN = 6
_COST_WIDTH, _VALUE_WIDTH, _GAIN_WIDTH, _MAX_METRIC_WIDTH = 6.5, 8, 6.5, 34
_MIN_LABEL_WIDTH, _MAX_VERDICT_WIDTH = 14.5, 30
# With more steps than this, rows have two lines and not three.
_MAX_TALL_ROW_COUNT = 12
# The greatest share of the sheet's width that the metrics take, by the number of lines in a row.
_METRIC_SHARES = {2: 0.52, 3: 0.58}
# A gain is rounded to this many digits, so that float error is never reported as one.
_GAIN_DIGITS = 7


class UpgradesSheet:
    """`lookup` is the query for the ship with no upgrade.

    Each metric has a column for its odds, one for its gain, and a hidden one for its chance.
    """

    def __init__(self, sheet: SheetWriter, context: WorkbookContext, lookup: QueryColumn) -> None:
        self._sheet, self._context, self._current = sheet, context, lookup
        self._upgrades = context.ruleset.upgrades
        self._notice: Operand = None
        if harder := self._upgrades.harder_query:
            applies = to_expression(harder.applies)
            overrides = {
                key: select_if(applies, value, key) for key, value in harder.overrides.items()
            }
            self._current = lookup.override_inputs("Upgrades, as it is now", overrides)
            notice = select_if(applies, harder.label, None)
            self._notice = lookup.get_operand("What Upgrades changes", notice)
        metrics = self._upgrades.metrics
        self._odds_texts = list(map(_build_odds_text, metrics))
        end_column = _FIRST_METRIC_COLUMN + 2 * len(metrics)
        self._odds_columns = range(_FIRST_METRIC_COLUMN, end_column, 2)
        self._chance_columns = range(end_column, end_column + len(metrics))
        self._has_error = CellReference(lookup.error_cell).is_not_null()

    def write_sheet(self) -> None:
        sheet, ruleset, paths = self._sheet, self._context.ruleset, self._upgrades.paths
        self._write_header()
        line_count = 3 if sum(len(path.steps) for path in paths) <= _MAX_TALL_ROW_COUNT else 2
        metric_count = len(self._upgrades.metrics)
        metric_width = min(
            SHEET_WIDTH * _METRIC_SHARES[line_count] / metric_count, _MAX_METRIC_WIDTH
        )
        self._set_column_widths(metric_width)
        throw_line_count = max(
            count_throw_lines(ruleset, metric.throw, metric_width - _GAIN_WIDTH, is_bold=False)
            for metric in self._upgrades.metrics
        )
        row_height = 1 + LINE_HEIGHT * max(line_count, throw_line_count + 1)
        columns = range(1, _FIRST_METRIC_COLUMN)
        sheet.write_merged(_CURRENT_ROW, columns, Formula('ship&", as it is now"'), "strong")
        sheet.set_row_height(_CURRENT_ROW, row_height)
        self._write_odds(_CURRENT_ROW, self._current)
        for column in self._odds_columns:
            self._write_result(_CURRENT_ROW, column + 1, 0, "gain")
        row = _CURRENT_ROW
        for path in paths:
            row += 1
            sheet.write_merged(row, range(1, self._chance_columns[0]), path.title, "subheading")
            for index, overrides in enumerate(path.steps):
                row += 1
                self._write_step(row, path, overrides, is_first=index == 0)
                sheet.set_row_height(row, row_height)
        sheet.paginate_rows(row, _CURRENT_ROW)
        rows = range(_CURRENT_ROW, row + 1)
        for column, chance_column in zip(self._odds_columns, self._chance_columns, strict=True):
            sheet.shade_by_chance(rows, column, chance_column, ruleset.accent)

    def _write_header(self) -> None:
        sheet, currency, metrics = self._sheet, self._upgrades.currency, self._upgrades.metrics
        sheet.write_title(
            "Upgrades",
            "For the ship, target and conditions on Lookup. Gains are in points of chance."
            " Type a cost into any yellow cell.",
        )
        notice = CellReference(self._current.error_cell).fill_null(self._notice)
        sheet.write_cell(_NOTICE_ROW, 1, self._context.emit_expression(notice), "table title")
        error_column = self._chance_columns[0]
        sheet.write_cell(_NOTICE_ROW, error_column, Formula(self._current.error_cell))
        sheet.highlight_errors(range(_NOTICE_ROW, _NOTICE_ROW + 1), 1, error_column)
        headings = [
            "Step",
            "Fits",
            f"Cost, {currency}" if currency else "Cost",
            "Verdict",
            f"Points per {currency or 'unit'}",
            *(heading for metric in metrics for heading in (metric.label, "Gain")),
        ]
        for column, heading in enumerate(headings, 1):
            is_text = column in (_LABEL_COLUMN, _FIT_COLUMN, _VERDICT_COLUMN)
            style = "heading" if is_text else "column heading"
            sheet.write_cell(_HEADER_ROW, column, heading, style)
        sheet.set_row_height(_HEADER_ROW, 1 + 2 * LINE_HEIGHT)
        sheet.freeze_panes(_CURRENT_ROW, 1)

    def _set_column_widths(self, metric_width: float) -> None:
        metrics = self._upgrades.metrics
        text_width = SHEET_WIDTH - _COST_WIDTH - _VALUE_WIDTH - metric_width * len(metrics)
        verdict_width = min(text_width / 2, _MAX_VERDICT_WIDTH)
        label_width = max((text_width - verdict_width) / 2, _MIN_LABEL_WIDTH)
        fit_width = text_width - verdict_width - label_width
        self._sheet.set_column_widths(
            *(label_width, fit_width, _COST_WIDTH, verdict_width, _VALUE_WIDTH),
            *(width for _ in metrics for width in (metric_width - _GAIN_WIDTH, _GAIN_WIDTH)),
            *(0 for _ in metrics),
        )

    def _write_odds(self, row: int, query: QueryColumn) -> None:
        for index, metric in enumerate(self._upgrades.metrics):
            odds = query.emit_answer(f"{metric.label}, as shown", self._odds_texts[index])
            self._sheet.write_cell(row, self._odds_columns[index], odds, "result")
            chance = query.emit_answer(metric.label, metric.chance)
            self._sheet.write_cell(row, self._chance_columns[index], chance)

    def _write_step(self, row: int, path: Upgrade, overrides: Overrides, *, is_first: bool) -> None:
        query = self._current.override_inputs(f"Upgrades, row {row}", overrides)
        # The step itself may violate a constraint, as a program that is too large does.
        error = CellReference(query.error_cell)
        label = query.get_operand(path.title, path.label)
        self._write_result(row, _LABEL_COLUMN, label, "strong")
        fit = select_if(error.is_not_null(), "No", query.get_operand("Fits", path.fit))
        self._write_result(row, _FIT_COLUMN, fit, "prose")
        if path.cost is None:
            self._sheet.write_cell(row, _COST_COLUMN, None, "number input")
        else:
            self._write_result(row, _COST_COLUMN, query.get_operand("Cost", path.cost), "result")
        self._write_odds(row, query)
        gain_formulas = self._build_gains(row, _CURRENT_ROW)
        for column, gain in zip(self._odds_columns, gain_formulas, strict=True):
            self._write_result(row, column + 1, select_if(error.is_not_null(), None, gain), "gain")
        gains = [_refer_to_number(row, column + 1) for column in self._odds_columns]
        verdict = describe_upgrade(
            gains,
            [] if is_first else self._build_gains(row, row - 1),
            label.is_in(self._current.get_operand(path.title, path.label)),
            query.get_operand("Why there is no gain", path.no_gain_reason),
        )
        self._write_result(row, _VERDICT_COLUMN, error.fill_null(verdict), "prose")
        cost, best_gain = _refer_to_number(row, _COST_COLUMN), take_maximum(*gains)
        value = select_if((cost > 0) & (best_gain > 0), round_to_digits(best_gain / cost, 1), None)
        self._write_result(row, _VALUE_COLUMN, value, "result")

    def _write_result(self, row: int, column: int, operand: Operand, style: str) -> None:
        """Write `operand`, or a blank while Lookup has an error."""
        formula = self._context.emit_expression(select_if(self._has_error, None, operand))
        self._sheet.write_cell(row, column, formula, style)

    def _build_gains(self, row: int, base_row: int) -> list[Expr[float]]:
        """Return the percentage points by which each metric of `row` exceeds that of `base_row`."""
        differences = (
            _refer_to_number(row, column) - _refer_to_number(base_row, column)
            for column in self._chance_columns
        )
        return [round_to_digits(100 * difference, _GAIN_DIGITS) for difference in differences]


def _refer_to_number(row: int, column: int) -> Expr[float]:
    """Return the number in the cell at `row` and `column`, which is 0 for text or a blank."""
    return CellReference(f"N({format_coordinate(row, column)})")


def _build_odds_text(metric: Outcome) -> Expr[str]:
    """Return the chance of `metric`, under its throw if the result is uncertain."""
    percent = get_percent_step(metric.chance)
    needs_throw = metric.throw.is_not_null() & (metric.chance > 0) & (metric.chance < 1)
    return select_if(needs_throw, format_text(t"{metric.throw}{LINE_BREAK}{percent}"), percent)
