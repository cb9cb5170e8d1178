"""A ship's line on the ct-simple roster."""

from generator.games.classic.equipment import format_model_name
from generator.rulesets.api import Cell, Query, RosterSpec, TextCell, build_odds_cell
from generator.rulesets.ct_simple.inputs import ship, when
from generator.rulesets.ct_simple.rules import SCANS, sensor_ops


def _build_row(query: Query) -> list[Cell]:
    return [
        query[ship.sensors].title(),
        format_model_name(query[ship.computer]).removeprefix("Model/"),
        str(query[sensor_ops]),
        str(query[ship.detect]),
        *(
            build_odds_cell(query.override_inputs({when.target_state: state}), scan.outcome)
            for state in ("active", "quiet")
            for scan in SCANS
        ),
    ]


ROSTER = RosterSpec(
    caption="Roll the bare dice, at most the number shown. A silent target uses the quiet throws.",
    groups=[
        TextCell("", column_span=4),
        TextCell("Against an active target", column_span=4),
        TextCell("Against a quiet target", column_span=4),
    ],
    header=[
        *("Sensors", "Model", "Ops", "Detect"),
        *[f"{scan.short_label} {scan.band.dice}D" for scan in SCANS] * 2,
    ],
    build_row=_build_row,
    widths=(7, 5, 4, 5),
)
