"""Conversion of Book 2 and Cepheus paragraphs to import candidates."""

import re
from collections.abc import Iterator, Sequence

from generator.games.classic import ClassicShipSchema
from generator.games.mongoose import MongooseShipSchema
from generator.importers.candidate import ImportCandidate
from generator.importers.letter_case import convert_capitals
from generator.importers.text_normalization import SourceLine
from generator.importers.titles import find_words
from generator.importers.traveller.equipment import (
    POWER_PLANT_CODE,
    read_computer,
    read_power_plant,
    read_sensors,
    read_stealth_coating,
)
from generator.importers.traveller.paragraph_splitter import (
    COMPUTER_MENTION,
    OPENING_PHRASE,
    POWER_PLANT_MENTION,
    Paragraph,
    split_paragraphs,
)
from generator.messages import quote_value

_TECH_LEVEL = re.compile(r"\(?\b(?:TL|Tech Level)[ -]?(\d{1,3})\b\)?", re.IGNORECASE)
_SHIP_TYPE = re.compile(r"\((type [\w-]{1,4})\)", re.IGNORECASE)
_SUBJECT = re.compile(
    r"(?: ?\([^()]{0,200}\))?,? the ([^,.]{1,120}?) (?:is|was|has|can|serves|performs|represents)\b"
)
_THRUST = re.compile(r"(?<![\w.,/-])(\d[\d.,/-]{0,5}?)[- ]?Gs?\b(?: acceleration)?")
_RULE_WORDING = re.compile(
    r"\b(?:if|must|may|cannot|example|instance|suppose|such as|any|each|every|at least"
    r"|an? (?:star)?ship|(?:star)?ships)\b",
    re.IGNORECASE,
)


def parse_paragraphs(
    lines: Sequence[SourceLine], game: str | None, *, has_tables: bool
) -> Iterator[ImportCandidate]:
    """Yield the candidate of each paragraph, as a `mongoose` ship only if that is `game`.

    If the text `has_tables`, a paragraph that names no equipment only introduces one of them.
    """
    for paragraph in split_paragraphs(lines):
        text = paragraph.text
        opening = OPENING_PHRASE.search(text)
        if not opening and _is_rules_text(text):
            skipped = ImportCandidate(None, paragraph.line_numbers[0])
            skipped.source_line_numbers = paragraph.line_numbers
            skipped.add_warning(
                f"{quote_value(text)} is skipped as rules text. If it is a ship, start it with"
                ' a phrase such as "Using a 200-ton hull".'
            )
            yield skipped
        elif not has_tables or COMPUTER_MENTION.search(text) or POWER_PLANT_CODE.search(text):
            yield _parse_paragraph(paragraph, opening, game)


def _is_rules_text(text: str) -> bool:
    """Return whether `text` mentions equipment in general, and not that of one ship."""
    if not POWER_PLANT_CODE.search(text) and not _THRUST.search(text):
        return True
    return any(
        _RULE_WORDING.search(sentence)
        for sentence in text.split(". ")
        if COMPUTER_MENTION.search(sentence) or POWER_PLANT_MENTION.search(sentence)
    )


def _parse_paragraph(
    paragraph: Paragraph, opening: re.Match[str] | None, game: str | None
) -> ImportCandidate:
    schema = MongooseShipSchema if game == MongooseShipSchema.game else ClassicShipSchema
    candidate = ImportCandidate(schema, paragraph.line_numbers[0])
    candidate.source_line_numbers = paragraph.line_numbers
    text, heading = paragraph.text, " ".join(reversed(paragraph.headings))
    _read_name(paragraph, opening, candidate)
    if paragraph.has_page_break:
        candidate.add_warning("its paragraph is taken to continue after a blank line.")
    if opening:
        candidate.set_printed_field("tons", opening["tons"] or opening["hull"])
    # Two distinct values give an invalid text, which the field's error message then shows.
    thrust = " or ".join(dict.fromkeys(_THRUST.findall(text)))
    read_sensors(text, candidate)
    read_stealth_coating(text, candidate)
    if schema is ClassicShipSchema:
        read_computer(text, candidate)
        read_power_plant(text, candidate)
        candidate.set_printed_field("thrust", thrust)
        if game is None and _TECH_LEVEL.search(heading):
            message = "classic is assumed. For mgt2, import with --game mongoose."
            candidate.add_warning(message, "game")
        return candidate
    # A TL later in the text is that of a program or a component.
    if tech_level := _TECH_LEVEL.search(f"{heading} {opening[0] if opening else ''}"):
        candidate.set_field("tl", tech_level[1])
    else:
        candidate.add_error('is not in the heading. Write that as "TL9 Courier".', "tl")
    candidate.set_field("thrust", thrust)
    if not thrust:
        candidate.assume_default("thrust")
    return candidate


def _read_name(
    paragraph: Paragraph, opening: re.Match[str] | None, candidate: ImportCandidate
) -> None:
    heading, *alternatives = paragraph.headings
    subject = opening and _SUBJECT.match(opening.string, opening.end())
    if name := _SHIP_TYPE.sub("", _TECH_LEVEL.sub("", heading)).strip(" \t,:-–—"):
        candidate.set_name(convert_capitals(name), None, *alternatives)
        if subject and find_words(name).isdisjoint(find_words(subject[1])):
            candidate.warn_guessed_name(f"the text is about {quote_value(subject[1])}")
    elif subject:
        candidate.set_name(subject[1])
        candidate.add_warning("is taken from the first sentence, as there is no heading.", "name")
    else:
        candidate.add_error("has no name. Put one on the line above.")
    if ship_type := _SHIP_TYPE.search(heading):
        candidate.set_printed_field("class", ship_type[1][0].upper() + ship_type[1][1:])
