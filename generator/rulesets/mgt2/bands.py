"""The range bands of mgt2, and what each sensor shows in them. From the 2022 rulebooks."""

from typing import NamedTuple

from generator.games.mongoose import GRADES
from generator.rulesets.api import LookupTable


class Band(NamedTuple):
    label: str
    max_km: int | None
    thrust_to_leave: int | None


class Sensor(NamedTuple):
    # The lowest sensor grade that includes this sensor.
    min_grade: str
    # A key of `DETAIL_LEVELS` for each band up to Distant.
    levels: str

    def get_level(self, band_index: int) -> str:
        """Return the key of `DETAIL_LEVELS` in a band. Those beyond Distant equal Distant."""
        return self.levels[min(band_index, len(self.levels) - 1)]


class BandDetail(NamedTuple):
    """What all of a ship's sensors show in one band, by sensor grade."""

    basic: str
    improved: str
    advanced: str


BANDS = {
    "adjacent": Band("Adjacent", 1, 1),
    "close": Band("Close", 10, 1),
    "short": Band("Short", 1_250, 2),
    "medium": Band("Medium", 10_000, 5),
    "long": Band("Long", 25_000, 10),
    "very-long": Band("Very long", 50_000, 25),
    "distant": Band("Distant", 300_000, 50),
    "very-distant": Band("Very distant", 5_000_000, None),
    "far": Band("Far", None, None),
}
BAND_TABLE = LookupTable("range_bands", BANDS)
BAND_BOUNDS = {name: band.max_km for name, band in BANDS.items() if band.max_km is not None}
DETAIL_LEVELS = {"F": "Full", "L": "Limited", "M": "Minimal", "-": "None"}
SENSORS = {
    "Visual": Sensor("basic", "FFLLMM-"),
    "Thermal": Sensor("basic", "FFFLLMM"),
    "EM": Sensor("basic", "FFLLMM-"),
    "Active radar/lidar": Sensor("basic", "FFFLLMM"),
    "Passive radar/lidar": Sensor("basic", "LLMM---"),
    "Densitometer": Sensor("improved", "FFLM---"),
    "NAS": Sensor("advanced", "FLM----"),
}


def list_sensors(grade: str) -> dict[str, Sensor]:
    """Return the sensors that `grade` includes, by name."""
    grades = GRADES.rows
    return {
        name: sensor
        for name, sensor in SENSORS.items()
        if grades[grade].dm >= grades[sensor.min_grade].dm
    }


def _describe_detail(band_index: int, grade: str) -> str:
    """Return text such as `Limited: visual, thermal. Minimal: EM`."""
    names_by_level: dict[str, list[str]] = {level: [] for level in DETAIL_LEVELS}
    for name, sensor in list_sensors(grade).items():
        names_by_level[sensor.get_level(band_index)].append(
            name if name.isupper() else name.lower()
        )
    return ". ".join(
        f"{DETAIL_LEVELS[level]}: {', '.join(names)}"
        for level, names in names_by_level.items()
        if names and level != "-"
    )


DETAIL_TABLE = LookupTable(
    "sensor_detail",
    {
        name: BandDetail(*(_describe_detail(index, grade) for grade in BandDetail._fields))
        for index, name in enumerate(BANDS)
    },
)
