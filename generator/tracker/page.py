"""The tracker as one HTML file that needs nothing else."""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from generator.errors import UserError
from generator.formula.fields import Values
from generator.games.ship import Ship, merge_ships
from generator.html.environment import render_template
from generator.html.fonts import render_embedded_fonts
from generator.model.query import list_supported_ships
from generator.model.scene import Scene
from generator.presentation.colours import lighten_accent
from generator.presentation.ruleset import Ruleset
from generator.resources import PACKAGE_DIRECTORY
from generator.tracker.page_data import compute_scenes_digest, export_scene, export_ship
from generator.tracker.rules_module import emit_rules_module

# Latin letters, and the signs that throws use, for names that are typed into the page.
_BASE_CHARACTERS = "".join(map(chr, range(0x20, 0x180))) + "−–—×≤≥·…‘’“”"


def render_tracker(
    ruleset: Ruleset,
    own_ships: Sequence[Ship],
    bundled_ships: Sequence[Ship],
    rules: Values,
    scenes: Sequence[Scene[Ruleset]],
    *,
    starts_on_scene: bool = False,
    storage_id: str | None = None,
) -> bytes:
    """Return the page.

    Args:
        ruleset: Supplies every rule that the page applies.
        own_ships: The ships that the referee can add. Those that `ruleset` cannot run are left out.
        bundled_ships: Further ships, each offered unless one of `own_ships` has its name.
        rules: The house rules of a new encounter.
        scenes: The scenes that the page offers.
        starts_on_scene: Whether the page opens the first of `scenes` without asking.
        storage_id: Identifies the page's autosaves in the browser, in place of the page's path.
    """
    ships = list_supported_ships(ruleset, merge_ships(own_ships, bundled_ships), rules)
    exported_ships, all_rules = list(map(export_ship, ships)), ruleset.rules.defaults | rules
    data = {
        "ships": exported_ships,
        "rules": all_rules,
        "scenes": list(map(export_scene, scenes)),
        "scenesDigest": compute_scenes_digest(scenes, exported_ships, all_rules),
        "startsOnScene": starts_on_scene,
        "storageId": storage_id,
    }
    # With < escaped, the JSON cannot end the script element or open a comment.
    data_json = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    scripts = [_escape_script(emit_rules_module(ruleset, ships)), _read_bundle("tracker.js")]
    styles = render_embedded_fonts(_BASE_CHARACTERS + data_json) + _read_bundle("tracker.css")
    light_accent = lighten_accent(ruleset.accent)
    styles += f":root {{ --accent-dark: {ruleset.accent}; --accent-light: {light_accent} }}"
    policy = (
        f"default-src 'none'; script-src {' '.join(map(_hash_source, scripts))};"
        f" style-src {_hash_source(styles)}; font-src data:; base-uri 'none'; form-action 'none'"
    )
    return render_template(
        "tracker.html",
        title=ruleset.title,
        policy=policy,
        styles=styles,
        data_json=data_json,
        scripts=scripts,
    ).encode(errors="backslashreplace")


def _read_bundle(name: str) -> str:
    """Return the file `name` that `web/bundle.ts` wrote."""
    try:
        return (PACKAGE_DIRECTORY / "tracker" / "bundle" / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        raise UserError("the tracker's script has not been bundled. Run: ./run build") from None


def _escape_script(source: str) -> str:
    """Escape `</` and `<!`, which emitted `source` has only in strings, for a script element."""
    return re.sub("<(?=[/!])", r"\\x3c", source)


def _hash_source(source: str) -> str:
    """Return the Content Security Policy source that allows exactly this inline element."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
