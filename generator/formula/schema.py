"""Sets of fields, and the parsing of users' keys and values against them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar

from generator.errors import Diagnostic, UserError, raise_errors
from generator.formula.expression import Value
from generator.formula.field_types import TextList
from generator.formula.fields import Field, Input, Scope, Values
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key, normalize_text
from generator.messages import format_suggestion, quote_value

_MAX_SUGGESTION_COUNT = 3
# Stands for a list or a mapping, neither of which can be a cache key.
_COLLECTION = object()


class Schema:
    """A set of fields. An instance binds them to a scope: `when = Conditions(Scope.WHEN)`."""

    # What one of its fields is called in messages.
    noun: ClassVar[str] = "field"
    fields: ClassVar[dict[str, Field]] = {}
    defaults: ClassVar[Values] = {}

    def __init_subclass__(cls) -> None:
        declared = {field.name: field for field in vars(cls).values() if isinstance(field, Field)}
        cls.fields = cls.fields | declared
        cls.defaults = {name: field.default for name, field in cls.fields.items()}

    def __init__(self, scope: Scope) -> None:
        self.scope = Scope(scope)

    def get_input(self, name: str) -> Input[Any]:
        return self.fields[name].get_input(self.scope)

    @classmethod
    def list_keys(cls) -> Iterable[str]:
        """Return the canonical spelling of every key that a user may write."""
        return cls.fields

    @classmethod
    def resolve_field_name(cls, key: str) -> str | None:
        """Return the canonical key for `key`, which may be a label, in any case or spacing."""
        if len(key.strip()) > MAX_KEY_LENGTH:
            return None
        return cls._get_key_spellings().get(normalize_key(key))

    @classmethod
    def parse_values(cls, raw_values: Mapping[str, object], errors: list[Diagnostic]) -> Values:
        """Return the valid, non-empty `raw_values` by field name. Append the rest to `errors`."""
        values: Values = {}
        for key, raw in raw_values.items():
            if type(raw) is list or type(raw) is dict:
                raw = _freeze_collection(raw)
            try:
                for name, value in cls._parse_pair(key, raw):
                    if values.get(name) is None:
                        values[name] = value
                    elif value is not None and value != values[name]:
                        raise UserError(f"{name} is given twice, as {values[name]} and as {value}.")
            except UserError as error:
                errors.append(Diagnostic(str(error), field=key))
        return values

    @classmethod
    def parse_values_or_raise(cls, raw_values: Mapping[str, object]) -> Values:
        errors: list[Diagnostic] = []
        values = cls.parse_values(raw_values, errors)
        raise_errors(errors)
        return values

    @classmethod
    def parse_field(cls, name: str, raw: object) -> Values:
        """Return the values that the canonical key `name` sets when it is given as `raw`."""
        value = cls.fields[name].type.parse_value(raw)
        return {name: None if value == "" else value}

    @classmethod
    def format_key_hint(cls, key: str) -> str:
        """Return a sentence, with a leading space, that suggests what the unknown `key` meant."""
        fragment = normalize_key(key)
        names = {
            name for spelling, name in cls._get_key_spellings().items() if fragment in spelling
        }
        if 0 < len(names) <= _MAX_SUGGESTION_COUNT:
            return f" Did you mean {' or '.join(map(quote_value, sorted(names)))}?"
        return format_suggestion(key, cls.list_keys()) or f" Use {', '.join(cls.list_keys())}."

    @classmethod
    @cache
    def _get_key_spellings(cls) -> dict[str, str]:
        labels = {normalize_key(field.label): name for name, field in cls.fields.items()}
        return labels | {normalize_key(name): name for name in cls.list_keys()}

    @classmethod
    @lru_cache(maxsize=1 << 14, typed=True)
    def _parse_pair(cls, key: str, raw: object) -> tuple[tuple[str, Value], ...]:
        name = cls.resolve_field_name(key)
        if name is None:
            hint = cls.format_key_hint(key[:MAX_KEY_LENGTH])
            raise UserError(f"there is no such {cls.noun}.{hint}")
        is_text_list = name in cls.fields and isinstance(cls.fields[name].type, TextList)
        if raw is _COLLECTION and is_text_list:
            raise UserError("takes a list of texts. Put quotes round a text that has a colon.")
        if raw is _COLLECTION:
            raise UserError("takes a single value, not a list or a mapping.")
        if isinstance(raw, tuple):
            raw = TextList.join_items(raw) if is_text_list else ", ".join(raw)
        if raw is None or not normalize_text(raw):
            return ()
        return tuple(cls.parse_field(name, raw).items())


def _freeze_collection(raw: object) -> object:
    """Return a list of strings as a tuple without empty items, or else `_COLLECTION`."""
    if isinstance(raw, list) and all(isinstance(item, str | None) for item in raw):
        return tuple(filter(None, raw))
    return _COLLECTION
