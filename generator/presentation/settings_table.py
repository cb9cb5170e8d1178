"""The house rules that are in force."""

import re

from generator.formula.fields import Scope
from generator.formula.formatting import format_field_value
from generator.model.query import Query
from generator.presentation.cells import TextCell
from generator.presentation.ruleset import Ruleset
from generator.presentation.tables import Table


def list_house_rules(query: Query) -> list[str]:
    """Return `Label: value` for each setting of `query` that is not at the default."""
    values = query.inputs[Scope.RULES]
    return [
        f"{field.label}: {format_field_value(field, values[name])}"
        for name, field in query.ruleset.rules.fields.items()
        if values[name] != field.default
    ]


def list_readings(ruleset: Ruleset) -> list[str]:
    """Return the readings of `ruleset`, with the label of each setting in place of its key."""
    fields = ruleset.rules.fields
    pattern = re.compile(rf"(?<=setting )({'|'.join(fields)})\b")
    return [
        pattern.sub(lambda match: f"“{fields[match[0]].label}”", reading) if fields else reading
        for reading in ruleset.readings
    ]


def build_settings_table(query: Query) -> Table:
    values = query.inputs[Scope.RULES]
    return Table(
        "Settings",
        ["Setting", "Meaning", "Key in a catalog", "In force", "Default"],
        [
            [
                field.label,
                field.description,
                name,
                TextCell(
                    format_field_value(field, values[name]), is_bold=values[name] != field.default
                ),
                format_field_value(field, field.default),
            ]
            for name, field in query.ruleset.rules.fields.items()
        ],
        hint="change them under rules in your catalog, or on the workbook's House rules sheet",
        widths=(20, 43, 20),
        text_column_count=3,
    )
