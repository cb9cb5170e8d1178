"""Normalization of text, keys and numbers as users type or paste them."""

import re
import unicodedata

from generator.errors import UserError
from generator.messages import quote_value

MAX_KEY_LENGTH = 200
_TYPOGRAPHIC_CHARACTERS = str.maketrans(
    "−–—\u2010\u2011’‘", "-----''", "\u200b\u200c\u200d\u2060\ufeff\u00ad"
)
# A separator between two digits is kept, so that "1/2" is never 12. So is a minus sign.
_KEY_SEPARATORS = re.compile(r"(?<=\D)[\s_/'.]+|[\s_/'.]+(?=\D)|(?<=[^\W\d])-|-(?=[^\W\d])")
# Each form of number: its pattern, its group separators, and its decimal separator.
NUMBER_FORMATS = (
    (re.compile(r"[+-]?[1-9]\d{0,2}([, '_]\d{3})+(\.\d+)?"), ", '_", "."),
    (re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?"), "", "."),
    (re.compile(r"[+-]?(\d+|[1-9]\d{0,2}([. ]\d{3})+)(,\d+)?"), ". ", ","),
)
AMBIGUOUS_NUMBER = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")


def normalize_text(raw: object) -> str:
    """Return `raw` without typographic dashes, repeated whitespace or invisible characters."""
    text = unicodedata.normalize("NFKC", str(raw)).translate(_TYPOGRAPHIC_CHARACTERS)
    return " ".join(text.split())


def normalize_key(raw: object) -> str:
    """Return the same key for `Power Plant`, `power_plant` and `POWER-PLANT`."""
    return _KEY_SEPARATORS.sub("", normalize_text(raw).casefold())


def parse_number(text: str) -> float | None:
    """Return the number in `1,000`, `1 000`, `1.5` or `1,5`, or None if `text` is no number."""
    for pattern, group_separators, decimal_separator in NUMBER_FORMATS:
        if pattern.fullmatch(text):
            return float(text.translate(str.maketrans(decimal_separator, ".", group_separators)))
    return None


def reject_ambiguous_number(text: str) -> None:
    """Raise for text such as `1.000`, which is one in some locales and a thousand in others."""
    if AMBIGUOUS_NUMBER.fullmatch(text):
        integer, decimal = text.replace(".", ""), f"{float(text):g}"
        unambiguous = f"{text}0" if decimal == text else decimal
        raise UserError(
            f"{quote_value(text)} could mean {integer} or {decimal}."
            f" Write {integer} or {unambiguous}."
        )
