"""Handling of Ctrl-C and SIGTERM."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def treat_sigterm_as_interrupt() -> None:
    """Make SIGTERM raise `KeyboardInterrupt`, so that it runs the same cleanup as Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@contextmanager
def block_sigint() -> Iterator[None]:
    """Block SIGINT in this thread. Threads and processes that the block starts inherit the mask.

    Ctrl-C would otherwise print a traceback from a worker that is still starting up.
    """
    if sys.platform == "win32":
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Postpone SIGINT and SIGTERM until the block has ended. Use it in the main thread only."""
    received: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
