"""The grouping of jobs into batches, each of which one worker renders."""

from collections.abc import Iterator, Mapping
from itertools import batched, groupby
from math import ceil

from generator.build.jobs import RenderJob, is_pdf_handout_job

# A larger batch is barely faster, and delays the progress bar and needs more memory.
MAX_BATCH_SIZE = 20


def split_into_batches(
    jobs: Mapping[str, RenderJob], worker_count: int
) -> Iterator[dict[str, RenderJob]]:
    """Yield `jobs`, which are keyed by digest, in batches that keep their order.

    Consecutive PDF handouts of one ruleset are divided evenly among the workers, because they are
    faster to lay out together. Any other job is a batch by itself.
    """

    def get_group_key(digest: str) -> str:
        job = jobs[digest]
        return job.ruleset_name if is_pdf_handout_job(job) else digest

    for _, group in groupby(jobs, get_group_key):
        digests = list(group)
        batch_count = worker_count * ceil(len(digests) / (worker_count * MAX_BATCH_SIZE))
        for batch in batched(digests, ceil(len(digests) / batch_count), strict=False):
            yield {digest: jobs[digest] for digest in batch}
