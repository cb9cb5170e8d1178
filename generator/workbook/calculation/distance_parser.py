"""Formulas that parse a distance such as `45k`, with the same result in every locale.

They accept the common forms of `Kilometres`, and refuse the rest. Only strings of digits are
converted to numbers, because a spreadsheet reads separators by its locale.
"""

from string import digits

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.field_types import Kilometres
from generator.workbook.calculation.lists_sheet import ListsSheet
from generator.workbook.calculation.text_formulas import emit_replacement

# A mask is text with `#` in place of each digit.
_GROUPED_MASK = "###,###,###,###,###"
# These are a thousand times greater in some locales than in others.
_AMBIGUOUS_MASKS = ("#.###", "##.###", "###.###")
_MULTIPLIERS = {"km": 1, **Kilometres.SUFFIXES}


def emit_normalized_text(source: str) -> str:
    """Return a formula for `source` in lower case, with single, ordinary spaces."""
    text = emit_replacement(f'{source}&""', "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", " ")
    return f'IFERROR(LOWER(TRIM({text})),"!")'


def emit_distance_steps(
    field_type: Kilometres, source: str, row: int, lists: ListsSheet
) -> list[str]:
    """Return the formulas of `row` from column F on. The first is the km, or "" if invalid.

    Column B must hold `emit_normalized_text(source)`.
    """
    text, suffix, multiplier, number, mask, decimal, digit_text = (
        f"{column}{row}" for column in "BGHIJKL"
    )
    mask_matches = ",".join(f'{mask}="{pattern}"' for pattern in _AMBIGUOUS_MASKS)
    is_ambiguous = f'AND({multiplier}=1,LEFT({number},1)<>"0",OR({mask_matches}))'
    is_number = (
        f'AND({digit_text}<>"",{emit_replacement(digit_text, digits, "")}="",NOT({is_ambiguous}))'
    )
    decimal_count = f'MAX(LEN({decimal})-FIND(".",{decimal}&"."),0)'
    named = (
        lists.emit_key_lookup(text, field_type.named_values) if field_type.named_values else '""'
    )
    parsed = f"IF({is_number},{digit_text}*{multiplier}/10^{decimal_count},{named})"
    return [
        f'IFERROR(IF({text}="","",IF(ISNUMBER({source}),{source},{parsed})),"")',
        _emit_suffix(text),
        f'IF({suffix}="",1,{lists.emit_key_lookup(suffix, _MULTIPLIERS)})',
        f"TRIM(LEFT({text},LEN({text})-LEN({suffix})))",
        emit_replacement(number, digits, "#"),
        _emit_decimal(number, mask),
        f'SUBSTITUTE({decimal},".","",1)',
    ]


def _emit_suffix(text: str) -> str:
    """Return a formula for the longest unit that `text` ends with, or else ""."""
    formula = '""'
    for suffix in sorted(_MULTIPLIERS, key=len):
        literal = emit_literal(suffix)
        formula = f"IF(RIGHT({text},{len(suffix)})={literal},{literal},{formula})"
    return formula


def _emit_decimal(number: str, mask: str) -> str:
    """Return a formula for `number` with no group separators, and a point for a decimal comma."""
    length = f'FIND(".",{number}&".")-1'
    is_grouped = (
        f'AND(LEFT({mask},1)="#",LEFT({number},1)<>"0",'
        f'SUBSTITUTE(LEFT({mask},{length})," ",",")=RIGHT("{_GROUPED_MASK}",{length}))'
    )
    integer_part = emit_replacement(f"LEFT({number},{length})", ", ", "")
    fraction = f"MID({number},{length}+1,LEN({number}))"
    return f'IF({is_grouped},{integer_part}&{fraction},SUBSTITUTE({number},",","."))'
