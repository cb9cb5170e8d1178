"""Helpers that build, edit and recalculate workbooks."""

import subprocess
from functools import cache
from io import BytesIO

import openpyxl

from generator.build.workbook_file import build_calculated_workbook
from generator.games.d6 import MODES
from generator.workbook.spec import create_referee_spec
from tests.support import BUNDLED_CATALOG
from tests.support.external_commands import build_libreoffice_command


def create_spec(ruleset, ships=None, rules=None, paper="letter", scene=None):
    """Return the inputs of a referee's workbook of `ships`, by default the bundled ones."""
    bundled = BUNDLED_CATALOG.list_ships(ruleset.game)
    all_rules = {ruleset.name: rules or {}}
    return create_referee_spec(
        ruleset, ships or bundled, all_rules, paper, bundled_ships=bundled, scene=scene
    )


def create_workbook(ruleset, *arguments, **keywords):
    """Return the workbook for `create_spec`, with stored results."""
    if not (arguments or keywords):
        return _create_default_workbook(ruleset)
    return build_calculated_workbook(create_spec(ruleset, *arguments, **keywords))


@cache
def _create_default_workbook(ruleset):
    return create_workbook(ruleset, BUNDLED_CATALOG.list_ships(ruleset.game))


class Book:
    """A workbook whose cells are indexed by defined name. `source` is a path or bytes.

    With `results`, a formula's cell holds its stored result. An empty string reads as None.
    """

    def __init__(self, source, *, results=False):
        stream = BytesIO(source) if isinstance(source, bytes) else source
        self.book = openpyxl.load_workbook(stream, data_only=results)

    def get_cells(self, name):
        """Return the cell that `name` defines, or the rows of its range."""
        ((sheet, address),) = self.book.defined_names[name].destinations
        return self.book[sheet][address]

    def __getitem__(self, name):
        value = self.get_cells(name).value
        return None if value == "" else value

    def __setitem__(self, name, value):
        _set_value(self.get_cells(name), value)

    def set_ship(self, row, fields):
        """Replace `row` of the Ships sheet with the raw `fields`."""
        fields = dict(fields)
        for mode in fields.keys() & MODES:
            reach, fields[f"{mode}_dice"] = fields[mode].split("/")
            fields[f"{mode}_range"] = int(reach)
        for heading in self.book["Ships"][1][:-1]:
            cell = self.book["Ships"].cell(row, heading.column)
            _set_value(cell, fields.get(heading.value.lower().replace(" ", "_")))

    def list_rows(self, sheet):
        return [
            [None if value == "" else value for value in row]
            for row in self.book[sheet].iter_rows(values_only=True)
        ]

    def get_contact_results(self, number, direction):
        """Return the throw, percentage and note of a contact's `we_find` or `finds_us`."""
        chance = self.get_cells(f"contact_{number}_{direction}")
        percent, throw, note = (cell.value or None for cell in chance.parent[chance.row][1:4])
        return [throw, percent, note]

    def list_choices(self, sheet="ships"):
        """Return the names in the dropdowns for the ships of `sheet`."""
        rows = self.get_cells(f"{sheet}_choices")[: self[f"{sheet}_choice_count"]]
        return [cell.value for (cell,) in rows]

    def list_errors(self):
        cells = (cell for sheet in self.book for row in sheet.iter_rows() for cell in row)
        return [(c.parent.title, c.coordinate, c.value) for c in cells if c.data_type == "e"]

    def to_bytes(self):
        """Return the workbook as bytes, without stored results, which LibreOffice would trust."""
        self.book.save(stream := BytesIO())
        return stream.getvalue()


def _set_value(cell, value):
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"


def apply_edits(workbook, edits):
    """Return `workbook` with `edits`, which are keyed by defined name or by row of Ships."""
    book = Book(workbook)
    for key, value in edits.items():
        if isinstance(key, int):
            book.set_ship(key, value)
        else:
            book[key] = value
    return book.to_bytes()


def convert_with_libreoffice(workbooks, directory, suffix):
    """Return the path of each of `workbooks` as LibreOffice saves it in the format `suffix`."""
    paths = [directory / f"book{index}.xlsx" for index in range(len(workbooks))]
    for path, workbook in zip(paths, workbooks, strict=True):
        path.write_bytes(workbook)
    command = build_libreoffice_command(paths, suffix, directory)
    subprocess.run(command, check=True, capture_output=True)
    return [directory / "saved" / f"{path.stem}.{suffix}" for path in paths]


def recalculate_with_libreoffice(workbooks, directory):
    return convert_with_libreoffice(workbooks, directory, "xlsx")


def recalculate_edits(workbook, edit_sets, directory):
    """Return the results that LibreOffice computes for `workbook` with each of `edit_sets`."""
    edited = [apply_edits(workbook, edits) for edits in edit_sets]
    return [Book(path, results=True) for path in recalculate_with_libreoffice(edited, directory)]
