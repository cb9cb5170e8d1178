"""Detection of the boundaries between stat blocks.

Blank lines are unreliable: some texts have none, and some have one after every line. A boundary
is indicated by a new name, or by a label that the current block already has.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.games.d6 import MODES
from generator.importers.d6.line_parser import (
    CHARACTER_LABELS,
    ERA_PATTERN,
    HEADER_LABELS,
    NAME_LABELS,
    SENSOR_LABELS,
    SHIP_LABELS,
    WEAPON_LABELS,
    StatLine,
)
from generator.importers.d6.stat_block import StatBlock
from generator.importers.titles import is_prose, is_title

_OPENING_LABELS = SHIP_LABELS | {"scale", *NAME_LABELS}
_SIGNIFICANT_LABELS = _OPENING_LABELS | WEAPON_LABELS | CHARACTER_LABELS
# The number of lines searched ahead for a significant label, and back for a title.
_WINDOW_SIZE = 25


def split_blocks(lines: Sequence[StatLine]) -> Iterator[StatBlock]:
    block = StatBlock()
    for index, line in enumerate(lines):
        if line.label in _OPENING_LABELS:
            preceding = lines[max(index - _WINDOW_SIZE, 0) : index]
            following = lines[index + 1 : index + _WINDOW_SIZE]
            next_labels = [other.label for other in following if other.label in _SIGNIFICANT_LABELS]
            titles = _find_titles(preceding)
            if _belongs_to_weapon(line, block, titles, preceding, next_labels):
                continue
            if not block.labels & _SIGNIFICANT_LABELS:
                block = StatBlock(titles or _get_first_line_title(preceding))
            elif _starts_block(line, block, titles, next_labels):
                yield block
                block = StatBlock(titles)
        block.append_line(line)
    if block.labels & _SIGNIFICANT_LABELS:
        yield block


def _belongs_to_weapon(
    line: StatLine,
    block: StatBlock,
    titles: list[StatLine],
    preceding: Sequence[StatLine],
    next_labels: list[str],
) -> bool:
    """Return whether `line` is the Scale, Name or Model of one of the weapons of `block`."""
    if line.label not in ("scale", "name", "model") or not block.labels & SHIP_LABELS:
        return False
    if not block.is_d6 and not block.labels & set(NAME_LABELS):
        return False
    next_label = next((label for label in next_labels if label != "scale"), None)
    is_extra_scale = block.is_in_weapon_list or "scale" in block.labels
    if next_label in WEAPON_LABELS:
        return line.label != "scale" or is_extra_scale
    if line.label != "scale" or not is_extra_scale:
        return False
    if next_label not in SHIP_LABELS:
        return block.is_in_weapon_list or bool(titles and block.labels & SENSOR_LABELS)
    is_first_weapon = [other.label for other in preceding[-2:]] == ["weapons", ""]
    starts_ship = next_labels[0] != "scale" and (
        next_label in block.labels or (titles and not is_first_weapon)
    )
    return block.is_in_weapon_list and not starts_ship


def _starts_block(
    line: StatLine, block: StatBlock, titles: list[StatLine], next_labels: list[str]
) -> bool:
    """Return whether `line` is the first significant line of the ship after `block`."""
    if block.is_character:
        return True
    is_repeated = line.label in block.labels
    has_sensors = bool(block.labels & SENSOR_LABELS)
    has_ship_label = bool(block.labels & SHIP_LABELS)
    next_label = next((label for label in next_labels if label not in NAME_LABELS), None)
    if line.label in NAME_LABELS:
        is_separated = line.source.starts_block and has_ship_label
        is_complete = has_sensors or block.is_in_weapon_list or next_label in block.labels
        return is_repeated or is_separated or is_complete
    if line.label in SENSOR_LABELS:
        return _starts_block_with_sensors(line, block, titles, next_label)
    if line.label == "scale":
        is_separated = has_ship_label and any(title.source.starts_block for title in titles)
        is_new = is_repeated or is_separated or (has_sensors and bool(titles))
        return is_new and next_label in SHIP_LABELS
    if "weapons" in (line.label, next_label):
        return False
    if is_repeated and titles and next_label in SHIP_LABELS:
        return has_sensors or titles[0].source.starts_block
    # The block has its modes, and a second set follows before any name or scale.
    ship_labels = takewhile(SHIP_LABELS.__contains__, next_labels)
    repeats_mode = any(label in MODES and label in block.labels for label in ship_labels)
    return repeats_mode and (is_repeated or bool(titles) or line.source.starts_block)


def _starts_block_with_sensors(
    line: StatLine, block: StatBlock, titles: list[StatLine], next_label: str | None
) -> bool:
    """Distinguish a ship that has only modes from the modes of `block` in another era."""
    if line.qualifier or any(ERA_PATTERN.search(title.value) for title in titles[:1]):
        return False
    has_separate_title = bool(titles) and titles[0].source.starts_block
    first_label = block.lines[0].label
    if titles and first_label in SENSOR_LABELS:
        return first_label == line.label or (has_separate_title and block.has_modes)
    is_repeated = line.label == "sensors" and ("sensors" in block.labels or block.has_modes)
    return has_separate_title and is_repeated and (next_label in MODES or not line.value)


def _find_titles(preceding: Sequence[StatLine]) -> list[StatLine]:
    """Return the possible names in `preceding`, above any header lines at the end."""
    unlabelled: list[StatLine] = []
    for line in reversed(preceding):
        if line.label == "type" and not any(other.source.starts_block for other in unlabelled):
            # Those lines continue the value of Type.
            unlabelled.clear()
        elif not line.label:
            unlabelled.append(line)
        elif unlabelled or line.label not in HEADER_LABELS:
            if unlabelled and line.expects_value and not unlabelled[-1].source.starts_block:
                unlabelled.pop()
            break
    titles = [
        line
        for index, line in enumerate(unlabelled)
        if is_title(line.value) and not (index and _continues_sentence(unlabelled[index - 1]))
    ]
    return sorted(titles, key=lambda title: not title.source.starts_block)


def _continues_sentence(line: StatLine) -> bool:
    return not line.source.starts_block and line.value[0].islower()


def _get_first_line_title(preceding: Sequence[StatLine]) -> list[StatLine]:
    """Return `preceding[0]`, with any punctuation, if the other lines are all header lines."""
    if not preceding or any(line.label not in HEADER_LABELS for line in preceding[1:]):
        return []
    first = preceding[0]
    return [] if first.label or is_prose(first.value) else [first]
