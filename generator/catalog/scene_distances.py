"""Parsing of a scene's positions, and of the distances of single pairs."""

from collections.abc import Mapping, Sequence

from generator.catalog.raw_catalog import require_mapping
from generator.catalog.ship_resolver import normalize_name
from generator.errors import Diagnostic, UserError, collect_errors
from generator.formula.field_types import Kilometres
from generator.formula.formatting import format_number
from generator.formula.normalization import normalize_text
from generator.messages import format_suggestion, quote_value
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant, Scene, number_duplicates


def parse_signed_distance(ruleset: RuleModel, raw: object) -> float:
    """Parse a distance that may be negative, as `-5k` or `-long`."""
    distance_type = ruleset.distance_type or Kilometres()
    text = normalize_text(raw)
    try:
        if not text.startswith("-"):
            return distance_type.parse_value(raw)
        # A number stays a number, since the text of one such as 1.125 is ambiguous.
        return -distance_type.parse_value(-raw if isinstance(raw, float) else text[1:]) or 0
    except UserError as error:
        raise UserError(f"{error} A minus sign before it reverses its direction.") from None


def parse_pair_distances(
    ruleset: RuleModel,
    raw_distances: Mapping[Participant, object],
    locations: Mapping[Participant, str],
    errors: list[Diagnostic],
) -> dict[frozenset[Participant], float]:
    """Parse each participant's `distances` key, and append any errors to `errors`."""
    distance_type = ruleset.distance_type or Kilometres()
    by_name = _index_by_name(list(raw_distances))
    distances: dict[frozenset[Participant], float] = {}
    for participant, raw in raw_distances.items():
        with collect_errors(errors, locations[participant], "distances"):
            for name, value in require_mapping({} if raw is None else raw).items():
                other = _find_participant(name, by_name)
                distance = distance_type.parse_value(value)
                if other is participant:
                    raise UserError(f"{quote_value(name)} is this ship itself.")
                first = distances.setdefault(frozenset((participant, other)), distance)
                if first != distance:
                    raise UserError(
                        f"the distance between {participant.name} and {other.name} is given twice,"
                        f" as {format_number(first)} and {format_number(distance)}. Keep one."
                    )
    return distances


def find_missing_distances(
    scene: Scene[RuleModel], locations: Mapping[Participant, str], *, allow_none: bool
) -> list[Diagnostic]:
    """Report each of their ships that lacks a required distance from one of ours.

    A distance is required if any other ship has one. Unless `allow_none` is set, a distance is also
    required if a throw of the pair depends on the distance.
    """
    if not scene.ruleset.distance_type:
        return []
    has_any_distance = bool(scene.pair_distances) or any(
        participant.position is not None for participant in scene.participants[1:]
    )

    def is_needed(*pair: Participant) -> bool:
        needs_distance = scene.ruleset.encounter.needs_distance
        attempts = (scene.create_attempt(*direction) for direction in (pair, pair[::-1]))
        return not allow_none and any(attempt.query[needs_distance] for attempt in attempts)

    reason = ", since other ships have one" if has_any_distance else ""
    message = f"needs its distance from our ship{reason} (on the command line, NAME@DISTANCE)."
    our_ships = scene.list_side("ours")
    return [
        Diagnostic(message, locations[theirs])
        for theirs in scene.list_side("theirs")
        for ours in our_ships
        if not scene.has_distance(ours, theirs) and (has_any_distance or is_needed(ours, theirs))
    ]


def _index_by_name(participants: Sequence[Participant]) -> dict[str, list[Participant]]:
    """Index `participants` by numbered label and by name, and renamed ones by their ship's name."""
    names = [participant.name for participant in participants]
    by_name: dict[str, list[Participant]] = {}
    by_ship_name: dict[str, list[Participant]] = {}
    for participant, label in zip(participants, number_duplicates(names), strict=True):
        for name in {participant.name, label}:
            by_name.setdefault(normalize_name(name), []).append(participant)
        by_ship_name.setdefault(normalize_name(participant.base_ship.name), []).append(participant)
    return by_ship_name | by_name


def _find_participant(name: str, by_name: Mapping[str, list[Participant]]) -> Participant:
    """Return the one participant in `by_name` whose name equals `name`, or else contains `name`."""
    key = normalize_name(name)
    partial_matches = (item for known in by_name if key and key in known for item in by_name[known])
    matches = by_name.get(key) or list(dict.fromkeys(partial_matches))
    if not matches:
        hint = format_suggestion(name, (items[0].name for items in by_name.values()))
        raise UserError(f"there is no ship {quote_value(name)} in this scene.{hint}")
    if len(matches) > 1:
        raise UserError(
            f"{quote_value(name)} fits {len(matches)} ships of this scene. Give each a name."
        )
    return matches[0]
