"""The hidden Lists sheet: the rules' lookup tables, and the options of each enumeration."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from openpyxl import Workbook

from generator.formula.expression import Value
from generator.formula.field_types import Enumeration
from generator.formula.lookups import LookupTable, TextMetric
from generator.games.ship import Ship
from generator.workbook.calculation.text_formulas import emit_replacement, escape_wildcards
from generator.workbook.sheet_writer import SheetWriter

# VLOOKUP cannot match longer text.
_MAX_KEY_LENGTH = 255


class ListsSheet:
    """Each list is written on first use, and is referred to by a defined name.

    `ships` supply the texts for which a `TextMetric` is precomputed.
    """

    def __init__(self, workbook: Workbook, ships: Sequence[Ship]) -> None:
        self._sheet = SheetWriter(workbook, "Lists", is_hidden=True)
        self._ships = ships
        self._names: dict[Hashable, str] = {}
        self._next_column = 1

    def resolve_table(self, table: LookupTable[Any]) -> str:
        rows = ((key, *values) for key, values in table.rows.items())
        return self._resolve_list(table, f"table_{table.name}", rows)

    def resolve_options(self, options: tuple[str, ...]) -> str:
        """Return the name of a column of `options`, for a dropdown."""
        name = f"words_{len(self._names)}"
        return self._resolve_list(("dropdown", options), name, ([option] for option in options))

    def emit_key_lookup(self, text: str, values: Mapping[str, Value]) -> str:
        """Return a formula for the entry of `values` that the formula `text` spells, or else "".

        Case is ignored, and a space equals a hyphen.
        """
        rows = tuple((key.replace(" ", "-"), value) for key, value in values.items())
        table = self._resolve_list(rows, f"spellings_{len(self._names)}", rows)
        key = emit_replacement(emit_replacement(text, " ", "-"), "*?", "!")
        return f'IFERROR(VLOOKUP({key},{table},2,FALSE),"")'

    def emit_enumeration_lookup(self, text: str, enumeration: Enumeration[Value]) -> str:
        """Apply `emit_key_lookup` to every spelling that `enumeration` accepts."""
        spellings = enumeration.spellings.items()
        return self.emit_key_lookup(
            text, {spelling: enumeration.get_value(option) for spelling, option in spellings}
        )

    def emit_metric(self, metric: TextMetric, text: str) -> str:
        """Return a formula for `metric` of the formula `text`, which is "" for an unknown text."""
        field_name = metric.text.field.name
        texts = dict.fromkeys(
            ["none", *(ship.values[field_name] or "none" for ship in self._ships)]
        )
        rows = ((key, metric.measure_text(key)) for key in texts if len(key) <= _MAX_KEY_LENGTH)
        table = self._resolve_list(metric, f"measured_{field_name}", rows)
        return f'IF({text}="",0,IFERROR(VLOOKUP({escape_wildcards(text)},{table},2,FALSE),""))'

    def _resolve_list(self, key: Hashable, name: str, rows: Iterable[Sequence[Value]]) -> str:
        if key not in self._names:
            sheet, column, table = self._sheet, self._next_column, list(rows)
            sheet.write_cell(1, column, name, "heading")
            for row, values in enumerate(table, 2):
                sheet.write_row(row, column, values)
            self._names[key] = sheet.define_name(name, 2, column, len(table), len(table[0]))
            self._next_column += len(table[0]) + 1
        return self._names[key]
