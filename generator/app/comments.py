"""The comments of a YAML catalog, each attached to a value so that a rewritten file keeps it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

import yaml

from generator.catalog.readers.yaml_parser import YamlNode, parse_yaml
from generator.formula.normalization import normalize_key
from generator.games import GAMES

type NodePath = tuple[str | int, ...]

# The owners of the comments that precede, and that follow, all of the values.
HEADER, FOOTER = "header", "footer"
_COMMENT = re.compile(r"#[^\r\n]*")


class Comment(TypedDict):
    # The ID of a ship or a scene, a top-level key, `HEADER` or `FOOTER`.
    owner: str
    # The normalized keys and the indexes that lead from the owner to the value.
    path: Sequence[str | int]
    text: str
    # Whether it follows the value on the same line. Otherwise it has a line of its own above.
    isInline: bool


def extract_comments(
    text: str, tokens: Sequence[yaml.Token], root: YamlNode, entry_ids: Mapping[str, str]
) -> list[Comment]:
    """Return the comments in `text`.

    Args:
        text: One YAML document with no aliases.
        tokens: The tokens of `text`.
        root: The tree of `text`.
        entry_ids: The ID of each ship and scene, by the location at which it starts.
    """
    targets: dict[int, tuple[str, NodePath]] = {}
    for owner, path, node in _iterate_owned_nodes(root, "", (), entry_ids):
        if owner:
            targets.setdefault(_get_line_number(node), (owner, path))
    line_numbers = sorted(targets)
    line_ends = [match.start() for match in re.finditer("\n", text)]
    comments = []
    for match in _find_comments(text, tokens):
        line_number = bisect_left(line_ends, match.start()) + 1
        index = bisect_left(line_numbers, line_number)
        is_inline = line_number in targets
        if index == len(line_numbers):
            owner, path = FOOTER, ()
        else:
            owner, path = targets[line_numbers[index]] if index or is_inline else (HEADER, ())
        comments.append(Comment(owner=owner, path=path, text=match[0].rstrip(), isInline=is_inline))
    return comments


def extract_unattached_comments(text: str, tokens: Sequence[yaml.Token]) -> list[Comment]:
    """Return the comments in any YAML `text`, to be written after all of the values."""
    return [
        Comment(owner=FOOTER, path=(), text=match[0].rstrip(), isInline=False)
        for match in _find_comments(text, tokens)
    ]


def insert_comments(text: str, comments: Sequence[Comment]) -> str:
    """Return `text`, which is a list or a mapping of one item, with the `comments` on that item.

    A comment on a value that no longer exists moves to the nearest value that contained it.
    """
    if not comments:
        return text
    [root] = parse_yaml(text, "", [], [])
    [(_, item)] = _iterate_children(root)
    line_numbers = {
        path: _get_line_number(node) for _, path, node in _iterate_owned_nodes(item, "item", (), {})
    }
    lines, preceding = text.splitlines(keepends=True), defaultdict[int, str](str)
    for comment in comments:
        path = tuple(comment["path"])
        is_inline = comment["isInline"] and path in line_numbers
        while path not in line_numbers:
            path = path[:-1]
        line = lines[index := line_numbers[path] - 1]
        if is_inline:
            # The reader takes a comment with no space after its # for text that was cut short.
            lines[index] = f"{line.rstrip()}  {re.sub(r'^(#++)(?=\S)', r'\1 ', comment['text'])}\n"
        else:
            preceding[index] += f"{' ' * (len(line) - len(line.lstrip()))}{comment['text']}\n"
    return "".join(preceding[index] + line for index, line in enumerate(lines))


def _find_comments(text: str, tokens: Sequence[yaml.Token]) -> Iterator[re.Match[str]]:
    """PyYAML has no token for a comment, so search between the tokens."""
    position = 0
    for token in tokens:
        assert token.start_mark and token.end_mark
        start, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.ScalarToken) and token.style in ("|", ">"):
            # The first line of a block scalar may end in a comment.
            start = text.find("\n", start) % (len(text) + 1)
        yield from _COMMENT.finditer(text, position, max(start, position))
        position = max(position, end)


def _iterate_owned_nodes(
    node: YamlNode, owner: str, path: NodePath, entry_ids: Mapping[str, str]
) -> Iterator[tuple[str, NodePath, YamlNode]]:
    """Yield `node` and then its descendants, each with its owner and its path from that owner."""
    yield owner, path, node
    for key, child in _iterate_children(node):
        if owner in ("", "ships", "scenes") and isinstance(key, int):
            yield from _iterate_owned_nodes(child, entry_ids.get(child.location, FOOTER), (), {})
        elif owner:
            yield from _iterate_owned_nodes(child, owner, (*path, key), {})
        else:
            yield from _iterate_owned_nodes(child, str(key), (), entry_ids)


def _iterate_children(node: YamlNode) -> Iterator[tuple[str | int, YamlNode]]:
    if isinstance(node.content, dict):
        yield from ((_normalize_path_key(key), child) for key, child in node.content.items())
    elif isinstance(node.content, list):
        yield from enumerate(node.content)


def _normalize_path_key(key: str) -> str:
    """Return `key` normalized, or the field name that Save writes if `key` is a field's label."""
    names = (schema.resolve_field_name(key) for schema in GAMES.values())
    return normalize_key(next(filter(None, names), key))


def _get_line_number(node: YamlNode) -> int:
    return int(node.location.rpartition(":")[2])
