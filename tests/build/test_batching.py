"""Handouts that are laid out together are the same as those that are laid out alone."""

from pathlib import Path

import pytest

from generator.build.batching import MAX_BATCH_SIZE
from tests.support import list_files, run_cli, write_json
from tests.support.pdfs import extract_pdf_lines, extract_pdf_text


@pytest.mark.parametrize(("ship_count", "worker_count"), [(MAX_BATCH_SIZE + 1, 1), (3, 2)])
def test_every_ship_gets_its_own_handout(campaign, ship_count, worker_count):
    campaign.ships = [{"name": f"Ship {index}", "scanners": 1} for index in range(ship_count)]
    campaign.run_build("--format", "pdf", "--jobs", worker_count)
    handouts = campaign.directory / "handouts"
    assert {name: extract_pdf_lines(handouts / name)[1] for name in list_files(handouts)} == {
        f"ship-{index}.pdf": f"Ship {index}" for index in range(ship_count)
    }


def test_handout_does_not_depend_on_the_other_ships_and_rulesets_of_the_build():
    ships = [{"name": "A", "like": "Corsair"}, {"name": "B", "like": "Adroit Pursuit"}]
    options = ("build", write_json(Path("ships.json"), ships), "--format", "pdf", "--jobs", "1")
    run_cli(*options, "--ship", "A", "--ship", "B", "-o", "together")
    run_cli(*options, "--ship", "B", "--ruleset", "ct-detailed", "-o", "alone")
    path = "ct-detailed/handouts/b.pdf"
    assert extract_pdf_text(Path("together", path)) == extract_pdf_text(Path("alone", path))


def test_warning_names_only_the_files_that_cause_it(campaign):
    campaign.ships = [{"name": name, "scanners": 1} for name in ("A", "B \U0010fffd", "C")]
    warnings = campaign.run_build("--format", "pdf", "--jobs", "1").stderr.splitlines()
    assert [line.split(": ")[1] for line in warnings] == [
        "cold-dark/handouts/b.pdf",
        "cold-dark/roster.pdf",
    ]
