"""The Tables sheet: every ship's precomputed throws, which are fixed at build time.

A large catalog has hundreds of thousands of cells here, and no formula reads them. So openpyxl and
formualizer see only the headings, and the rows are then streamed into the finished file.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import Cell

from generator.formula.expression import Value
from generator.formula.formatting import format_title
from generator.presentation.precomputed_rows import ColumnSpec, precompute_rows
from generator.workbook.sheet_writer import SheetWriter, escape_text, format_coordinate
from generator.workbook.spec import WorkbookSpec
from generator.workbook.styles import CHANCE_FORMATS, STYLE_PREFIX, get_chance_format

# Each cell adds to the time that a spreadsheet program takes to open the workbook. In a larger
# catalog only the players' ships have their extra rows here.
MAX_SHIPS_WITH_EXTRA_ROWS = 100
_HEADER_ROW = 3
_NUMBER_FORMATS = ("General", "#,##0", "#,##0.0", *CHANCE_FORMATS)


class TablesSheet:
    def __init__(self, workbook: Workbook, spec: WorkbookSpec) -> None:
        self._sheet = sheet = SheetWriter(workbook, "Tables")
        ships = spec.supported_ships
        hint = (
            "Fixed at build time: these rows do not follow changes on the other sheets."
            " Conditions that are not shown are at their defaults."
        )
        ships_with_extra_rows = ships
        if len(ships) > MAX_SHIPS_WITH_EXTRA_ROWS:
            player_ships = [ship for ship in ships if ship.values["player"]]
            ships_with_extra_rows = player_ships[:MAX_SHIPS_WITH_EXTRA_ROWS]
            hint += " In a catalog this large, tables.csv has more rows (--format csv)."
        self._columns, self._rows = precompute_rows(
            spec.ruleset, ships, spec.rules, ships_with_extra_rows
        )
        sheet.write_title("Tables", hint)
        sheet.worksheet.sheet_view.showGridLines = True
        headings = (format_title(column.name) for column in self._columns)
        sheet.write_row(_HEADER_ROW, 1, headings, "column heading")
        sheet.set_column_widths(*map(_get_column_width, self._columns))
        sheet.freeze_panes(_HEADER_ROW, 1)
        self._name_style = self._register_style("plain", "General")
        self._styles = {name: self._register_style("centred", name) for name in _NUMBER_FORMATS}
        self._row_xml = list(self._serialize_rows())
        sheet.paginate_rows(_HEADER_ROW + len(self._row_xml), _HEADER_ROW)
        self._last_cell = format_coordinate(_HEADER_ROW + len(self._row_xml), len(self._columns))
        sheet.worksheet.auto_filter.ref = f"A{_HEADER_ROW}:{self._last_cell}"

    def insert_rows(self, xlsx: bytes) -> bytes:
        """Return `xlsx`, which is this sheet's workbook as saved, with the rows added."""
        part_name, output = self._sheet.worksheet.path.lstrip("/"), BytesIO()
        with ZipFile(BytesIO(xlsx)) as source, ZipFile(output, "w", ZIP_DEFLATED) as target:
            for part in source.infolist():
                content = source.read(part)
                with target.open(part, "w") as stream:
                    is_this_sheet = part.filename == part_name
                    stream.writelines(self._splice_rows(content) if is_this_sheet else [content])
        return output.getvalue()

    def _splice_rows(self, sheet_xml: bytes) -> list[bytes]:
        index = sheet_xml.index(b"</sheetData>")
        dimension = f'<dimension ref="A1:{self._last_cell}"'.encode()
        head = re.sub(rb'<dimension ref="[^"]*"', dimension, sheet_xml[:index])
        return [head, *self._row_xml, sheet_xml[index:]]

    def _register_style(self, style: str, number_format: str) -> int:
        """Return the index of a cell format in the workbook's style sheet."""
        cell = Cell(self._sheet.worksheet, 1, 1)
        cell.style, cell.number_format = STYLE_PREFIX + style, number_format
        return cell.style_id

    def _serialize_rows(self) -> Iterator[bytes]:
        for row, values in enumerate(self._rows, _HEADER_ROW + 1):
            cells = (
                self._serialize_cell(row, index, value)
                for index, value in enumerate(values)
                if value is not None
            )
            yield f'<row r="{row}">{"".join(cells)}</row>'.encode()

    def _serialize_cell(self, row: int, index: int, value: Value) -> str:
        style = self._name_style
        if index:
            style = self._styles[_get_number_format(self._columns[index], value)]
        return (
            f'<c r="{format_coordinate(row, index + 1)}" s="{style}"{_serialize_value(value)}</c>'
        )


def _get_column_width(column: ColumnSpec) -> int:
    return 28 if column.value_type == "text" else max(12, len(column.name) + 4)


def _get_number_format(column: ColumnSpec, value: Value) -> str:
    if not isinstance(value, int | float):
        return "General"
    if column.value_type == "chance":
        return get_chance_format(value)
    if value % 1:
        return "#,##0.0"
    return "#,##0" if value >= 1000 else "General"


def _serialize_value(value: Value) -> str:
    """Return the XML of a cell that holds `value`, from the type attribute to the closing tag."""
    match value:
        case str():
            return f' t="inlineStr"><is><t>{escape(escape_text(value))}</t></is>'
        case bool():
            return f' t="b"><v>{value:d}</v>'
    return f"><v>{value!r}</v>"
