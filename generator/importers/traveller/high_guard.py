"""Parsing of High Guard's Universal Ship Profile, such as AF-21211R1-030000-20002-0."""

import re
from collections.abc import Iterator, Sequence

from generator.games.classic import ClassicShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.letter_case import convert_capitals
from generator.importers.text_normalization import SourceLine
from generator.importers.titles import is_title
from generator.importers.traveller.equipment import (
    assume_standard_sensors,
    warn_missing_drive_letter,
)
from generator.messages import quote_value

_DASH = "[-\u2012-\u2014\u2212]"
# The lengths are permissive, so that a corrupted profile is reported and not skipped.
_PROFILE = re.compile(
    rf"(?<![\w-])(?P<type>[A-Z][A-Z0-9]{{0,3}}) ?{_DASH} ?(?P<codes>(?=[A-Z]{{0,6}}\d)\w{{4,9}})"
    rf"{_DASH}[A-Z0-9]{{4,8}}{_DASH}[A-Z0-9]{{3,7}}(?:{_DASH}[A-Z0-9]{{1,2}})?(?![\w-])"
)
# A PDF may copy a profile with spaces between its characters.
_SPACED_CODES = re.compile(
    rf"{_DASH}(?: ?[A-Z0-9]){{7}} ?{_DASH}(?: ?[A-Z0-9]){{6}} ?{_DASH}(?: ?[A-Z0-9]){{5}}"
    rf"(?: ?{_DASH} ?[A-Z0-9])?\b"
)
_TONS = re.compile(r"(?<![\w.,])(\d{1,3} )?(\d[\d,.]{0,12})[ -]?(?:d?tons?|dt)\b", re.IGNORECASE)
_NAME_LABEL = re.compile(r"^(?:name|ship|class) ?[:\t]", re.IGNORECASE)
_PROFILE_LABEL = re.compile(r"\b(?:usp|(?:universal ship )?profile|code)\W*$", re.IGNORECASE)
_COMPUTERS = (
    {"0": "none", "R": "1bis", "S": "2bis"}
    | {model: model for model in "123456789"}
    | {code: f"{model}fib" for model, code in enumerate("ABCDEFGHJ", 1)}
)
_CODE_COUNT = 7
_MAX_TITLE_DISTANCE = 8
_MAX_CONTEXT_LENGTH = 200


def has_profile(text: str) -> bool:
    return bool(_PROFILE.search(text) or _SPACED_CODES.search(text))


def parse_profiles(lines: Sequence[SourceLine]) -> Iterator[ImportCandidate]:
    previous_end = 0
    for index, line in enumerate(lines):
        text = _SPACED_CODES.sub(lambda codes: codes[0].replace(" ", ""), line.text)
        for position, profile in enumerate(_PROFILE.finditer(text)):
            candidate = ImportCandidate(ClassicShipSchema, line.number)
            # The words between two profiles on one line could belong to either.
            prefix = "" if position else text[: profile.start()][-_MAX_CONTEXT_LENGTH:]
            preceding = lines[max(previous_end, index - _MAX_TITLE_DISTANCE) : index]
            _read_name(profile, prefix, preceding, candidate)
            _read_codes(profile["codes"], candidate)
            _read_tons(profile, candidate)
            previous_end = index + 1
            yield candidate


def _read_name(
    profile: re.Match[str], prefix: str, preceding: Sequence[SourceLine], candidate: ImportCandidate
) -> None:
    # The books print a hull number, which starts with the type code, before the name.
    hull_number = re.compile(rf"^#?{profile['type']}-\w*\d\w*\s")
    cells = map(_strip_labels, _NAME_LABEL.sub("", prefix).split("\t"))
    inline_name = next((cell for cell in cells if is_title(cell[:1].upper() + cell[1:])), "")
    titles = [title for title in (inline_name, *_find_titles(preceding)) if title]
    if titles:
        candidate.set_name(convert_capitals(hull_number.sub("", titles[0])), None, *titles[1:2])
    else:
        candidate.set_name(profile[0])
        candidate.add_warning("is not given, so the profile is used as the name.", "name")


def _strip_labels(text: str) -> str:
    return _PROFILE_LABEL.sub("", _NAME_LABEL.sub("", text)).strip(" \t,:(-–")


def _find_titles(preceding: Sequence[SourceLine]) -> Iterator[str]:
    """Yield the titles in `preceding`, last first, up to the first line of other free text."""
    for line in reversed(preceding):
        if is_title(title := _strip_labels(line.text[:_MAX_CONTEXT_LENGTH])):
            yield title
        elif title and not re.match(r"[\w /]{1,30}[:\t]", line.text):
            break


def _read_codes(codes: str, candidate: ImportCandidate) -> None:
    if len(codes) != _CODE_COUNT:
        expected = f"{_CODE_COUNT} characters"
        message = f"found {quote_value(codes)} after the first hyphen; it should be {expected}."
        candidate.add_error(message)
        return
    _size, _configuration, _jump, manoeuvre, plant, computer, _crew = tuple(codes)
    if computer in _COMPUTERS:
        candidate.set_field("computer", _COMPUTERS[computer])
    else:
        message = f"found {quote_value(computer)}; it should be 0 to 9, A to J (no I), R or S."
        candidate.add_error(message, "computer")
    candidate.set_printed_field("thrust", manoeuvre)
    assume_standard_sensors(candidate)
    warn_missing_drive_letter(candidate, f"the rating {plant} is not a Book 2 letter")


def _read_tons(profile: re.Match[str], candidate: ImportCandidate) -> None:
    following = profile.string[profile.end() : profile.end() + _MAX_CONTEXT_LENGTH]
    if not (match := _TONS.search(_PROFILE.split(following)[0])):
        candidate.add_warning("is left out, as the size code gives only a band.", "tons")
        return
    # A letter as size code means 1,000 tons or more. That tells "2 000 tons" from "MCr 2 400 tons".
    has_thousands = match[1] and len(match[2]) == 3 and profile["codes"][0].isalpha()
    candidate.set_printed_field("tons", match[1] + match[2] if has_thousands else match[2])
