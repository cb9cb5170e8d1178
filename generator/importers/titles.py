"""Recognition of the lines that can be a ship's name."""

import re

from generator.games.ship import MAX_NAME_LENGTH

_MAX_WORD_COUNT = 14
_MAX_LOWERCASE_WORD_COUNT = 4
_SENTENCE_END = re.compile(r"(?<!Inc)(?<!Ltd)(?<!Co)(?<!Corp)(?<!\.[A-Z])[.!?,;]\)?$")
_FUNCTION_WORD = re.compile(
    r"(?<!\S)(?:is|are|was|were|be|has|have|had|can|will|may|to|that|this|these|which|when|it|its"
    r"|they|their|but|not|as|by|from|(?:the|an?|of|and|or|in|on|for|with)$)(?!\S)"
)
_PARENTHESIS = re.compile(r"\([^()]*\)")
# Headings of the parts of a page, and captions that books print around a ship's table.
_SECTION_HEADING = re.compile(
    r"(?:(?:basic |ship |game )*(?:description|capsule|characteristics|stat(?:istic)?s|notes?)"
    r"|specifications|history|background|overview|sources?|code|quote|legend|key|crew|hull|sensors"
    r"|weapons|(?:running|maintenance|purchase) costs?|power(?: requirements)?|requirements|costs?"
    r"|maintenance|purchase|(?:(?:\w+ )?deck(?: plans?| \w{1,2})? ?)+|type \w{1,2}|page \d+"
    r"|batteries\b.*|M?Cr ?\d.*|TL ?\d+|hull points\b.*)",
    re.IGNORECASE,
)


def is_prose(text: str) -> bool:
    """Return whether the words of `text` are those of a sentence."""
    text = _PARENTHESIS.sub("", text)
    words = text.split()
    return (
        len(words) > _MAX_WORD_COUNT
        or sum(word.islower() for word in words) > _MAX_LOWERCASE_WORD_COUNT
        or bool(_FUNCTION_WORD.search(text))
    )


def is_title(text: str) -> bool:
    """Return whether `text` can be a name: it is no label, table row, section heading or prose."""
    if not 0 < len(text) <= MAX_NAME_LENGTH or text[0].islower():
        return False
    if re.search(r"[\t:=]", text) or not re.search(r"[^\W\d]", text):
        return False
    if text.count("(") != text.count(")"):
        return False
    return not (_SENTENCE_END.search(text) or _SECTION_HEADING.fullmatch(text) or is_prose(text))


def find_words(text: str) -> set[str]:
    """Return the words of `text` in lower case, for comparison with those of another title."""
    return set(re.findall(r"\w+", text.casefold()))
