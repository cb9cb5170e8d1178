"""Loading of a scene file."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import RawScene
from generator.catalog.readers.decoding import read_text
from generator.catalog.readers.scene_reader import read_scene
from generator.catalog.readers.yaml_parser import parse_yaml
from generator.catalog.scene_parser import parse_scene
from generator.errors import Diagnostic, collect_errors, raise_errors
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
    """Read and validate the scene at `path`. The other parameters are those of `parse_scene`."""
    errors: list[Diagnostic] = []
    raw = RawScene(None, str(path))
    with collect_errors(errors, str(path)):
        text = read_text(path, warnings)
        if len(roots := parse_yaml(text, str(path), errors, warnings)) == 1:
            raw = replace(read_scene(roots[0]), location=str(path))
    raise_errors(errors)
    return parse_scene(raw, parser, warnings, conditions, allow_one_side=allow_one_side)
