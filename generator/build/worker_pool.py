"""The pool of worker processes."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing.synchronize import Barrier
from typing import Self

from generator.build.interrupts import block_sigint
from generator.errors import UserError

_MAX_DEFAULT_WORKER_COUNT = 8
# A page's objects live until it is finished, so frequent collection is wasted: with the default
# threshold, a build takes 3% longer.
_GC_THRESHOLD = 100_000

# In a worker process, the barrier that all workers of its pool share.
_worker_barrier: Barrier | None = None


class WorkerPool:
    """Worker processes that start on first use, and are terminated when the `with` block ends.

    Args:
        worker_count: The number of workers, or None for one for each core.
        is_persistent: Whether the pool serves many builds. If not, it starts no more workers than
            its build has jobs.
    """

    def __init__(self, worker_count: int | None, *, is_persistent: bool = False) -> None:
        default_count = min(os.process_cpu_count() or 1, _MAX_DEFAULT_WORKER_COUNT)
        self.worker_count = worker_count or default_count
        self.is_persistent = is_persistent
        self._executor: ProcessPoolExecutor | None = None
        self._isolated_executor: ProcessPoolExecutor | None = None
        self._temporary_directory = ""
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self._terminate_workers()

    @contextmanager
    def reserve_workers(self, job_count: int) -> Iterator[None]:
        """Keep live workers in the block, for tasks that render `job_count` jobs in all.

        An exception terminates the workers, so that no task outlives the block.
        """
        try:
            if not self._has_live_workers():
                self._terminate_workers()
                self._start_workers(
                    self.worker_count if self.is_persistent else min(self.worker_count, job_count)
                )
            yield
            if executor := self._isolated_executor:
                # It may be replacing the process of the last task. `terminate_workers` would miss
                # that one, which would then block the exit, waiting for a terminated one's lock.
                executor.shutdown()
                self._isolated_executor = None
        except BrokenExecutor:
            self._terminate_workers()
            raise UserError(
                "a worker process was terminated, perhaps for lack of memory. Build again to"
                " continue; --jobs 1 needs the least."
            ) from None
        except BaseException:
            self._terminate_workers()
            raise

    def submit_task[Result](
        self, task: Callable[..., Result], *arguments: object
    ) -> Future[Result]:
        """Queue `task(*arguments)` for the next free worker. Call it within `reserve_workers`."""
        assert self._executor
        with block_sigint():
            return self._executor.submit(task, *arguments)

    def submit_isolated_task[Result](
        self, task: Callable[..., Result], *arguments: object
    ) -> Future[Result]:
        """Like `submit_task`, but in a new process that exits when the task ends.

        A process keeps much of the memory that it frees, so large tasks add up in a shared worker.
        """
        self._isolated_executor = self._isolated_executor or ProcessPoolExecutor(
            self.worker_count,
            multiprocessing.get_context("spawn"),
            _initialize_worker,
            (self._temporary_directory, None),
            max_tasks_per_child=1,
        )
        with block_sigint():
            return self._isolated_executor.submit(task, *arguments)

    def warm_up_workers(self, task: Callable[[], object]) -> None:
        """Run `task` and then collect garbage in each worker of a persistent pool, and wait.

        A worker's first page takes several times as long as its later ones.
        """
        with self.reserve_workers(self.worker_count):
            futures = [self.submit_task(_warm_up_worker, task) for _ in range(self.worker_count)]
            for future in futures:
                future.result()

    def _has_live_workers(self) -> bool:
        """Return whether the workers have started, and none has been killed since."""
        try:
            return self._executor is not None and self._executor.submit(os.getpid).result() > 0
        except BrokenExecutor:
            return False

    def _start_workers(self, worker_count: int) -> None:
        context = multiprocessing.get_context(_select_start_method())
        # Workers are terminated, so that Ctrl-C acts at once, and cannot remove temporary files.
        self._temporary_directory = directory = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="bogey-", ignore_cleanup_errors=True)
        )
        self._executor = ProcessPoolExecutor(
            worker_count, context, _initialize_worker, (directory, context.Barrier(worker_count))
        )
        self._cleanup.callback(self._executor.terminate_workers)

    def _terminate_workers(self) -> None:
        if self._isolated_executor:
            self._isolated_executor.terminate_workers()
        self._executor = self._isolated_executor = None
        self._cleanup.close()


def _warm_up_worker(task: Callable[[], object]) -> None:
    assert _worker_barrier
    # Each worker blocks here until all have a call, so that none takes two.
    _worker_barrier.wait()
    task()
    gc.collect()
    gc.freeze()


def _select_start_method() -> str:
    """Prefer fork, which is safe only on Linux and with one thread.

    It keeps the imports, which saves a quarter of the time of a build that prints no PDF.
    """
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    return multiprocessing.get_start_method(allow_none=True) or ("fork" if can_fork else "spawn")


def _initialize_worker(temporary_directory: str, barrier: Barrier | None) -> None:
    global _worker_barrier
    _worker_barrier = barrier
    tempfile.tempdir = temporary_directory
    # Ctrl-C is sent to every process, and only the parent handles it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.set_threshold(_GC_THRESHOLD)
    gc.freeze()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
