"""Loading of a whole catalog, which is refused if it has any error."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from generator.catalog.catalog_scenes import parse_catalog_scenes
from generator.catalog.entry_parser import UnresolvedShip
from generator.catalog.file_discovery import read_catalog_files, read_text_file
from generator.catalog.model import Catalog
from generator.catalog.readers.yaml_reader import read_rules
from generator.catalog.settings import CatalogSettings, parse_settings
from generator.catalog.ship_resolver import ShipResolver, normalize_name
from generator.errors import Diagnostic, get_file_position, raise_errors
from generator.formula.fields import Scope
from generator.games.ship import Ship
from generator.model.query import create_query
from generator.presentation.ruleset import Ruleset
from generator.resources import CATALOG_DIRECTORY, get_default_catalog_path, get_resource_directory


def load_catalog(
    paths: Sequence[Path] = (),
    rules_file: Path | None = None,
    *,
    validate_for: Sequence[Ruleset] | None = (),
) -> Catalog:
    """Load the files and directories `paths`, or the default catalog if there are none.

    Args:
        paths: Catalog files and directories.
        rules_file: House rules that override the catalog's.
        validate_for: Ships are checked against the constraints of these rulesets, or if it is
            empty, of all that would be built. With None, each query must check its own ship, and
            the scenes are not parsed.

    Raises:
        ValidationError: With every error that was found, in file order.
    """
    paths = paths or [get_default_catalog_path()]
    raw = read_catalog_files(paths)
    errors, warnings = raw.errors, raw.warnings
    settings = parse_settings(raw.settings, errors)
    if rules_file:
        raw_rules = read_text_file(rules_file, read_rules)
        errors += raw_rules.errors
        warnings += raw_rules.warnings
        settings.override_rules(parse_settings(raw_rules.settings, errors))
    is_bundled = get_resource_directory(CATALOG_DIRECTORY) in map(Path.resolve, paths)
    resolver = ShipResolver(raw.ships, (lambda _: ()) if is_bundled else list_bundled_ships)
    errors += resolver.errors
    catalog = Catalog(
        paths,
        raw.files,
        list(resolver.ships.values()),
        settings,
        warnings + resolver.warnings,
        list_bundled_ships,
        raw.scenes,
    )
    if validate_for is not None:
        for ruleset in catalog.select_rulesets(validate_for):
            errors += validate_constraints(ruleset, catalog, resolver.ships)
        valid_ships = {parsed.raw for parsed in resolver.ships}
        invalid_names = {
            normalize_name(name.value)
            for ship in raw.ships
            if ship not in valid_ships and (name := ship.find_value("name"))
        }
        catalog.scenes = parse_catalog_scenes(catalog, invalid_names, errors)
    raise_errors(sorted(errors, key=get_file_position))
    return catalog


def list_bundled_ships(game: str) -> list[Ship]:
    return _load_bundled_catalog().list_ships(game)


@cache
def _load_bundled_catalog() -> Catalog:
    return load_catalog([get_resource_directory(CATALOG_DIRECTORY)], validate_for=None)


def validate_constraints(
    ruleset: Ruleset, catalog: Catalog, ships: dict[UnresolvedShip, Ship]
) -> list[Diagnostic]:
    """Return the errors of `ships` under `ruleset`, and append the warnings to `catalog`."""
    errors = []
    for parsed, ship in ships.items():
        if ship.schema.game != ruleset.game:
            continue
        query = create_query(ruleset, ship, rules=catalog.get_rules(ruleset))
        for constraint in query.find_violations():
            diagnostic = query.describe_violation(constraint)
            if constraint.field.scope is Scope.RULES:
                diagnostic = diagnostic._replace(
                    location=_locate_setting(catalog.settings, ruleset.name, diagnostic.field)
                )
            else:
                diagnostic = parsed.create_diagnostic(diagnostic.field, diagnostic.message)
            if constraint.severity == "error":
                errors.append(diagnostic)
            elif constraint.severity == "warning":
                catalog.warnings.append(diagnostic)
    return errors


def _locate_setting(settings: CatalogSettings, ruleset_name: str, name: str) -> str:
    """Return the location of the setting `name`, or if that is unset, of another setting."""
    locations = {
        key: location
        for (owner, key), location in settings.locations.items()
        if owner == ruleset_name
    }
    return locations.get(name) or next(iter(locations.values()))
