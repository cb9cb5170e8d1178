"""Tracker pages for tests, and a driver that plays one in Chromium through its controls."""

from base64 import b64encode
from pathlib import Path

from generator.catalog.raw_catalog import RawScene
from generator.catalog.scene_loader import load_scene
from generator.catalog.scene_parser import parse_scene
from generator.model.query import list_supported_ships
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
# By ruleset: the distance between one of their ships and the next, within the sensors' reach.
_DISTANCE_STEPS = {"ct-simple": 40_000, "ct-detailed": 40_000, "mgt2": 8000, "d6": 6}
# By ruleset: the conditions under which finding a ship needs a roll.
_CONDITIONS = {"cold-dark": {"conditions": "bad"}}


def load_example(name):
    return load_scene(ROOT / "examples" / f"{name}.yaml", QUERY_PARSER, [])


def build_scene(document):
    return parse_scene(RawScene(document), QUERY_PARSER, [])


def build_fight(ruleset, our_count, their_count):
    """Return a scene of bundled ships. The second of theirs is a group, and all have clues."""
    supported = list_supported_ships(ruleset, BUNDLED_CATALOG.list_ships(ruleset.game), {})
    names = [ship.name for ship in reversed(supported)]
    ships = []
    for index in range(our_count + their_count):
        repeat_count, name_index = divmod(index, len(names))
        name, their_index = names[name_index], index - our_count
        ship = {"ship": name, "name": f"{name} {'I' * repeat_count}".strip(), "side": "ours"}
        if their_index >= 0:
            ship |= {
                "side": "theirs",
                "count": 4 if their_index == 1 else 1,
                "set": {"clues": ["It runs far too hot.", "Those doors are turret covers."]},
            }
        if ruleset.distance_type:
            step = _DISTANCE_STEPS[ruleset.name]
            ship |= {"distance": max(their_index + 1, 0) * step, "bearing": 77 * index % 360}
        ships.append(ship)
    when = _CONDITIONS.get(ruleset.name, {})
    return build_scene(
        {"name": "A running fight", "ruleset": ruleset.name, "when": when, "ships": ships}
    )


def write_page(ruleset, scenes=(), ships=None, rules=None, path="tracker.html"):
    """Write a page that starts on the first of `scenes`. `ships` default to the bundled ones."""
    ships = BUNDLED_CATALOG.list_ships(ruleset.game) if ships is None else ships
    page = render_tracker(ruleset, ships, [], rules or {}, scenes, starts_on_scene=bool(scenes))
    Path(path).write_bytes(page)
    return Path(path).resolve()


def build_module_url(source):
    return f"data:text/javascript;base64,{b64encode(source).decode()}"


class Tracker:
    """One tab of a Playwright `context`. Ships are given by their names on the board."""

    def __init__(self, context, path):
        self.page = context.new_page()
        self.page.goto(Path(path).resolve().as_uri())
        self.inspector = self.page.locator(".inspector")
        self.dialog = self.page.get_by_role("dialog")

    def find_heading(self, name):
        return self.page.locator(f'th[aria-label="{name}"]')

    def find_direction(self, observer, target):
        return self.page.locator(f'.direction[data-observer="{observer}"][data-target="{target}"]')

    def tap_button(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def open_ship(self, name):
        self.find_heading(name).locator(".ship-title button").click()

    def set_state(self, name, option):
        heading = self.find_heading(name)
        heading.locator(".state-menu").click()
        self.tap_button(option, heading.locator(".menu"))

    def choose_action(self, observer, target, label):
        """Choose the pair, and then the action `label` of `observer` in the inspector."""
        self.find_direction(observer, target).click()
        actions = self.inspector.get_by_role("group", name=f"Actions of {observer}", exact=True)
        actions.get_by_role("button").filter(has_text=label).first.click()

    def toggle_status(self, observer, target, label):
        self.find_direction(observer, target).click()
        self.tap_button("Set by hand")
        section = self.dialog.locator("section", has_text=f"What {observer} has on {target}")
        self.tap_button(label, section)
        self.tap_button("Close")

    def call_totals(self, name, *totals):
        """Tap the first input in the heading of our ship `name`, type digits, and tap Apply."""
        heading = self.find_heading(name)
        heading.locator(".roll-form input").first.click()
        self.page.keyboard.type("".join(map(str, totals)))
        self.tap_button("Apply", heading)

    def type_keys(self, *keys):
        """Type each of `keys` that is a number, and press each that is the name of a key."""
        for key in keys:
            if isinstance(key, str):
                self.page.keyboard.press(key)
            else:
                self.page.keyboard.type(str(key))

    def enter_text(self, label, text):
        field = (self.dialog if self.dialog.count() else self.page).get_by_label(label).first
        field.fill(text)
        field.press("Enter")

    def list_badges(self, observer, target):
        return self.find_direction(observer, target).locator(".badge").all_inner_texts()

    def list_log_lines(self):
        """Return each entry of the log with its dice, oldest first."""
        entries = self.get_scene()["tracker"]["log"]
        return [f"{entry['text']} {entry.get('detail', '')}".strip() for entry in entries]

    def get_scene(self):
        return self.page.evaluate("bogey.getScene()")

    def get_error(self):
        return self.page.locator(".field-message, .notice.is-error p").first.inner_text()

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
        self.dialog.get_by_label("Open a saved scene").set_input_files(path)
        self.page.locator("body:not(:has(dialog)), dialog .is-error").wait_for()

    def open_players_window(self):
        with self.page.expect_popup() as popup:
            self.tap_button("Players' window")
        popup.value.locator("main").wait_for()
        return popup.value
