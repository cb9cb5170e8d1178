"""Selection of a ship by the name in an input cell."""

from generator.formula.backends.spreadsheet import emit_literal
from generator.formula.field_types import Text
from generator.formula.fields import Field
from generator.formula.formatting import format_title
from generator.workbook.calculation.text_formulas import escape_wildcards
from generator.workbook.calculation.validation import ValidatedInputGroup, ValidationSheet
from generator.workbook.sheet_writer import format_coordinate
from generator.workbook.ships.choices import ShipChoices


class ShipSelector:
    """The validated fields of the ship that `name_cell` names, among `choices`.

    `title` is the prefix of its error messages, and `empty_error` is the error for an empty cell.
    """

    def __init__(
        self,
        choices: ShipChoices,
        validation: ValidationSheet,
        title: str,
        name_cell: str,
        empty_error: str = "",
    ) -> None:
        self._ships = ships = choices.own
        self._others = others = choices.others
        self._row = row = validation.next_row
        # Columns: B the name, C its position among the user's ships, D the number of those that
        # have it, from E on its position on each other sheet. A position is 0 for no match.
        validation.append_row(
            f"{title}: name and row",
            f'IFERROR({name_cell}&"","!")',
            _emit_position(f"B{row}", ships.names),
            f"IF(C{row}=0,0,SUMPRODUCT(({ships.names}=INDEX({ships.names},C{row}))*1))",
            *(_emit_position(f"B{row}", other.names) for other in others),
        )
        columns = (3, *range(5, 5 + len(others)))
        self._positions = [format_coordinate(row, column) for column in columns]
        self._is_found = f"{'+'.join(validation.sheet.format_address(row, c) for c in columns)}>0"
        self.is_named = f'TRIM({validation.sheet.format_address(row, 2)})<>""'
        self._fields = ValidatedInputGroup(
            validation,
            title,
            self._emit_raw_value,
            initial_error=self._emit_name_error(title, empty_error),
            explain_error=self._explain_missing_column,
        )
        for field in ships.fields:
            # No rule reads such a field, but a reserved word in it would be silently ignored.
            if isinstance(field.type, Text) and field.type.reserved_words:
                self.resolve_field(field)
        self.error_cell = (
            f"IF({self.is_named},{self._fields.error_cell},{emit_literal(empty_error)})"
        )

    def resolve_field(self, field: Field) -> str:
        """Return a formula for `field`, which has its default if no ship is selected."""
        return self._fields.resolve_field(field)

    def resolve_nullable_field(self, field: Field) -> str:
        """Return a formula for `field`, which is null if no ship is selected."""
        return f'IF({self._is_found},{self.resolve_field(field)},"")'

    def _emit_raw_value(self, field: Field) -> str:
        formula, sheets = '""', (self._ships, *self._others)
        for sheet, position in reversed(list(zip(sheets, self._positions, strict=True))):
            formula = f"IF({position}=0,{formula},{sheet.emit_value(position, field)})"
        return formula

    def _emit_name_error(self, title: str, empty_error: str) -> str:
        ships, row = self._ships, self._row
        unknown = emit_literal(f"{title}: there is no such name on the {ships.title} sheet.")
        duplicate = emit_literal(f"{title}: two rows of the {ships.title} sheet have this name.")
        no_name_column = emit_literal(
            f"The first column of the {ships.title} sheet must be Name. Put it back."
        )
        return (
            f'IF(TRIM(B{row})="",{emit_literal(empty_error)},'
            f'IF(IFERROR(INDEX({ships.name_column},1),"")<>"Name",{no_name_column},'
            f'IF({"+".join(self._positions)}=0,{unknown},IF(D{row}>1,{duplicate},""))))'
        )

    def _explain_missing_column(self, field: Field) -> tuple[str, str]:
        message = (
            f'The {self._ships.title} sheet has no column headed "{format_title(field.name)}".'
            " Put it back; its cells may be empty."
        )
        return f"NOT(ISNUMBER({self._ships.emit_column_number(field)}))", message


def _emit_position(name: str, names: str) -> str:
    """Return a formula for the position of `name` in `names`, with or without stray spaces."""
    exact, trimmed = (
        f"MATCH({escape_wildcards(text)},{names},0)" for text in (name, f"TRIM({name})")
    )
    return f'IF({name}="",0,IFERROR({exact},IFERROR({trimmed},0)))'
