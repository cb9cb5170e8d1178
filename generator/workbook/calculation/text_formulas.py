"""Formulas that transform text. Each parameter named `text` is itself a formula."""


def emit_replacement(text: str, characters: str, replacement: str) -> str:
    """Return a formula for `text` with `replacement` in place of each of `characters`."""
    for character in characters:
        text = f'SUBSTITUTE({text},"{character}","{replacement}")'
    return text


def escape_wildcards(text: str) -> str:
    """Return a formula for `text` with `*`, `?` and `~` escaped for a lookup."""
    for character in "~*?":
        text = emit_replacement(text, character, f"~{character}")
    return text
