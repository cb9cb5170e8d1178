"""Opening of any files that `bogey check` reads, as one campaign."""

from base64 import b64decode
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from generator.app.campaign import JsonObject
from generator.app.comments import Comment, extract_comments, extract_unattached_comments
from generator.app.form_data import convert_scene, convert_settings, convert_ship
from generator.catalog.file_discovery import read_catalog_files
from generator.catalog.game_inference import list_possible_games
from generator.catalog.loader import list_bundled_ships
from generator.catalog.raw_catalog import RawCatalog, RawShip
from generator.catalog.readers.decoding import read_text
from generator.catalog.readers.yaml_loaders import PythonLoader
from generator.catalog.readers.yaml_parser import YamlNode, parse_yaml
from generator.catalog.readers.yaml_reader import read_catalog
from generator.catalog.ship_resolver import ShipResolver
from generator.errors import Diagnostic, UserError, collect_errors
from generator.formula.normalization import normalize_key
from generator.games import GAME_CHOICE, GAMES
from generator.messages import format_count
from generator.resources import get_resource_directory
from generator.rulesets import get_ruleset

_YAML_SUFFIXES = (".yaml", ".yml")
_MAX_DIAGNOSTIC_COUNT = 50
# A longer text is too slow to correct in a text area.
_MAX_EDITABLE_LENGTH = 1_000_000
_UNWRITABLE_TOKENS = (yaml.AnchorToken, yaml.AliasToken, yaml.TagToken, yaml.DirectiveToken)


def open_files(files: Sequence[JsonObject]) -> JsonObject:
    """Return the campaign in `files`, each a `name` and its `data` in base64.

    A value that is invalid is part of the campaign, where its form shows the error. `errors` has
    only what could not be read into the campaign at all.
    """
    with TemporaryDirectory() as directory, chdir(directory):
        paths = [Path(Path(file["name"]).name) for file in files]
        if len(set(paths)) < len(paths):
            raise UserError("Two of those files have the same name. Rename one.")
        for path, file in zip(paths, files, strict=True):
            path.write_bytes(b64decode(file["data"]))
        raw = RawCatalog()
        with collect_errors(raw.errors, ""):
            raw = read_catalog_files(paths)
        texts = {path: _read_plain_text(path) for path in paths}
    text = texts[paths[0]] if len(paths) == 1 else None
    name = paths[0].name
    is_yaml = text is not None and paths[0].suffix.lower() in _YAML_SUFFIXES
    is_unreadable = raw.errors and not raw.ships and not raw.scenes
    roots = parse_yaml(text or "", name, [], []) if is_yaml and not is_unreadable else []
    campaign = _convert_catalog(raw, _find_declared_game(roots))
    read_only_cause = "holds no campaign"
    if not campaign:
        raw.errors = raw.errors or [Diagnostic("has no ships and no scenes.", name)]
    elif text is None or not is_yaml:
        read_only_cause = "is one of several files" if len(paths) > 1 else "is not a YAML file"
        campaign["comments"] = _collect_comments(texts)
    else:
        campaign["comments"], read_only_cause = _read_comments(text, roots, raw, campaign)
    reason = f"{name} {read_only_cause}, so it stays as it is, and Save writes another file."
    return {
        "campaign": campaign,
        "errors": _format_diagnostics(raw.errors),
        "warnings": _format_diagnostics(raw.warnings),
        "readOnlyReason": reason if read_only_cause else "",
        "text": text if raw.errors and len(text or "") <= _MAX_EDITABLE_LENGTH else None,
    }


def load_starter(game: str) -> JsonObject:
    """Return the campaign that `bogey init` writes for `game`, without the comments."""
    path = get_resource_directory("templates") / "starters" / f"{game}.yaml"
    campaign = _convert_catalog(read_catalog(path.read_text(encoding="utf-8"), path.name), game)
    assert campaign
    return campaign


def _read_plain_text(path: Path) -> str | None:
    """Return None unless `path` is a file of text."""
    with suppress(UserError):
        if "\0" not in (text := read_text(path, [])):
            return text.replace("\N{NO-BREAK SPACE}", " ").replace("\r\n", "\n")
    return None


def _find_declared_game(roots: Sequence[YamlNode]) -> str | None:
    sections = roots[0].content if roots and isinstance(roots[0].content, dict) else {}
    with suppress(UserError, StopIteration):
        node = next(node for key, node in sections.items() if normalize_key(key) == "game")
        return GAME_CHOICE.parse_value(str(node.content))
    return None


def _convert_catalog(raw: RawCatalog, declared_game: str | None) -> JsonObject | None:
    """Return the campaign, or None if `raw` is of no game. Append to the diagnostics of `raw`."""
    resolver = ShipResolver(raw.ships, list_bundled_ships)
    raw.warnings += resolver.warnings
    games = {parsed.raw: parsed.schema.game for parsed in resolver.parsed_ships}
    documents = [convert_scene(scene, raw.errors) for scene in raw.scenes]
    counts = Counter([*games.values(), *filter(None, map(_find_scene_game, documents))])
    game = declared_game or next((game for game, _ in counts.most_common(1)), None)
    for ship in raw.ships:
        if ship not in games:
            games[ship] = _guess_game(ship, game, raw.errors)
    if not (game := game or next(iter(games.values()), None)):
        return None
    ships = [
        {"game": games[ship], "fields": convert_ship(ship, GAMES[games[ship]], raw.errors)}
        for ship in raw.ships
    ]
    # A column that resembles a field is left out like any other, but `bogey check` refuses it.
    headings = {location for ship in raw.ships for location in (ship.headings or {}).values()}
    raw.errors += [error for error in resolver.errors if error.location in headings]
    return {
        "game": game,
        "ships": [{"id": f"ship-{index}"} | ship for index, ship in enumerate(ships)],
        "scenes": [
            {"id": f"scene-{index}", "document": document}
            for index, document in enumerate(documents)
        ],
        "settings": convert_settings(raw.settings, raw.errors),
        "comments": [],
    }


def _find_scene_game(document: JsonObject) -> str | None:
    with suppress(UserError):
        return get_ruleset(document.get("ruleset")).game
    return None


def _guess_game(ship: RawShip, campaign_game: str | None, errors: list[Diagnostic]) -> str:
    """Return a game for `ship`, whose own is unknown. Append the assumption to `errors`."""
    games = list(GAMES)
    with collect_errors(errors, ship.location):
        games = list_possible_games(ship)
    game = campaign_game if campaign_game in games else games[0]
    message = f"does not say which game it is for, so it is opened as a {game} ship."
    errors.append(Diagnostic(message, ship.location, ship.format_name()))
    return game


def _read_comments(
    text: str, roots: Sequence[YamlNode], raw: RawCatalog, campaign: JsonObject
) -> tuple[list[Comment], str]:
    """Return the comments of the YAML `text`, and why it cannot be written over, or ""."""
    tokens = _scan_tokens(text)
    if len(roots) != 1:
        return extract_unattached_comments(text, tokens), "has several YAML documents"
    if any(isinstance(token, _UNWRITABLE_TOKENS) for token in tokens):
        cause = "has YAML anchors or tags, which Bogey cannot write back"
        return extract_unattached_comments(text, tokens), cause
    locations = [ship.location for ship in raw.ships] + [scene.location for scene in raw.scenes]
    ids = [entry["id"] for entry in (*campaign["ships"], *campaign["scenes"])]
    comments = extract_comments(text, tokens, roots[0], dict(zip(locations, ids, strict=True)))
    if raw.errors:
        return comments, "has parts that could not be read"
    if isinstance(roots[0].content, dict) and "$schema" in roots[0].content:
        return comments, "has a $schema key, which Bogey cannot write back"
    return comments, "is a scene file" if any(scene.default_name for scene in raw.scenes) else ""


def _collect_comments(texts: Mapping[Path, str | None]) -> list[Comment]:
    """Return the comments of each YAML file in `texts`, attached to no value."""
    return [
        comment
        for path, text in texts.items()
        if text and path.suffix.lower() in _YAML_SUFFIXES
        for comment in extract_unattached_comments(text, _scan_tokens(text))
    ]


def _scan_tokens(text: str) -> list[yaml.Token]:
    """Return no tokens if `text` is not valid YAML, or can have no comment, anchor or tag."""
    with suppress(yaml.YAMLError):
        if any(sign in text for sign in "#&!%"):
            return list(yaml.scan(text, PythonLoader))
    return []


def _format_diagnostics(diagnostics: Sequence[Diagnostic]) -> list[str]:
    lines = list(dict.fromkeys(map(str, diagnostics)))
    if (excess := len(lines) - _MAX_DIAGNOSTIC_COUNT) > 0:
        lines[_MAX_DIAGNOSTIC_COUNT:] = [f"And {format_count(excess, 'other')}."]
    return lines
