"""Assembly of a workbook from its sheets."""

from collections.abc import Callable
from io import BytesIO

from openpyxl import Workbook

from generator.games.ship import Ship, merge_ships
from generator.paper import PAPER_SIZES
from generator.resources import SHEET_TITLES
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.validation import ValidatedInputGroup, ValidationSheet
from generator.workbook.calculation.working_sheet import CalculationSheet
from generator.workbook.context import WorkbookContext
from generator.workbook.sheet_writer import SheetWriter, escape_text
from generator.workbook.sheets.contacts.scene_inputs import SceneInputs, extract_scene_inputs
from generator.workbook.sheets.contacts.sheet import ContactsSheet
from generator.workbook.sheets.general_odds import write_general_odds_sheet
from generator.workbook.sheets.house_rules import write_house_rules_sheet
from generator.workbook.sheets.lookup.sheet import write_lookup_sheet
from generator.workbook.sheets.tables import TablesSheet
from generator.workbook.sheets.upgrades import UpgradesSheet
from generator.workbook.ships.choices import write_ship_sheets
from generator.workbook.spec import WorkbookSpec
from generator.workbook.styles import create_named_styles

_PREVIEW_HINT = "No answers? This is a preview: enable editing."


def build_workbook(
    spec: WorkbookSpec, store_results: Callable[[bytes], bytes] | None = None
) -> bytes:
    """Return the XLSX file for `spec`.

    `store_results` returns a copy of an XLSX file with the result of each formula. Without it, the
    workbook calculates on opening, and says why its answers are blank in a preview.
    """
    workbook = _create_workbook(spec)
    _write_live_sheets(workbook, spec)
    tables = TablesSheet(workbook, spec)
    write_general_odds_sheet(workbook, spec)
    for index, title in enumerate(title for title in SHEET_TITLES if title in workbook):
        workbook.move_sheet(title, index - workbook.sheetnames.index(title))
        workbook[title].page_setup.paperSize = PAPER_SIZES[spec.paper].excel_code
    workbook.active = 0
    if store_results:
        return tables.insert_rows(store_results(_serialize_workbook(workbook)))
    for title in ("Lookup", "Contacts", "Upgrades"):
        hint = workbook[title]["A2"]
        hint.value = f"{_PREVIEW_HINT} {hint.value}"
    return tables.insert_rows(_serialize_workbook(workbook))


def _create_workbook(spec: WorkbookSpec) -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator, workbook.properties.title = "Bogey", spec.ruleset.title
    for style in create_named_styles(spec.ruleset.accent):
        workbook.add_named_style(style)
    return workbook


def _write_live_sheets(workbook: Workbook, spec: WorkbookSpec) -> None:
    listed_ships, scene = merge_ships(spec.ships, spec.bundled_ships), SceneInputs()
    if spec.scene:
        scene = extract_scene_inputs(spec.scene, listed_ships, spec.rules)
    lists = ListsSheet(workbook, [*spec.ships, *scene.ships, *spec.bundled_ships])
    validation = ValidationSheet(workbook, lists)
    ships, targets = write_ship_sheets(workbook, spec, scene.ships, lists)
    write_house_rules_sheet(workbook, spec, lists)
    rules = ValidatedInputGroup(validation, "House rules", lambda field: f"rule_{field.name}")
    calculation = CalculationSheet(workbook, spec.ruleset, lists)
    context = WorkbookContext(spec.ruleset, lists, validation, calculation, ships, targets, rules)

    query = write_lookup_sheet(SheetWriter(workbook, "Lookup"), context, _select_initial_ship(spec))
    ContactsSheet(SheetWriter(workbook, "Contacts"), context, scene).write_sheet()
    UpgradesSheet(SheetWriter(workbook, "Upgrades"), context, query).write_sheet()


def _serialize_workbook(workbook: Workbook) -> bytes:
    workbook.save(stream := BytesIO())
    return stream.getvalue()


def _select_initial_ship(spec: WorkbookSpec) -> str | None:
    """Return the name of a player's ship in `spec`, or else that of the first ship."""
    ships = sorted(spec.supported_ships, key=lambda ship: not ship.values["player"])
    return next((ship.name for ship in ships if _can_store_results(ship)), None)


def _can_store_results(ship: Ship) -> bool:
    """Return whether no text of `ship` needs escaping, as formualizer cannot store such text."""
    text = str(ship.explicit_values)
    return escape_text(text) == text
