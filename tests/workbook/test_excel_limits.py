"""Excel cannot run in these tests, so they check the limits at which it rejects a file."""

import re
import zipfile
from io import BytesIO
from xml.etree import ElementTree

import pytest
from openpyxl.formula import Tokenizer

from tests.support.sheets import Book, create_workbook

EXCEL_2007_FUNCTIONS = {
    *("AND", "IF", "IFERROR", "ISNUMBER", "NOT", "OR"),
    *("INT", "MAX", "MIN", "MOD", "N", "ROUND", "SUM", "SUMPRODUCT"),
    *("INDEX", "MATCH", "OFFSET", "ROWS", "VLOOKUP"),
    *("CHAR", "FIND", "FIXED", "LEFT", "LEN", "LOWER", "MID", "RIGHT", "SEARCH"),
    *("SUBSTITUTE", "TEXT", "TRIM"),
}
MAX_FORMULA_LENGTH, MAX_NESTING_DEPTH, MAX_TEXT_LENGTH = 8192, 64, 255


@pytest.fixture(scope="module")
def workbook(ruleset):
    return Book(create_workbook(ruleset)).book


def find_violations(formula):
    violations, depth = [], 0
    if len(formula) > MAX_FORMULA_LENGTH:
        violations.append("formula too long")
    for token in Tokenizer(formula).items:
        if token.type == "FUNC":
            depth += 1 if token.subtype == "OPEN" else -1
            if depth > MAX_NESTING_DEPTH:
                violations.append("nested too deep")
            if token.subtype == "OPEN" and token.value[:-1] not in EXCEL_2007_FUNCTIONS:
                violations.append(token.value)
        elif token.subtype == "TEXT" and len(token.value[1:-1]) > MAX_TEXT_LENGTH:
            violations.append("text too long")
    if depth:
        violations.append("unbalanced")
    return violations


def test_find_violations_reports_new_functions_and_long_text():
    assert find_violations(f'=XLOOKUP("{"x" * 256}",A1)') == ["XLOOKUP(", "text too long"]


def test_formulas_are_within_limits(workbook):
    cells = (cell for sheet in workbook for row in sheet.iter_rows() for cell in row)
    formulas = {cell.value for cell in cells if cell.data_type == "f"}
    assert len(formulas) > 1000
    assert {formula: found for formula in formulas if (found := find_violations(formula))} == {}


def test_sheets_have_valid_titles_order_and_merged_cells(workbook):
    visible = ["Lookup", "Contacts", "Upgrades", "Ships", "House rules", "Tables", "Working"]
    titles = [sheet.title for sheet in workbook if sheet.sheet_state == "visible"]
    assert titles in (visible, [*visible[:-1], "General odds", "Working"])
    assert (workbook.active.title, workbook.sheetnames[-2:]) == ("Lookup", ["Working", "Dice"])
    assert sum(bool(sheet.sheet_view.tabSelected) for sheet in workbook) <= 1
    for sheet in workbook:
        assert re.fullmatch(r"[^\\/?*:\[\]']{1,31}", sheet.title)
        merged = [cell for block in sheet.merged_cells.ranges for cell in block.cells]
        assert len(merged) == len(set(merged))


def test_validations_and_conditional_formats_refer_to_no_other_sheet(workbook):
    rules = [rule for sheet in workbook for rule in sheet.data_validations.dataValidation]
    assert len(rules) > 20
    for rule in rules:
        # A distance's dropdown only suggests its bands.
        assert rule.showErrorMessage or rule.error.endswith("a band from the list.")
        texts = (rule.error, rule.prompt, rule.formula1)
        assert max(len(text or "") for text in texts) <= MAX_TEXT_LENGTH
        assert rule.type != "list" or "!" not in rule.formula1
    formats = [block for sheet in workbook for block in sheet.conditional_formatting]
    assert not any("!" in rule.formula[0] for block in formats for rule in block.rules)


def test_defined_names_are_valid_and_complete(workbook, ruleset):
    names = list(workbook.defined_names)
    assert len({name.lower() for name in names}) == len(names)
    for name in names:
        assert re.fullmatch(r"[a-z]\w{1,254}", name, re.ASCII)
        assert not re.fullmatch(r"(?i)[a-z]{1,3}\d+|r\d*c\d*", name)
    expected = {"ship", "out_problem", *(f"out_{key}" for key in ruleset.answer_keys)}
    expected |= {f"when_{name}" for name in ruleset.when.fields}
    expected |= {f"rule_{name}" for name in ruleset.rules.fields}
    assert expected <= set(names)
    assert ("target" in names) == ruleset.uses_target


def test_package_is_well_formed_with_a_chart_and_no_macro(ruleset):
    with zipfile.ZipFile(BytesIO(create_workbook(ruleset))) as package:
        names = package.namelist()
        assert all(ElementTree.fromstring(package.read(name)).tag for name in names)
    assert "xl/charts/chart1.xml" in names
    assert not any("vba" in name.lower() for name in names)
