"""The input cells that Contacts has for a ruleset, and their defined names."""

from generator.formula.field_types import Boolean
from generator.formula.fields import Field
from generator.formula.schema import Schema
from generator.model.ruleset import RuleModel
from generator.model.scene import GROUP_SIZE, Side

CONTACT_COUNT = 12
# Each input's defined name is a prefix, an underscore, and its field's name or `ship`.
OUR_PREFIX, SHARED_PREFIX = "ours", "everyone"


class ContactSchema(Schema):
    count = Field("How many", GROUP_SIZE, 1)
    lock = Field("Locked", Boolean(), False)


class ContactFields:
    def __init__(self, ruleset: RuleModel) -> None:
        encounter = ruleset.encounter
        self.distance = ruleset.when.fields["distance"] if ruleset.distance_type else None
        self.state = list(encounter.state_schema.fields.values())
        self.operator = [ruleset.ship.fields[name] for name in ruleset.ship.operator_fields]
        self.side_conditions = [key.field for key in encounter.side_conditions]
        self.conditions = [
            *(key.field for key in encounter.shared_conditions),
            *self.side_conditions,
        ]
        # The inputs of a contact's row after its ship, in order.
        self.columns: list[Field] = [self.distance] if self.distance else []
        self.columns += [ContactSchema.count, *self.state]
        if encounter.max_locks is not None:
            self.columns.append(ContactSchema.lock)
        self.columns += self.operator


def format_contact_prefix(number: int) -> str:
    return f"contact_{number}"


def format_side_prefix(side: Side) -> str:
    return f"{side}_when"
