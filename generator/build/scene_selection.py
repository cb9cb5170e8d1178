"""The scenes that `--scene` gives to a build."""

from collections.abc import Sequence
from pathlib import Path

from generator.catalog.catalog_scenes import find_raw_scene
from generator.catalog.model import Catalog
from generator.catalog.query_parser import QueryParser
from generator.catalog.scene_loader import load_scene
from generator.errors import Diagnostic
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset


def load_requested_scenes(
    paths: Sequence[Path], catalog: Catalog, rulesets: Sequence[Ruleset], warnings: list[Diagnostic]
) -> list[Scene[Ruleset]]:
    """Return the scene of each of `paths`, which is a file or the name of a scene of `catalog`.

    A warning is appended to `warnings` for each scene that a build of `rulesets` cannot use. If
    `rulesets` is empty, that includes the scenes of `catalog`.
    """
    parser, built_rulesets = QueryParser(catalog), catalog.select_rulesets(rulesets)
    locations: dict[Scene[Ruleset], str] = {}
    for path in dict.fromkeys(paths):
        scene = _find_catalog_scene(path, catalog)
        locations[scene or load_scene(path, parser, warnings, allow_one_side=True)] = str(path)
    requested_scenes = list(locations)
    if not rulesets:
        locations |= zip(catalog.scenes, (raw.location for raw in catalog.raw_scenes), strict=True)
    for scene, location in locations.items():
        if scene.ruleset not in built_rulesets:
            message = (
                f"is not used, as this build has no {scene.ruleset.name} files. Use bogey tracker."
            )
            warnings.append(Diagnostic(message, location))
    return requested_scenes


def _find_catalog_scene(path: Path, catalog: Catalog) -> Scene[Ruleset] | None:
    """Return the scene of `catalog` that was read from `path`, or that `path` names if no file."""
    if path.exists():
        matches = (
            raw for raw in catalog.raw_scenes if Path(raw.location).resolve() == path.resolve()
        )
        raw = next(matches, None)
    else:
        raw = find_raw_scene(catalog, str(path))
    # A valid catalog has a scene for each raw scene.
    return catalog.scenes[catalog.raw_scenes.index(raw)] if raw else None
