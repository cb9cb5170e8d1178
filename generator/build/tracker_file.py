"""A tracker page that starts on one scene, written outside any output directory."""

from pathlib import Path

from generator.build.checksummed_file import write_checksummed_file
from generator.build.file_names import assign_file_stems
from generator.catalog.loader import list_bundled_ships
from generator.catalog.model import Catalog
from generator.catalog.scene_parser import DEFAULT_SCENE_NAME
from generator.errors import UserError
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.tracker.page import render_tracker


def get_default_tracker_path(scene: Scene[Ruleset]) -> Path:
    name = "tracker" if scene.name == DEFAULT_SCENE_NAME else scene.name
    return Path(f"{assign_file_stems([name])[name]}.html")


def write_tracker(scene: Scene[Ruleset], catalog: Catalog, path: Path) -> Path:
    """Write the page to `path`, or beside it if a user's file is there. Return the path used."""
    if path.suffix.lower() != ".html":
        raise UserError(f"{path} should end in .html.")
    ruleset = scene.ruleset
    ships, bundled_ships = catalog.list_ships(ruleset.game), list_bundled_ships(ruleset.game)
    page = render_tracker(
        ruleset, ships, bundled_ships, catalog.get_rules(ruleset), [scene], starts_on_scene=True
    )
    return write_checksummed_file(path, page)
