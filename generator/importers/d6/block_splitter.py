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


def split_blocks(stats: Sequence[StatLine]) -> Iterator[StatBlock]:
    block = StatBlock()
    for index, stat in enumerate(stats):
        if stat.label in _OPENING_LABELS:
            preceding = stats[max(index - _WINDOW_SIZE, 0) : index]
            following = stats[index + 1 : index + _WINDOW_SIZE]
            next_labels = [other.label for other in following if other.label in _SIGNIFICANT_LABELS]
            titles = _find_titles(preceding)
            if _belongs_to_weapon(stat, block, titles, preceding, next_labels):
                continue
            if not block.labels & _SIGNIFICANT_LABELS:
                block = StatBlock(titles or _get_first_line_title(preceding))
            elif _starts_block(stat, block, titles, next_labels):
                yield block
                block = StatBlock(titles)
        block.append_stat(stat)
    if block.labels & _SIGNIFICANT_LABELS:
        yield block


def _belongs_to_weapon(
    stat: StatLine,
    block: StatBlock,
    titles: list[StatLine],
    preceding: Sequence[StatLine],
    next_labels: list[str],
) -> bool:
    """Return whether `stat` is the Scale, Name or Model of one of the weapons of `block`."""
    if stat.label not in ("scale", "name", "model") or not block.labels & SHIP_LABELS:
        return False
    if not block.is_d6 and not block.labels & set(NAME_LABELS):
        return False
    next_label = next((label for label in next_labels if label != "scale"), None)
    is_extra_scale = block.is_in_weapon_list or "scale" in block.labels
    if next_label in WEAPON_LABELS:
        return stat.label != "scale" or is_extra_scale
    if stat.label != "scale" or not is_extra_scale:
        return False
    if next_label not in SHIP_LABELS:
        return block.is_in_weapon_list or bool(titles and block.labels & SENSOR_LABELS)
    is_first_weapon = [other.label for other in preceding[-2:]] == ["weapons", ""]
    starts_ship = next_labels[0] != "scale" and (
        next_label in block.labels or (titles and not is_first_weapon)
    )
    return block.is_in_weapon_list and not starts_ship


def _starts_block(
    stat: StatLine, block: StatBlock, titles: list[StatLine], next_labels: list[str]
) -> bool:
    """Return whether `stat` is the first significant line of the ship after `block`."""
    if block.is_character:
        return True
    is_repeated = stat.label in block.labels
    has_sensors = bool(block.labels & SENSOR_LABELS)
    has_ship_label = bool(block.labels & SHIP_LABELS)
    next_label = next((label for label in next_labels if label not in NAME_LABELS), None)
    if stat.label in NAME_LABELS:
        is_separated = stat.source.starts_block and has_ship_label
        is_complete = has_sensors or block.is_in_weapon_list or next_label in block.labels
        return is_repeated or is_separated or is_complete
    if stat.label in SENSOR_LABELS:
        return _starts_block_with_sensors(stat, block, titles, next_label)
    if stat.label == "scale":
        is_separated = has_ship_label and any(title.source.starts_block for title in titles)
        is_new = is_repeated or is_separated or (has_sensors and bool(titles))
        return is_new and next_label in SHIP_LABELS
    if "weapons" in (stat.label, next_label):
        return False
    if is_repeated and titles and next_label in SHIP_LABELS:
        return has_sensors or titles[0].source.starts_block
    # The block has its modes, and a second set follows before any name or scale.
    ship_labels = takewhile(SHIP_LABELS.__contains__, next_labels)
    repeats_mode = any(label in MODES and label in block.labels for label in ship_labels)
    return repeats_mode and (is_repeated or bool(titles) or stat.source.starts_block)


def _starts_block_with_sensors(
    stat: StatLine, block: StatBlock, titles: list[StatLine], next_label: str | None
) -> bool:
    """Distinguish a ship that has only modes from the modes of `block` in another era."""
    if stat.qualifier or any(ERA_PATTERN.search(title.value) for title in titles[:1]):
        return False
    has_separate_title = bool(titles) and titles[0].source.starts_block
    first_label = block.stats[0].label
    if titles and first_label in SENSOR_LABELS:
        return first_label == stat.label or (has_separate_title and block.has_modes)
    is_repeated = stat.label == "sensors" and ("sensors" in block.labels or block.has_modes)
    return has_separate_title and is_repeated and (next_label in MODES or not stat.value)


def _find_titles(preceding: Sequence[StatLine]) -> list[StatLine]:
    """Return the possible names above a block's first significant label and its header lines."""
    unlabelled: list[StatLine] = []
    for stat in reversed(preceding):
        if stat.label == "type" and not any(other.source.starts_block for other in unlabelled):
            # Those lines continue the value of Type.
            unlabelled.clear()
        elif not stat.label:
            unlabelled.append(stat)
        elif unlabelled or stat.label not in HEADER_LABELS:
            if unlabelled and stat.expects_value and not unlabelled[-1].source.starts_block:
                unlabelled.pop()
            break
    titles = [
        stat
        for index, stat in enumerate(unlabelled)
        if is_title(stat.value) and not (index and _continues_sentence(unlabelled[index - 1]))
    ]
    return sorted(titles, key=lambda title: not title.source.starts_block)


def _continues_sentence(stat: StatLine) -> bool:
    return not stat.source.starts_block and stat.value[0].islower()


def _get_first_line_title(preceding: Sequence[StatLine]) -> list[StatLine]:
    """Return a text's first line, whatever its punctuation, if only header lines follow it."""
    if not preceding or any(stat.label not in HEADER_LABELS for stat in preceding[1:]):
        return []
    first = preceding[0]
    return [] if first.label or is_prose(first.value) else [first]
