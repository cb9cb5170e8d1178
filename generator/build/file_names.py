"""A unique, portable file name for each ship."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
# In bytes. It leaves room for the parent directories within the path limit of Windows.
_MAX_STEM_LENGTH = 100


def assign_file_stems(names: Iterable[str]) -> dict[str, str]:
    """Return the file stem for each of `names`.

    A stem that is empty, reserved or shared gets a suffix that depends only on the name.
    """
    slugs = {name: slugify_name(name) for name in names}
    counts = Counter(slug.upper().casefold() for slug in slugs.values())

    def make_unique(name: str, slug: str) -> str:
        if (
            slug
            and counts[slug.upper().casefold()] == 1
            and not _RESERVED_ON_WINDOWS.fullmatch(slug)
        ):
            return slug
        # No slug has an underscore, so this cannot collide with one.
        return f"{slug or 'ship'}_{sha256(name.encode()).hexdigest()[:8]}"

    return {name: make_unique(name, slug) for name, slug in slugs.items()}


def slugify_name(name: str) -> str:
    """Return the letters and digits of `name` in lower case, with hyphens between the words."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", name).lower())
    spaced = "".join(
        character if unicodedata.category(character)[0] in "LMN" else " " for character in text
    )
    truncated = "-".join(spaced.split()).encode()[:_MAX_STEM_LENGTH]
    return truncated.decode(errors="ignore").strip("-")
