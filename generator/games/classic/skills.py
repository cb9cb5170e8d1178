"""Skills as players write them: `Navigation-2, Pilot-1`."""

import re
from typing import override

from generator.errors import UserError
from generator.formula.field_types import Number, Text
from generator.formula.fields import Values
from generator.formula.normalization import normalize_key, normalize_text
from generator.messages import find_closest_match, quote_value

# The label of each skill that a rule uses, by field name.
COUNTED_SKILLS = {
    "sensor_ops": "Sensor Ops",
    "navigation": "Navigation",
    "survey": "Survey",
    "pilot": "Pilot",
    "ships_boat": "Ship's Boat",
    "recon": "Recon",
    "gunner": "Gunner",
    "computer_skill": "Computer",
}
SKILL_LEVEL = Number(0, 20)
_OTHER_SKILLS_TEXT = Text(200)
_SKILL_LIST_TEXT = Text(400, is_multiline=True)
_FIELD_NAMES_BY_KEY = {normalize_key(label): name for name, label in COUNTED_SKILLS.items()} | {
    "gunnery": "gunner",
    "nav": "navigation",
    "sensors": "sensor_ops",
    "sensoroperations": "sensor_ops",
}
# Real skills that resemble misspellings of a counted one.
_SIMILAR_SKILLS = {"survival", "gunnerysergeant", "recruiting"}
# Any other entry that contains one of these words is ambiguous, except in the exempt phrase.
_RESERVED_WORDS = (
    *("sensor", "sensors", "nav", "navigation", "survey", "pilot", "boat", "recon"),
    *("gunner", "gunnery", "computer"),
)
_EXEMPT_PHRASE = "gunnery sergeant"
# A speciality in brackets, as in Gunner (turret)-2, does not change the skill.
_SKILL = re.compile(r"(?P<name>[^\d(]*?) ?(\([^)]*\))?[ :=-]*(?P<level>\d+)?")
_DELIMITER = re.compile(r"(?:[,;\n]| and | & )(?![^(]*\))|(?<=\d)[ /]+(?:and |& )?(?=[^\W\d])")


class OtherSkillsType(Text):
    """Skills that are only printed. A counted skill is refused, as it would appear to count."""

    reserved_words = _RESERVED_WORDS
    exempt_phrase = _EXEMPT_PHRASE

    def __init__(self) -> None:
        super().__init__(_OTHER_SKILLS_TEXT.max_length)
        self.expected = "only skills that no rule uses; each of the others has its own column"

    @override
    def _convert_value(self, raw: object) -> str:
        values = split_skills(raw)
        if name := next((name for name in values if name in COUNTED_SKILLS), None):
            raise UserError(f"{COUNTED_SKILLS[name]} counts in the rules. Put it under {name}.")
        return str(values.get("other_skills", ""))


def split_skills(raw: object) -> Values:
    """Return the level of each counted skill in `raw`, and the rest as `other_skills`."""
    values: Values = {}
    other_skills = []
    entries = (part.strip(" .") for part in _DELIMITER.split(_SKILL_LIST_TEXT.parse_value(raw)))
    for entry in filter(None, entries):
        match = _SKILL.fullmatch(normalize_text(entry))
        key = normalize_key(match["name"] if match else re.split(r"[\d(]", entry)[0])
        if not (name := _FIELD_NAMES_BY_KEY.get(key)):
            _reject_ambiguous_skill(entry, key)
            other_skills.append(entry)
        elif not match or not match["level"]:
            example = f"{COUNTED_SKILLS[name]}-1"
            raise UserError(f"{quote_value(entry)} needs a whole level, as in {example}.")
        elif values.setdefault(name, level := SKILL_LEVEL.parse_value(match["level"])) != level:
            label = COUNTED_SKILLS[name]
            raise UserError(f"{label} is given twice, at levels {values[name]} and {level}.")
    if other_skills and list(map(normalize_key, other_skills)) != ["none"]:
        values["other_skills"] = _OTHER_SKILLS_TEXT.parse_value(", ".join(other_skills))
    return values


def join_skills(values: Values) -> str | None:
    counted = [
        f"{label}-{values[name]}" for name, label in COUNTED_SKILLS.items() if name in values
    ]
    return ", ".join(filter(None, [*counted, values.get("other_skills")])) or None


def _reject_ambiguous_skill(entry: str, key: str) -> None:
    """Raise if `entry`, whose skill name is `key`, may have been meant as a counted skill."""
    if not key:
        raise UserError(f"{quote_value(entry)} needs the name of a skill, as in Navigation-2.")
    words = re.findall(r"[^\W\d_]+", normalize_text(entry).casefold().replace(_EXEMPT_PHRASE, ""))
    if word := next((word for word in words if word in _RESERVED_WORDS), None):
        raise UserError(
            f'{quote_value(entry)} contains "{word}", and it is unclear whether that counts. Write'
            " a skill that counts by itself, as in Navigation-2, or move this text to notes."
        )
    if key not in _SIMILAR_SKILLS and (match := find_closest_match(key, _FIELD_NAMES_BY_KEY, 0.8)):
        label = COUNTED_SKILLS[_FIELD_NAMES_BY_KEY[match]]
        raise UserError(f'found {quote_value(entry)}. Did you mean "{label}"?')
