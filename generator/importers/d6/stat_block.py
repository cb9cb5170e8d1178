"""The lines that belong to one ship."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from generator.formula.normalization import normalize_key
from generator.games.d6 import MODES
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.line_parser import (
    CHARACTER_LABELS,
    DIE_CODE,
    KNOWN_LABELS,
    SHIP_LABELS,
    WEAPON_LABELS,
    StatLine,
)
from generator.importers.titles import is_prose
from generator.messages import quote_value

MAX_WRAPPED_LINE_COUNT = 20
# The lines just above the modes, from Maneuverability to Shields, however they are labelled.
_DEFENCE_LINE_COUNT = 8
SCALE_PATTERN = re.compile(r"fighter|capital|death|speeder|walker|character", re.IGNORECASE)
_MODE_VALUE = re.compile(r"\D{0,12}\d|\S*$")
_DIE_CODE_PATTERN = re.compile(DIE_CODE)


@dataclass
class StatBlock:
    """The `lines` of a ship, and the `titles` above that may name the ship, most likely first."""

    titles: list[StatLine] = field(default_factory=list)
    lines: list[StatLine] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    is_in_weapon_list: bool = False
    # Other games' ships also have a name, a hull, sensors and weapons.
    is_d6: bool = False

    @property
    def is_character(self) -> bool:
        """Whether the block describes a captain or a droid, as is often printed beside a ship."""
        has_ship_label = self.labels & SHIP_LABELS or self.labels & {"craft", "scale"}
        return bool(self.labels & CHARACTER_LABELS) and not has_ship_label

    @property
    def has_modes(self) -> bool:
        return not self.labels.isdisjoint(MODES)

    def append_line(self, line: StatLine) -> None:
        if line.label in SHIP_LABELS or line.label in WEAPON_LABELS:
            self.is_in_weapon_list = line.label == "weapons" or line.label in WEAPON_LABELS
        self.lines.append(line)
        self.labels.add(line.label)
        self.is_d6 = self.is_d6 or _is_specific_to_d6(line)

    def list_line_numbers(self) -> list[int]:
        """Return the lines that are certainly this ship's, as prose and other ships may follow."""
        first_mode = min((index for mode in MODES for index in self.find_indexes(mode)), default=0)
        return [
            line.source.number
            for index, line in enumerate(self.lines)
            if line.label in KNOWN_LABELS
            or self.is_wrapped_value(index)
            or 0 < first_mode - index <= _DEFENCE_LINE_COUNT
        ]

    def find_indexes(self, label: str) -> list[int]:
        return [index for index, line in enumerate(self.lines) if line.label == label]

    def is_wrapped_value(self, index: int) -> bool:
        """Return whether the line at `index` is the value of the label on the line above."""
        if not 0 < index < len(self.lines):
            return False
        previous, line = self.lines[index - 1 : index + 1]
        return not line.label and previous.expects_value

    def get_value(self, index: int) -> str:
        return self.lines[index + self.is_wrapped_value(index + 1)].value

    def get_continuation(self, index: int) -> list[str]:
        """Return the unlabelled lines that directly follow the value at `index`."""
        start = index + self.is_wrapped_value(index + 1) + 1
        following = self.lines[start : start + MAX_WRAPPED_LINE_COUNT]
        return [line.value for line in takewhile(_can_continue_value, following)]

    def find_unique_index(self, label: str, candidate: ImportCandidate) -> int | None:
        """Return the index of the first `label` that has a value.

        A second value is an error of `candidate` if it differs, or if `label` is a mode, since
        a repeated mode may belong to a ship whose first line was not recognised.
        """
        indexes = [index for index in self.find_indexes(label) if self.get_value(index)]
        for index in indexes[1:]:
            first, other = self.get_value(indexes[0]), self.get_value(index)
            if label in MODES or normalize_key(other) != normalize_key(first):
                message = f"is given as {quote_value(first)} and as {quote_value(other)}. Keep one."
                candidate.add_error(message, label, self.lines[index].source.number)
                break
        return indexes[0] if indexes else None


def _can_continue_value(line: StatLine) -> bool:
    return not line.label and (not line.source.starts_block or line.value[0].islower())


def _is_specific_to_d6(line: StatLine) -> bool:
    """Return whether `line` is a D6 value, and not another game's or a line of the rules."""
    match line.label:
        case "craft":
            return "\t" not in line.source.text
        case "scale":
            return not line.value or bool(
                SCALE_PATTERN.search(line.value) and not is_prose(line.value)
            )
        case "hull" | "shields" | "maneuverability":
            return bool(_DIE_CODE_PATTERN.match(line.value))
        case "space":
            return line.value.isdigit()
        case "crew skill":
            return ":" in line.source.text and bool(_DIE_CODE_PATTERN.search(line.value))
        case "hyperdrive multiplier":
            return ":" in line.source.text
        case label:
            return label in MODES and bool(_MODE_VALUE.match(line.value))
