"""A ruleset's fields as tables, for `bogey rules` and for the docs."""

from generator.formula.fields import Field
from generator.formula.formatting import format_field_value
from generator.model.ruleset import RuleModel

REFERENCE_HEADER = ("Name", "Values", "Default", "Meaning")


def build_field_reference(ruleset: RuleModel) -> dict[str, list[tuple[str, str, str, str]]]:
    """Return the rows of each reference table of `ruleset`, by title."""
    compounds = [
        (name, "text", "", compound.description)
        for name, compound in ruleset.ship.compound_fields.items()
    ]
    state_fields = ruleset.encounter.state_schema.fields
    return {
        "Ship fields": [*map(_build_row, ruleset.ship.fields.values()), *compounds],
        "Conditions": list(map(_build_row, ruleset.when.fields.values())),
        "Settings": list(map(_build_row, ruleset.rules.fields.values())),
        "Keys of a ship in a scene": list(map(_build_row, state_fields.values())),
    }


def _build_row(field: Field) -> tuple[str, str, str, str]:
    default = "required" if field.is_required else format_field_value(field, field.default)
    description = field.description
    if field.label.lower() != field.name.replace("_", " "):
        description = f"{field.label}. {description}".strip()
    return field.name, field.type.expected, default, description
