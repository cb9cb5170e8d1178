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


@contextmanager
def freeze_imported_objects() -> Iterator[None]:
    """Pause collection for the imports in the block, and then exempt every live object from it."""
    with pause_garbage_collection():
        yield
        gc.freeze()
