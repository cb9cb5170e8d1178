"""Sensor grades and Mongoose options, as both ship sheets and Foundry items name them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.games.classic import ClassicShipSchema
from generator.games.mongoose import GRADES, MongooseShipSchema
from generator.importers.candidate import ImportCandidate
from generator.messages import quote_value

GRADE_NAMES = "|".join(GRADES.rows)
# One cell of the tons or cost column: a number, which a PDF may have cut short, or a dash.
NUMERIC_CELL = r"(?:\d[\d,.]{0,12}+|[-–—])(?!\S)"
_GRADES_BY_DM = {dm: grade for grade, (dm,) in GRADES.rows.items()}
# A PDF may put a row's tons and cost between the two lines of its wrapped name.
_GAP = rf"[\s-]+(?:{NUMERIC_CELL}\s+{NUMERIC_CELL}\s+)?"


def _compile_option(noun: str, grades: str) -> re.Pattern[str]:
    """Match `noun` with one of `grades` before it, after it in parentheses, or not at all."""
    return re.compile(
        rf"\b(?:({grades})(?:\s+grade)?{_GAP})?{noun}"
        rf"(?:\s*\(({grades})\b[^()]{{0,20}}\)|[,:]\s*({grades})\b(?!\s+(?:sig|count|stea)))?",
        re.IGNORECASE,
    )


_OPTION_PATTERNS = {
    "signal_processing": _compile_option(rf"signal{_GAP}process(?:ing|ors?)", "improved|enhanced"),
    "countermeasures": _compile_option(r"counter[ -]?measures?(?:\s+suites?)?", "military"),
    "stealth": _compile_option(
        r"stealth\b(?![\s-]+(?:jump|drive))(?:\s+(?:hull|coating))?",
        "basic|standard|improved|enhanced|advanced|superior",
    ),
}
# Equipment that affects detection or electronic warfare, and that no field holds.
UNSUPPORTED_EQUIPMENT = re.compile(
    r"\b(?:(?:rapid[\s-]deployment\s)?(?:extended|distributed)\sarrays?|extension\snet"
    r"|emissions?\sabsorption(?:\sgrid)?|electronic\swarfare/\d|broad\sspectrum\sEW"
    r"|(?:sensor\s)?jamm(?:ers?|ing))",
    re.IGNORECASE,
)


class OptionMention(NamedTuple):
    """The name of an option in a text. `value` is empty if the name lacks a required grade."""

    field: str
    value: str
    match: re.Match[str]


def find_options(text: str) -> Iterator[OptionMention]:
    """Yield each mention of signal processing, countermeasures or stealth in `text`."""
    for field, pattern in _OPTION_PATTERNS.items():
        for match in pattern.finditer(text):
            default = "suite" if field == "countermeasures" else ""
            grade = next(filter(None, match.groups()), default).casefold()
            # The books price Stealth (standard) as improved stealth.
            yield OptionMention(field, "improved" if grade == "standard" else grade, match)


def set_options(candidate: ImportCandidate, mentions: Iterable[OptionMention]) -> None:
    """Set the field of each of `mentions`. A missing grade, or two grades, is an error."""
    mentions = list(mentions)
    for field in _OPTION_PATTERNS:
        relevant = [mention for mention in mentions if mention.field == field]
        if grades := [mention.value for mention in relevant if mention.value]:
            candidate.set_unique_field(field, grades)
        elif relevant:
            name = relevant[0].match[0]
            expected = MongooseShipSchema.fields[field].type.expected
            message = (
                f"found {quote_value(name)} with no grade; it should be {expected}."
                f" Write it as {quote_value(f'{name} (improved)')}."
            )
            candidate.add_error(message, field)


def warn_unsupported_equipment(candidate: ImportCandidate, names: Iterable[str]) -> None:
    for name in dict.fromkeys(names):
        candidate.add_warning(f"{quote_value(name)} is left out, as no field holds it.")


def set_sensor_grade(candidate: ImportCandidate, raw_dms: Iterable[str]) -> None:
    """Set the sensor grade that has the DM in `raw_dms`, all of which must be equal."""
    raw_dms = sorted(set(raw_dms))
    dms = {int(raw) if re.fullmatch(r"[+-]?\d", raw) else None for raw in raw_dms}
    if len(dms) != 1 or (dm := dms.pop()) is None or dm not in _GRADES_BY_DM:
        expected = ", ".join(map(str, _GRADES_BY_DM))
        message = f"found DM {quote_value(' and '.join(raw_dms))}; it should be one of {expected}."
        candidate.add_error(message, "sensors")
        return
    classic_grade = "standard" if dm < 0 else "military"
    grade = classic_grade if candidate.schema is ClassicShipSchema else _GRADES_BY_DM[dm]
    candidate.set_field("sensors", grade)
    candidate.add_warning(f"DM{dm:+} is taken as {grade}.", "sensors")
