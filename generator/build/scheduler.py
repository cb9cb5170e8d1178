"""Execution of jobs in worker processes, which write into a staging directory."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from generator.build.batching import split_into_batches
from generator.build.jobs import FleetBookJob, Job, RenderJob
from generator.build.pdf_tasks import WarningsByPath, merge_fleet_book
from generator.build.render_job import Task, prepare_task
from generator.build.worker_pool import WorkerPool
from generator.pdf.pango import PangoUnavailableError

# Tasks are prepared only this far ahead, so that results are collected from the start.
_MAX_RUNNING_TASKS_PER_WORKER = 2


class JobScheduler:
    """Runs jobs that are keyed by digest, so that a file needed at two paths is rendered once.

    Each result is written to `staging_directory / digest`, and must stay there for the fleet book.
    `existing_paths` gives, by digest, the up-to-date files that a fleet book can use.
    """

    def __init__(
        self, pool: WorkerPool, staging_directory: Path, existing_paths: Mapping[str, Path]
    ) -> None:
        # The warnings of each job that has finished, by digest.
        self.finished: dict[str, list[str]] = {}
        self.pango_error: PangoUnavailableError | None = None
        self._pool, self._staging_directory = pool, staging_directory
        self._paths_by_digest = dict(existing_paths)

    def run_jobs(self, jobs: Mapping[str, Job]) -> Iterator[list[str]]:
        """Yield the digests of each finished batch of `jobs`. A fleet book follows its handouts."""
        completed: SimpleQueue[Future[WarningsByPath]] = SimpleQueue()
        running = set()

        def submit_task(task: Task, job: Job) -> None:
            submit = self._pool.submit_isolated_task if job.is_large else self._pool.submit_task
            running.add(future := submit(task))
            future.add_done_callback(completed.put)

        waiting = {digest: job for digest, job in jobs.items() if isinstance(job, FleetBookJob)}
        ready = {digest: job for digest, job in jobs.items() if isinstance(job, RenderJob)}
        # A large job takes the longest and needs no shared worker, so it starts at once.
        large = {digest: job for digest, job in ready.items() if job.is_large}
        batches = split_into_batches(large | ready, self._pool.worker_count)
        max_running_count = len(large) + _MAX_RUNNING_TASKS_PER_WORKER * self._pool.worker_count
        while True:
            next_batches = islice(batches, max(max_running_count - len(running), 0))
            # These are all prepared first, because the first submission waits for a fork server.
            for task, job in list(map(self._prepare_batch, next_batches)):
                submit_task(task, job)
            for digest, book in list(waiting.items()):
                if handouts := self._find_handout_paths(book):
                    path = self._staging_directory / digest
                    submit_task(partial(merge_fleet_book, book.title, handouts, path), book)
                    del waiting[digest]
            if not running:
                return
            running.remove(future := completed.get())
            try:
                warnings_by_path = future.result()
            except PangoUnavailableError as error:
                self.pango_error = error
                continue
            for path, warnings in warnings_by_path.items():
                self.finished[path.name], self._paths_by_digest[path.name] = warnings, path
            yield [path.name for path in warnings_by_path]

    def _prepare_batch(self, batch: Mapping[str, RenderJob]) -> tuple[Task, RenderJob]:
        """Return the task for `batch`, and the first of its jobs."""
        jobs_by_path = {self._staging_directory / digest: job for digest, job in batch.items()}
        return prepare_task(jobs_by_path), next(iter(batch.values()))

    def _find_handout_paths(self, book: FleetBookJob) -> dict[str, Path] | None:
        """Return the handouts of `book` by bookmark, or None if any is not rendered yet."""
        digests = book.handout_digests
        if not all(digest in self._paths_by_digest for digest in digests.values()):
            return None
        return {name: self._paths_by_digest[digest] for name, digest in digests.items()}
