"""Starships of the OpenD6 Space system. An embedded pilot's copy of a ship is never read."""

from generator.formula.field_types import Number
from generator.games.d6 import MODE_RANGE, MODES
from generator.games.ship import MAX_DICE
from generator.importers.candidate import ImportCandidate
from generator.importers.d6.sensors import report_missing_modes
from generator.importers.foundry.components import warn_unread_crew
from generator.importers.foundry.fields import parse_number
from generator.importers.foundry.json_reader import get_nested_value
from generator.messages import quote_value

_PIPS_PER_DIE = 3
_SCORE = Number(0, MAX_DICE * _PIPS_PER_DIE + 2)
# The dice of each scale (6D, 12D and 24D), in pips.
_SCALES_BY_SCORE: dict[float, str] = {18: "starfighter", 36: "capital", 72: "death-star"}
# Speeder scale is 2D and walker scale is 4D.
_GROUND_VEHICLE_SCORES = (6, 12)


def read_starship(actor: object, candidate: ImportCandidate) -> None:
    system = get_nested_value(actor, "system")
    for mode in MODES:
        if (raw := get_nested_value(system, "sensors", "types", mode)) is not None:
            _read_mode(raw, mode, candidate)
    if not candidate.errors:
        report_missing_modes(candidate)
    _read_scale(get_nested_value(system, "scale"), candidate)
    candidate.set_printed_field("space", get_nested_value(system, "move", "value"))
    if (modifier := get_nested_value(system, "sensors", "mod")) not in (None, 0, "0", ""):
        candidate.add_warning(f"its sensors modifier {quote_value(modifier)} is left out.")
    warn_unread_crew(candidate, "skill and comms")


def _read_mode(raw: object, mode: str, candidate: ImportCandidate) -> None:
    distance = parse_number(get_nested_value(raw, "range"), MODE_RANGE, candidate, f"{mode} range")
    score = parse_number(get_nested_value(raw, "score"), _SCORE, candidate, f"{mode} score")
    if distance is None or score is None:
        return
    # A mode that the ship lacks has a range and a score of 0.
    if distance:
        dice, pips = divmod(int(score), _PIPS_PER_DIE)
        candidate.set_field(f"{mode}_range", distance)
        candidate.set_field(f"{mode}_dice", f"{dice}D+{pips}")
    elif score:
        candidate.add_error(f"has a score of {score} but a range of 0.", mode)


def _read_scale(raw: object, candidate: ImportCandidate) -> None:
    if raw is None:
        candidate.assume_default("scale")
        return
    raw_score = raw.get("score") if isinstance(raw, dict) else raw
    if (score := parse_number(raw_score, _SCORE, candidate, "scale")) is None:
        return
    if score in _SCALES_BY_SCORE:
        candidate.set_field("scale", _SCALES_BY_SCORE[score])
    elif score < min(_SCALES_BY_SCORE) and score not in _GROUND_VEHICLE_SCORES:
        # At the system's default settings the score is a plain number, which is 3 for a new ship.
        candidate.assume_default("scale", f"{score} is not a Star Wars scale")
    else:
        expected = ", ".join(f"{score} ({scale})" for score, scale in _SCALES_BY_SCORE.items())
        candidate.add_error(f"found a score of {score}; it should be one of {expected}.", "scale")
