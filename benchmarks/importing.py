"""`bogey import` of a file at the size limit, beside a file of one tenth of that size."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks.results import BenchmarkResult, compare_duration
from benchmarks.timing import build_bogey_command, measure_command
from generator.catalog.raw_catalog import MAX_SHIP_COUNT
from generator.catalog.readers.decoding import MAX_FILE_SIZE

_SIZE_RATIO = 10
_MAX_DURATION_RATIO = 11
_PROSE_LINE = "The yard sold few of these ships, and most of them were broken up within the year.\n"
_DECK_PLAN = (
    "UPPER DECK OF THE SHIP, AS BUILT BY THE YARD FOR ITS FIRST OWNER, AND SINCE REFITTED\n"
    "1. Docking space (40 tons), with the pinnace that the yard supplies for every such ship\n"
)
_UNCLOSED_MARKUP = "[[a| {{b| <ref> <!-- [c]( '''d **e "


def _format_wiki_page(name: str, rng: Random) -> str:
    return (
        f"[[File:Ship.jpg|thumb]]\n'''Craft''': [[{name}]]<br />'''Scale''': Capital<br />"
        f"'''Sensors''':\n*Passive: {rng.randint(5, 40)}/0D\n*Scan: {rng.randint(41, 90)}/1D+1\n"
    )


def _format_sheet(name: str, rng: Random) -> str:
    return (
        f"## {name}\nTL{rng.randint(9, 15)} Tons Cost (MCr)\nHull 200 tons, Standard - 10\n"
        f"M-Drive Thrust {rng.randint(1, 6)} 4 8\nSensors Military Grade 2 4.1\n"
    )


def _format_paragraph(name: str, rng: Random) -> str:
    return (
        f"{name}\n\nUsing a 200-ton hull, it has power plant B, {rng.randint(1, 6)}-G and a"
        " computer Model/2. The ship costs MCr40.\n"
    )


def _format_profile(name: str, rng: Random) -> str:
    return f"{name} PE-412{rng.randint(1, 6)}632-030000-20002-0 400 tons\n"


def _format_actor(name: str, rng: Random) -> str:
    sensors = {"types": {"scan": {"range": rng.randint(5, 90), "score": 4}}}
    return json.dumps({"name": name, "type": "starship", "system": {"sensors": sensors}}) + "\n"


# The formatter of one ship, and the filler text that follows each ship.
_FORMATS: dict[str, tuple[Callable[[str, Random], str], str]] = {
    "D6 wiki source": (_format_wiki_page, _PROSE_LINE),
    "D6 wiki source with unclosed markup": (_format_wiki_page, _UNCLOSED_MARKUP),
    "Mongoose 2e sheets": (_format_sheet, _PROSE_LINE),
    "Mongoose 2e sheets among deck plans": (_format_sheet, _DECK_PLAN),
    "Book 2 paragraphs": (_format_paragraph, _PROSE_LINE),
    "High Guard profiles": (_format_profile, _PROSE_LINE),
    "Foundry pack": (_format_actor, " "),
}


def run_benchmarks(directory: Path, rng: Random) -> Iterator[BenchmarkResult]:
    for format_name in _FORMATS:
        large_seconds, small_seconds = (
            _measure_import(format_name, ship_count, directory / "ships.txt", rng)
            for ship_count in (MAX_SHIP_COUNT, MAX_SHIP_COUNT // _SIZE_RATIO)
        )
        description = f"import, {format_name}: 20 MB, beside 2 MB"
        yield compare_duration(description, large_seconds, small_seconds, _MAX_DURATION_RATIO)


def _measure_import(format_name: str, ship_count: int, path: Path, rng: Random) -> float:
    """Return the seconds to import `ship_count` ships, each padded to its share of the limit."""
    format_ship, filler = _FORMATS[format_name]
    with path.open("w", encoding="ascii", newline="") as stream:
        for number in range(ship_count):
            text = f"{format_ship(f'Ship {number}', rng)}\n"
            filler_count = (MAX_FILE_SIZE // MAX_SHIP_COUNT - len(text) - 2) // len(filler)
            stream.write(f"{text}{filler * filler_count}\n\n")
    return measure_command(build_bogey_command("import", path)).seconds
