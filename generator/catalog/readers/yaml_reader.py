"""Catalogs and house-rule files in YAML or JSON."""

from collections.abc import Collection

from generator.catalog.raw_catalog import RawCatalog, RawSetting, RawShip, RawValue
from generator.catalog.readers.yaml_parser import YamlNode, parse_yaml
from generator.errors import Diagnostic
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.messages import abbreviate_value, format_suggestion
from generator.rulesets import MODULES

_CATALOG_KEYS = ("game", "rulesets", "paper", "rules", "ships", "$schema")


def read_catalog(text: str, file_name: str) -> RawCatalog:
    """Read each document of `text`: a mapping of sections, a list of ships, or one ship."""
    catalog = RawCatalog()
    for root in parse_yaml(text, file_name, catalog.errors, catalog.warnings):
        if not isinstance(root.content, dict):
            _read_ships(root, None, catalog)
        elif "name" in (keys := set(map(normalize_key, root.content))) and "ships" not in keys:
            _read_ships(root._replace(content=[root]), None, catalog)
        else:
            _read_sections(resolve_keys(root.content, _CATALOG_KEYS, catalog.errors), catalog)
    return catalog


def read_rules(text: str, file_name: str) -> RawCatalog:
    """Read house rules, with or without the `rules:` key that they have in a catalog."""
    catalog = RawCatalog()
    for root in parse_yaml(text, file_name, catalog.errors, catalog.warnings):
        if isinstance(root.content, dict) and list(root.content) == ["rules"]:
            root = root.content["rules"]
        _read_house_rules(root, catalog)
    return catalog


def resolve_keys(
    mapping: dict[str, YamlNode], valid_keys: Collection[str], errors: list[Diagnostic]
) -> dict[str, YamlNode]:
    """Return the non-empty values of `mapping` by normalized key. Append bad keys to `errors`."""
    nodes = {}
    for raw_key, node in mapping.items():
        key, shown_key = normalize_key(raw_key[:MAX_KEY_LENGTH]), abbreviate_value(raw_key)
        if key not in valid_keys:
            listed = ", ".join(filter(str.isalpha, valid_keys))
            hint = format_suggestion(raw_key, valid_keys) or f" Use {listed}."
            errors.append(
                Diagnostic(f"is not a key of this file.{hint}", node.location, field=shown_key)
            )
        elif key in nodes:
            errors.append(Diagnostic("is given twice.", node.location, field=shown_key))
        elif node.content is not None:
            nodes[key] = node
    return nodes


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
