"""The tables of the ct-simple GM screen."""

from itertools import groupby, pairwise

from generator.games.classic.equipment import MODELS
from generator.games.classic.programs import PROGRAMS
from generator.rulesets.api import (
    Cell,
    Constant,
    OddsCell,
    Query,
    Table,
    TextCell,
    build_bold_cell,
    build_odds_cell,
    format_compact_number,
    format_light_seconds,
    format_number,
    format_signed,
    merge_extreme_cells,
)
from generator.rulesets.ct_simple import rules as scan_rules
from generator.rulesets.ct_simple.inputs import rules, ship, when
from generator.rulesets.ct_simple.rules import BANDS, SCANS, Scan
from generator.rulesets.ct_simple.tables import RATINGS, compute_band_reach, override_net_dm
from generator.rulesets.ct_simple.variants import DETECT_LEVELS

_GRADES = ("standard", "military")
_GRADE_HEADINGS = [TextCell(f"{grade.title()} sensors", column_span=3) for grade in _GRADES]
_DICE_COUNTS = sorted({band.dice for band in BANDS})
_REACHES = [(grade, state) for grade in _GRADES for state in ("quiet", *scan_rules.SILENCE_FACTORS)]


def build_screen_context(query: Query) -> dict[str, object]:
    query = query.override_inputs({ship.computer: "1"})
    return {
        "band_table": _build_band_table(query),
        "dm_table": _build_dm_table(),
        "skill_table": _build_skill_table(),
        "need_table": _build_need_table(query),
        "chance_table": _build_chance_table(query),
        "reach_table": _build_reach_table(query),
        "round_table": _build_round_table(query),
        "high_guard_table": _build_high_guard_table(query),
        "detect_table": _build_detect_table(query),
        "computer_table": _build_computer_table(),
        "program_table": _build_program_table(),
        "quality_table": _build_quality_table(query),
        "book_ranges": scan_rules.BOOK_RANGES,
        "book_tracking_range": rules.tracking_range.field.default,
        "cap": format_signed(-query[rules.dm_cap]),
        "sees_past_tracking": query[rules.military_very_long] > query[rules.tracking_range],
    }


def _build_band_table(query: Query) -> Table:
    def describe_reach(scan: Scan, grade: str, state: str) -> str:
        km = compute_band_reach(query.override_inputs({ship.sensors: grade}), scan, state)
        return "none" if km is None else format_compact_number(km)

    return Table(
        "1 · Find the band",
        ["Scan", "Dice", *["Usual", "Silent", "Silent, in orbit"] * 2],
        [
            [
                scan.label,
                build_bold_cell(f"{scan.band.dice}D"),
                *(describe_reach(scan, *pair) for pair in _REACHES),
            ]
            for scan in SCANS
        ],
        hint="its reach in km",
        groups=[TextCell("", column_span=2), *_GRADE_HEADINGS],
        widths=(16, 9),
    )


def _build_dm_table() -> Table:
    return Table(
        "2 · Add the DMs",
        ["Cause", "DM"],
        [
            ["Close range", build_bold_cell(format_signed(BANDS[0].dm))],
            ["Target is active", build_bold_cell(format_signed(scan_rules.ACTIVE_DM))],
            ["Each level of Sensor Ops or Detect", build_bold_cell("−1")],
            ["Clutter or stealth: your call", build_bold_cell("+")],
        ],
        hint="lower is easier",
        widths=(85,),
    )


def _build_skill_table() -> Table:
    rows: list[list[Cell]] = [["Sensor Ops", build_bold_cell("full")]]
    for penalty, skills in groupby(
        scan_rules.SUBSTITUTE_PENALTIES, scan_rules.SUBSTITUTE_PENALTIES.get
    ):
        names = ", ".join(skill.field.label for skill in skills)
        rows.append([names, build_bold_cell(format_signed(-penalty) if penalty else "full")])
    return Table("Sensor Ops", ["Skill", "Level"], rows, hint="take the best", widths=(80,))


def _build_need_table(query: Query) -> Table:
    cap = query[rules.dm_cap]
    long_scan = next(scan for scan in SCANS if scan.band.name == "long")
    net_dms = [*range(2, -6, -1)] if cap <= 5 else [*range(1, -6, -1), -cap]

    def build_cell(rating: int, dm: int) -> Cell:
        throw = override_net_dm(query, rating, dm)
        need, chance = throw[long_scan.need], throw[long_scan.chance]
        return TextCell(f"≤{need}", is_bold=True, shading=chance) if need > 0 else OddsCell(0)

    return Table(
        "3 · The roll that finds it",
        ["Model", *map(format_signed, net_dms)],
        [[str(rating), *(build_cell(rating, dm) for dm in net_dms)] for rating in RATINGS],
        hint="bare dice in any band, by model and net DM; shaded for 2D",
    )


def _build_chance_table(query: Query) -> Table:
    rolls = range(1, 16)

    def build_row(dice: int) -> list[Cell]:
        chances = (query[scan_rules.compute_at_most(dice, Constant(roll))] for roll in rolls)
        return [f"{dice}D", *merge_extreme_cells(map(OddsCell, chances))]

    return Table(
        "4 · Its chance",
        ["Dice", *(f"≤{roll}" for roll in rolls)],
        [build_row(dice) for dice in _DICE_COUNTS],
    )


def _build_reach_cell(query: Query, scan: Scan, state: str) -> Cell:
    km = compute_band_reach(query, scan, state)
    if km is None:
        return "no farther"
    return TextCell(f"{format_number(km)} km", format_light_seconds(km))


def _build_reach_table(query: Query) -> Table:
    return Table(
        "Reach of each scan",
        ["Scan", *["Active or quiet", "Silent", "Silent in orbit"] * 2],
        [
            [
                f"{scan.label} · {scan.band.dice}D",
                *(
                    _build_reach_cell(query.override_inputs({ship.sensors: grade}), scan, state)
                    for grade, state in _REACHES
                ),
            ]
            for scan in SCANS
        ],
        hint="a silent target takes the quiet throw, at these shorter reaches",
        groups=["", *_GRADE_HEADINGS],
    )


def _build_round_table(query: Query) -> Table:
    states = ("active", "quiet")

    def build_cells(rating: int, state: str) -> list[Cell]:
        base = query.override_inputs({ship.computer: str(rating), when.target_state: state})
        return merge_extreme_cells(
            build_odds_cell(
                base.override_inputs({when.distance: scan.reach}), scan_rules.DETECT_IN_ROUND
            )
            for scan in SCANS
        )

    return Table(
        "Chance in a round",
        ["Model", *[scan.short_label for scan in SCANS] * len(states)],
        [
            [str(rating), *(cell for state in states for cell in build_cells(rating, state))]
            for rating in RATINGS
        ],
        hint="all scans that reach; no skill, no Detect",
        groups=["", *(TextCell(f"{state.title()} target", column_span=4) for state in states)],
    )


def _build_high_guard_table(query: Query) -> Table:
    def describe_scans(grade: str, distance: str) -> str:
        range_query = query.override_inputs({ship.sensors: grade, when.high_guard: distance})
        names = [scan.label for scan in SCANS if range_query[scan.reaches_target]]
        return "All four scans" if len(names) > 1 else f"{names[0]} scan" if names else "No throw"

    ranges = {"matched": "Matched vectors", "short": "Short, to 5 ls", "long": "Long, 5 to 15 ls"}
    return Table(
        "High Guard",
        ["Range", *(grade.title() for grade in _GRADES)],
        [
            [label, *(describe_scans(grade, name) for grade in _GRADES)]
            for name, label in ranges.items()
        ],
        widths=(38,),
    )


def _build_detect_table(query: Query) -> Table:
    def build_row(level: int) -> list[Cell]:
        price = query.override_inputs({ship.detect: level})[scan_rules.detect_price]
        smallest = next(name for name, model in MODELS.items() if model.cpu >= level)
        runs_on = smallest if query[rules.enforce_cpu] else "any"
        return [
            f"Detect-{level}",
            build_bold_cell(format_signed(-level)),
            str(level),
            format_number(price),
            runs_on,
        ]

    return Table(
        "Detect programs",
        ["Program", "DM", "Space", "MCr", "Cheapest model"],
        [build_row(level) for level in DETECT_LEVELS],
        widths=(22, 14, 16, 16),
    )


def _build_computer_table() -> Table:
    attributes = {"CPU": "cpu", "Storage": "storage", "MCr": "mcr", "Tons": "tons", "TL": "tl"}
    return Table(
        "Computers",
        ["Model", *MODELS],
        [
            [label, *(str(getattr(model, attribute)) for model in MODELS.values())]
            for label, attribute in attributes.items()
        ],
        hint="the CPU and storage of models 8 and 9 are unconfirmed",
        widths=(13,),
    )


def _build_program_table() -> Table:
    """Return one row for each program, with all levels of that program together."""
    rows: list[list[Cell]] = []
    for name, group in groupby(PROGRAMS, lambda program: program.name.rstrip("-123456")):
        levels = list(group)
        last_level = levels[-1].name.removeprefix(f"{name}-")
        title = f"{levels[0].name} to {last_level}" if len(levels) > 1 else levels[0].name
        spaces = ", ".join(str(program.space) for program in levels)
        prices = ", ".join(format_number(program.mcr or 0) for program in levels)
        rows.append([title, spaces, prices])
    return Table("Other programs", ["Program", "Space", "MCr"], rows, widths=(42,))


def _build_quality_table(query: Query) -> Table:
    def build_row(dice: int, dm: int) -> list[Cell]:
        cumulative_chances = [
            query[scan_rules.compute_at_most(dice, Constant(result - dm))]
            for result in (0, *RATINGS)
        ]
        cells = (OddsCell(high - low) for low, high in pairwise([0, *cumulative_chances]))
        return [f"{dice}D, DM {format_signed(dm)}", *merge_extreme_cells(cells)]

    return Table(
        "Signal quality",
        ["Throw", "0 or less", *map(str, RATINGS)],
        [build_row(dice, dm) for dice in _DICE_COUNTS for dm in (0, -2, -4)],
        hint="the chance of each result, dice + DM",
        widths=(15, 11),
    )
