"""Pages to print and files to download. Each is refused if an error would leave something out."""

import io
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

from generator.app.campaign import Campaign, JsonObject, SceneEntry, ShipEntry
from generator.app.problems import format_message
from generator.app.references import resolve_reference
from generator.app.validation import (
    list_setting_errors,
    list_valid_ships,
    validate_scene,
    validate_ship,
)
from generator.build.jobs import RenderJob
from generator.build.plan import BuildTarget, plan_targets
from generator.build.render_job import render_file
from generator.catalog.loader import list_bundled_ships
from generator.catalog.model import Catalog
from generator.errors import Diagnostic, UserError
from generator.games.ship import Ship
from generator.html import documents
from generator.html.standalone import render_standalone_html
from generator.manifest import PLAYERS_DIRECTORY
from generator.messages import quote_value
from generator.model.query import get_unsupported_reason, list_supported_ships
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import get_ruleset
from generator.tracker.page import render_tracker

_MAX_LISTED_ERROR_COUNT = 10


def render_page(campaign: Campaign, request: JsonObject) -> str:
    """Return the web page of the `PageRequest` `request`."""
    catalog = _create_catalog(campaign, [])
    paper, kind = catalog.select_paper(None), request["kind"]
    if kind == "encounter":
        scene = _require_scene(
            campaign, campaign.get_scene(request["sceneId"]), allow_one_side=False
        )
        return render_standalone_html(documents.build_encounter(scene, paper)).decode()
    ruleset = get_ruleset(request["ruleset"])
    rules = catalog.get_rules(ruleset)
    if kind == "handout":
        [ship] = _require_ships(campaign, [campaign.get_ship(request["shipId"])])
        return _render_handout(ruleset, ship, catalog)
    if kind == "screen":
        return render_standalone_html(documents.build_screen(ruleset, rules, paper)).decode()
    ships = _require_ships(campaign, _list_entries(campaign, ruleset))
    if not (supported := list_supported_ships(ruleset, ships, rules)):
        raise _create_no_ships_error(ruleset)
    build_document = documents.build_roster if kind == "roster" else documents.build_fleet_book
    return render_standalone_html(build_document(ruleset, supported, rules, paper)).decode()


def render_named_handout(campaign: Campaign, ruleset_name: str, ship_name: str) -> str:
    """Return the handout of the campaign's ship `ship_name`, or else of the bundled one."""
    ruleset = get_ruleset(ruleset_name)
    ship = resolve_reference(campaign, ruleset.game, ship_name)
    if not ship:
        raise UserError(f"There is no {ruleset.game} ship {quote_value(ship_name)}.")
    if isinstance(ship, ShipEntry):
        [ship] = _require_ships(campaign, [ship])
    return _render_handout(ruleset, ship, _create_catalog(campaign, []))


def render_scene_tracker(campaign: Campaign, scene_id: str, storage_id: str) -> str:
    """Return a tracker that starts on the scene, or continues the autosave under `storage_id`."""
    catalog = _create_catalog(campaign, [])
    scene = _require_scene(campaign, campaign.get_scene(scene_id))
    ruleset = scene.ruleset
    return render_tracker(
        ruleset,
        list_valid_ships(campaign, _list_entries(campaign, ruleset)),
        list_bundled_ships(ruleset.game),
        catalog.get_rules(ruleset),
        [scene],
        starts_on_scene=True,
        storage_id=storage_id,
    ).decode()


def export_file(campaign: Campaign, request: JsonObject) -> JsonObject:
    """Return the name and the contents of the `ExportRequest` `request`, as a build plans it."""
    ruleset, kind = get_ruleset(request["ruleset"]), request["kind"]
    is_one_ship = kind == "players-workbook"
    entries = (
        [campaign.get_ship(request["shipId"])] if is_one_ship else _list_entries(campaign, ruleset)
    )
    catalog = _create_catalog(campaign, entries)
    if kind in ("workbook", "tracker"):
        scenes = (
            entry for entry in campaign.scenes if entry.document.get("ruleset") == ruleset.name
        )
        catalog.scenes = [_require_scene(campaign, entry) for entry in scenes]
    targets = {
        PurePosixPath(target.path).relative_to(ruleset.name): target
        for target in plan_targets(ruleset, catalog, catalog.select_paper(None))
    }
    if not targets:
        raise _create_no_ships_error(ruleset)
    if kind == "workbook":
        data = _render_target(targets[PurePosixPath(f"{ruleset.name}.xlsx")])
        return _encode_file(f"{ruleset.name}-referee.xlsx", data)
    if kind == "tracker":
        data = _render_target(targets[PurePosixPath("tracker.html")])
        return _encode_file(f"{ruleset.name}-tracker.html", data)
    suffixes = (".xlsx",) if is_one_ship else (".xlsx", ".html")
    files = {
        path.name: _render_target(target)
        for path, target in targets.items()
        if path.parent.name == PLAYERS_DIRECTORY and path.suffix in suffixes
    }
    if not files:
        raise UserError("Only the players' ships have files for players. Set Player to yes on one.")
    if is_one_ship:
        return _encode_file(*files.popitem())
    with ZipFile(stream := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return _encode_file(f"{ruleset.name}-players.zip", stream.getvalue())


def _render_handout(ruleset: Ruleset, ship: Ship, catalog: Catalog) -> str:
    rules = catalog.get_rules(ruleset)
    if reason := get_unsupported_reason(ruleset, ship, rules):
        raise UserError(f"{ship.name}: {reason}")
    document = documents.build_handout(ruleset, ship, rules, catalog.select_paper(None))
    return render_standalone_html(document).decode()


def _render_target(target: BuildTarget) -> bytes:
    assert isinstance(target.job, RenderJob)
    return render_file(target.job, stores_results=False)


def _encode_file(name: str, data: bytes) -> JsonObject:
    return {"name": name, "data": b64encode(data).decode()}


def _list_entries(campaign: Campaign, ruleset: Ruleset) -> list[ShipEntry]:
    return [entry for entry in campaign.ships if entry.game == ruleset.game]


def _create_catalog(campaign: Campaign, entries: Sequence[ShipEntry]) -> Catalog:
    _reject_errors(("House rules", error) for error in list_setting_errors(campaign))
    return campaign.settings.create_catalog(_require_ships(campaign, entries))


def _require_ships(campaign: Campaign, entries: Sequence[ShipEntry]) -> list[Ship]:
    _reject_errors(
        (entry.name, error) for entry in entries for error in validate_ship(campaign, entry).errors
    )
    return list_valid_ships(campaign, entries)


def _require_scene(
    campaign: Campaign, entry: SceneEntry, *, allow_one_side: bool = True
) -> Scene[Ruleset]:
    scene, errors, _ = validate_scene(campaign, entry, allow_one_side=allow_one_side)
    _reject_errors((entry.name, error) for error in errors)
    assert scene
    return scene


def _reject_errors(errors: Iterable[tuple[str, Diagnostic]]) -> None:
    """Raise a `UserError` that lists `errors`, each with the name of what it is in, if any."""
    lines = [format_message(str(error._replace(location=name, ship=""))) for name, error in errors]
    if lines:
        raise UserError("\n".join(["Correct this first:", *lines[:_MAX_LISTED_ERROR_COUNT]]))


def _create_no_ships_error(ruleset: Ruleset) -> UserError:
    return UserError(f"The campaign has no ship for {ruleset.title}. Add one first.")
