"""The benchmarks import helpers from tests/support, and never the reverse."""

import ast

import pytest

from tests.support import ROOT


def list_imported_packages(source):
    """Return the top-level package of each import statement in `source`, at any depth."""
    modules = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules.append(node.module or "")
    return [module.partition(".")[0] for module in modules]


@pytest.mark.parametrize("source", ["import benchmarks.app", "if x:\n from benchmarks import app"])
def test_import_of_benchmarks_is_detected(source):
    assert list_imported_packages(source) == ["benchmarks"]


def test_no_test_imports_benchmarks():
    sources = {path: path.read_bytes() for path in (ROOT / "tests").rglob("*.py")}
    assert [path for path in sources if "benchmarks" in list_imported_packages(sources[path])] == []
