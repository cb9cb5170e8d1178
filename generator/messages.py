"""Quoting, counts and suggestions for use in messages."""

from collections.abc import Iterable, Sequence

_MAX_QUOTED_LENGTH = 60
_MAX_LISTED_NAME_COUNT = 8
# Matching is quadratic in the length of the text.
_MAX_MATCHED_LENGTH = 200


def escape_unprintable(text: str) -> str:
    """Escape the characters of `text` that a terminal would interpret or hide."""
    return "".join(
        character if character.isprintable() else character.encode("unicode_escape").decode()
        for character in text
    )


def abbreviate_value(value: object) -> str:
    """Return `value` as printable text, truncated if it is long."""
    text = str(value)
    if len(text) > _MAX_QUOTED_LENGTH:
        text = f"{text[: _MAX_QUOTED_LENGTH - 3]}..."
    return escape_unprintable(text)


def quote_value(value: object) -> str:
    return f'"{abbreviate_value(value)}"'


def format_count(count: int, noun: str) -> str:
    """Return `1 ship` or `2,000 ships`."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def format_name_list(names: Sequence[str]) -> str:
    """Return the first few `names` with commas, and the number of those that are left out."""
    listed = ", ".join(names[:_MAX_LISTED_NAME_COUNT])
    omitted_count = len(names) - _MAX_LISTED_NAME_COUNT
    return f"{listed} and {omitted_count:,} more" if omitted_count > 0 else listed


def find_closest_match(text: str, candidates: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the candidate most similar to `text`, ignoring case, if its ratio reaches `cutoff`."""
    from difflib import get_close_matches

    by_case = {candidate.casefold(): candidate for candidate in candidates}
    matches = get_close_matches(text[:_MAX_MATCHED_LENGTH].casefold(), by_case, n=1, cutoff=cutoff)
    return by_case[matches[0]] if matches else None


def format_suggestion(text: str, candidates: Iterable[str]) -> str:
    """Return a "Did you mean" sentence with a leading space, or "" if no candidate is close."""
    match = find_closest_match(text, candidates)
    return f' Did you mean "{match}"?' if match else ""
