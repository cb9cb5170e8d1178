import os
import signal
from functools import partial
from pathlib import Path

from generator.build import scheduler
from generator.build.worker_pool import WorkerPool
from tests.support.pdfs import extract_pdf_text


def test_shared_worker_is_reused_and_isolated_workers_are_not():
    with WorkerPool(1) as pool, pool.reserve_workers(5):
        shared = [pool.submit_task(os.getpid) for _ in range(2)]
        isolated = [pool.submit_isolated_task(os.getpid) for _ in range(3)]
        assert len({future.result() for future in shared}) == 1
        assert len({future.result() for future in shared + isolated}) == 4


def test_workers_start_with_sigint_blocked():
    with WorkerPool(1) as pool, pool.reserve_workers(3):
        # The second isolated worker is started by the executor's own thread.
        for submit in (pool.submit_task, pool.submit_isolated_task, pool.submit_isolated_task):
            assert submit(signal.pthread_sigmask, signal.SIG_BLOCK, ()).result() == {signal.SIGINT}
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())


def test_warm_up_runs_once_in_each_worker():
    source = "import os; open(f'warm-{os.getpid()}', 'x').close()"
    with WorkerPool(3, is_persistent=True) as pool:
        pool.warm_up_workers(partial(exec, source))
    assert len(list(Path().glob("warm-*"))) == 3


def test_isolated_jobs_write_their_files(campaign, monkeypatch):
    monkeypatch.setattr(scheduler, "_MAX_SHARED_WORKER_SHIP_COUNT", 1)
    assert campaign.run_build("--format", "pdf").stderr == ""
    for name in ("roster.pdf", "fleet.pdf"):
        assert "Theirs" in extract_pdf_text(campaign.directory / name)
