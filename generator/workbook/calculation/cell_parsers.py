"""Formulas that parse an input cell, for each field type."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.field_types import Enumeration, FieldType, Kilometres, Numeric, Text
from generator.workbook.calculation import distance_parser
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.text_formulas import emit_replacement


class CellParser(NamedTuple):
    """The formulas of one row of the Checks sheet."""

    # Column B: the normalized input. It is "" only if the cell is empty, and is never an error.
    raw: str
    # Column C: the value, or "" if the input is empty or invalid.
    parsed: str
    # From column F on: partial results that `parsed` refers to.
    intermediates: Sequence[str] = ()


def describe_expected(field_type: FieldType) -> str:
    """Return the valid input of a cell, as text that follows "should be"."""
    match field_type:
        case Kilometres(minimum=minimum, named_values=named_values):
            bands = ", or a band from the list" if named_values else ""
            return f"{minimum:,} km or more, written like 150,000, 45k or 0.5ls{bands}"
        case Numeric():
            return field_type.describe_range()
    return field_type.expected


def emit_parser(field_type: FieldType, source: str, row: int, lists: ListsSheet) -> CellParser:
    """Return the formulas for `row` of the Checks sheet that parse the formula `source`."""
    raw_cell, number_cell = f"B{row}", f"F{row}"
    trimmed = f'IFERROR(TRIM({source}&""),"!")'
    match field_type:
        case Enumeration():
            return CellParser(trimmed, lists.emit_enumeration_lookup(raw_cell, field_type))
        case Kilometres():
            steps = distance_parser.emit_distance_steps(field_type, source, row, lists)
            return CellParser(
                distance_parser.emit_normalized_text(source),
                _emit_range_check(number_cell, field_type),
                steps,
            )
        case Numeric():
            number = _emit_number(source, raw_cell)
            return CellParser(trimmed, _emit_range_check(number_cell, field_type), [number])
        case Text(reserved_words=words) if words:
            matches = (f'ISNUMBER(FIND(" {word} "," "&{raw_cell}&" "))' for word in words)
            return CellParser(
                f'IFERROR({_emit_words(source, field_type.exempt_phrase)},"!")',
                f'IF(OR({",".join(matches)}),"",{raw_cell})',
            )
    return CellParser(trimmed, raw_cell)


def _emit_number(source: str, text: str) -> str:
    """Return a formula for the number in `source`, whose trimmed text is `text`, or else "".

    Text is converted only if it is a plain integer: 150.000 and 1/2 convert by the locale.
    """
    integer = f'IF(TEXT({text}*1,"0")=SUBSTITUTE({text},"+",""),{text}*1,"")'
    return f'IF({text}="","",IFERROR(IF(ISNUMBER({source}),{source},{integer}),""))'


def _emit_range_check(cell: str, field_type: Numeric[float]) -> str:
    conditions = [f"{cell}>={field_type.minimum}", f"{cell}<={field_type.maximum}"]
    if field_type.is_integer:
        conditions.append(f"{cell}=INT({cell})")
    return f'IF(ISNUMBER({cell}),IF(AND({",".join(conditions)}),{cell},""),"")'


def _emit_words(source: str, exempt_phrase: str) -> str:
    """Return a formula for `source` in lower case, with spaces for digits and punctuation."""
    text = f'SUBSTITUTE(LOWER({source}&""),{emit_literal(exempt_phrase)},"")'
    return f"TRIM({emit_replacement(text, '0123456789-–,;:/()&+.=', ' ')})"
