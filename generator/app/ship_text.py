"""A ship's values as the text of a form or of a list."""

from functools import lru_cache
from itertools import islice

from generator.catalog.raw_catalog import MAX_SHIP_COUNT
from generator.formula.fields import Values
from generator.games.ship import Ship, ShipSchema

_MAX_SUMMARY_FIELD_COUNT = 3


def format_ship_values(schema: type[ShipSchema], values: Values) -> dict[str, str]:
    """Return each of `values` that is not null, and each compound field, as a catalog holds it."""
    serialized = {
        name: schema.fields[name].type.serialize_value(value) for name, value in values.items()
    }
    present = {name: value for name, value in values.items() if value is not None}
    for name, compound in schema.compound_fields.items():
        if any(
            present.get(part) != schema.defaults[part]
            for part in present.keys() & compound.field_names
        ):
            serialized[name] = compound.join_values(present)
    return {name: str(value) for name, value in serialized.items() if value is not None}


@lru_cache(maxsize=2 * MAX_SHIP_COUNT)
def summarize_ship(ship: Ship) -> str:
    """Return the class of `ship`, or else its first few figures."""
    if ship.values["class"]:
        return str(ship.values["class"])
    figures = (f"{label} {text}" for label, text in list_figures(ship))
    return " · ".join(islice(figures, _MAX_SUMMARY_FIELD_COUNT))


def list_figures(ship: Ship) -> list[tuple[str, str]]:
    """Return the label and the text of each field of its game that `ship` states."""
    schema = ship.schema
    texts = format_ship_values(schema, ship.explicit_values)
    parts = {name for compound in schema.compound_fields.values() for name in compound.field_names}
    return [
        (get_field_label(schema, name), texts[name])
        for name in list_form_keys(schema)
        if name in texts and name not in parts and name not in ShipSchema.fields
    ]


def list_form_keys(schema: type[ShipSchema]) -> list[str]:
    """Return the keys of `schema`, with each compound field before its first part."""
    compounds = {compound.field_names[0]: key for key, compound in schema.compound_fields.items()}
    return [key for name in schema.fields for key in (compounds.get(name), name) if key]


def get_field_label(schema: type[ShipSchema], key: str) -> str:
    return schema.fields[key].label if key in schema.fields else key.capitalize()
