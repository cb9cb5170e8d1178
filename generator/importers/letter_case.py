"""Conversion of titles in capitals to ordinary case."""

import re
from collections.abc import Container, Iterable

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
# A designation has a digit (TL12), precedes one (XC-3), is a Roman numeral, or has no vowel (SDB).
_DESIGNATION = re.compile(r"\w*\d\w*|[A-Z]{1,3}(?=[-/]\d)|(?:[IVX]+|[B-DF-HJ-NP-TV-XZ]+)(?![\w'’])")
_WORD_IN_SENTENCE = re.compile(r"(?<=[a-z] )[A-Z]{2,6}(?= [a-z])")
_TYPE_CODE = re.compile(r"(?i:\btype)[ -][A-Z]{1,3}$")
_ACRONYMS = frozenset({"AI", "ATV", "ECM", "EVA", "EW", "IISS", "ISS", "TIE"})
_MINOR_WORDS = frozenset({"AND", "DE", "FOR", "IN", "OF", "ON", "OR", "THE", "TO", "WITH"})


def find_acronyms(texts: Iterable[str]) -> set[str]:
    """Return the words that `texts` write in capitals within a sentence, and in no other case."""
    text = "\n".join(texts)
    other_words = {word.upper() for word in set(_WORD.findall(text)) if not word.isupper()}
    return set(_WORD_IN_SENTENCE.findall(text)) - other_words


def convert_capitals(title: str, acronyms: Container[str] = ()) -> str:
    """Return `title` in ordinary case if it is in capitals. Designations and `acronyms` stay."""
    # The label of a type code is written by the importer, and not by the source.
    if not title.removeprefix("Type ").isupper():
        return title
    return _WORD.sub(lambda word: word[0] if word[0] in acronyms else _convert_word(word), title)


def _convert_word(match: re.Match[str]) -> str:
    word, title, start = match[0], match.string, match.start()
    if word in _ACRONYMS or _DESIGNATION.match(title, start):
        return word
    if _TYPE_CODE.search(title, 0, match.end()) or len(title) <= 2:
        return word
    is_minor = word in _MINOR_WORDS and start > 0 and match.end() < len(title)
    is_suffix = word == "CLASS" and title[start - 1 : start] == "-"
    return word.lower() if is_minor or is_suffix else word.capitalize()
