"""Addition of ships to the text of a YAML catalog, with every other character left as it is."""

import re
import textwrap
from collections.abc import Iterator, Sequence

import yaml

from generator.catalog.serialization import SerializedShip, serialize_yaml
from generator.errors import UserError
from generator.formula.normalization import normalize_key

_DEFAULT_INDENT = "  "
_COMMENT = re.compile(r"#.*")
_ITEM_START = re.compile(r"^( *)-(?!\S)", re.MULTILINE)


def append_ships(text: str, ships: Sequence[SerializedShip]) -> str:
    """Return the catalog `text`, which must be valid YAML, with `ships` after its own.

    Raises:
        UserError: If `text` is a scene, or if the result would change a value of `text`.
    """
    newline = "\r\n" if "\r\n" in text else "\n"
    offset, insertion = _find_insertion(_replace_no_break_spaces(text), ships)
    if not text[:offset].endswith("\n") and offset == len(text) and text:
        insertion = f"\n{insertion}"
    result = text[:offset] + insertion.replace("\n", newline) + text[offset:]
    if not _has_values(result, text):
        raise UserError(
            "has no list that ships can be added to. Import them to a new file with -o."
        )
    return result


def _find_insertion(text: str, ships: Sequence[SerializedShip]) -> tuple[int, str]:
    """Return an offset in `text`, and the YAML that adds `ships` there."""
    *_, root = None, *yaml.compose_all(text, yaml.CSafeLoader)
    if root is None or isinstance(root, yaml.ScalarNode):
        return len(text), serialize_yaml(ships)
    if isinstance(root, yaml.SequenceNode):
        return _extend_list(text, root, ships)
    sections = {normalize_key(key.value): value for key, value in root.value}
    if "ruleset" in sections:
        raise UserError("is a scene, and not a catalog. Give --add a catalog, or a new file.")
    own_list = sections.get("ships")
    # A catalog's file may have several documents.
    new_document = len(text), f"---\n{serialize_yaml(ships)}"
    if "name" in sections and own_list is None:
        # The document is one ship.
        return new_document
    if game := sections.get("game"):
        ships = [_omit_game(ship, game.value) for ship in ships]
    if isinstance(own_list, yaml.SequenceNode):
        return _extend_list(text, own_list, ships)
    if not isinstance(root, yaml.MappingNode) or root.flow_style or (own_list and own_list.value):
        # The document is in braces, or has `ships: null`.
        return new_document
    indent = " " * root.start_mark.column
    items = _format_block_items(ships, indent + _DEFAULT_INDENT)
    if own_list is None:
        return _find_end(text, root), f"{indent}ships:\n{items}"
    return text.find("\n", own_list.end_mark.index) + 1 or len(text), items


def _omit_game(ship: SerializedShip, default_game: object) -> SerializedShip:
    return {key: value for key, value in ship.items() if (key, value) != ("game", default_game)}


def _extend_list(
    text: str, node: yaml.SequenceNode, ships: Sequence[SerializedShip]
) -> tuple[int, str]:
    if not node.flow_style:
        dash = _ITEM_START.search(text, text.rfind("\n", 0, node.start_mark.index) + 1)
        return _find_end(text, node), _format_block_items(ships, dash[1] if dash else "")
    items = ",".join(f"\n{_DEFAULT_INDENT}{_dump_yaml(dict(ship), True).strip()}" for ship in ships)
    # The new items follow any comma and comments, so that a comment stays beside its own ship.
    start = node.value[-1].end_mark.index if node.value else node.start_mark.index + 1
    ending = text[start : node.end_mark.index - 1].rstrip()
    if not node.value or "," in _COMMENT.sub("", ending):
        return start + len(ending), items
    return start + len(ending), f"\n{_DEFAULT_INDENT},{items}" if ending else f",{items}"


def _format_block_items(ships: Sequence[SerializedShip], indent: str) -> str:
    return textwrap.indent(_dump_yaml(list(map(dict, ships)), False), indent)


def _dump_yaml(value: object, is_flow_style: bool) -> str:
    return yaml.safe_dump(
        value,
        default_flow_style=is_flow_style,
        sort_keys=False,
        allow_unicode=True,
        width=float("inf"),
    )


def _find_end(text: str, node: yaml.Node) -> int:
    """Return the start of the line after the block `node` and any comments indented within it."""
    # The end mark is at the next token, past the comments that introduce that token.
    end = node.end_mark.index
    lines = text[: text.rfind("\n", 0, end) + 1 if end < len(text) else end].splitlines(True)
    while lines and (lines[-1].startswith("#") or lines[-1].isspace()):
        lines.pop()
    return sum(map(len, lines))


def _has_values(new_text: str, old_text: str) -> bool:
    """Return whether `new_text` is YAML, and has each scalar of `old_text` in the same order."""
    try:
        remaining = _list_scalars(new_text)
        return all(value in remaining for value in _list_scalars(old_text))
    except yaml.YAMLError:
        return False


def _list_scalars(text: str) -> Iterator[str]:
    events = yaml.parse(_replace_no_break_spaces(text), yaml.CSafeLoader)
    # Block text at the end of a file gains a line break when anything follows it.
    return (
        event.value.rstrip("\n")
        for event in events
        if isinstance(event, yaml.ScalarEvent) and event.value
    )


def _replace_no_break_spaces(text: str) -> str:
    """Return `text` as `parse_yaml` reads it. Its length is unchanged, and so is every offset."""
    return text.replace("\N{NO-BREAK SPACE}", " ")
