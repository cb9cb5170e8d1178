"""The page's figures, compared with Python's and with the page's own dice."""

import json
import math
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from generator.catalog.scene_serialization import serialize_scene
from generator.tracker.page_data import export_scene
from tests.support import QUERY_PARSER, ROOT, run_cli, write_json
from tests.support.engine import get_engine
from tests.support.random_inputs import generate_query
from tests.support.scenes import generate_scene
from tests.support.tracker import Tracker, load_example, write_page


def assert_same_answers(context, ruleset, queries):
    """Inline ships become catalog ships, because the page takes them by name."""
    ships, named_queries = [], []
    for query in queries:
        names = {}
        for key in ("ship", "target") if query.get("target") else ("ship",):
            names[key] = f"Ship {len(ships)}"
            ship = QUERY_PARSER.parse_ship(ruleset, query[key])
            ships.append(ship.replace_values({"name": names[key]}))
        named_queries.append(query | {"target": None} | names)
    tracker = Tracker(context, write_page(ruleset, ships=ships))
    answers = tracker.page.evaluate("(queries) => queries.map(bogey.answer)", named_queries)
    assert len(answers) > 100
    for query, answer in zip(queries, answers, strict=True):
        expected = QUERY_PARSER.parse_query(query).compute_answer()
        assert answer == pytest.approx(expected, abs=1e-9), query


def test_answers_equal_python_on_every_case(context, ruleset):
    queries = [
        json.loads(line)["ask"]
        for file in sorted((ROOT / "tests" / "cases").glob("*.jsonl"))
        for line in file.read_text(encoding="utf-8").splitlines()
    ]
    assert_same_answers(
        context, ruleset, [query for query in queries if query["ruleset"] == ruleset.name]
    )


def test_answers_equal_python_on_random_queries(context, ruleset):
    rng = Random(13)
    queries = [generate_query(ruleset, rng) for _ in range(400)]
    assert {key for query in queries for key in query["rules"]} == set(ruleset.rules.fields)
    tasks = {QUERY_PARSER.parse_query(query).get_task() for query in queries}
    assert tasks == set(ruleset.tasks.values())
    assert_same_answers(context, ruleset, queries)


def test_invalid_query_gets_an_error(context, ruleset):
    tracker = Tracker(context, write_page(ruleset))
    answer = tracker.page.evaluate("bogey.answer({ship: 'No such ship'})")
    assert "No such ship" in answer["error"]


def choose_first_arc(scene):
    """Return `scene` with the Search arc that the tracker gives a ship that has none."""
    initial_state = {
        key.field.name: value for key, value in scene.ruleset.tracker.initial_state.items()
    }
    ships = {item: replace(item, state=initial_state | item.state) for item in scene.participants}
    distances = {
        frozenset(map(ships.get, pair)): distance for pair, distance in scene.pair_distances.items()
    }
    return replace(scene, participants=list(ships.values()), pair_distances=distances)


def assert_same_records(actual, expected):
    assert [record.pop("readouts") for record in actual] == [
        record["readouts"] for record in expected
    ]
    figures = [{key: record[key] for key in record if key != "readouts"} for record in expected]
    assert actual == [pytest.approx(record, abs=1e-9) for record in figures]


def run_encounter(document):
    path = write_json(Path("scene.json"), document)
    return json.loads(run_cli("encounter", path, "--json").stdout)


def test_page_and_its_saved_file_equal_bogey_encounter(context, ruleset):
    scene = load_example(ruleset.name)
    tracker = Tracker(context, write_page(ruleset, [scene]))
    expected = run_encounter(serialize_scene(choose_first_arc(scene)))
    assert_same_records(tracker.page.evaluate("bogey.getRecords()"), expected)
    assert_same_records(
        run_encounter(json.loads(tracker.save_scene().read_text("utf-8"))), expected
    )


def test_random_scenes_equal_bogey_encounter(ruleset):
    engine, rng = get_engine(ruleset.name), Random(14)
    for _ in range(25):
        scene = choose_first_arc(generate_scene(ruleset, rng))
        engine.open_scene(scene)
        records = run_encounter(engine.select("serializeEncounter"))
        assert_same_records(engine.select("listDirectionRecords"), records)
        expected = [attempt.build_record() for pair in scene.iterate_pairs() for attempt in pair]
        for record in records:
            del record["readouts"]
        assert records == [pytest.approx(record, abs=1e-9) for record in expected]


def generate_scene_documents(ruleset, scene_count):
    rng = Random(15)
    return [export_scene(generate_scene(ruleset, rng)) for _ in range(scene_count)]


def test_weights_of_all_results_sum_to_the_shown_chance(ruleset):
    engine = get_engine(ruleset.name)
    results = engine.call("enumerateChances", generate_scene_documents(ruleset, 20))
    assert [item for item in results if abs(item["shown"] - item["measured"]) > 1e-9] == []
    uncertain = {item["check"] for item in results if 0 < item["shown"] < 1}
    assert uncertain == set(engine.call("listChecks"))


def test_seeded_dice_agree_with_the_shown_chance(ruleset):
    engine, sample_count = get_engine(ruleset.name), 500
    engine.call("seedRandom", 1)
    results = engine.call("sampleChances", generate_scene_documents(ruleset, 6), sample_count)
    scores = [
        (item["measured"] - item["shown"])
        / math.sqrt(item["shown"] * (1 - item["shown"]) / sample_count)
        for item in results
        if 0.05 < item["shown"] < 0.95
    ]
    assert len(scores) >= 5
    assert max(map(abs, scores)) < 4.5
    # A small bias in the dice would shift all the scores one way.
    assert abs(sum(scores)) / math.sqrt(len(scores)) < 4.5
