"""Distance cells read text as the command line does, whatever the spreadsheet's locale."""

from io import BytesIO
from itertools import batched

import formualizer
import pytest
from openpyxl import Workbook

from generator.errors import UserError
from generator.rulesets import get_ruleset
from tests.support.sheets import Book, apply_edits, create_workbook, recalculate_with_libreoffice

MGT2 = get_ruleset("mgt2")
VALID = [
    *("45k", "45 K km", "12.5k", "1,5k", "1,500k", "150.000k", "0.5ls", "0,125 ls", ".5ls", "0"),
    *("150,000", "1,250,000.5", "150\N{NO-BREAK SPACE}000 km", "0.125", "1234.567", "1,25"),
    *("long", "Very Long", "very-distant", 150_000, 0.5),
]
INVALID = [
    *("150.000", "1.250 km", "far", "l*", "k", "-5k", "1 5", ",500,000", "1,2,3", "1/2", "45kg"),
    *("1.2.3", "9" * 400, -1, "true"),
]
GERMAN_PROFILE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop></item></oor:items>"""


@pytest.fixture(scope="module")
def workbooks():
    """Workbooks with `VALID` and `INVALID` in the distance cells of their contacts."""
    edit_sets = (
        {
            f"contact_{number}_{key}": value
            for number, text in enumerate(batch, 1)
            for key, value in (("ship", "Yacht"), ("distance", text))
        }
        for batch in batched([*VALID, *INVALID], 12, strict=True)
    )
    return [apply_edits(create_workbook(MGT2), edits) for edits in edit_sets]


def assert_distances_match_parser(sources):
    distances, notes = [], []
    for source in sources:
        book = Book(source, results=True)
        assert book.list_errors() == []
        values = {row[0]: row[3] for row in book.list_rows("Checks")}
        distances += [values[f"Contact {number}: Distance, km"] for number in range(1, 13)]
        notes += [book.get_contact_results(number, "we_find") for number in range(1, 13)]
    expected = [MGT2.distance_type.parse_value(text) for text in VALID]
    assert distances == [*expected, *(None for _ in INVALID)]
    for throw, percent, note in notes[len(VALID) :]:
        assert (throw, percent, "Distance, km should be" in note) == (None, None, True)


@pytest.mark.parametrize("text", INVALID, ids=lambda text: str(text)[:10])
def test_command_line_refuses_the_same_text(text):
    with pytest.raises(UserError):
        MGT2.distance_type.parse_value(text)


def test_stored_results_match_parser(workbooks):
    assert_distances_match_parser(
        formualizer.recalculate_xlsx_bytes(workbook)["bytes"] for workbook in workbooks
    )


@pytest.mark.parametrize("is_german", [False, True])
def test_libreoffice_matches_parser(workbooks, is_german, tmp_path):
    if is_german:
        (tmp_path / "profile/user").mkdir(parents=True)
        (tmp_path / "profile/user/registrymodifications.xcu").write_text(GERMAN_PROFILE)
    control = Workbook()
    control.active["A1"] = "=FIXED(1500,0)"
    control.save(stream := BytesIO())
    control_path, *paths = recalculate_with_libreoffice([stream.getvalue(), *workbooks], tmp_path)
    assert Book(control_path, results=True).list_rows("Sheet") == [
        ["1.500" if is_german else "1,500"]
    ]
    assert_distances_match_parser(paths)


def test_distance_cells_have_the_text_format():
    """In a number format, the locale would convert the input 150.000."""
    book = Book(create_workbook(MGT2))
    names = ("when_distance", "contact_1_distance", "rule_detection_range")
    assert {book.get_cells(name).number_format for name in names} == {"@"}
