"""Loading of a scene file."""

from collections.abc import Mapping
from pathlib import Path

from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import RawValue
from generator.catalog.scene_parser import parse_scene
from generator.catalog.scene_reader import read_scene_file
from generator.errors import Diagnostic
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset


def load_scene(
    path: Path,
    parser: QueryParser,
    warnings: list[Diagnostic],
    conditions: Mapping[str, str] | None = None,
    *,
    allow_one_side: bool = False,
) -> Scene[Ruleset]:
    """Read and validate the scene at `path`. The raw `conditions` override its `when`."""
    raw = read_scene_file(path, warnings)
    raw.when.append(RawValue(dict(conditions or {}), ""))
    scene = parse_scene(raw, parser, allow_one_side=allow_one_side)
    warnings += [warning._replace(location=str(path)) for warning in scene.find_warnings()]
    return scene
