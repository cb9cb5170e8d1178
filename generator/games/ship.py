"""What the ships of every game have in common."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple, override

from generator.errors import Diagnostic
from generator.formula.expression import Operand, Value
from generator.formula.field_types import Boolean, Text, TextList
from generator.formula.fields import REQUIRED, Field, Input, Overrides, Scope, Values
from generator.formula.functions import select_if
from generator.formula.schema import Schema
from generator.messages import find_closest_match

MAX_NAME_LENGTH = 120
MAX_NOTES_LENGTH = 600
MAX_DICE = 30
CLUE_LIST = TextList(max_item_count=12, max_item_length=200)
# The fields that `like` never passes on.
_UNINHERITED_FIELDS = ("name", "like", "player", "gm_notes", "transponder_name", "clues")
# Free text that is printed on a ship's handout.
_DESCRIPTIVE_FIELDS = ("notes", "class", "operator", "source")
_PRIVATE_KEY = re.compile(r"(?i)gm|\bdm\b|\bref(eree)?\b|secret|private|hidden|spoiler|master")


class CompoundField(NamedTuple):
    """A key that users write as one text, and that rules and workbooks hold as several fields."""

    description: str
    field_names: tuple[str, ...]
    split_text: Callable[[object], Values]
    join_values: Callable[[Values], str | None]


class ShipSchema(Schema):
    game: ClassVar[str]
    compound_fields: ClassVar[Mapping[str, CompoundField]] = {}
    # The fields that describe the operator. The first is their primary skill.
    operator_fields: ClassVar[tuple[str, ...]]
    # The operator's other skills that can count in place of the primary one.
    substitute_skills: ClassVar[tuple[str, ...]] = ()
    # The targets of a players' workbook, by name, in place of the catalog's ships.
    general_targets: ClassVar[Mapping[str, Values]]

    name = Field("Name", Text(MAX_NAME_LENGTH), REQUIRED, "Unique within its game.")
    class_ = Field("Class", Text(MAX_NAME_LENGTH), description="Printed under the name.")
    operator = Field("Operator", Text(MAX_NAME_LENGTH), description="Who sits at the sensors.")
    like = Field(
        "Like",
        Text(MAX_NAME_LENGTH),
        description="Another ship to start from: one of yours, else a bundled one.",
    )
    player = Field("Player", Boolean(), False, "Yes for the players' own ship.")
    notes = Field(
        "Notes", Text(MAX_NOTES_LENGTH, is_multiline=True), description="Printed on the handout."
    )
    gm_notes = Field(
        "GM notes",
        Text(MAX_NOTES_LENGTH, is_multiline=True),
        description="On the roster, and never on anything that a player gets.",
        private=True,
    )
    appears_as = Field(
        "Appears as",
        Text(MAX_NAME_LENGTH),
        description="The type that the players' sensors report, such as Far trader.",
        private=True,
    )
    transponder_name = Field(
        "Transponder name",
        Text(MAX_NAME_LENGTH),
        description="What its transponder says, true or false.",
        private=True,
    )
    clues = Field(
        "Clues",
        CLUE_LIST,
        description="What good scans tell the players, easiest first.",
        private=True,
    )
    source = Field("Source", Text(MAX_NOTES_LENGTH), description="Where the figures come from.")

    @override
    @classmethod
    def list_keys(cls) -> Iterable[str]:
        return [*cls.fields, *cls.compound_fields]

    @override
    @classmethod
    def parse_field(cls, name: str, raw: object) -> Values:
        if compound := cls.compound_fields.get(name):
            # Its other fields are set to None, so that they replace what the ship inherits.
            return dict.fromkeys(compound.field_names) | compound.split_text(raw)
        return super().parse_field(name, raw)

    @override
    @classmethod
    def format_key_hint(cls, key: str) -> str:
        match = find_closest_match(key, cls.list_keys())
        if match and match in _DESCRIPTIVE_FIELDS:
            return format_field_suggestion(key, match)
        return super().format_key_hint(key)

    def override_skill(self, level: Operand) -> Overrides:
        """Return overrides that set the primary skill to `level`, and each substitute to 0."""
        substitutes = dict.fromkeys(map(self.get_input, self.substitute_skills), 0)
        return {self.get_input(self.operator_fields[0]): level, **substitutes}

    def override_operator(self, other: Scope) -> Overrides:
        """Return overrides that apply each of `operator_fields` that is not null in `other`.

        A primary skill is applied as by `override_skill`.
        """
        level, *scores = (self.fields[name].get_input(other) for name in self.operator_fields)
        overrides: dict[Input, Operand] = {
            key: select_if(level.is_not_null(), value, key)
            for key, value in self.override_skill(level).items()
        }
        for score in scores:
            own = self.get_input(score.field.name)
            overrides[own] = score.fill_null(own)
        return overrides


class Ship:
    """A ship's `explicit_values`, and its `values` with the defaults of `schema` filled in."""

    __slots__ = ("explicit_values", "schema", "values")

    def __init__(self, schema: type[ShipSchema], explicit_values: Values) -> None:
        self.schema = schema
        self.explicit_values = {
            name: value for name, value in explicit_values.items() if value is not None
        }
        self.values = schema.defaults | self.explicit_values

    @property
    def name(self) -> str:
        return str(self.values["name"] or "")

    @property
    def clues(self) -> list[str]:
        return CLUE_LIST.split_items(self.values["clues"])

    def replace_values(self, values: Values) -> Ship:
        """Return a copy with these explicit `values`. None restores a field's default."""
        return Ship(self.schema, self.explicit_values | values)

    def remove_private_values(self) -> Ship:
        """Return a copy that is safe to pass to anything that a player gets."""
        fields = self.schema.fields.values()
        return self.replace_values({field.name: None for field in fields if field.is_private})

    def export_values(self) -> Values:
        """Return the explicit values sorted by name, so that a digest ignores their order."""
        return dict(sorted(self.explicit_values.items()))

    def find_missing_fields(self) -> list[Diagnostic]:
        return [
            Diagnostic(f"is missing; it should be {field.type.expected}.", field=name)
            for name, field in self.schema.fields.items()
            if field.is_required and name not in self.explicit_values
        ]

    def serialize_fields(self) -> dict[str, Value]:
        """Return every field as a catalog holds it, with each compound field as one text."""
        compounds = self.schema.compound_fields
        compound_keys = {name: key for key in compounds for name in compounds[key].field_names}
        serialized: dict[str, Value] = {"game": self.schema.game}
        for name, field in self.schema.fields.items():
            value = self.values[name]
            if key := compound_keys.get(name):
                if key not in serialized:
                    serialized[key] = compounds[key].join_values(self.explicit_values)
            elif name != "like":
                is_boolean = isinstance(value, bool)
                serialized[name] = value if is_boolean else field.type.serialize_value(value)
        return serialized


def merge_ships(own_ships: Sequence[Ship], bundled_ships: Sequence[Ship]) -> list[Ship]:
    """Return `own_ships`, and then each of `bundled_ships` whose name is not among them."""
    names = {ship.name.casefold() for ship in own_ships}
    return [*own_ships, *(ship for ship in bundled_ships if ship.name.casefold() not in names)]


def inherit_values(
    own: Values, parent: Values, schema: type[ShipSchema], *, is_parent_bundled: bool
) -> Values:
    """Return a ship's `own` explicit values, plus those that it inherits from `parent`.

    Any text of a user's non-player ship may be secret, so a player's ship inherits only figures.
    """
    inherited = {name: value for name, value in parent.items() if name not in _UNINHERITED_FIELDS}
    if own.get("class"):
        inherited.pop("appears_as", None)
    if own.get("player") and not parent.get("player") and not is_parent_bundled:
        inherited = {
            name: schema.fields[name].type.redact_value(value)
            for name, value in inherited.items()
            if value is not None
        }
    return inherited | own


def format_field_suggestion(key: str, field_name: str) -> str:
    """Suggest `field_name` for the unknown `key`, without directing a secret to the players."""
    if field_name not in _DESCRIPTIVE_FIELDS:
        return f' Did you mean "{field_name}"?'
    if _PRIVATE_KEY.search(key):
        return ' Did you mean "gm_notes"?'
    return f' Did you mean "{field_name}"? Players see that field; secrets go in "gm_notes".'
