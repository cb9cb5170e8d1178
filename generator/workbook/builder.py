"""Assembly of a workbook, with the result of every formula stored in it."""

from io import BytesIO

import formualizer
from lxml.etree import SerialisationError
from openpyxl import Workbook

from generator.games.ship import Ship, merge_ships
from generator.paper import PAPER_SIZES
from generator.resources import SHEET_TITLES
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.validation import ValidatedInputGroup, ValidationSheet
from generator.workbook.calculation.working_sheet import CalculationSheet
from generator.workbook.context import WorkbookContext
from generator.workbook.sheet_writer import SheetWriter, escape_text
from generator.workbook.sheets.contacts.scene_values import extract_scene_values
from generator.workbook.sheets.contacts.sheet import ContactsSheet
from generator.workbook.sheets.general_odds import write_general_odds_sheet
from generator.workbook.sheets.house_rules import write_house_rules_sheet
from generator.workbook.sheets.lookup.sheet import write_lookup_sheet
from generator.workbook.sheets.tables import TablesSheet
from generator.workbook.sheets.upgrades import UpgradesSheet
from generator.workbook.ships.bundled_sheet import BundledShipsSheet
from generator.workbook.ships.choices import ShipChoices, ShipNamesSheet
from generator.workbook.ships.ships_sheet import ShipsSheet, list_columns
from generator.workbook.spec import WorkbookSpec
from generator.workbook.styles import create_named_styles


def build_workbook(spec: WorkbookSpec) -> bytes:
    """Return the xlsx file for `spec`."""
    if spec.for_players:
        spec = spec._replace(bundled_ships=(), scene=None)
    workbook = _create_workbook(spec)
    _write_live_sheets(workbook, spec)
    tables = TablesSheet(workbook, spec)
    write_general_odds_sheet(workbook, spec)
    for index, title in enumerate(title for title in SHEET_TITLES if title in workbook):
        workbook.move_sheet(title, index - workbook.sheetnames.index(title))
        workbook[title].page_setup.paperSize = PAPER_SIZES[spec.paper].excel_code
    workbook.active = 0
    return tables.insert_rows(_save_with_results(workbook))


def _create_workbook(spec: WorkbookSpec) -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator, workbook.properties.title = "Bogey", spec.ruleset.title
    for style in create_named_styles(spec.ruleset.accent):
        workbook.add_named_style(style)
    return workbook


def _write_live_sheets(workbook: Workbook, spec: WorkbookSpec) -> None:
    lists = ListsSheet(workbook, [*spec.ships, *spec.bundled_ships])
    validation = ValidationSheet(workbook, lists)
    ships, targets = _write_ship_sheets(workbook, spec, lists)
    write_house_rules_sheet(workbook, spec, lists)
    rules = ValidatedInputGroup(validation, "House rules", lambda field: f"rule_{field.name}")
    calculation = CalculationSheet(workbook, spec.ruleset, lists)
    context = WorkbookContext(spec.ruleset, lists, validation, calculation, ships, targets, rules)

    query = write_lookup_sheet(SheetWriter(workbook, "Lookup"), context, _select_initial_ship(spec))
    selectable_ships = list(filter(_can_store_results, merge_ships(spec.ships, spec.bundled_ships)))
    scene = extract_scene_values(spec.scene, selectable_ships, spec.rules) if spec.scene else None
    ContactsSheet(SheetWriter(workbook, "Contacts"), context, scene).write_sheet()
    UpgradesSheet(SheetWriter(workbook, "Upgrades"), context, query).write_sheet()


def _write_ship_sheets(
    workbook: Workbook, spec: WorkbookSpec, lists: ListsSheet
) -> tuple[ShipChoices, ShipChoices]:
    """Return the choices for our ship, and those for a target."""
    schema, names = spec.ruleset.ship_schema, ShipNamesSheet(workbook)
    public_fields = list_columns(schema, include_private=False)
    fields = list_columns(schema, include_private=not spec.for_players)
    own = ShipsSheet(workbook, "Ships", fields, schema.game, spec.ships, lists)
    bundled = (
        BundledShipsSheet(workbook, public_fields, spec.bundled_ships)
        if spec.bundled_ships
        else None
    )
    ships = names.add_choices(own, bundled)
    if not spec.for_players:
        return ships, ships
    general_targets = [
        Ship(schema, {"name": name} | values) for name, values in schema.general_targets.items()
    ]
    targets = ShipsSheet(workbook, "Targets", fields, schema.game, general_targets, lists)
    return ships, names.add_choices(targets)


def _save_with_results(workbook: Workbook) -> bytes:
    """openpyxl stores no results, which would leave previews and Protected View blank."""
    try:
        workbook.save(stream := BytesIO())
    except SerialisationError as error:
        # openpyxl writes each sheet to a temporary file, and a full disk raises this error.
        raise OSError(0, f"a temporary file could not be written ({error})") from None
    result = formualizer.recalculate_xlsx_bytes(stream.getvalue())
    if errors := result["summary"].get("error_summary"):
        raise RuntimeError(f"the workbook's formulas gave errors: {errors}")
    return bytes(result["bytes"])


def _select_initial_ship(spec: WorkbookSpec) -> str | None:
    """Return the name of the players' ship, or else of the first."""
    ships = sorted(spec.supported_ships, key=lambda ship: not ship.values["player"])
    return next((ship.name for ship in ships if _can_store_results(ship)), None)


def _can_store_results(ship: Ship) -> bool:
    """formualizer cannot store a result whose text needs escaping."""
    text = str(ship.explicit_values)
    return escape_text(text) == text
