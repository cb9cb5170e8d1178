"""Tints of a ruleset's accent colour, which show the size of a chance."""

from colorsys import hls_to_rgb, rgb_to_hls

# The strength of the tint for each fifth of a chance.
SHADE_STRENGTHS = (0.03, 0.075, 0.125, 0.18, 0.24)
_LIGHT_ACCENT_STRENGTH = 0.27


def get_shade_level(chance: float) -> int:
    """Return a level from 1 to 5, or 0 if `chance` is 0 or 1 and so needs no shading."""
    return int(chance * len(SHADE_STRENGTHS)) + 1 if 0 < chance < 1 else 0


def lighten_accent(accent: str) -> str:
    """Return the tint of `accent` that replaces it on a dark background."""
    return tint_colour(accent, _LIGHT_ACCENT_STRENGTH)


def tint_colour(colour: str, strength: float) -> str:
    """Return `colour` with a lightness of 1 - `strength`. Mixing with white would turn it grey."""
    hue, _, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    channels = hls_to_rgb(hue, 1 - strength, 0.8 * saturation)
    return f"#{bytes(round(255 * channel) for channel in channels).hex()}"
