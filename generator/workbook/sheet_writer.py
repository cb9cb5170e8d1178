"""A wrapper of openpyxl's worksheet, with the operations that every sheet needs."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.properties import PageSetupProperties

from generator.formula.expression import Value
from generator.presentation.colours import SHADE_STRENGTHS, tint_colour
from generator.workbook.styles import ERROR_COLOUR, STYLE_PREFIX, create_fill

# The file format decodes _x0041_ as "A", unless its first underscore is itself escaped.
_ESCAPE_SEQUENCE_START = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_MARGIN_INCHES = 0.4
# In points. Rows of the greatest total height print 10 pt text at 7.5 pt on a page of A4.
_DEFAULT_ROW_HEIGHT, _MAX_PAGE_HEIGHT = 15, 700


class Formula(NamedTuple):
    """A formula, without its leading `=`. A plain string is always written as text."""

    text: str


def format_coordinate(row: int, column: int) -> str:
    """Return a relative reference such as `B3`."""
    return f"{get_column_letter(column)}{row}"


def format_range(rows: range, column: int) -> str:
    """Return a relative reference such as `B3:B9`."""
    return f"{format_coordinate(rows[0], column)}:{format_coordinate(rows[-1], column)}"


def escape_text(text: str) -> str:
    """Return the cell value that a spreadsheet program shows as `text`."""
    return _ESCAPE_SEQUENCE_START.sub("_x005F_", text)


class SheetWriter:
    """Creates the sheet `title` in `workbook`. Rows and columns are numbered from 1."""

    def __init__(self, workbook: Workbook, title: str, *, is_hidden: bool = False) -> None:
        self._workbook = workbook
        self.worksheet = worksheet = workbook.create_sheet(title)
        worksheet.sheet_state = "hidden" if is_hidden else "visible"
        # With a fixed row height, a spreadsheet program need not measure every row on opening.
        worksheet.sheet_format.customHeight = True
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.orientation = "landscape"
        worksheet.page_setup.fitToHeight = 0
        margins = worksheet.page_margins
        margins.left = margins.right = margins.top = margins.bottom = _MARGIN_INCHES
        margins.header = margins.footer = 0
        self._print_areas: list[str] = []
        self.reference_prefix = f"{quote_sheetname(title) if ' ' in title else title}!"

    def write_cell(self, row: int, column: int, value: Value | Formula, style: str = "") -> Cell:
        """Write `value`. `style` is a name from `create_named_styles`, without its prefix."""
        cell = self.worksheet.cell(row, column)
        assert isinstance(cell, Cell)
        if isinstance(value, Formula):
            cell.value = f"={value.text}"
        elif isinstance(value, str):
            cell.value = escape_text(value)
            cell.data_type = "s"
        else:
            cell.value = value
        if style:
            cell.style = STYLE_PREFIX + style
        return cell

    def write_row(
        self, row: int, first_column: int, values: Iterable[Value | Formula], style: str = ""
    ) -> None:
        for column, value in enumerate(values, first_column):
            self.write_cell(row, column, value, style)

    def write_merged(
        self, row: int, columns: range, value: Value | Formula, style: str, row_count: int = 1
    ) -> None:
        """Write `value` in one cell that spans `columns`, and `row_count` rows from `row`."""
        self.write_cell(row, columns[0], value, style)
        if len(columns) * row_count > 1:
            self.worksheet.merge_cells(None, row, columns[0], row + row_count - 1, columns[-1])

    def write_title(self, title: str, hint: str) -> None:
        """Write the first two rows, and hide the grid lines."""
        self.write_cell(1, 1, title, "title")
        self.write_cell(2, 1, hint, "hint")
        self.set_row_height(1, 22)
        self.worksheet.sheet_view.showGridLines = False

    def format_address(
        self, row: int, column: int, row_count: int = 1, column_count: int = 1
    ) -> str:
        """Return an absolute reference to a cell or a range, which is valid on any sheet."""
        first = f"{self.reference_prefix}${get_column_letter(column)}${row}"
        if row_count == column_count == 1:
            return first
        return f"{first}:${get_column_letter(column + column_count - 1)}${row + row_count - 1}"

    def define_name(
        self, name: str, row: int, column: int, row_count: int = 1, column_count: int = 1
    ) -> str:
        """Define `name` in the whole workbook, for the range of `format_address`. Return `name`."""
        address = self.format_address(row, column, row_count, column_count)
        self._workbook.defined_names[name] = DefinedName(name, attr_text=address)
        return name

    def set_column_widths(self, *widths: float, first_column: int = 1) -> None:
        """Set `widths`, in digits of the default font. A width of 0 hides the column."""
        for column, width in enumerate(widths, first_column):
            dimension = self.worksheet.column_dimensions[get_column_letter(column)]
            dimension.width, dimension.hidden = width or 10, not width

    def set_row_height(self, row: int, points: float) -> None:
        self.worksheet.row_dimensions[row].height = points

    def freeze_panes(self, row_count: int, column_count: int = 0) -> None:
        """Keep the first `row_count` rows and `column_count` columns in view."""
        self.worksheet.freeze_panes = format_coordinate(row_count + 1, column_count + 1)

    def paginate_rows(self, row_count: int, header_row_count: int) -> None:
        """Print `row_count` rows on one page if they stay legible, or else repeat the header.

        Each sheet with a repeated header adds about 3% to the time that LibreOffice takes to open.
        """
        dimensions = self.worksheet.row_dimensions
        heights = (dimensions[row].height for row in range(1, row_count + 1) if row in dimensions)
        extra_height = sum(height - _DEFAULT_ROW_HEIGHT for height in heights if height)
        if row_count * _DEFAULT_ROW_HEIGHT + extra_height <= _MAX_PAGE_HEIGHT:
            self.fit_to_one_page()
        else:
            self.worksheet.print_title_rows = f"1:{header_row_count}"

    def add_print_area(self, rows: range, column_count: int) -> None:
        """Print `rows` of the first columns, on a new page. With no such area, all is printed."""
        self._print_areas.append(f"A{rows[0]}:{format_coordinate(rows[-1], column_count)}")
        self.worksheet.print_area = self._print_areas

    def fit_to_one_page(self) -> None:
        """Scale each print area to the page's height, as well as to the page's width."""
        self.worksheet.page_setup.fitToHeight = 1

    def highlight_errors(self, rows: range, column: int, error_column: int) -> None:
        """Show each of `rows` of `column` as an error while its cell in `error_column` has text."""
        error_cell = format_coordinate(rows[0], error_column)
        font = Font(bold=True, color=ERROR_COLOUR)
        rule = FormulaRule(formula=[f'{error_cell}<>""'], font=font)  # type: ignore[no-untyped-call]
        self.worksheet.conditional_formatting.add(format_range(rows, column), rule)

    def shade_by_chance(self, rows: range, column: int, chance_column: int, accent: str) -> None:
        """Shade `rows` of `column` with tints of `accent`, by the chances in `chance_column`."""
        cells = format_range(rows, column)
        chance = f"N({format_coordinate(rows[0], chance_column)})"
        is_shaded = f'{format_coordinate(rows[0], column)}<>"",{chance}>0,{chance}<1'
        for level, strength in enumerate(SHADE_STRENGTHS):
            condition = f"AND({is_shaded},INT({chance}*{len(SHADE_STRENGTHS)})={level})"
            fill = create_fill(tint_colour(accent, strength))
            rule = FormulaRule(formula=[condition], fill=fill)  # type: ignore[no-untyped-call]
            self.worksheet.conditional_formatting.add(cells, rule)
