"""A wrong rule raises where it is declared, which is when its ruleset is imported."""

import copy
import dataclasses

import pytest

from generator.formula.expression import Step
from generator.formula.field_types import Choice
from generator.formula.fields import Field, validate_overrides
from generator.formula.functions import format_text, select_by_key, select_if
from generator.formula.lookups import LookupTable, ModifierRow
from generator.rulesets import get_ruleset
from tests.formula.operator_cases import DICE, GRADES, grade, seven, true

INVALID_DECLARATIONS = {
    "==": (lambda: grade == "basic", TypeError, r"use \.is_in\('basic'\)"),
    "!=": (lambda: grade != "basic", TypeError, "cannot be compared"),
    "reflected ==": (lambda: "basic" == grade, TypeError, "cannot be compared"),  # noqa: SIM300
    "in": (lambda: grade in ("basic", "military"), TypeError, "cannot be compared"),
    "and": (lambda: true and seven > 1, TypeError, "no truth value"),
    "chained comparison": (lambda: 1 < seven < 9, TypeError, "no truth value"),
    "plain condition": (lambda: select_if(False, 1, 2), TypeError, "found False"),
    "misspelled option": (lambda: grade.is_in("basic", "milatary"), ValueError, "'milatary'"),
    "text option for a number": (lambda: seven.is_in("7"), ValueError, "never '7'"),
    "misspelled option of a step": (
        lambda: Step("Band", select_if(true, "near", "far")).is_in("fra"),
        ValueError,
        "never 'fra'",
    ),
    "misspelled option of a table column": (
        lambda: GRADES.look_up(grade, lambda row: row.label).is_in("X"),
        ValueError,
        "never 'X'",
    ),
    "misspelled key": (lambda: select_by_key(grade, {"basik": 1}, 0), ValueError, "'basik'"),
    "missing key": (
        lambda: select_by_key(grade, {"basic": 1, "civilian": 2}),
        ValueError,
        r"no entry for \['military'\]",
    ),
    "missing table row": (
        lambda: LookupTable("dms", {"basic": ModifierRow(1)}).look_up(grade, lambda row: row.dm),
        ValueError,
        "table dms has no row for",
    ),
    "misspelled table column": (
        lambda: GRADES.look_up(grade, lambda row: row.lable),
        AttributeError,
        "lable",
    ),
    "missing dice column": (lambda: DICE.select_column("fare", 4), ValueError, "no column for"),
    "misspelled override": (
        lambda: validate_overrides({grade: "milatary"}),
        ValueError,
        "grade is set to 'milatary'",
    ),
    "misspelled override expression": (
        lambda: validate_overrides({grade: select_if(true, "basic", "milatary")}),
        ValueError,
        "grade is set to 'milatary'",
    ),
    "invalid default": (lambda: Field("A", Choice(["a", "b"]), "c"), ValueError, "default is 'c'"),
    "unsupported format": (lambda: format_text(t"{seven:.2f}"), ValueError, r"format '\.2f'"),
}


@pytest.mark.parametrize(
    ("declare", "error_type", "pattern"), INVALID_DECLARATIONS.values(), ids=INVALID_DECLARATIONS
)
def test_invalid_declaration_raises(declare, error_type, pattern):
    with pytest.raises(error_type, match=pattern):
        declare()


def test_lookup_table_can_be_copied():
    duplicate = copy.copy(GRADES)
    assert duplicate is not GRADES
    assert (duplicate.name, duplicate.rows) == ("grades", GRADES.rows)


def test_ruleset_rejects_a_misspelled_override_when_it_is_constructed():
    ruleset = get_ruleset("ct-simple")
    overrides = {ruleset.when.get_input("target_state"): "quite"}
    with pytest.raises(ValueError, match="target_state is set to 'quite'"):
        dataclasses.replace(ruleset, encounter=ruleset.encounter._replace(conditions=overrides))
