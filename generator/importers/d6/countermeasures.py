"""Parsing of a stat block's sensor mask, and warnings for its other countermeasures."""

import re
from itertools import islice

from generator.formula.normalization import normalize_key, normalize_text
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.line_parser import DIE_CODE
from generator.importers.d6.stat_block import StatBlock
from generator.importers.text_normalization import join_lines

_MASK_DIE_CODE = re.compile(rf"(?<![\w.])-?{DIE_CODE}")
# Any number besides the die code is a range or a duration.
_CONDITION = re.compile(
    r"\d|\b(?:ranges?|distances?|units|beyond|outside|within|farther|further|closer|when(?:ever)?"
    r"|while|whilst|if|unless|until|only|except|during|provided|(?:as|so) long|against|versus|vs"
    r"|passive|scan|search|focus|silent|drifting|stationary|powered|atmospheres?|rounds?|per)\b",
    re.IGNORECASE,
)
_COMPLETE_VALUE = re.compile(rf"[+( ]*{DIE_CODE}[) ]*|none|.*\.", re.IGNORECASE)
_MASK_CONTINUATION = re.compile(r"[a-z]|.*\b(?i:mask|only|beyond|unless|ranges?|units)\b")
_COUNTERMEASURE_LABEL = re.compile(r"\bjam|stealth|baffl|decoy|cloak|countermeasure|shroud|\becm\b")
_COUNTERMEASURE_MENTION = re.compile(
    r"sensors?[ -](?:mask|baffl|stealth|decoy|countermeasure|damp)"
    r"|\bjamm(?:er|ing)|cloaking device",
    re.IGNORECASE,
)
_MAX_WARNING_COUNT = 10
_MAX_QUOTED_LENGTH = 2000


def read_countermeasures(block: StatBlock, candidate: ImportCandidate) -> None:
    mask_index = block.find_unique_index("sensor mask", candidate)
    if mask_index is not None:
        _read_mask(block, mask_index, candidate)
    indexes = (index for index in range(len(block.lines)) if _names_countermeasure(block, index))
    for index in islice(indexes, _MAX_WARNING_COUNT):
        source = block.lines[index].source
        wrapped_value = [block.get_value(index)] if block.is_wrapped_value(index + 1) else []
        text = _quote_in_full([source.text, *wrapped_value, *block.get_continuation(index)])
        if mask_index is None and re.search("mask|baffl|stealth", text, re.IGNORECASE):
            message = f"none is assumed. If {text} means one, add its die code."
            candidate.add_warning(message, "mask", source.number)
        else:
            message = f"{text} is left out, as no field holds it."
            candidate.add_warning(message, line_number=source.number)


def _names_countermeasure(block: StatBlock, index: int) -> bool:
    line = block.lines[index]
    if line.label in ("sensor mask", "name", "craft", "model", "type"):
        return False
    return bool(
        _COUNTERMEASURE_LABEL.search(line.label) or _COUNTERMEASURE_MENTION.search(line.value)
    )


def _read_mask(block: StatBlock, index: int, candidate: ImportCandidate) -> None:
    line = block.lines[index]
    line_number = line.source.number
    value = normalize_text(f"{line.qualifier} {block.get_value(index)}")
    if normalize_key(value) in ("no", "na", "-"):
        return
    continuation = block.get_continuation(index)
    # A complete value may be followed by a description, or by the next ship's title.
    if _COMPLETE_VALUE.fullmatch(value) and not _MASK_CONTINUATION.match(join_lines(continuation)):
        continuation = []
    text = normalize_text(join_lines([value, *continuation]))
    die_codes = _MASK_DIE_CODE.findall(text)
    if len(die_codes) != 1:
        candidate.set_field("mask", text, line_number)
    elif _CONDITION.search(_MASK_DIE_CODE.sub("", text)):
        message = f"{_quote_in_full([text])} has a condition, so it is left out."
        candidate.add_warning(message, "mask", line_number)
    else:
        candidate.set_field("mask", die_codes[0], line_number)
        if text.strip("+(). ") != die_codes[0]:
            message = f"is taken as {die_codes[0]}, from {_quote_in_full([text])}."
            candidate.add_warning(message, "mask", line_number)


def _quote_in_full(texts: list[str]) -> str:
    """Quote `texts` as one line, with a far higher length limit than `quote_value` has."""
    return f'"{join_lines(texts)[:_MAX_QUOTED_LENGTH]}"'
