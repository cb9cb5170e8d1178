"""The tracker as one HTML file that needs nothing else."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from generator.formula.fields import Values
from generator.games.ship import Ship, merge_ships
from generator.html.environment import render_template
from generator.html.fonts import render_embedded_fonts
from generator.model.query import list_supported_ships
from generator.model.scene import Scene
from generator.presentation.colours import tint_colour
from generator.presentation.ruleset import Ruleset
from generator.resources import get_resource_directory
from generator.tracker.page_data import export_scene, export_ship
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
) -> bytes:
    """Return the page.

    Args:
        ruleset: Supplies every rule that the page applies.
        own_ships: The ships that the referee can add. Those that `ruleset` cannot run are left out.
        bundled_ships: Further ships, each offered unless one of `own_ships` has its name.
        rules: The house rules of a new encounter.
        scenes: The scenes that the page offers.
        starts_on_scene: Whether the page opens the first of `scenes` without asking.
    """
    ships = list_supported_ships(ruleset, merge_ships(own_ships, bundled_ships), rules)
    documents = list(map(export_scene, scenes))
    data = {
        "ships": list(map(export_ship, ships)),
        "rules": ruleset.rules.defaults | rules,
        "scenes": documents,
        "scenesDigest": sha256(repr(documents).encode()).hexdigest(),
        "startsOnScene": starts_on_scene,
    }
    # With no < in it, the JSON cannot end its script element or open a comment.
    data_json = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    directory = get_resource_directory("templates") / "tracker"
    modules = {
        path.relative_to(directory).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(directory.rglob("*.js"))
    }
    modules["rules.js"] = emit_rules_module(ruleset, ships)
    imports = {f"bogey/{name}": _build_module_url(source) for name, source in modules.items()}
    import_map, entry_script = json.dumps({"imports": imports}), 'import "bogey/main.js";'
    styles = render_embedded_fonts(_BASE_CHARACTERS + data_json) + render_template(
        "tracker/tracker.css"
    )
    light_accent = tint_colour(ruleset.accent, 0.27)
    styles += f":root {{ --accent-dark: {ruleset.accent}; --accent-light: {light_accent} }}"
    scripts = f"data: {_hash_source(import_map)} {_hash_source(entry_script)}"
    policy = (
        f"default-src 'none'; script-src {scripts}; style-src {_hash_source(styles)};"
        " font-src data:; base-uri 'none'; form-action 'none'"
    )
    return render_template(
        "tracker/tracker.html",
        title=ruleset.title,
        policy=policy,
        styles=styles,
        data_json=data_json,
        import_map=import_map,
        entry_script=entry_script,
    ).encode(errors="backslashreplace")


def _build_module_url(source: str) -> str:
    return f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"


def _hash_source(source: str) -> str:
    """Return the Content Security Policy source that allows exactly this inline element."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
