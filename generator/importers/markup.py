"""Removal of wiki, Markdown, HTML and forum markup.

The wikitext libraries take quadratic time: mwparserfromhell on unclosed markup, and wikitextparser
on many links. Each pattern here has a bounded length, or stops at the next opening delimiter.
"""

import html
import re

# Lower in rank than any heading with a level.
BOLD_HEADING_LEVEL = 7
_MAX_NESTING_DEPTH = 3

_HIDDEN_TEXT = re.compile(
    r"<!--(?:(?!<!--|-->).)*+-->|<ref\b[^<>]{0,200}/>|<(ref|gallery)\b(?:(?!</?\1\b).)*+</\1>",
    re.IGNORECASE | re.DOTALL,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_WIKI_LINK = re.compile(r"\[\[([^\[\]]{0,1000}+)\]\]")
_HIDDEN_LINK = re.compile(r" ?(?:file|image|category) ?:", re.IGNORECASE)
_TEMPLATE = re.compile(r"\{\{([^{}]{0,5000}+)\}\}")
_TEXT_TEMPLATE = re.compile(r"(?:nowrap|nobr|small|w|wp) ?\|", re.IGNORECASE)
_INFOBOX = re.compile(r"[^|]{0,40}(?:box|ship|stat|vehicle)", re.IGNORECASE)
_PARAMETER = re.compile(r"(?:^\s*+|(?<=<br>))\|\s*+(\w[\w /-]{0,40}+)\s*+=(?![\"'])")
_WIKI_STRUCTURE = re.compile(r"^\s*+(?:\{\||\|\}|\|-(?!.*\|)).*|^\s*+\{\{[^|]*+|\}\}\s*+$")
_CELL_ATTRIBUTES = re.compile(r"(?<=[|!])(?: ?[a-z]{1,12}=\"[^\"|]{0,200}\"){1,9} ?\|(?!\|)")
_LINK = re.compile(
    r"!\[[^\[\]]{0,200}\]\([^()]{0,300}\)|!\[\[[^\[\]]{0,200}\]\]"
    r"|\[https?://[^\s\[\]]{1,300}+ ?([^\[\]]{0,200})\](?!\()"
    r"|\[([^\[\]]{1,200})\]\((?:[^()]|\([^()]{0,100}\)){1,300}+\)"
)
_LINE_BREAK = re.compile(r"</?br ?/?>|</(?:p|div|li|tr|dd|h\d)>", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>|<sup>[^<>]{0,20}</sup>", re.IGNORECASE)
_INLINE_MARKUP = re.compile(
    r"</?(?:[abipsu]|em|strong|span|font|div|[uod]l|li|d[dt]|t[dhr]|table|tbody|thead|h\d|img|hr"
    r"|html|head|body|main|article|section|header|footer|aside|nav|figure|(?:fig)?caption|tfoot"
    r"|big|small|center|su[bp]|nowiki|pre|code|blockquote)(?: [^<>]{0,300})?/?>"
    r"|\[/?(?:[biu]|code|quote)\]|__(?:NO|FORCE)?TOC__"
    # An asterisk between digits is kept, so that 2*5 is never parsed as 25.
    r"|(?<![\d*])\*++|(?<!\*)\*++(?!\d)|(?<!\w)_++|(?<!_)_++(?!\w)|'{2,}|`|\\(?=\W|$)",
    re.IGNORECASE,
)
_BULLETS = re.compile(r"^(?:[\s>|:;•·◦▪●‣]|(?:[-–—=#!]++|\+(?!$| \d(?:[,.;]|$)))(?=\s|$))++")
_TABLE_ROW = re.compile(r"[^|:]{0,40}\||!")
_CELL_DELIMITER = re.compile(r"\||!!|^!")
_HORIZONTAL_RULE = re.compile(r"[-–—=~:|\s]*+")
_EMPTY_CELLS = re.compile("[–—](?: [–—])?")
_WIKI_HEADING = re.compile(r"(={1,6})([^=]{1,300})={1,6}")
_HEADING_PREFIX = re.compile(r"(#{1,6})(?!#)|<h([1-6])\b")
_BOLD_LINE = re.compile(r"(\*\*|'''|__)(?:(?!\1).){1,200}\1")


def remove_hidden_text(text: str) -> str:
    """Remove comments, footnotes and galleries from `text`, but keep their line breaks."""
    return _HIDDEN_TEXT.sub(lambda match: "\n" * match[0].count("\n"), text)


def convert_line(raw: str) -> list[tuple[str, int]]:
    """Return the plain text and the heading level (or 0) of each displayed line in `raw`.

    Table cells are separated by tabs, and an infobox parameter becomes `label: value`.
    """
    raw = _ENTITY.sub(lambda match: html.unescape(match[0]), raw)
    if "[" in raw:
        raw = _LINK.sub(r"\1\2", raw)
    for _ in range(_MAX_NESTING_DEPTH if "[[" in raw or "{{" in raw else 0):
        raw = _TEMPLATE.sub(_expand_template, _WIKI_LINK.sub(_get_link_text, raw))
    if "|" in raw or "{{" in raw or "}}" in raw:
        raw = _PARAMETER.sub(_format_parameter, _WIKI_STRUCTURE.sub("", raw))
        raw = _CELL_ATTRIBUTES.sub("", raw)
    if _TABLE_ROW.match(raw):
        raw = _CELL_DELIMITER.sub("\t", raw)
    return [_convert_segment(segment.strip()) for segment in _LINE_BREAK.split(raw)]


def _convert_segment(text: str) -> tuple[str, int]:
    level = BOLD_HEADING_LEVEL if _BOLD_LINE.fullmatch(text) else 0
    if heading := _WIKI_HEADING.fullmatch(text):
        level, text = len(heading[1]), heading[2]
    elif prefix := _HEADING_PREFIX.match(text):
        level = int(prefix[2] or len(prefix[1]))
    text = _INLINE_MARKUP.sub("", _CELL_END.sub("\t", text))
    if _HORIZONTAL_RULE.fullmatch(text):
        if _EMPTY_CELLS.fullmatch(text):
            return text, 0
        return "", 0
    cells = (" ".join(cell.split()) for cell in _BULLETS.sub("", text).split("\t"))
    return "\t".join(filter(None, cells)), level


def _get_link_text(link: re.Match[str]) -> str:
    target, _, text = link[1].partition("|")
    return "" if _HIDDEN_LINK.match(target) else text or target


def _expand_template(template: re.Match[str]) -> str:
    body = template[1]
    if _TEXT_TEMPLATE.match(body):
        return body.rpartition("|")[2]
    if _INFOBOX.match(body) and "=" in body:
        return "".join(f"<br>|{parameter}" for parameter in body.split("|")[1:]) + "<br>"
    return ""


def _format_parameter(parameter: re.Match[str]) -> str:
    return f"{parameter[1].replace('_', ' ').strip()}: "
