"""A driver for a tracker page in Chromium, loaded from a file with the network off."""

from base64 import b64encode
from pathlib import Path

from generator.catalog.scene_loader import load_scene
from generator.tracker.page import render_tracker
from tests.support import BUNDLED_CATALOG, QUERY_PARSER, ROOT

# Replaces Math.random with the generator mulberry32.
SEEDED_RANDOM_SCRIPT = """
let randomState = 1;
Math.random = () => {
  randomState = (randomState + 0x6d2b79f5) | 0;
  let bits = Math.imul(randomState ^ (randomState >>> 15), 1 | randomState);
  bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
};
"""
_PROBES_SOURCE = Path(__file__).with_name("tracker_probes.js").read_bytes()


def load_example(name):
    return load_scene(ROOT / "examples" / f"{name}.yaml", QUERY_PARSER, [])


def write_page(ruleset, scenes=(), ships=None, rules=None, path="tracker.html"):
    """Write a page that starts on the first of `scenes`. `ships` default to the bundled ones."""
    ships = BUNDLED_CATALOG.list_ships(ruleset.game) if ships is None else ships
    page = render_tracker(ruleset, ships, [], rules or {}, scenes, starts_on_scene=bool(scenes))
    Path(path).write_bytes(page)
    return Path(path).resolve()


def build_module_url(source):
    return f"data:text/javascript;base64,{b64encode(source).decode()}"


class Tracker:
    """One tab. `tap_count` counts the taps that its methods have made."""

    def __init__(self, context, path):
        self.page, self.tap_count = context.new_page(), 0
        self.page.goto(Path(path).resolve().as_uri())

    def find_card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def find_direction(self, observer, target):
        return self.page.locator(f'.direction[data-observer="{observer}"][data-target="{target}"]')

    def find_dialog(self):
        return self.page.get_by_role("dialog")

    def tap_button(self, name, within=None):
        self.tap_count += 1
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def open_ship(self, name):
        self.find_card(name).locator(".ship-title").click()

    def open_direction(self, observer, target):
        self.find_direction(observer, target).locator(".summary").click()
        return self.find_dialog()

    def call_totals(self, within, *totals):
        """Tap the first input, type only digits, and tap Apply."""
        self.tap_count += 1
        within.locator(".roll-form input[name]").first.click()
        self.page.keyboard.type("".join(map(str, totals)))
        self.tap_button("Apply", within)

    def enter_text(self, label, text):
        field = self.page.get_by_label(label)
        field.fill(text)
        field.press("Enter")

    def list_badges(self, observer, target):
        return self.find_direction(observer, target).locator(".badge").all_inner_texts()

    def get_scene(self):
        return self.page.evaluate("bogey.getScene()")

    def get_error(self):
        return self.page.locator(".feedback.error:visible").first.inner_text()

    def run_probe(self, name, *arguments):
        """Call an export of tracker_probes.js in the page."""
        return self.page.evaluate(
            "async ([url, name, values]) => (await import(url))[name](...values)",
            [build_module_url(_PROBES_SOURCE), name, arguments],
        )

    def save_scene(self, path="saved.json"):
        self.tap_button("Menu")
        with self.page.expect_download() as download:
            self.tap_button("Save as a scene")
        download.value.save_as(path)
        self.tap_button("Close")
        return Path(path)

    def open_scene(self, path):
        """Open `path` through the menu, which stays open only if the file is refused."""
        self.tap_button("Menu")
        self.find_dialog().get_by_label("Open a saved scene").set_input_files(path)
        self.page.locator("dialog:not([open]), dialog .error").wait_for(state="attached")

    def wait_for_players_window(self, window):
        """Wait until `window` has drawn every message so far, by requesting one more."""
        window.evaluate("void (window.isDrawn = new Promise((resolve) => { onmessage = resolve }))")
        self.run_probe("redrawPlayersWindow")
        window.evaluate("isDrawn.then(() => true)")

    def open_players_window(self):
        with self.page.expect_popup() as popup:
            self.tap_button("Players' window")
        popup.value.locator("main").wait_for()
        return popup.value
