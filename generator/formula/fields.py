"""Fields, and the inputs through which rules read them."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Any, Literal, Protocol, Self, overload, override

from generator.formula.expression import Domain, Expr, Operand, Value
from generator.formula.field_types import FieldType

# Parsed values by field name.
type Values = dict[str, Any]
# Replacements for inputs. An expression among them is evaluated with the original inputs.
type Overrides = Mapping[Input[Any], Operand]


class Scope(StrEnum):
    """Whose value of a field an input reads."""

    SHIP = auto()
    TARGET = auto()
    WHEN = auto()
    RULES = auto()
    # In a scene: the conditions for both sides, and the observer's own, which are null unless set.
    SCENE_WHEN = auto()
    OWN_WHEN = auto()
    # What each ship of a scene is doing.
    OBSERVER_STATE = auto()
    TARGET_STATE = auto()
    # In the tracker: see `model.tracking`.
    CONTACT = auto()
    REVERSE_CONTACT = auto()
    ROLLS = auto()
    DICE = auto()
    TRACKER = auto()
    # What a readout knows of the target besides its fields: see `model.readouts`.
    READOUT = auto()
    # The arguments of a formula that belongs to no ruleset.
    LOCAL = auto()


class _Sentinel(Enum):
    REQUIRED = auto()


REQUIRED: Literal[_Sentinel.REQUIRED] = _Sentinel.REQUIRED


class _Scoped(Protocol):
    scope: Scope


class Field[T: Value = Value]:
    """The declaration of a ship field, a condition or a setting.

    Its key in users' files is the name of the `Schema` attribute that holds it, less any trailing
    underscore. Read from a schema instance, that attribute is an `Input`.

    Args:
        label: Its name on pages and sheets.
        field_type: Parses and validates its values.
        default: A value, `REQUIRED`, or None for a field that may be null.
        description: A sentence or two for the reference.
        assumed: The default counts in the rules, but is never written out as the user's value.
        private: The value is kept out of every file for players.
    """

    name: str

    @overload
    def __init__[V: Value](
        self: Field[V],
        label: str,
        field_type: FieldType[V],
        default: int | float | str | Literal[_Sentinel.REQUIRED],
        description: str = "",
        *,
        assumed: bool = False,
    ) -> None: ...

    @overload
    def __init__[V: Value](
        self: Field[V | None],
        label: str,
        field_type: FieldType[V],
        default: None = None,
        description: str = "",
        *,
        private: bool = False,
    ) -> None: ...

    def __init__(
        self,
        label: str,
        field_type: FieldType[Value],
        default: Value | _Sentinel = None,
        description: str = "",
        *,
        assumed: bool = False,
        private: bool = False,
    ) -> None:
        self.label = label
        self.type = field_type
        self.is_required = default is REQUIRED
        self.default = None if isinstance(default, _Sentinel) else default
        self.description = description
        self.is_assumed = assumed
        self.is_private = private
        if self.default is not None and not field_type.is_valid(self.default):
            raise ValueError(f"{label}: default is {default!r}; expected {field_type.expected}")

    def __set_name__(self, owner: object, name: str) -> None:
        self.name = name.rstrip("_")

    @overload
    def __get__(self, instance: None, owner: object) -> Self: ...

    @overload
    def __get__(self, instance: _Scoped, owner: object) -> Input[T]: ...

    def __get__(self, instance: _Scoped | None, owner: object) -> Self | Input[T]:
        return self if instance is None else self.get_input(instance.scope)

    def get_input(self, scope: Scope) -> Input[T]:
        """Return the single `Input` of this field in `scope`."""
        return _get_input(scope, self)


class Input[T: Value = Value](Expr[T]):
    """One field in one scope, such as the target's `tl`."""

    def __init__(self, scope: Scope, field: Field[T]) -> None:
        self.scope = scope
        self.field: Field = field

    @override
    def can_equal(self, value: Value) -> bool:
        return self.field.type.is_valid(value)

    @override
    def _compute_domain(self) -> Domain:
        return self.field.type.domain


@cache
def _get_input(scope: Scope, field: Field) -> Input[Any]:
    return Input(scope, field)


def validate_overrides(overrides: Overrides) -> None:
    """Raise a `ValueError` if any of `overrides` can give an input an invalid value."""
    for key, operand in overrides.items():
        for value in (operand.domain or ()) if isinstance(operand, Expr) else [operand]:
            if value is not None and not key.can_equal(value):
                expected = key.field.type.expected
                raise ValueError(f"{key.field.name} is set to {value!r}; expected {expected}")
