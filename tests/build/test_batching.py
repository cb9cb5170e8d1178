"""The grouping of jobs into batches."""

import pytest

from generator.build.batching import split_into_batches
from generator.build.jobs import RenderJob
from tests.support.pdfs import extract_pdf_lines


def create_job(document_type="handout", suffix="pdf", ruleset_name="d6"):
    return RenderJob(document_type, suffix, ruleset_name, "a4", {})


def list_batch_sizes(jobs, worker_count):
    jobs_by_digest = {f"digest-{index}": job for index, job in enumerate(jobs)}
    batches = list(split_into_batches(jobs_by_digest, worker_count))
    assert [item for batch in batches for item in batch.items()] == list(jobs_by_digest.items())
    return list(map(len, batches))


@pytest.mark.parametrize(
    ("job_count", "worker_count", "expected"),
    [(1, 2, [1]), (3, 8, [1, 1, 1]), (40, 2, [20, 20]), (41, 2, [11, 11, 11, 8]), (40, 8, [5] * 8)],
)
def test_handouts_are_divided_among_the_workers(job_count, worker_count, expected):
    assert list_batch_sizes([create_job()] * job_count, worker_count) == expected


def test_only_pdf_handouts_of_one_ruleset_share_a_batch():
    jobs = [create_job()] * 2 + [create_job(ruleset_name="mgt2")] * 3
    jobs += [create_job(suffix="html")] * 2 + [create_job("screen"), create_job("roster")]
    assert list_batch_sizes(jobs, 1) == [2, 3, 1, 1, 1, 1]


def test_each_file_of_a_batch_has_its_own_ship_and_warnings(campaign):
    campaign.ships = [{"name": name, "scanners": 1} for name in ("A", "B \U0010fffd", "C")]
    warnings = campaign.run_build("--format", "pdf", "--jobs", "1").stderr.splitlines()
    assert [line.split(": ")[1] for line in warnings] == [
        "cold-dark/handouts/b.pdf",
        "cold-dark/roster.pdf",
    ]
    for name in "AC":
        assert extract_pdf_lines(campaign.directory / f"handouts/{name.lower()}.pdf")[1] == name
