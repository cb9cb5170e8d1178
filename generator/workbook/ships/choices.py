"""The ships that the dropdowns offer, and the hidden Ship names sheet that lists them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from openpyxl import Workbook

from generator.games.ship import Ship, merge_ships
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.text_formulas import escape_wildcards
from generator.workbook.sheet_writer import Formula, SheetWriter, format_coordinate
from generator.workbook.ships.bundled_sheet import BundledShipsSheet
from generator.workbook.ships.ships_sheet import (
    SPARE_ROW_COUNT,
    ShipsSheet,
    list_columns,
    list_rule_columns,
)
from generator.workbook.spec import WorkbookSpec

# How many rows a user can insert on a sheet of ships before its last ones leave the dropdown.
_MAX_INSERTED_ROW_COUNT = 50
_FIRST_ROW = 3

type ShipSource = ShipsSheet | BundledShipsSheet


class ShipChoices(NamedTuple):
    """The ships that an input cell can name. One of `own` hides any other of the same name."""

    own: ShipsSheet
    others: Sequence[ShipSource]
    # The defined name of the range that a dropdown lists.
    dropdown: str


def write_ship_sheets(
    workbook: Workbook, spec: WorkbookSpec, scene_ships: Sequence[Ship], lists: ListsSheet
) -> tuple[ShipChoices, ShipChoices]:
    """Write every sheet of ships. Return the choices for our ship, and those for a target."""
    schema, names = spec.ruleset.ship_schema, SheetWriter(workbook, "Ship names", is_hidden=True)
    fields = list_columns(schema, include_private=not spec.for_players)
    rule_fields = list_rule_columns(schema)
    own = ShipsSheet(workbook, "Ships", fields, schema.game, spec.ships, lists)
    others: list[ShipSource] = []
    if scene_ships:
        others.append(
            ShipsSheet(workbook, "Scene ships", rule_fields, schema.game, scene_ships, lists, 0)
        )
    if spec.bundled_ships:
        others.append(BundledShipsSheet(workbook, rule_fields, spec.bundled_ships))
    ship_count = len(merge_ships(spec.ships, spec.bundled_ships)) + len(scene_ships)
    ships = _write_choices(names, 1, own, others, ship_count)
    if not spec.for_players:
        return ships, ships
    targets = [
        Ship(schema, {"name": name} | values) for name, values in schema.general_targets.items()
    ]
    targets_sheet = ShipsSheet(workbook, "Targets", fields, schema.game, targets, lists)
    return ships, _write_choices(names, 3, targets_sheet, [], len(targets))


def _write_choices(
    sheet: SheetWriter, column: int, own: ShipsSheet, others: Sequence[ShipSource], ship_count: int
) -> ShipChoices:
    """Write a running count of the rows that hold a choice in `column`, and the choices beside it.

    The choices are a plain range, because Google Sheets takes no formula as a dropdown's source.
    That range has `ship_count` names, and then one blank entry for each spare row.
    """
    own_count = own.row_count + _MAX_INSERTED_ROW_COUNT
    conditions = [_emit_own_condition(own, position) for position in range(1, own_count + 1)]
    offsets = []
    for other in others:
        offsets.append(len(conditions))
        conditions += _emit_other_conditions(own, other)
    sheet.write_row(1, column, ("Count", own.title), "heading")
    sheet.write_cell(_FIRST_ROW - 1, column, 0)
    for row, condition in enumerate(conditions, _FIRST_ROW):
        previous = format_coordinate(row - 1, column)
        sheet.write_cell(row, column, Formula(f"{previous}+IF({condition},1,0)"))
    counts = sheet.format_address(_FIRST_ROW - 1, column, len(conditions) + 1)
    total_row = _FIRST_ROW + len(conditions) - 1
    total = sheet.format_address(total_row, column)
    choice_count = ship_count + SPARE_ROW_COUNT
    for index in range(choice_count):
        # A binary search finds the last count of `index`. The choice is in the next row.
        position = f"MATCH({index},{counts},1)"
        name = f"INDEX({own.name_column},{position}+1)"
        for other, offset in zip(others, offsets, strict=True):
            name = f"IF({position}>{offset},INDEX({other.names},{position}-{offset}),{name})"
        # An unused entry is a space, as Excel opens a dropdown at the entry that equals its cell.
        formula = Formula(f'IF({total}>{index},{name}&""," ")')
        sheet.write_cell(_FIRST_ROW + index, column + 1, formula)
    sheet.define_name(f"{own.name_prefix}_choice_count", total_row, column)
    dropdown = sheet.define_name(f"{own.name_prefix}_choices", _FIRST_ROW, column + 1, choice_count)
    return ShipChoices(own, others, dropdown)


def _emit_own_condition(own: ShipsSheet, position: int) -> str:
    """Return a formula for whether `own` has a name at `position`.

    formualizer cannot store a result that contains an escape sequence, so such a name is left out.
    """
    name = f'INDEX({own.name_column},{position + 1})&""'
    is_name = f'AND(TRIM({name})<>"",NOT(ISNUMBER(SEARCH("_x????_",{name}))))'
    return f"IFERROR(IF(ROWS({own.name_column})>{position + 1},{is_name},FALSE),FALSE)"


def _emit_other_conditions(own: ShipsSheet, other: ShipSource) -> Iterator[str]:
    """Yield a formula for each row of `other`, which is true if `own` lacks the name there."""
    for position in range(1, other.row_count + 1):
        name = f"INDEX({other.names},{position})"
        is_hidden = f"ISNUMBER(MATCH({escape_wildcards(name)},{own.name_column},0))"
        yield f'IFERROR(AND({name}<>"",NOT({is_hidden})),FALSE)'
