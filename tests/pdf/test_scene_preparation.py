"""The terminal and the encounter page both show what the referee prepared, and the readouts."""

from pathlib import Path

import pytest

from generator.html.documents import build_handout, build_roster
from generator.rulesets import get_ruleset
from tests.support import QUERY_PARSER, run_cli
from tests.support.pdfs import list_page_texts
from tests.support.printed_text import PrintedText

FALSE_MERCHANT = """
name: The false merchant
ruleset: mgt2
gm_notes: It waits until <b>Medium</b>.
ships:
  - {ship: Long Listener, state: thrusting}
  - ship: Patrol Corvette
    state: broadcasting
    distance: 50k
    bearing: 35
    movement: -10k
    set:
      appears_as: Subsidised merchant
      transponder_name: Lady Margaret
      clues: [It runs too hot., <i>Turret</i> covers.]
  - {ship: Nightjar, distance: long, bearing: back, harder_to_find: 2, arrives: 3}
  - {ship: Light Fighter, distance: 30k, movement: 5k, course: left, arrives: later}
"""


def render_both_forms(*arguments):
    """Return the terminal's text and the text of each page, with single spaces."""
    output = run_cli("encounter", *arguments, "-o", "scene.pdf").stdout
    return " ".join(output.split()), *list_page_texts("scene.pdf")


def test_positions_arrivals_and_notes_are_shown():
    Path("scene.yaml").write_text(FALSE_MERCHANT)
    terminal, pairs_page, _ = render_both_forms("scene.yaml")
    for expected in (
        "It waits until <b>Medium</b>.",
        "50,000 km (Very long) · bearing 35° · closing",
        "broadcasting · moves 10,000 km a round on course 215°",
        "25,000 km (Long) · bearing 180°",
        "arrives in round 3 · harder to find by 2",
        "arrives later · moves 5,000 km a round on course 270°",
    ):
        assert expected in terminal
        # The page has each detail on a line of its own.
        assert expected.replace(" · ", " ") in pairs_page


def test_readouts_start_a_second_sheet_and_hold_only_what_is_earned():
    Path("scene.yaml").write_text(FALSE_MERCHANT)
    terminal, pairs_page, readouts_page = render_both_forms("scene.yaml")
    for expected in (
        "Transponder: Lady Margaret",
        "Size: 1 ship, about 400 tons",
        "Clue 1 It runs too hot. Clue 2 <i>Turret</i> covers.",
        "A successful scan earns the next clue",
    ):
        assert expected in terminal
        assert expected in readouts_page
        assert expected not in pairs_page
    # At Very long no sensor shows the type.
    assert "Subsidised merchant" not in terminal + readouts_page


def test_each_result_adds_its_own_facts_and_clue():
    target = "TIE/ln:appears_as=Drone,clues=One|Two|Three@10 x3"
    terminal, _, readouts_page = render_both_forms("d6", "X-wing", target)
    expected = "Identified Type: Drone Size: 3 ships One Transponder read Two"
    for text in (terminal, readouts_page):
        assert "Detected Something is there." in text
        assert expected in text
        assert "Transponder: your call, as it has no transponder_name." in text
        assert "Clue 3 Three" in text


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["d6", "X-wing:search", "TIE/ln:bearing=120@10"], "Searching the right arc"),
        (["d6", "X-wing:search,arc=front", "TIE/ln:bearing=back@10"], "the back arc"),
        (["d6", "X-wing:size=capital", "TIE/ln@10"], "capital, of its targets"),
        (["cold-dark", "Pale Lantern", "Raider:dm=2"], "2, for its own throws"),
        (["cold-dark", "Pale Lantern", "Raider:bad"], "conditions: bad"),
        (["d6", "X-wing", "TIE/ln:harder_to_find=-3@10"], "easier to find by 3"),
        (["mgt2", "Yacht", "Nightjar", "transponder=yes"], "radio: yes for both sides"),
        (["mgt2", "Yacht", "Nightjar:dark", "transponder=yes"], "yes, overridden for Nightjar"),
        (["mgt2", "Yacht", "Nightjar:broadcasting,transponder=no"], "transponder: no"),
    ],
)
def test_condition_labels_state_their_scope(arguments, expected):
    terminal, pairs_page, _ = render_both_forms(*arguments)
    assert expected in terminal
    assert expected in pairs_page


def test_state_key_without_effect_is_omitted():
    output = run_cli("encounter", "mgt2", "Yacht", "Nightjar:fired=no,harder_to_find=0").stdout
    assert "fired" not in output
    assert "harder" not in output


def test_private_texts_are_on_the_roster_and_not_on_the_handout():
    ruleset = get_ruleset("mgt2")
    texts = {"appears_as": "Ore <barge>", "transponder_name": "Margaret", "clues": "Hot|<Armed>"}
    ship = QUERY_PARSER.parse_ship(ruleset, {"like": "Nightjar", **texts})
    roster = PrintedText(build_roster(ruleset, [ship], {}, "a4"))
    assert "Appears as: Ore <barge> Transponder: Margaret Clue 1: Hot Clue 2: <Armed>" in roster
    handout = build_handout(ruleset, ship, {}, "a4").body
    assert [word for word in ("barge", "Margaret", "Armed") if word in handout] == []
