"""Catalogs and house-rule files in YAML or JSON."""

from dataclasses import replace
from pathlib import PurePath

from generator.catalog.raw_catalog import RawCatalog, RawSetting, RawShip, RawValue, resolve_keys
from generator.catalog.readers.scene_reader import is_scene, read_scene
from generator.catalog.readers.yaml_parser import YamlNode, parse_yaml
from generator.errors import Diagnostic
from generator.messages import abbreviate_value
from generator.rulesets import MODULES

_CATALOG_KEYS = ("game", "rulesets", "paper", "rules", "ships", "scenes", "$schema")


def read_catalog(text: str, file_name: str) -> RawCatalog:
    """Read each document of `text`: sections, a ship, a scene, or a list of ships or of scenes."""
    catalog = RawCatalog()
    roots = parse_yaml(text, file_name, catalog.errors, catalog.warnings)
    for root in roots:
        if isinstance(root.content, list) and any(map(is_scene, root.content[:1])):
            _read_scenes(root, catalog)
        elif not isinstance(root.content, dict):
            _read_ships(root, None, catalog)
        elif is_scene(root):
            location, stem = root.location if roots[1:] else file_name, PurePath(file_name).stem
            catalog.scenes.append(replace(read_scene(root), location=location, default_name=stem))
        elif root.find_child("name") and not any(map(root.find_child, ("ships", "scenes"))):
            _read_ships(root._replace(content=[root]), None, catalog)
        else:
            _read_sections(
                resolve_keys(root.content, _CATALOG_KEYS, catalog.errors, "file"), catalog
            )
    return catalog


def read_rules(text: str, file_name: str) -> RawCatalog:
    """Read the house rules in `text`, which may be nested under `rules:` as in a catalog."""
    catalog = RawCatalog()
    for root in parse_yaml(text, file_name, catalog.errors, catalog.warnings):
        if isinstance(root.content, dict) and list(root.content) == ["rules"]:
            root = root.content["rules"]
        _read_house_rules(root, catalog)
    return catalog


def _read_house_rules(node: YamlNode, catalog: RawCatalog) -> None:
    sections = node.content if isinstance(node.content, dict) else {"": node}
    for ruleset_name, section in sections.items():
        if isinstance(section.content, dict):
            catalog.settings += [
                RawSetting(ruleset_name, name, value.to_raw_value())
                for name, value in section.content.items()
            ]
        elif section.content is not None:
            message = (
                f"needs each setting under its ruleset ({', '.join(MODULES)}),"
                f" as RULESET: {{{abbreviate_value(ruleset_name) or 'SETTING'}: VALUE}}."
            )
            catalog.errors.append(Diagnostic(message, section.location, field="rules"))


def _read_sections(sections: dict[str, YamlNode], catalog: RawCatalog) -> None:
    catalog.settings += [
        RawSetting(None, key, sections[key].to_raw_value())
        for key in ("paper", "rulesets")
        if key in sections
    ]
    if "rules" in sections:
        _read_house_rules(sections["rules"], catalog)
    if "ships" in sections:
        game = sections["game"].to_raw_value() if "game" in sections else None
        _read_ships(sections["ships"], game, catalog)
    if "scenes" in sections:
        _read_scenes(sections["scenes"], catalog)


def _read_scenes(node: YamlNode, catalog: RawCatalog) -> None:
    if isinstance(node.content, list):
        catalog.scenes += [read_scene(item) for item in node.content if not item.is_empty]
    else:
        message = 'should be a list of scenes, each starting like "- name: The ambush".'
        catalog.errors.append(Diagnostic(message, node.location, field="scenes"))


def _read_ships(node: YamlNode, default_game: RawValue | None, catalog: RawCatalog) -> None:
    message = 'should be a list of ships, each starting like "- name: Free Trader".'
    if not isinstance(node.content, list):
        catalog.errors.append(Diagnostic(message, node.location, field="ships"))
        return
    for item in node.content:
        if isinstance(item.content, dict):
            fields = {key: value.to_raw_value() for key, value in item.content.items()}
            catalog.ships.append(RawShip(fields, item.location, default_game))
        elif item.content is not None:
            catalog.errors.append(Diagnostic(message, item.location, field="ships"))
