"""Each operator and node type, on each backend."""

from io import BytesIO
from itertools import product

import openpyxl
import pytest

from generator.formula.backends import python, spreadsheet
from generator.formula.backends.javascript import JavaScriptEmitter
from generator.formula.dice import DiceColumn
from generator.formula.expression import Call, Expr, Operator, Step
from tests.formula.operator_cases import CASES, INPUTS
from tests.support.sheets import recalculate_with_libreoffice
from tests.support.tracker import build_module_url


class WorksheetResolver:
    """Writes whatever a formula refers to into new rows of `worksheet`."""

    def __init__(self, worksheet):
        self._worksheet = worksheet
        self._next_row = 1

    def resolve_cell(self, expression):
        if isinstance(expression, Step):
            value = f"={spreadsheet.emit_formula(expression.rule, self)}"
        else:
            value = INPUTS[expression.scope][expression.field.name]
        return self._write_rows([[value]])

    def resolve_table(self, table):
        rows = [[key, *row] for key, row in table.rows.items()]
        first_cell = self._write_rows(rows)
        return f"{first_cell}:Z{self._next_row - 1}"

    def resolve_metric(self, metric, text):
        known_text = INPUTS[metric.text.scope][metric.text.field.name] or ""
        result = metric.measure_text(known_text)
        return f'IF({text}={spreadsheet.emit_literal(known_text)},{result},"")'

    def resolve_dice(self, table):
        columns = [table.compute_column(*keys) for keys in product(*table.axes)]
        row_count = max(map(len, columns))
        # A slice may start at `row_count`, and be as long again.
        rows = [
            [column[index] if index < len(column) else 0 for column in columns]
            for index in range(2 * row_count + 1)
        ]
        return spreadsheet.DiceRange(self._write_rows(rows), row_count)

    def _write_rows(self, rows):
        """Return the reference of the first cell."""
        first_cell = f"{self._worksheet.title}!A{self._next_row}"
        for row in rows:
            for column, value in enumerate(row, 1):
                self._worksheet.cell(self._next_row, column, value)
            self._next_row += 1
        return first_cell


@pytest.fixture(scope="module")
def spreadsheet_results(tmp_path_factory):
    """The value that LibreOffice computes for each case, with None for an empty string."""
    workbook = openpyxl.Workbook()
    resolver = WorksheetResolver(workbook.create_sheet("Data"))
    for expression, _ in CASES.values():
        formula = spreadsheet.emit_formula(expression, resolver)
        workbook.worksheets[0].append([f"={formula}"])
    workbook.save(stream := BytesIO())
    (path,) = recalculate_with_libreoffice([stream.getvalue()], tmp_path_factory.mktemp("cases"))
    rows = openpyxl.load_workbook(path, data_only=True).worksheets[0].iter_rows(values_only=True)
    return {name: None if row[0] == "" else row[0] for name, row in zip(CASES, rows, strict=True)}


@pytest.fixture(scope="module")
def javascript_results(browser):
    """The value that Chromium computes for each case."""
    (values,) = INPUTS.values()
    emitter = JavaScriptEmitter({"text": [values["text"]]})
    source = emitter.emit_module(emitter.emit_value([case[0] for case in CASES.values()]))
    results = browser.new_page().evaluate(
        "async ([url, local]) => (await import(url)).default.map((run) => run({local, memo: []}))",
        [build_module_url(source.encode()), values],
    )
    return dict(zip(CASES, results, strict=True))


def assert_value_equals(actual, expected):
    assert actual == pytest.approx(expected, abs=1e-13)
    assert isinstance(actual, bool) == isinstance(expected, bool)


def iterate_nodes(item):
    """Yield every expression in the tree `item`."""
    if isinstance(item, Expr):
        yield item
    if isinstance(item, Expr | DiceColumn | tuple):
        for child in item if isinstance(item, tuple) else vars(item).values():
            yield from iterate_nodes(child)


@pytest.mark.parametrize(("expression", "expected"), CASES.values(), ids=CASES)
def test_python_backend(expression, expected):
    assert_value_equals(python.compile_expression(expression)(INPUTS), expected)


@pytest.mark.parametrize("name", CASES)
def test_spreadsheet_backend(name, spreadsheet_results):
    assert_value_equals(spreadsheet_results[name], CASES[name][1])


@pytest.mark.parametrize("name", CASES)
def test_javascript_backend(name, javascript_results):
    assert_value_equals(javascript_results[name], CASES[name][1])


def test_cases_cover_every_operator_and_node_type():
    nodes = [node for expression, _ in CASES.values() for node in iterate_nodes(expression)]
    assert {node.operator for node in nodes if isinstance(node, Call)} == set(Operator)
    node_types = {cls for cls in Expr.__subclasses__() if cls.__module__.startswith("generator.")}
    assert node_types - set(map(type, nodes)) == set()


def test_python_backend_compiles_many_expressions_into_one_function():
    evaluate = python.compile_expressions({name: case[0] for name, case in CASES.items()})
    assert evaluate(INPUTS) == pytest.approx({name: case[1] for name, case in CASES.items()})


@pytest.mark.parametrize(
    "translate",
    [
        python.compile_expression,
        JavaScriptEmitter().emit_value,
        lambda node: spreadsheet.emit_formula(node, None),
    ],
)
def test_unknown_node_type_is_rejected(translate):
    with pytest.raises(TypeError, match="unsupported expression type: Expr"):
        translate(Expr())
