"""What the forms show as they are typed in: values, errors, the handout and a scene's throws."""

from dataclasses import replace
from itertools import islice

from generator.app.campaign import Campaign, JsonObject, ShipEntry
from generator.app.problems import (
    export_problem,
    export_problems,
    export_scene_problems,
    export_ship_problems,
)
from generator.app.references import iterate_scene_references, parse_new_name, resolve_reference
from generator.app.scope import describe_scope
from generator.app.ship_text import format_ship_values, summarize_ship
from generator.app.validation import list_setting_errors, validate_scene, validate_ship
from generator.catalog.raw_catalog import MAX_SHIP_COUNT, SHIP_COUNT_ERROR
from generator.errors import Diagnostic, collect_errors
from generator.formula.formatting import format_field_value, format_percent
from generator.games import GAMES
from generator.games.ship import Ship
from generator.html.documents import build_handout
from generator.html.standalone import render_standalone_html
from generator.model.query import get_unsupported_reason
from generator.model.scene import DetectionAttempt, Scene
from generator.presentation.ruleset import Ruleset
from generator.presentation.scene_text import (
    describe_arrival,
    describe_position,
    format_participant,
    join_details,
    summarize_attempt,
)
from generator.rulesets import get_ruleset, list_rulesets

_MAX_PREVIEW_PAIR_COUNT = 100
# The fields that decide what a ship inherits.
_INHERITANCE_KEYS = ("name", "like", "player", "class")


def load_previews() -> None:
    """Do the work that the first preview would, while the user is still choosing a game."""
    list_rulesets()


def check_campaign(campaign: Campaign) -> JsonObject:
    """Return a summary of each ship, and the errors of every ship, scene and setting."""
    results = {entry: validate_ship(campaign, entry) for entry in campaign.ships}
    setting_errors = list_setting_errors(campaign)
    if len(campaign.ships) > MAX_SHIP_COUNT:
        setting_errors.append(Diagnostic(f"The campaign {SHIP_COUNT_ERROR}"))
    games = {campaign.game, *(entry.game for entry in campaign.ships)}
    catalog = campaign.settings.create_catalog([Ship(GAMES[game], {}) for game in games])
    return {
        "ships": {
            entry.id: {
                "summary": summarize_ship(ship) if ship else "",
                "isPlayer": bool(ship and ship.values["player"]),
                "errors": export_problems(errors),
            }
            for entry, (ship, errors, _, _) in results.items()
        },
        "scenes": {
            entry.id: {"errors": export_problems(validate_scene(campaign, entry).errors)}
            for entry in campaign.scenes
        },
        "settingErrors": [
            export_problem(error) | {"ruleset": error.location} for error in setting_errors
        ],
        "houseRules": {
            ruleset_name: {
                name: format_field_value(get_ruleset(ruleset_name).rules.fields[name], value)
                for name, value in rules.items()
            }
            for ruleset_name, rules in catalog.settings.rules.items()
        },
        "rulesets": [ruleset.name for ruleset in catalog.select_rulesets()],
    }


def preview_ship(campaign: Campaign, ship_id: str, ruleset_name: str) -> JsonObject:
    """Return the values, the errors and the handout of `ship_id`, under any pending name."""
    entry = campaign.get_ship(ship_id)
    ship, errors, warnings, setting_errors = validate_ship(campaign, entry)
    if entry.pending_name is not None:
        errors = [error for error in errors if error.field != "name"]
        with collect_errors(errors, "", "name"):
            name = parse_new_name(campaign, entry, entry.pending_name)
            ship = ship and ship.replace_values({"name": name})
    ruleset, catalog = get_ruleset(ruleset_name), campaign.settings.create_catalog()
    rules, html = catalog.get_rules(ruleset), None
    if ruleset.game != entry.game:
        reason = f"{ruleset.title} is for ships of another game."
    elif not ship:
        reason = "The handout appears once the marked fields are filled in or corrected."
    elif campaign.settings.errors or setting_errors:
        reason = "The handout appears once the house rules are corrected."
    elif not (reason := get_unsupported_reason(ruleset, ship, rules) or ""):
        document = build_handout(ruleset, ship, rules, catalog.select_paper(None))
        html = render_standalone_html(document).decode()
    return {
        "id": ship_id,
        "fields": _describe_fields(campaign, entry),
        "errors": export_ship_problems(entry, errors),
        "warnings": export_problems(warnings),
        "html": html,
        "unavailableReason": reason,
    }


def preview_scene(campaign: Campaign, scene_id: str) -> JsonObject:
    """Return the errors and the throws of the scene `scene_id`.

    A scene that can be run but has no throws yet, such as one with one side, has a warning.
    """
    entry = campaign.get_scene(scene_id)
    _, errors, warnings = validate_scene(campaign, entry)
    scene, strict_errors, _ = validate_scene(campaign, entry, allow_one_side=False)
    if campaign.settings.errors:
        scene, warnings = (
            None,
            [Diagnostic("The throws appear once the house rules are corrected.")],
        )
    pairs = islice(scene.iterate_pairs(), _MAX_PREVIEW_PAIR_COUNT) if scene else ()
    return {
        "id": scene_id,
        "errors": export_scene_problems(campaign, entry, errors),
        "warnings": export_scene_problems(
            campaign, entry, warnings if errors else warnings + strict_errors
        ),
        "pairs": [_describe_pair(scene, *pair) for pair in pairs] if scene else [],
        "scope": describe_scope(campaign, entry),
        "pairCount": len(scene.list_side("ours")) * len(scene.list_side("theirs")) if scene else 0,
    }


def list_participant_values(campaign: Campaign, scene_id: str, index: int) -> dict[str, str]:
    """Return the values of the ship at `index` in a scene, apart from what the scene sets.

    The result is empty unless that ship is a valid one of the campaign, or a bundled one.
    """
    for reference in iterate_scene_references(campaign.get_scene(scene_id).document):
        if (reference.ship_index, reference.key) == (index, "ship"):
            target = resolve_reference(campaign, reference.game, reference.name)
            ship = validate_ship(campaign, target).ship if isinstance(target, ShipEntry) else target
            return format_ship_values(ship.schema, ship.values) if ship else {}
    return {}


def _describe_fields(campaign: Campaign, entry: ShipEntry) -> JsonObject:
    """Return the canonical `value` of each field of `entry`, and the `fallback` for no value."""
    schema = GAMES[entry.game]
    keys = {key: entry.fields[key] for key in _INHERITANCE_KEYS if key in entry.fields}
    heir = validate_ship(campaign, replace(entry, fields=keys)).ship if "like" in keys else None
    inherited = format_ship_values(schema, heir.explicit_values if heir else {})
    defaults = format_ship_values(schema, schema.defaults)
    own = format_ship_values(schema, schema.parse_values(entry.fields, []))
    return {
        name: {
            "value": own.get(name, ""),
            "fallback": inherited[name] if is_inherited else defaults.get(name, ""),
            "isInherited": is_inherited,
        }
        for name in schema.list_keys()
        for is_inherited in [name in inherited and name not in keys]
    }


def _describe_pair(
    scene: Scene[Ruleset], ours: DetectionAttempt, theirs: DetectionAttempt
) -> JsonObject:
    arrivals = map(describe_arrival, (ours.observer, ours.target))
    return {
        "ours": format_participant(scene, ours.observer),
        "theirs": format_participant(scene, ours.target),
        "position": join_details((describe_position(scene, ours), *arrivals)),
        "weFind": _describe_attempt(ours),
        "theyFind": _describe_attempt(theirs),
    }


def _describe_attempt(attempt: DetectionAttempt) -> JsonObject:
    summary = summarize_attempt(attempt)
    cells = [*summary.other_outcomes, *summary.closing_ranges, *summary.alternatives]
    details = [f"{label}: {cell.throw} {format_percent(cell.chance)}" for label, cell in cells]
    return {
        "label": attempt.query.ruleset.encounter.outcomes[0].label,
        "text": summary.no_throw_reason or summary.throw,
        "chance": None if summary.no_throw_reason else summary.chance,
        "percent": "" if summary.no_throw_reason else format_percent(summary.chance),
        "details": list(filter(None, (summary.note, *details))),
    }
