"""The fight that the docs' pictures of the tracker show, played through the page's controls."""

from pathlib import Path

from playwright.sync_api import BrowserContext

from tests.support.tracker import SEEDED_RANDOM_SCRIPT, Tracker, build_scene, write_page

_DISGUISE = {
    "appears_as": "Subsidised merchant",
    "transponder_name": "Lady Margaret",
    "clues": ["It runs far too hot for a merchant.", "Those cargo doors are turret covers."],
}
_SHIP_KEYS = ("ship", "side", "state", "distance", "bearing")
_SHIPS = (
    (("Long Listener", "ours", "thrusting", 0, 0), {}),
    (("Far Trader", "ours", "broadcasting", "1k", 250), {"name": "Old Faithful"}),
    (("Scout/Courier", "ours", "thrusting", "1k", 140), {"name": "Pathfinder"}),
    (
        ("Patrol Corvette", "theirs", "broadcasting", "30k", 35),
        {"movement": -8000, "set": _DISGUISE},
    ),
    (("White Noise", "theirs", "thrusting", "42k", 310), {}),
    (("Light Fighter", "theirs", "thrusting", "20k", 100), {"count": 4, "movement": -6000}),
    (("Nightjar", "theirs", "dark", "20k", 225), {"harder_to_find": 2}),
    (("Old Kettle", "theirs", "drifting", "250k", 140), {"arrives": 4}),
)


def capture_example_fight(context: BrowserContext, page_path: Path) -> dict[str, bytes]:
    """Play into the second round, and return a PNG of each window by the picture's name."""
    ships = [dict(zip(_SHIP_KEYS, values, strict=True)) | others for values, others in _SHIPS]
    scene = build_scene({"name": "Convoy at the ice moon", "ruleset": "mgt2", "ships": ships})
    context.add_init_script(SEEDED_RANDOM_SCRIPT)
    tracker = Tracker(context, write_page(scene.ruleset, [scene], path=page_path))
    tracker.call_totals("Long Listener", 10)
    for label in ("Roll for our side", "Roll for their side", "Next round"):
        tracker.tap_button(label)
    tracker.tap_button("Patrol Corvette: Engaging")
    for observer, target, action, keys in (
        ("Patrol Corvette", "Old Faithful", "Lock", (11,)),
        ("White Noise", "Long Listener", "Jam", (7, "Tab", 19)),
        ("Long Listener", "White Noise", "Lock", (11,)),
        ("Long Listener", "Patrol Corvette", "Scan", (12,)),
    ):
        tracker.choose_action(observer, target, action)
        tracker.type_keys(*keys, "Enter")
    tracker.choose_action("Long Listener", "Patrol Corvette", "Jam")
    tracker.page.mouse.move(0, 0)
    board = tracker.page.screenshot()
    window = tracker.open_players_window()
    window.set_viewport_size(tracker.page.viewport_size)
    window.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return {"tracker": board, "players-window": window.screenshot()}
