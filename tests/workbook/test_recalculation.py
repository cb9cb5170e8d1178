"""On random input, LibreOffice and formualizer compute the same results as the program."""

from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

import formualizer
import pytest

from generator.formula.formatting import format_percent, format_step_value
from generator.games.ship import Ship
from generator.model.query import Query, create_query
from generator.model.scene import Participant, Scene
from generator.presentation.scene_text import summarize_attempt
from tests.support import BUNDLED_CATALOG, random_inputs
from tests.support.sheets import Book, create_workbook, recalculate_with_libreoffice

MIN_TRIAL_COUNT = 4
WILD_DIE_SETTINGS = ("explode", "off", "drop")
FORMUALIZER_TRIAL_COUNT = 2


class Trial(NamedTuple):
    workbook: bytes
    query: Query
    scene: Scene


class TrialGenerator:
    """Fills a workbook of `ruleset` with random ships, settings, a query and a scene."""

    def __init__(self, ruleset, seed):
        self.ruleset, self.rng = ruleset, Random(seed)
        self.book = Book(create_workbook(ruleset))
        self.bundled_ships = BUNDLED_CATALOG.list_ships(ruleset.game)

    def generate_trials(self):
        tasks = list(self.ruleset.tasks)
        if "wild_die" in self.ruleset.rules.fields:
            cases = [(task, {"wild_die": mode}) for mode in WILD_DIE_SETTINGS for task in tasks]
        else:
            indexes = range(max(len(tasks), MIN_TRIAL_COUNT))
            cases = [(task, {}) for _, task in zip(indexes, cycle(tasks), strict=False)]
        return [self.generate_trial(task, rules) for task, rules in cases]

    def generate_trial(self, task, fixed_rules):
        raw_rules = random_inputs.generate_values(self.ruleset.rules, self.rng) | fixed_rules
        rules = self.write_values("rule", self.ruleset.rules, raw_rules)
        ships = self.write_ships()
        query, scene = self.write_lookup(ships, rules, task), self.write_scene(ships, rules, task)
        return Trial(self.book.to_bytes(), query, scene)

    def write_values(self, prefix, schema, raw_values, names=None):
        """Set the cells of `names`, by default every field of `schema`. Return the values."""
        for name in schema.fields if names is None else names:
            self.book[f"{prefix}_{name}"] = raw_values.get(name)
        return schema.parse_values_or_raise(raw_values)

    def write_random_values(self, prefix, schema, names, **fixed_values):
        raw_values = {
            name: random_inputs.generate_value(schema.fields[name], self.rng)
            for name in names
            if self.rng.random() < 0.4
        }
        raw_values |= {name: value for name, value in fixed_values.items() if name in names}
        return self.write_values(prefix, schema, raw_values, names)

    def write_ships(self):
        """Overwrite two rows of Ships and fill four spare ones."""
        schema, spare_row = self.ruleset.ship_schema, len(self.bundled_ships) + 2
        # Its row is overwritten, so it is found among the bundled ships.
        ships = [self.bundled_ships[0]]
        for row in (2, 3, spare_row, spare_row + 1, spare_row + 20, spare_row + 49):
            fields = {"name": f"Row {row}", **random_inputs.generate_ship(self.ruleset, self.rng)}
            self.book.set_ship(row, fields)
            ships.append(Ship(schema, schema.parse_values_or_raise(fields)))
        return ships

    def write_operator(self, prefix, ship):
        """Return `ship` with a random other operator."""
        schema = ship.schema
        values = self.write_random_values(prefix, schema, schema.operator_fields)
        if schema.operator_fields[0] in values:
            values |= dict.fromkeys(schema.substitute_skills)
        return ship.replace_values(values)

    def write_lookup(self, ships, rules, task):
        ruleset = self.ruleset
        ship, target = self.rng.choice(ships), self.rng.choice([*ships, None, None])
        when = self.write_random_values("when", ruleset.when, ruleset.when.fields, task=task)
        self.book["ship"] = ship.name.upper()
        if ruleset.uses_target:
            self.book["target"] = target and target.name
        return create_query(ruleset, self.write_operator("operator", ship), target, when, rules)

    def write_participant(self, prefix, side, ships, when):
        ship, schema = self.rng.choice(ships), self.ruleset.encounter.state_schema
        self.book[f"{prefix}_ship"] = ship.name
        state = self.write_random_values(prefix, schema, schema.fields)
        return Participant(self.write_operator(prefix, ship), side, state=state, when=when)

    def write_scene(self, ships, rules, task):
        ruleset, encounter = self.ruleset, self.ruleset.encounter
        side_names = [key.field.name for key in encounter.side_conditions]
        shared_names = [key.field.name for key in encounter.shared_conditions]
        when = self.write_random_values("everyone", ruleset.when, shared_names + side_names)
        our_when = self.write_random_values("ours_when", ruleset.when, side_names, task=task)
        their_when = self.write_random_values("theirs_when", ruleset.when, side_names)
        participants = [self.write_participant("ours", "ours", ships, our_when)]
        for number in range(1, 13):
            prefix, ship_count, position = f"contact_{number}", self.rng.randint(1, 6), None
            self.book[f"{prefix}_count"] = ship_count
            if ruleset.distance_type:
                position = random_inputs.generate_value(ruleset.when.fields["distance"], self.rng)
                self.book[f"{prefix}_distance"] = position
            contact = self.write_participant(prefix, "theirs", ships, their_when)
            if "target_bearing" in ruleset.when.fields:
                contact = replace(contact, bearing=self.rng.randrange(0, 360, 15))
                self.book[f"{prefix}_bearing"] = contact.bearing if position else None
            participants.append(replace(contact, ship_count=ship_count, position=position))
        return Scene("", ruleset, participants, when, rules)


def assert_cell_equals(actual, expected, label=""):
    """Assert that `actual` approximates `expected`. An `expected` of 0 or 1 must be exact."""
    is_exact = expected in (0, 1) or not isinstance(expected, float)
    assert actual == (expected if is_exact else pytest.approx(expected, abs=1e-9)), label


def assert_lookup_matches(book, query):
    answer = query.compute_answer()
    assert book["out_problem"] is None
    for key in query.ruleset.answer_keys:
        assert_cell_equals(book[f"out_{key}"], answer.get(key), key)
    rows = book.list_rows("Lookup")
    assert rows[2][1] == (answer["throw"] or "No throw")
    assert rows[3][1] == format_percent(query[query.get_task().main_outcome.chance])
    listed_steps = {row[3]: row[4] for row in rows[6:]}
    for step, value in query.explain_answer():
        if step.label not in listed_steps:
            assert f"{step.label}: {value}" in rows[4][0]
        elif step.style == "dm" and value:
            assert listed_steps[step.label] == format_step_value(step, value)
    variant_rows = [row[6:] for row in rows[6:] if row[6]]
    for row, variant in zip(variant_rows, query.ruleset.variants.variants, strict=True):
        variant_query = query.override_inputs(variant.overrides)
        label, value = variant_query[variant.label], variant_query[variant.value]
        outcome = variant_query.get_task().main_outcome
        assert row[:3] == [
            label if value is None else f"{label} {int(value + 0.5):,}",
            variant_query[outcome.throw] or "No throw",
            format_percent(variant_query[outcome.chance]),
        ]


def assert_contacts_match(book, scene):
    for number, pair in enumerate(scene.iterate_pairs(), 1):
        for direction, attempt in zip(("we_find", "finds_us"), pair, strict=True):
            summary = summarize_attempt(attempt)
            assert_cell_equals(book[f"contact_{number}_{direction}"], summary.chance)
            throw, percent, note = book.get_contact_results(number, direction)
            assert throw == ("No throw" if summary.no_throw_reason else summary.throw)
            assert percent == format_percent(summary.chance)
            expected_texts = [summary.no_throw_reason, summary.note]
            if direction == "we_find":
                expected_texts.append(attempt.query[scene.ruleset.encounter.range_band])
            elif (ship_count := summary.observer_count) > 1 and 0 < summary.chance < 1:
                group_percent = format_percent(attempt.compute_group_chance(1))
                expected_texts.append(f"Any of {ship_count}: {group_percent}")
            for text in filter(None, expected_texts):
                assert text in note
            for label, cell in summary.other_outcomes:
                parts = [
                    part for part in (note or "").split(" · ") if part.startswith(f"{label}: ")
                ]
                expected = [format_percent(cell.chance)] if cell.chance else []
                assert [part.split()[-1] for part in parts] == expected


def assert_upgrades_match(book, query):
    upgrades = query.ruleset.upgrades
    rows, notice = iter(book.list_rows("Upgrades")[5:]), None
    if (harder := upgrades.harder_query) and query[harder.applies]:
        query, notice = query.override_inputs(harder.overrides), query[harder.label]
    assert book.list_rows("Upgrades")[2][0] == notice
    for path in upgrades.paths:
        assert next(rows)[0] == path.title
        for overrides, row in zip(path.steps, rows, strict=False):
            upgraded = query.override_inputs(overrides)
            is_valid = all(item.severity == "warning" for item in upgraded.find_violations())
            fit = upgraded[path.fit] if is_valid else "No"
            assert row[:3] == [upgraded[path.label], fit, upgraded[path.cost]]
            for index, metric in enumerate(upgrades.metrics if is_valid else ()):
                gain = 100 * (upgraded[metric.chance] - query[metric.chance])
                assert row[6 + 2 * index] == pytest.approx(gain, abs=1e-6)


def assert_trial_matches(source, trial):
    book = Book(source, results=True)
    assert book.list_errors() == []
    assert_lookup_matches(book, trial.query)
    assert_contacts_match(book, trial.scene)
    assert_upgrades_match(book, trial.query)


def test_both_engines_match_the_python_backend(ruleset, tmp_path):
    trials = TrialGenerator(ruleset, seed=ruleset.name).generate_trials()
    paths = recalculate_with_libreoffice([trial.workbook for trial in trials], tmp_path)
    for trial, path in zip(trials, paths, strict=True):
        assert_trial_matches(path, trial)
    for trial in trials[:FORMUALIZER_TRIAL_COUNT]:
        assert_trial_matches(formualizer.recalculate_xlsx_bytes(trial.workbook)["bytes"], trial)


def test_comparison_detects_a_wrong_formula(tmp_path):
    trial = TrialGenerator(BUNDLED_CATALOG.select_rulesets()[0], seed=0).generate_trial("scan", {})
    book = Book(trial.workbook)
    row = next(row for row in book.book["Working"] if row[0].value == "Chance in a round")
    row[1].value += "+0.000001"
    correct, wrong = recalculate_with_libreoffice([trial.workbook, book.to_bytes()], tmp_path)
    assert_lookup_matches(Book(correct, results=True), trial.query)
    with pytest.raises(AssertionError, match="chance_per_round"):
        assert_lookup_matches(Book(wrong, results=True), trial.query)


def test_new_workbook_stores_every_result(ruleset):
    workbook = create_workbook(ruleset)
    formulas, results = Book(workbook), Book(workbook, results=True)
    ship = next(ship for ship in BUNDLED_CATALOG.list_ships(ruleset.game) if ship.values["player"])
    assert_lookup_matches(results, create_query(ruleset, ship))
    assert_upgrades_match(results, create_query(ruleset, ship))
    for sheet in formulas.book:
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            stored = results.book[sheet.title][cell.coordinate]
            assert stored.value is not None or stored.data_type != "n"
