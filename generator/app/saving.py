"""The campaign as a YAML catalog. Values are written as they were typed, even if invalid."""

import sys
from collections import defaultdict
from functools import lru_cache
from textwrap import indent
from typing import ClassVar, override

import yaml

from generator.app.campaign import Campaign, SceneEntry, ShipEntry
from generator.app.comments import HEADER, Comment, insert_comments
from generator.catalog.raw_catalog import MAX_SHIP_COUNT

# Text that would be read as one of these is quoted.
_SPECIAL_TAGS = (":null", ":merge")


class _CatalogDumper(yaml.SafeDumper):
    """The catalog reader takes every scalar as text, so `12` and `yes` need no quotes."""

    yaml_implicit_resolvers: ClassVar = {  # type: ignore[misc]
        character: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(_SPECIAL_TAGS)]
        for character, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    @override
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    @override
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Choose a style that starts on one line, after which a comment may follow."""
        is_block = text == text.strip() and text.replace("\n", "").isprintable()
        style = None if text.isprintable() else "|" if is_block else '"'
        return self.represent_scalar(self.DEFAULT_SCALAR_TAG, text, style)


_CatalogDumper.add_representer(str, _CatalogDumper.represent_text)


def serialize_campaign(campaign: Campaign) -> str:
    """Return the text that Save writes. Comments whose owner is gone move to the end."""
    comments: dict[str, list[Comment]] = defaultdict(list)
    for comment in campaign.comments:
        comments[comment["owner"]].append(comment)

    def render_section(key: str, value: object) -> str:
        return insert_comments(_dump_yaml({key: value}), comments.pop(key, []))

    def render_entry(entry: ShipEntry | SceneEntry) -> str:
        text = insert_comments(_dump_entry(entry, campaign.game), comments.pop(entry.id, []))
        return indent(text, "  ")

    def render_list(key: str, entries: list[str]) -> str:
        heading = insert_comments(f"{key}:\n", comments.pop(key, []))
        return heading + "\n".join(entries)

    header = _join_comments(comments.pop(HEADER, []))
    settings = {"game": campaign.game, **campaign.settings.sections}
    sections = [
        header + "".join(render_section(key, value) for key, value in settings.items()),
        render_list("ships", list(map(render_entry, campaign.ships))),
        render_list("scenes", list(map(render_entry, campaign.scenes))) if campaign.scenes else "",
        "".join(map(_join_comments, comments.values())),
    ]
    return "\n".join(filter(None, sections))


@lru_cache(maxsize=2 * MAX_SHIP_COUNT)
def _dump_entry(entry: ShipEntry | SceneEntry, default_game: str) -> str:
    if isinstance(entry, SceneEntry):
        return _dump_yaml([entry.document])
    return _dump_yaml([entry.fields | ({} if entry.game == default_game else {"game": entry.game})])


def _dump_yaml(value: object) -> str:
    return yaml.dump(
        value, Dumper=_CatalogDumper, sort_keys=False, allow_unicode=True, width=sys.maxsize
    )


def _join_comments(comments: list[Comment]) -> str:
    return "".join(f"{comment['text']}\n" for comment in comments)
