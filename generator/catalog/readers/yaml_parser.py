"""YAML and JSON as a tree of strings with line numbers.

The tree is built from the parser's events, because `yaml.load` would read `no` as false and `010`
as 8, accept a repeated key, and expand aliases without limit.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import yaml

from generator.catalog.raw_catalog import SHIP_COUNT_ERROR, RawValue
from generator.catalog.readers.decoding import FILE_SIZE_ERROR, MAX_FILE_SIZE
from generator.catalog.readers.yaml_loaders import FASTEST_LOADER
from generator.errors import Diagnostic, UserError, ValidationError
from generator.formula.field_types import Text
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.games import GAMES
from generator.messages import abbreviate_value, quote_value

_MAX_DEPTH = 12
# Several times what the largest valid catalog needs.
_MAX_NODE_COUNT = 400_000
_NULL_SPELLINGS = ("", "~", "null", "Null", "NULL")
_STANDARD_TAG_PREFIX = "tag:yaml.org,2002:"
# JSON writes a character beyond U+FFFF as two escapes, which the YAML parser rejects.
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")
# A comment with no space after its #, such as the end of "Berth #B4".
_UNSPACED_COMMENT = re.compile(r"[ \t]++(#++\S.{0,30})")
# From the last character of one text to the end of the next: part of a sentence and its end, or a
# number such as 1,000.
_SPLIT_TEXT = re.compile(r"(?s)\w,\s*[^\s\"'].*[.!?]|\d,\d{3}\b.*")
# The keys whose values are free text, and so may have been meant to include such a comment.
_TEXT_KEYS = {"ship", "skills"} | {
    normalize_key(spelling)
    for schema in GAMES.values()
    for field in schema.fields.values()
    if isinstance(field.type, Text)
    for spelling in (field.name, field.label)
}

type YamlContent = str | list[YamlNode] | dict[str, YamlNode] | None


class YamlNode(NamedTuple):
    content: YamlContent
    location: str
    # The span of the node in the source text.
    start_index: int
    end_index: int
    # Whether the node is a scalar with no quotes.
    is_plain: bool

    @property
    def is_empty(self) -> bool:
        return self.content is None

    def find_child(self, key: str) -> YamlNode | None:
        """Return the value whose key normalizes to `key`, if this is a mapping that has one."""
        pairs = self.content.items() if isinstance(self.content, dict) else ()
        return next((node for raw_key, node in pairs if normalize_key(raw_key) == key), None)

    def to_python(self) -> object:
        """Return the content as nested lists, dicts and strings."""
        match self.content:
            case list(items):
                return [item.to_python() for item in items]
            case dict(pairs):
                return {key: value.to_python() for key, value in pairs.items()}
        return self.content

    def to_raw_value(self) -> RawValue:
        return RawValue(self.to_python(), self.location)


class _Anchor(NamedTuple):
    node: YamlNode
    # The cost of expanding one alias of `node`.
    size: int
    node_count: int


def parse_yaml(
    text: str, file_name: str, errors: list[Diagnostic], warnings: list[Diagnostic]
) -> list[YamlNode]:
    """Return the root node of each non-empty document in `text`.

    Recoverable errors are appended to `errors`. Syntax errors and exceeded limits are raised.
    """
    # Text pasted from a web page has no-break spaces, which YAML does not treat as whitespace.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if file_name.lower().endswith(".json"):
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    builder = _YamlTreeBuilder(text, file_name, errors, warnings)
    try:
        roots = builder.build_documents()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        message = (
            f"cannot be read: {error.problem}. Check the indenting (spaces, not tabs), and put"
            " quotes round text that has a colon in it or starts with a sign such as * or [."
        )
        location = f"{file_name}:{mark.line + 1}" if mark else file_name
        raise ValidationError([Diagnostic(message, location)]) from None
    except yaml.YAMLError, UnicodeError:
        raise UserError("holds control characters, which YAML does not allow.") from None
    warnings += [
        Diagnostic(
            f"&{abbreviate_value(name)} is left out, as an anchor. If it is text, quote it.",
            location,
        )
        for name, location in builder.unused_scalar_anchors.items()
    ]
    return roots


class _YamlTreeBuilder:
    def __init__(
        self, text: str, file_name: str, errors: list[Diagnostic], warnings: list[Diagnostic]
    ) -> None:
        self.unused_scalar_anchors: dict[str, str] = {}
        self._events: Iterator[yaml.Event] = yaml.parse(text, FASTEST_LOADER)
        self._text, self._file_name = text, file_name
        self._errors, self._warnings = errors, warnings
        self._anchors: dict[str, _Anchor] = {}
        self._expanded_size = self._node_count = 0

    def build_documents(self) -> list[YamlNode]:
        events = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        roots = (self._build_node(event, 0) for event in events)
        return [root for root in roots if root.content is not None]

    def _build_node(self, event: yaml.NodeEvent, depth: int) -> YamlNode:
        assert event.start_mark and event.end_mark
        location = f"{self._file_name}:{event.start_mark.line + 1}"
        span = event.start_mark.index, event.end_mark.index
        if depth > _MAX_DEPTH:
            raise UserError(f"nesting depth exceeds the limit of {_MAX_DEPTH}.")
        if isinstance(event, yaml.AliasEvent):
            return YamlNode(
                self._expand_alias(event.anchor or "", location), location, *span, False
            )
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith(_STANDARD_TAG_PREFIX):
            message = (
                f"{quote_value(tag)} would be left out, as a tag. Put quotes round all of the text."
            )
            self._errors.append(Diagnostic(message, location))
        size_before, count_before = self._expanded_size, self._node_count
        if isinstance(event, yaml.ScalarEvent):
            self._add_expanded_size(len(event.value), 1)
            is_null = not event.style and event.value in _NULL_SPELLINGS
            node = YamlNode(None if is_null else event.value, location, *span, not event.style)
            if event.anchor:
                self.unused_scalar_anchors[event.anchor] = location
        else:
            node = YamlNode(self._build_collection(event, depth), location, *span, False)
        if event.anchor:
            size, count = self._expanded_size - size_before, self._node_count - count_before
            self._anchors[event.anchor] = _Anchor(node, size, count)
        return node

    def _expand_alias(self, name: str, location: str) -> YamlContent:
        if name not in self._anchors:
            message = (
                f"*{abbreviate_value(name)} refers to no anchor. If it is text, put it in quotes."
            )
            raise ValidationError([Diagnostic(message, location)])
        self.unused_scalar_anchors.pop(name, None)
        node, size, node_count = self._anchors[name]
        self._add_expanded_size(size, node_count)
        return node.content

    def _build_collection(self, start_event: yaml.NodeEvent, depth: int) -> YamlContent:
        self._add_expanded_size(1, 1)
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._build_node(event, depth + 1))
        if isinstance(start_event, yaml.MappingStartEvent):
            return self._build_mapping(children)
        for child in children:
            self._reject_truncated_text(child)
        return children

    def _build_mapping(self, children: list[YamlNode]) -> dict[str, YamlNode]:
        merged: dict[str, YamlNode] = {}
        own: dict[str, YamlNode] = {}
        for key, value in self._join_split_numbers(children):
            if not isinstance(key.content, str):
                self._add_error(key, "needs a word before its colon. Quote text that has { or [.")
            elif self._lacks_colon(key, value):
                self._add_error(
                    key,
                    f"{quote_value(key.content)} has no value. Inside braces a comma ends a"
                    " value: write KEY: VALUE, or put quotes round text that has a comma in it.",
                )
            elif key.content == "<<" and key.is_plain:
                merged = self._merge_mappings(value) | merged
            elif key.content in own:
                self._add_error(key, f"{quote_value(key.content)} is given twice.")
            else:
                self._reject_truncated_text(value, key.content)
                if isinstance(value.content, list) and normalize_key(key.content) == "clues":
                    self._warn_about_split_texts(value.content)
                own[key.content] = value._replace(location=key.location)
        return merged | own

    def _join_split_numbers(self, children: list[YamlNode]) -> list[tuple[YamlNode, YamlNode]]:
        """Return the key and value pairs. `{a: 450,000}` is one pair, where YAML sees two."""
        pairs: list[tuple[YamlNode, YamlNode]] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if pairs and self._lacks_colon(key, value) and pairs[-1][1].is_plain:
                last_key, last_value = pairs[-1]
                boundary = self._text[last_value.end_index - 1 : key.start_index + 1]
                is_short = key.end_index - last_value.start_index <= MAX_KEY_LENGTH
                if is_short and re.fullmatch(r"\d,\d", boundary):
                    joined = f"{last_value.content},{key.content}"
                    number = last_value._replace(content=joined, end_index=key.end_index)
                    pairs[-1] = last_key, number
                    continue
            pairs.append((key, value))
        return pairs

    def _lacks_colon(self, key: YamlNode, value: YamlNode) -> bool:
        return value.content is None and ":" not in self._text[key.end_index : value.end_index]

    def _merge_mappings(self, value: YamlNode) -> dict[str, YamlNode]:
        merged: dict[str, YamlNode] = {}
        for base in value.content if isinstance(value.content, list) else [value]:
            if isinstance(base.content, dict):
                merged = base.content | merged
            else:
                self._add_error(base, "<< takes a mapping or a list of mappings, as in <<: *base.")
        return merged

    def _reject_truncated_text(self, node: YamlNode, key: str | None = None) -> None:
        comment = node.is_plain and _UNSPACED_COMMENT.match(self._text, node.end_index)
        if comment and (key is None or normalize_key(key[:MAX_KEY_LENGTH]) in _TEXT_KEYS):
            self._add_error(
                node,
                f"{quote_value(node.content or '')} is cut short at {quote_value(comment[1])}."
                " Put quotes round all of the text, or a space after the # if it starts a comment.",
            )

    def _warn_about_split_texts(self, items: list[YamlNode]) -> None:
        """Warn about `items` such as `[It runs hot, and is armed.]`, which may be one text."""
        for first, second in pairwise(items):
            boundary = self._text[first.end_index - 1 : second.end_index]
            if first.is_plain and _SPLIT_TEXT.fullmatch(boundary):
                message = (
                    f"{quote_value(first.content)} ends at its comma, and what follows is another"
                    " text. Inside square brackets, put quotes round each text."
                )
                self._warnings.append(Diagnostic(message, first.location))

    def _add_error(self, node: YamlNode, message: str) -> None:
        self._errors.append(Diagnostic(message, node.location))

    def _add_expanded_size(self, size: int, node_count: int) -> None:
        self._expanded_size += size
        self._node_count += node_count
        if self._expanded_size > MAX_FILE_SIZE:
            raise UserError(f"with its aliases expanded, it {FILE_SIZE_ERROR}")
        if self._node_count > _MAX_NODE_COUNT:
            raise UserError(
                f"with any aliases expanded, it has more than {_MAX_NODE_COUNT:,} values, or it"
                f" {SHIP_COUNT_ERROR}"
            )
