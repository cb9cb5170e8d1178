"""The table of what each sensor shows in each band."""

from itertools import groupby

from generator.rulesets.api import Cell, Table, TextCell, format_number
from generator.rulesets.mgt2.bands import BANDS, DETAIL_LEVELS, SENSORS, list_sensors

# What each key of `DETAIL_LEVELS` shows.
_SHAPE_MEANINGS = {"M": "silhouette", "L": "form and build", "F": "small features"}
_MEANINGS_BY_SENSOR = {
    "Visual": _SHAPE_MEANINGS,
    "Thermal": {"M": "warm or cold", "L": "warm and cold areas", "F": "single heat sources"},
    "EM": {"M": "active or not", "L": "strong emitters", "F": "single systems"},
    "Active radar/lidar": _SHAPE_MEANINGS,
    "Passive radar/lidar": _SHAPE_MEANINGS,
    "Densitometer": {"M": "outer structure", "L": "inner structure", "F": "small features"},
    "NAS": {"M": "minds or none", "L": "how much activity", "F": "single minds"},
}
_SHADING_BY_LEVEL = {"F": 0.9, "L": 0.5, "M": 0.2}
# In per cent, keyed by the number of band columns: the sensor's, then each band's but the last.
# A bar of one column must hold its meaning.
_COLUMN_WIDTHS = {6: (16.5, 18, 13, 18.5, 11.5, 12), 7: (16.5, 10.5, 15.5, 13, 13, 10.5, 11)}


def build_detail_table(grade: str) -> Table:
    """Return one row of bars for each sensor that `grade` includes.

    Adjacent and Close share a column, unless a sensor shows more in Adjacent.
    """
    levels_by_sensor = {name: sensor.levels for name, sensor in list_sensors(grade).items()}
    *near_bands, last_band = list(BANDS.values())[: len(SENSORS["Visual"].levels)]
    if all(levels[0] == levels[1] for levels in levels_by_sensor.values()):
        adjacent, close = near_bands[:2]
        near_bands[:2] = [close._replace(label=f"{adjacent.label}, {close.label}")]
        levels_by_sensor = {name: levels[1:] for name, levels in levels_by_sensor.items()}
    headings = [
        *(TextCell(band.label, f"to {format_number(band.max_km or 0)} km") for band in near_bands),
        TextCell(last_band.label, "and beyond"),
    ]
    return Table(
        "What the sensors show",
        ["Sensor", *headings],
        [
            [name, *(_build_bar(name, level, len(list(run))) for level, run in groupby(levels))]
            for name, levels in levels_by_sensor.items()
        ],
        hint="in each range band",
        widths=_COLUMN_WIDTHS[len(headings)],
    )


def _build_bar(sensor: str, level: str, band_count: int) -> Cell:
    if level not in _SHADING_BY_LEVEL:
        return TextCell(DETAIL_LEVELS[level], column_span=band_count)
    # No-break spaces keep the meaning on one line.
    meaning = _MEANINGS_BY_SENSOR[sensor][level].replace(" ", "\N{NO-BREAK SPACE}")
    return TextCell(
        f"{DETAIL_LEVELS[level]}: {meaning}",
        column_span=band_count,
        shading=_SHADING_BY_LEVEL[level],
    )
