"""Parsing of the lines of a stat block into labels and values."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.games.d6 import MODES
from generator.importers.text_normalization import SourceLine

# In order of precedence.
NAME_LABELS = ("name", "craft", "model")
SENSOR_LABELS = frozenset({"sensors", *MODES})
# The labels that occur only for a ship, only for a weapon, and only for a character.
SHIP_LABELS = SENSOR_LABELS | {
    *("length", "crew skill", "passengers", "cargo capacity", "consumables", "nav computer"),
    *("hyperdrive multiplier", "hyperdrive backup", "maneuverability", "space", "atmosphere"),
    *("hull", "shields", "weapons"),
}
WEAPON_LABELS = frozenset({"fire arc", "fire control", "space range", "atmosphere range", "damage"})
CHARACTER_LABELS = frozenset({"dexterity", "perception", "force points", "character points"})
_SHARED_LABELS = {"type", "scale", "skill", "crew", "cost", "move", "sensor mask"}
KNOWN_LABELS = SHIP_LABELS | WEAPON_LABELS | CHARACTER_LABELS | _SHARED_LABELS | set(NAME_LABELS)
# The labels that can occur between a block's title and its Scale.
HEADER_LABELS = frozenset({"type", "class", "affiliation", "era", "source", "manufacturer", "cost"})

DIE_CODE = r"\d{1,2} ?[Dd]6?(?: ?\+ ?\d)?(?![\w+])"
ERA_PATTERN = re.compile(r"\b(?:era|refit|upgraded?|[AB]BY)\b", re.IGNORECASE)

_LABEL_SPELLINGS = (
    {f"{mode} {word}": mode for mode in MODES for word in ("mode", "sensors")}
    | {"crew skills": "crew skill", "crewskill": "crew skill", "sensor": "sensors"}
    | {"ship name": "name", "mask": "sensor mask", "sensor masking": "sensor mask"}
    | {"weapon": "weapons", "armament": "weapons", "hyperdrive": "hyperdrive multiplier"}
)
_MODE = "|".join(MODES)
_LABEL_WITH_COLON = re.compile(r"([^\W\d][\w /'-]{0,39}?) ?(\([^()]{0,60}\))? ?[:\t][:\s]*+(.*)")
# Without a colon, a word is a label only if a value of the right form follows it.
_LABEL_WITHOUT_COLON = re.compile(
    rf"((?:{_MODE})(?=[ ;.=–-]{{0,3}}(?:\d|none|n/a))|(?:sensors|weapons)$|sensors(?= (?:{_MODE}))"
    r"|scale(?=[ ;.=–-]{1,3}(?:star|capital|death|speeder|walker))|space(?= \d+$)"
    r"|crew skills?\b|sensor mask(?= \(?\+?\dD))()(?:[;.=]| ?[–-] )?\s?(.*)",
    re.IGNORECASE,
)
# Sensors and search are also skills, which have a die code and no range.
_SKILL_LINE = re.compile(
    rf"sensors?:?\s(?:(?:{_MODE})\s)?\d ?D|search:?\s\d ?D(?![^,;]{{0,6}}/)", re.IGNORECASE
)
_INLINE_LABEL = "|".join(
    map(str.title, sorted((KNOWN_LABELS | HEADER_LABELS) - SENSOR_LABELS - set(NAME_LABELS)))
)
_NEXT_LABEL = re.compile(
    rf"(?<=[\s,;])(?<!Crew )(?=(?:{_INLINE_LABEL}|Sensors(?=:\s*+(?i:{_MODE}|none|$))):)"
    rf"|(?<![a-zA-CE-Z])(?=(?i:{_MODE})(?::|\s(?=[\d,]{{1,9}} ?/))\s?(?:\d[\d,]*+(?!D)|(?i:none)))"
)
_MAX_LABELS_PER_LINE = 200


class StatLine(NamedTuple):
    """A label and its value. An unlabelled line has the label "" and its whole text as value.

    `qualifier` is the parenthesis in a label such as "Passive (refit)".
    """

    label: str
    value: str
    source: SourceLine
    qualifier: str = ""

    @property
    def expects_value(self) -> bool:
        """Whether the value may be on the next line, as in a table copied from a web page."""
        return not self.value and self.label not in ("sensors", "weapons")


def parse_stat_lines(lines: Iterable[SourceLine]) -> Iterator[StatLine]:
    """Yield one `StatLine` for each label in `lines`, and one for each unlabelled line."""
    for line in lines:
        stat_line = _parse_label(line)
        if stat_line.label not in KNOWN_LABELS:
            yield stat_line
            continue
        first, *others = filter(None, _NEXT_LABEL.split(line.text, _MAX_LABELS_PER_LINE))
        yield _parse_label(line._replace(text=first.rstrip(" \t,;|"))) if others else stat_line
        for text in others:
            yield _parse_label(SourceLine(line.number, text.rstrip(" \t,;|"), starts_block=False))


def _parse_label(line: SourceLine) -> StatLine:
    match = _LABEL_WITHOUT_COLON.match(line.text) or _LABEL_WITH_COLON.match(line.text)
    if not match or _SKILL_LINE.match(line.text):
        return StatLine("", line.text, line)
    label, qualifier, value = match.groups("")
    label = label.casefold().strip()
    if label in ("space", "atmosphere") and value.count("/") == 2:
        # A weapon has three ranges.
        label += " range"
    return StatLine(_LABEL_SPELLINGS.get(label, label), value.lstrip(": \t"), line, qualifier)
