"""Parsing of the sensors and communications skills in Crew Skill."""

import re
from itertools import takewhile

from generator.formula.normalization import normalize_text
from generator.games.d6 import D6ShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.line_parser import DIE_CODE, KNOWN_LABELS, StatLine
from generator.importers.d6.stat_block import MAX_WRAPPED_LINE_COUNT, StatBlock
from generator.importers.text_normalization import join_lines
from generator.messages import quote_value

_SKILL_PATTERNS = {
    "skill": re.compile(r"\bsensors?(?: op(?:s|erations?))?(?![a-z]| repair)", re.IGNORECASE),
    "comms": re.compile(r"\bcomm(?:s|unications?)?(?![a-z]| repair)", re.IGNORECASE),
}
# The forms that follow a skill's name. 4D-5D and 4D (5D in war) are two values, and so invalid.
_SINGLE_RATING = re.compile(
    rf"[ :=]{{0,3}}({DIE_CODE})(?! ?[-+/\d]| (?:to|or) \d| ?\([^()]{{0,80}}\d|[.,]\d)"
)
_SPECIALISATION = re.compile(rf" ?[:(] ?[^\W\d][^,;\d]{{0,40}}{DIE_CODE}")
_NO_RATING = re.compile(r"[^\d]*+$|:? var")
# One die code among words that name no particular skill: "Typically 5D in applicable skills".
_GENERAL_WORDS = (
    r"(?:[ ,.:;()]|\b(?:all|any|skills?|typical(?:ly)?|usually|generally|normally|averages?|varies"
    r"|but|about|around|at|in|for|of|are|is|the|crew|ship|applicable|relevant|appropriate|pertinent"
    r"|necessary|required|related|other)\b)*+"
)
_GENERAL_RATING = re.compile(rf"{_GENERAL_WORDS}({DIE_CODE}){_GENERAL_WORDS}", re.IGNORECASE)
_LAST_SKILL_LINE = re.compile(r"[a-z]|\+?\d++\W*$|(?!Shields:[^,;]*$).*\d ?[Dd]")
_MAX_TEXT_LENGTH = 2000


def read_crew_skills(block: StatBlock, candidate: ImportCandidate) -> None:
    indexes = block.find_indexes("crew skill")[:MAX_WRAPPED_LINE_COUNT]
    text = "; ".join(_join_skill_lines(block, index) for index in indexes)
    line_number = block.lines[indexes[0]].source.number if indexes else None
    if len(text) > _MAX_TEXT_LENGTH:
        message = f"Crew Skill has {len(text):,} characters; the limit is {_MAX_TEXT_LENGTH:,}."
        candidate.add_error(message, "skill", line_number)
        return
    for field in _SKILL_PATTERNS:
        if general_rating := _GENERAL_RATING.fullmatch(text):
            candidate.set_field(field, general_rating[1], line_number)
            candidate.add_warning(f"is taken from {quote_value(text)}.", field, line_number)
        else:
            _read_skill(text, field, candidate, line_number)
    if missing_fields := [field for field in _SKILL_PATTERNS if field not in candidate.values]:
        reason = f"Crew Skill is {quote_value(text)}" if text else "there is no Crew Skill"
        message = f"{D6ShipSchema.skill.default} is assumed, as {reason}."
        candidate.add_warning(message, " and ".join(missing_fields), line_number)


def _join_skill_lines(block: StatBlock, index: int) -> str:
    """Return the value at `index` with the lines that continue it, or that list one skill each."""
    following = block.lines[index + 1 : index + MAX_WRAPPED_LINE_COUNT]
    texts = [block.lines[index].value]
    texts += (line.source.text for line in takewhile(_continues_skill_list, following))
    # After the last rating, a line is prose, the ship's Shields or the next ship's title.
    while len(texts) > 1 and not _LAST_SKILL_LINE.match(texts[-1]):
        texts.pop()
    return normalize_text(join_lines(texts))


def _continues_skill_list(line: StatLine) -> bool:
    has_rating = bool(re.search(DIE_CODE, line.value))
    if not line.label:
        return has_rating or not line.source.starts_block
    # Shields is a skill as well as a label.
    return line.label == "shields" or (has_rating and line.label not in KNOWN_LABELS)


def _read_skill(text: str, field: str, candidate: ImportCandidate, line_number: int | None) -> None:
    die_codes: set[str] = set()
    for mention in _SKILL_PATTERNS[field].finditer(text):
        item = quote_value(text[mention.start() :].split(",")[0])
        if rating := _SINGLE_RATING.match(text, mention.end()):
            die_codes.add(rating[1].replace(" ", "").upper().replace("D6", "D"))
        elif _SPECIALISATION.match(text, mention.end()):
            candidate.add_warning(f"the specialisation {item} is left out.", field, line_number)
        elif not _NO_RATING.match(text, mention.end()):
            message = f"found {item}; it should be one die code, such as 4D+1."
            candidate.add_error(message, field, line_number)
    if len(die_codes) > 1:
        message = f"is given as {' and as '.join(sorted(die_codes))}. Keep one."
        candidate.add_error(message, field, line_number)
    elif die_codes:
        candidate.set_field(field, die_codes.pop(), line_number)
