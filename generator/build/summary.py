"""The messages that report a build."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.build.builder import BuildOptions, BuildResult
from generator.build.plan import list_scenes
from generator.build.players_directory import is_players_file
from generator.catalog.model import Catalog
from generator.manifest import PLAYERS_DIRECTORY, get_ruleset_name
from generator.messages import escape_unprintable, format_count, format_name_list, quote_value
from generator.model.query import get_unsupported_reason
from generator.workbook.sheets.contacts.scene_limits import find_contacts_warnings


def describe_unsupported_ships(catalog: Catalog, options: BuildOptions) -> Iterator[str]:
    """Yield a line for each requested ruleset that does not support some requested ships."""
    for ruleset in catalog.select_rulesets(options.rulesets):
        rules = catalog.get_rules(ruleset)
        reasons = {
            ship.name: reason
            for ship in catalog.list_ships(ruleset.game)
            if (not options.ships or ship in options.ships)
            and (reason := get_unsupported_reason(ruleset, ship, rules))
        }
        if reasons:
            explanation = " ".join(dict.fromkeys(reasons.values()))
            yield f"{ruleset.name}: no sheets for {format_name_list(list(reasons))}. {explanation}"


def describe_contacts_limits(catalog: Catalog, options: BuildOptions) -> Iterator[str]:
    """Yield a warning for each part of a scene that a requested Contacts sheet cannot hold."""
    if options.ships or "xlsx" not in options.formats:
        return
    for ruleset in catalog.select_rulesets(options.rulesets):
        workbook_path = options.output_directory / ruleset.name / f"{ruleset.name}.xlsx"
        for scene in list_scenes(ruleset, catalog, options.scenes)[:1]:
            for warning in find_contacts_warnings(scene):
                yield f"warning: {warning._replace(location=str(workbook_path))}"


def describe_warnings(
    result: BuildResult, output_directory: Path, catalog_paths: Sequence[Path]
) -> Iterator[str]:
    """Yield the lines for standard error, apart from the build's errors."""
    yield from (f"warning: {warning}" for warning in sorted(result.warnings))
    if result.other_catalogs:
        yield (
            f"warning: {output_directory} had files built from"
            f" {format_name_list(result.other_catalogs)}. Those of the same name now follow this"
            " catalog, as do those for players; the rest stay as they were."
        )
    for tracker_path, scene_names in result.dropped_scenes.items():
        yield (
            f"warning: {output_directory / tracker_path} no longer has"
            f" {format_count(len(scene_names), 'scene')} of the last build:"
            f" {format_name_list(list(map(quote_value, scene_names)))}. To keep a scene in every"
            " build, put it in your catalog."
        )
    for planned_path, alternate_path in result.alternate_paths.items():
        yield _describe_alternate_path(
            output_directory / planned_path, output_directory / alternate_path, catalog_paths
        )
    for old_path, new_path in result.moved.items():
        yield (
            f"Moved {output_directory / old_path} to {output_directory / new_path}: it is out of"
            " date."
        )
    for file in result.unverified_files:
        path = output_directory / file.path
        problem = (
            f"Bogey did not write {path}"
            if file.is_foreign
            else f"{path} was changed, or read as a catalog, after Bogey wrote it"
        )
        yield escape_unprintable(
            f"warning: {problem}. Check it before you send that directory to players."
        )


def describe_results(
    result: BuildResult, output_directory: Path, catalog: Catalog
) -> Iterator[str]:
    """Yield the lines for standard output."""
    written = Counter(map(get_ruleset_name, result.written))
    unchanged = Counter(map(get_ruleset_name, result.unchanged))
    for name in sorted(written + unchanged):
        yield (
            f"{output_directory / name}: {written[name]:,} written, {unchanged[name]:,} up to date"
        )
    if result.removed:
        yield f"Removed what is out of date: {format_name_list(result.removed)}"
    with_players = set(
        map(get_ruleset_name, filter(is_players_file, result.written + result.unchanged))
    )
    safe = with_players - {get_ruleset_name(file.path) for file in result.unverified_files}
    if safe and not result.errors:
        yield "Safe to send to players (everything else is for the referee):"
        yield from (f"  {output_directory / name / PLAYERS_DIRECTORY}" for name in sorted(safe))
    elif (written or unchanged) and not any(ship.values["player"] for ship in catalog.ships):
        yield "Mark a ship `player: yes` to get a players directory that is safe to send."


def _describe_alternate_path(kept: Path, new: Path, catalog_paths: Sequence[Path]) -> str:
    argument = shlex.quote(str(kept))
    if kept.resolve() in map(Path.resolve, catalog_paths):
        return (
            f"Built from {kept}, which stays as you left it. The new workbook is {new}.\n"
            "A plain `bogey build` does not read it, and odds and encounter need --catalog"
            f" {argument}"
        )
    message = f"{kept} was changed or is not Bogey's, so it stays. The new one is {new}."
    if kept.suffix == ".xlsx" and kept.parent.name != PLAYERS_DIRECTORY:
        message += f"\nTo use its ships and house rules: bogey build {argument}"
    return message
