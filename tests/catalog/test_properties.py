"""Any valid catalog round-trips through a workbook."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.catalog.loader import load_catalog
from generator.catalog.serialization import serialize_yaml
from tests.support import SPECIAL_NAMES, list_ships, random_inputs
from tests.support.sheets import create_workbook

LETTERS = st.characters(categories=["L", "N", "P", "S"])
TEXT = st.sampled_from(SPECIAL_NAMES) | st.text(LETTERS, min_size=1, max_size=20)
NOTES = st.lists(TEXT, min_size=1, max_size=3).map("\n".join)


@settings(max_examples=6)
@given(
    st.randoms(use_true_random=True),
    st.lists(st.tuples(TEXT, NOTES, st.booleans()), min_size=1, max_size=8),
)
def test_catalog_round_trips_through_a_workbook(ruleset, rng, extras):
    ships = [
        ship | {"name": f"{text} {n}", "class": text, "gm_notes": notes, "player": player}
        for n, (ship, (text, notes, player)) in enumerate(
            zip(random_inputs.generate_catalog(ruleset, len(extras), rng), extras, strict=True)
        )
    ]
    ships[0] |= {"power_plant": "A"} if ruleset.game == "classic" else {}
    Path("ships.yaml").write_text(serialize_yaml(ships), encoding="utf-8")
    rules = ruleset.rules.parse_values_or_raise(random_inputs.generate_values(ruleset.rules, rng))
    Path("ships.xlsx").write_bytes(
        create_workbook(ruleset, load_catalog([Path("ships.yaml")]).ships, rules)
    )
    assert list_ships("ships.xlsx") == list_ships("ships.yaml")
    defaults = ruleset.rules.defaults
    assert defaults | load_catalog([Path("ships.xlsx")]).get_rules(ruleset) == defaults | rules
