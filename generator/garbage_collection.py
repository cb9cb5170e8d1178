"""Control of Python's cyclic garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """Disable automatic collection in the block, for work that creates no garbage until it ends."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
