"""Loading of a scene file."""

from dataclasses import replace
from pathlib import Path

from generator.catalog.query_parser import QueryParser
from generator.catalog.raw_catalog import RawScene
from generator.catalog.readers.decoding import read_text
from generator.catalog.readers.scene_reader import read_scene
from generator.catalog.readers.yaml_parser import parse_yaml
from generator.catalog.scene_parser import parse_scene
from generator.errors import Diagnostic, UserError, collect_errors, raise_errors
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset


def load_scene(
    path: Path, parser: QueryParser, warnings: list[Diagnostic], *, allow_one_side: bool = False
) -> Scene[Ruleset]:
    """Read and validate the scene at `path`. The other parameters are those of `parse_scene`."""
    raw = read_scene_file(path, warnings)
    return parse_scene(raw, parser, warnings, allow_one_side=allow_one_side)


def read_scene_file(path: Path, warnings: list[Diagnostic]) -> RawScene:
    """Return the scene at `path`, which is empty unless the file holds exactly one document."""
    errors: list[Diagnostic] = []
    raw = RawScene(None)
    with collect_errors(errors, str(path)):
        roots = parse_yaml(read_text(path, warnings), str(path), errors, warnings)
        if any(root.find_child("scenes") for root in roots):
            raise UserError(
                "is a catalog, and not a scene. Give this file as --catalog, and a scene by name."
            )
        if len(roots) == 1:
            raw = read_scene(roots[0])
    raise_errors(errors)
    return replace(raw, location=str(path))
