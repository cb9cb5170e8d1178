import pytest

from generator.rulesets.mgt2.rules import sensor_detail
from tests.support import QUERY_PARSER

SENSOR_NAMES = (
    *("visual", "thermal", "EM", "active radar/lidar", "passive radar/lidar"),
    *("NAS", "densitometer"),
)


@pytest.mark.parametrize(
    ("distance", "expected"),
    [
        (1, "Full Full Full Full Limited Full Full"),
        (10, "Full Full Full Full Limited Limited Full"),
        (1250, "Limited Full Limited Full Minimal Minimal Limited"),
        (10_000, "Limited Limited Limited Limited Minimal None Minimal"),
        (25_000, "Minimal Limited Minimal Limited None None None"),
        (50_000, "Minimal Minimal Minimal Minimal None None None"),
        (300_000, "None Minimal None Minimal None None None"),
        (10**7, "None Minimal None Minimal None None None"),
    ],
)
def test_mgt2_detail_is_that_of_the_2022_rulebook(distance, expected):
    ship = {"tl": 15, "sensors": "advanced"}
    query = QUERY_PARSER.parse_query(
        {"ruleset": "mgt2", "ship": ship, "when": {"distance": distance}}
    )
    groups = (group.split(": ") for group in query[sensor_detail].split(". "))
    levels = {name: level for level, names in groups for name in names.split(", ")}
    assert [levels.get(name, "None") for name in SENSOR_NAMES] == expected.split()
