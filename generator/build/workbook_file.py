"""Workbooks with the result of every formula stored, which needs libraries that a browser lacks."""

import formualizer
from lxml.etree import SerialisationError

from generator.workbook.builder import build_workbook
from generator.workbook.spec import WorkbookSpec


def build_calculated_workbook(spec: WorkbookSpec) -> bytes:
    """Return the XLSX file for `spec`. Its answers show in previews and in Protected View too."""
    try:
        return build_workbook(spec, _store_results)
    except SerialisationError as error:
        # openpyxl writes each sheet to a temporary file, and a full disk raises this error.
        raise OSError(0, f"a temporary file could not be written ({error})") from None


def _store_results(xlsx: bytes) -> bytes:
    result = formualizer.recalculate_xlsx_bytes(xlsx)
    if errors := result["summary"].get("error_summary"):
        raise RuntimeError(f"the workbook's formulas gave errors: {errors}")
    return bytes(result["bytes"])
