"""Assembly of the page from its script, its styles and its payloads."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Template

from generator.app.declarations import describe_games
from generator.html.fonts import render_embedded_fonts
from packager.licences import list_licences
from packager.payloads import build_payloads
from packager.sources import NODE_MODULES, ROOT

MAX_PAGE_SIZE = 15_000_000
# Frames and windows inherit this policy. A tracker's script is generated in the page, so it cannot
# be allowed by its hash here. The tracker's own policy does that, and a preview runs no script.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:;"
    " style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none';"
    " form-action 'none'"
)
_SOURCE_DIRECTORY = ROOT / "web" / "app"
_INTERFACE_CHARACTERS = "".join(map(chr, range(0x20, 0x180))) + "−–—×≤≥·…‘’“”←→"


def render_page(entry_point: Path = _SOURCE_DIRECTORY / "main.tsx") -> str:
    bundles = bundle_scripts(main=entry_point, worker=_SOURCE_DIRECTORY / "worker.ts")
    template = Template((_SOURCE_DIRECTORY / "page.html").read_text(encoding="utf-8"))
    page: str = template.render(
        policy=POLICY,
        styles=render_embedded_fonts(_INTERFACE_CHARACTERS) + bundles.get("main.css", ""),
        script=bundles["main.js"],
        data={
            "games": serialize_json(describe_games()),
            "licences": serialize_json(list_licences()),
            "worker": serialize_json(bundles["worker.js"]),
        },
        payloads=build_payloads(),
    )
    if (size := len(page.encode())) > MAX_PAGE_SIZE:
        raise RuntimeError(f"the page has {size:,} bytes; the limit is {MAX_PAGE_SIZE:,}")
    return page


def bundle_scripts(**entry_points: Path) -> dict[str, str]:
    """Return the script of each of `entry_points`, and its styles, as NAME.js and NAME.css."""
    with TemporaryDirectory() as directory:
        command = [
            NODE_MODULES / ".bin" / "esbuild",
            *(f"{name}={path}" for name, path in entry_points.items()),
            *("--bundle", "--minify", "--format=esm", "--log-level=warning"),
            # Pyodide imports these only under Node.js.
            *("--external:node:*", "--external:ws"),
            f"--outdir={directory}",
        ]
        subprocess.run(list(map(str, command)), cwd=ROOT, check=True)
        return {path.name: path.read_text(encoding="utf-8") for path in Path(directory).iterdir()}


def serialize_json(value: object) -> str:
    """Return `value` as JSON with `<` escaped, so that no string can end a script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
