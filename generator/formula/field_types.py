"""The types of value that a field can hold, each with its parser."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, override

from generator.errors import UserError
from generator.formula.expression import Domain, Value
from generator.formula.normalization import (
    normalize_key,
    normalize_text,
    parse_number,
    reject_ambiguous_number,
)
from generator.messages import format_suggestion, quote_value

KM_PER_LIGHT_SECOND = 300_000
_UNPRINTABLE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class FieldType[T: Value = Value](ABC):
    # Describes the valid values, after "it should be".
    expected: str
    domain: Domain = None
    # Bounds on the parsed text, and on the raw text before any pattern is applied to it.
    max_length = max_raw_length = 100
    # Case-insensitive patterns and their literal replacements, which turn other spellings of an
    # option or a number into the standard one. The tracker applies them too, so each pattern must
    # mean the same in JavaScript.
    rewrites: Sequence[tuple[str, str]] = ()

    def parse_value(self, raw: object) -> T:
        """Return the value of `raw`, or raise a `UserError` that describes the expected form."""
        if isinstance(raw, str) and len(raw) > self.max_raw_length:
            raise self._create_length_error(raw)
        return self._convert_value(raw)

    def serialize_value(self, value: Value) -> Value:
        """Return `value` as a catalog or a cell holds it."""
        return value

    def redact_value(self, value: Value) -> Value:
        """Return `value` without any free text that the user typed."""
        return value

    def is_valid(self, value: Value) -> bool:
        """Return whether `value` has the form that `parse_value` returns."""
        return self.domain is None or value in self.domain

    @abstractmethod
    def _convert_value(self, raw: object) -> T:
        """Parse `raw`, whose length is bounded."""

    def _rewrite_text(self, raw: object) -> str:
        """Return `raw` normalized, with each of `rewrites` applied in order."""
        text = normalize_text(raw)
        for pattern, replacement in self.rewrites:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        return text

    def _create_error(self, raw: object, hint: str = "") -> UserError:
        return UserError(f"found {quote_value(raw)}; it should be {self.expected}.{hint}")

    def _create_length_error(self, text: str) -> UserError:
        return UserError(f"has {len(text):,} characters; the limit is {self.max_length}.")


class Enumeration[T: Value](FieldType[T]):
    """A type whose values are written as one of `options`. `aliases` are other spellings."""

    def __init__(
        self, options: Iterable[str], expected: str = "", aliases: Mapping[str, str] | None = None
    ) -> None:
        self.options = tuple(options)
        self.expected = expected or f"{', '.join(self.options[:-1])} or {self.options[-1]}"
        self.spellings = {option: option for option in self.options} | dict(aliases or {})
        self.domain = frozenset(map(self.get_value, self.options))

    @abstractmethod
    def get_value(self, option: str) -> T:
        """Return the value that rules see for `option`."""

    @cached_property
    def options_by_key(self) -> dict[str, str]:
        return {normalize_key(spelling): option for spelling, option in self.spellings.items()}

    @override
    def _convert_value(self, raw: object) -> T:
        if raw in self.options:
            return self.get_value(str(raw))
        # A spreadsheet returns 2 as 2.0 or 2,00.
        text = re.sub(r"^\+?(-?)0*(\d+)(?:[.,]0{1,2})?$", r"\1\2", self._rewrite_text(raw))
        if option := self.options_by_key.get(normalize_key(text)):
            return self.get_value(option)
        hint = format_suggestion(str(raw), self.options) if len(text) > 2 else ""
        raise self._create_error(raw, hint)


class Choice(Enumeration[str]):
    @override
    def get_value(self, option: str) -> str:
        return option

    @override
    def serialize_value(self, value: Value) -> Value:
        return int(value) if isinstance(value, str) and re.fullmatch(r"-?\d+", value) else value


class Boolean(Enumeration[bool]):
    def __init__(self) -> None:
        yes = dict.fromkeys(("true", "y", "on", "1", "x"), "yes")
        no = dict.fromkeys(("false", "n", "off", "0"), "no")
        super().__init__(("yes", "no"), aliases=yes | no)

    @override
    def get_value(self, option: str) -> bool:
        return option == "yes"

    @override
    def serialize_value(self, value: Value) -> Value:
        return value if value is None else "yes" if value else "no"


class Numeric[T: float](FieldType[T]):
    """A number from `minimum` to `maximum`.

    `unit_pattern` matches what may be written beside it, as in `TL12` or `2-G`.
    """

    is_integer: bool

    def __init__(self, minimum: float, maximum: float, *, unit_pattern: str = "") -> None:
        self.minimum, self.maximum, self.unit_pattern = minimum, maximum, unit_pattern
        self.expected = self.describe_range()

    def describe_range(self) -> str:
        noun = "a whole number" if self.is_integer else "a number"
        return f"{noun} from {self.minimum:,} to {self.maximum:,}"

    @override
    def is_valid(self, value: Value) -> bool:
        return isinstance(value, int | float)

    def _parse_in_range(self, raw: object) -> float:
        is_number = type(raw) is int or type(raw) is float
        number = raw if is_number else self._parse_text(self._rewrite_text(raw).casefold())
        if not isinstance(number, int | float) or not self.minimum <= number <= self.maximum:
            raise self._create_error(raw)
        return number if number % 1 else int(number)

    def _parse_text(self, text: str) -> float | None:
        text = re.sub(self.unit_pattern, "", text).strip()
        reject_ambiguous_number(text)
        return parse_number(text)


class Number(Numeric[int]):
    """An integer."""

    is_integer = True

    @override
    def _convert_value(self, raw: object) -> int:
        if not isinstance(number := self._parse_in_range(raw), int):
            raise self._create_error(raw)
        return number


class Real(Numeric[float]):
    """A number that may have a fraction."""

    is_integer = False

    @override
    def _convert_value(self, raw: object) -> float:
        return self._parse_in_range(raw)


class Kilometres(Real):
    """A distance. `named_values` are names that stand for a distance, such as range bands."""

    # The multiplier of each suffix.
    SUFFIXES: ClassVar = {"k": 1000, "k km": 1000, "ls": KM_PER_LIGHT_SECOND}

    def __init__(self, minimum: int = 0, named_values: Mapping[str, int] | None = None) -> None:
        super().__init__(minimum, 10**12, unit_pattern="km$")
        self.named_values = dict(named_values or {})
        self._values_by_key = {normalize_key(name): km for name, km in self.named_values.items()}
        self.expected = f"{minimum:,} km or more, written like 150000, 150,000, 150k or 0.5ls"
        if named_values:
            self.expected += f", or a band with an upper bound: {', '.join(named_values)}"

    @override
    def _parse_text(self, text: str) -> float | None:
        for suffix, multiplier in self.SUFFIXES.items():
            if (
                text.endswith(suffix)
                and (number := parse_number(text.removesuffix(suffix).strip())) is not None
            ):
                return round(number * multiplier, 6)
        return self._values_by_key.get(normalize_key(text)) or super()._parse_text(text)


class Text(FieldType[str]):
    """Free text of up to `max_length` characters, with its whitespace collapsed."""

    # Words that the text must not contain, except as part of `exempt_phrase`.
    reserved_words: tuple[str, ...] = ()
    exempt_phrase = ""

    def __init__(self, max_length: int, *, is_multiline: bool = False) -> None:
        self.max_length, self.is_multiline = max_length, is_multiline
        # Whitespace is collapsed before `max_length` is checked.
        self.max_raw_length = 10 * max_length
        self.expected = f"text of up to {max_length} characters"

    @override
    def is_valid(self, value: Value) -> bool:
        return isinstance(value, str)

    @override
    def redact_value(self, value: Value) -> Value:
        return None

    @override
    def _convert_value(self, raw: object) -> str:
        lines = str(raw).splitlines() if self.is_multiline else [str(raw)]
        text = "\n".join(" ".join(line.split()) for line in lines).strip()
        text = unicodedata.normalize("NFC", text)
        if len(text) > self.max_length:
            raise self._create_length_error(text)
        if match := _UNPRINTABLE.search(text):
            raise UserError(f"holds the unprintable character {quote_value(match[0])}. Delete it.")
        return text


class TextList(Text):
    """Up to `max_item_count` texts of `max_item_length` characters, stored one on each line.

    A line break or a vertical bar separates two items.
    """

    def __init__(self, max_item_count: int, max_item_length: int) -> None:
        super().__init__(max_item_count * (max_item_length + 1), is_multiline=True)
        self.max_item_count, self.max_item_length = max_item_count, max_item_length
        self.expected = (
            f"up to {max_item_count} texts of up to {max_item_length} characters: a list, one on"
            " each line, or with | between them"
        )

    @staticmethod
    def split_items(value: Value) -> list[str]:
        """Return the items of the parsed `value`, which may be None."""
        return str(value or "").splitlines()

    @staticmethod
    def join_items(items: Sequence[str]) -> str:
        """Return `items` as one raw text. A line break inside an item becomes a space."""
        return "\n".join(" ".join(item.split()) for item in items)

    @override
    def _convert_value(self, raw: object) -> str:
        parse_item = Text(self.max_raw_length).parse_value
        items = list(filter(None, map(parse_item, str(raw).replace("|", "\n").splitlines())))
        if len(items) > self.max_item_count:
            raise UserError(f"found {len(items):,} texts; it should be {self.expected}.")
        for number, item in enumerate(items, 1):
            if len(item) > self.max_item_length:
                raise UserError(
                    f"text {number} has {len(item):,} characters; it should be {self.expected}."
                )
        return "\n".join(items)
