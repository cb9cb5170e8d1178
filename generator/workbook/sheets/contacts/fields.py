"""The input cells that Contacts has for a ruleset, and their defined names."""

from generator.formula.field_types import Boolean, Real
from generator.formula.fields import Field
from generator.formula.schema import Schema
from generator.model.geometry import FULL_CIRCLE
from generator.model.ruleset import RuleModel
from generator.model.scene import GROUP_SIZE

CONTACT_COUNT = 12
# Each input's defined name is a prefix, an underscore, and its field's name or `ship`.
OUR_PREFIX, SHARED_PREFIX, RULE_PREFIX = "ours", "everyone", "scene_rule"


class ContactSchema(Schema):
    bearing = Field(
        "Bearing",
        Real(0, FULL_CIRCLE),
        description="Degrees clockwise from our heading. The contact faces our ship. With none,"
        " each ship is in whichever arc the other searches.",
    )
    count = Field("How many", GROUP_SIZE, description="One unless stated.")
    lock = Field("Locked", Boolean(), description="Whether our ship has a lock on this contact.")


class ContactFields:
    def __init__(self, ruleset: RuleModel) -> None:
        encounter = ruleset.encounter
        self.distance = ruleset.when.fields["distance"] if ruleset.distance_type else None
        # The condition that a contact's bearing supplies, if any rule reads one.
        self.target_bearing = ruleset.when.fields.get("target_bearing")
        self.state = list(encounter.state_schema.fields.values())
        self.operator = [ruleset.ship.fields[name] for name in ruleset.ship.operator_fields]
        self.side_conditions = [key.field for key in encounter.side_conditions]
        self.conditions = [
            *(key.field for key in encounter.shared_conditions),
            *self.side_conditions,
        ]
        # The inputs of a contact's row after its ship, in order.
        self.columns: list[Field] = [self.distance] if self.distance else []
        if self.target_bearing:
            self.columns.append(ContactSchema.bearing)
        self.columns += [ContactSchema.count, *self.state]
        if encounter.max_locks is not None:
            self.columns.append(ContactSchema.lock)


def format_contact_prefix(number: int) -> str:
    return f"contact_{number}"


def format_condition_prefix(owner: str) -> str:
    """Return the prefix of the conditions of `owner`, which is a side or a contact's prefix."""
    return f"{owner}_when"
