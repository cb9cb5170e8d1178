"""Parsing of the four sensor modes of a stat block."""

import re
from itertools import takewhile

from generator.games.d6 import MODES
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.line_parser import ERA_PATTERN, KNOWN_LABELS, SENSOR_LABELS, StatLine
from generator.importers.d6.stat_block import StatBlock
from generator.messages import quote_value

_PARSED_LABELS = KNOWN_LABELS - {"sensors"}
_RANGE_AND_DICE = re.compile(r"\d ?(?:k?m ?)?/ ?\+?\d{1,2} ?D", re.IGNORECASE)
_METRIC_UNIT = re.compile(r"(?<![a-z])(?:kms?|m|(?:kilo)?met(?:er|re)s?)\b", re.IGNORECASE)
_MODE_PREFIX = re.compile(rf"(?:{'|'.join(MODES)})\W{{1,3}}\d", re.IGNORECASE)
# The number of lines after the last mode that are checked for further values.
_TRAILING_LINE_COUNT = 4


def read_modes(block: StatBlock, candidate: ImportCandidate) -> None:
    error_count = len(candidate.errors)
    for mode in MODES:
        if (index := block.find_unique_index(mode, candidate)) is not None:
            line = block.lines[index]
            value = f"{line.qualifier} {block.get_value(index)}".strip()
            _read_mode(value, mode, candidate, line.source.number)
    _report_unassigned_values(block, candidate)
    if len(candidate.errors) == error_count:
        report_missing_modes(candidate)


def report_missing_modes(candidate: ImportCandidate) -> None:
    """Add an error if `candidate` has no mode, or a warning if it lacks some."""
    ranges = {mode: candidate.values.get(f"{mode}_range") for mode in MODES}
    if not any(ranges.values()):
        candidate.add_error("has no sensors: none of passive, scan, search and focus has a range.")
    elif missing_modes := [mode for mode in MODES if ranges[mode] is None]:
        candidate.add_warning(f"has no {' or '.join(missing_modes)} mode.")


def _read_mode(value: str, mode: str, candidate: ImportCandidate, line_number: int) -> None:
    if _METRIC_UNIT.search(value):
        message = f"found {quote_value(value)}; ranges are in space units, not km or m."
        candidate.add_error(message, mode, line_number)
    elif len(_RANGE_AND_DICE.findall(value)) > 1:
        message = f"found {quote_value(value)}, which is more than one value. Keep one."
        candidate.add_error(message, mode, line_number)
    elif "/" in value or "\t" not in value:
        candidate.set_field(mode, value.rstrip(".,;"), line_number)
    else:
        # A table has one column for the range and one for the dice.
        candidate.set_field(mode, value.replace("\t", "/"), line_number)


def _report_unassigned_values(block: StatBlock, candidate: ImportCandidate) -> None:
    """Report each range and dice that has no mode: a misspelling, or a value of another era."""
    indexes = [index for index, line in enumerate(block.lines) if line.label in SENSOR_LABELS]
    if not indexes:
        return
    first, last = indexes[0], indexes[-1]
    following = block.lines[last + 1 : last + 1 + _TRAILING_LINE_COUNT]
    trailing = takewhile(lambda line: line.label not in KNOWN_LABELS, following)
    has_all_modes = block.labels >= set(MODES)
    for index, line in enumerate([*block.lines[first : last + 1], *trailing], first):
        if line.label in _PARSED_LABELS or block.is_wrapped_value(index):
            continue
        text, line_number = line.source.text, line.source.number
        if line.label == "sensors" and re.search(r"\bkm\b|kilomet", text, re.IGNORECASE):
            message = f"found {quote_value(text)}; ranges are in space units, not km."
            candidate.add_error(message, line_number=line_number)
        elif _RANGE_AND_DICE.search(text) or _is_mode_without_range(line, block):
            if has_all_modes and index > last and _is_other_equipment(line):
                message = f"{quote_value(text)} is not one of the four modes. It is left out."
                candidate.add_warning(message, line_number=line_number)
            else:
                message = f"cannot tell which mode {quote_value(text)} is for."
                candidate.add_error(message, line_number=line_number)


def _is_mode_without_range(line: StatLine, block: StatBlock) -> bool:
    """Return whether `line` starts as a mode, and is not the search skill of a droid brain."""
    text = line.source.text
    is_skill = "search" in block.labels and text.casefold().startswith("search")
    return not is_skill and bool(_MODE_PREFIX.match(text))


def _is_other_equipment(line: StatLine) -> bool:
    text = line.source.text.casefold()
    names_mode = any(mode in text for mode in MODES)
    return bool(line.label) and not names_mode and not ERA_PATTERN.search(text)
