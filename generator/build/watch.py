"""`bogey build --watch`: a build each time an input file changes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.build.builder import BuildOptions, BuildResult
from generator.build.input_watcher import InputWatcher
from generator.build.render_job import warm_up_renderers
from generator.build.worker_pool import WorkerPool
from generator.catalog.model import Catalog
from generator.errors import Diagnostic, UserError, raise_errors


class WatchCallbacks(NamedTuple):
    # Reads and validates the input files, and writes nothing.
    load_inputs: Callable[[], tuple[Catalog, BuildOptions]]
    # Calls `build_catalog` with the watch's pool and this `have_inputs_changed`, and reports.
    run_build: Callable[[Catalog, BuildOptions, Callable[[], bool]], BuildResult | None]
    on_error: Callable[[UserError | OSError], None]
    # Called each time the watch starts to wait for a change.
    on_idle: Callable[[], None]


def watch_and_build(paths: Sequence[Path], pool: WorkerPool, callbacks: WatchCallbacks) -> None:
    """Build now, and after each change to the files or catalog directories `paths`, until Ctrl-C.

    An error is reported and the watch continues. The output directory is locked only during a
    build. `pool` must be persistent.
    """
    with suppress(KeyboardInterrupt):
        watcher = InputWatcher(paths)
        while True:
            try:
                _build_once(watcher, pool, callbacks)
            except (UserError, OSError) as error:
                callbacks.on_error(error)
            if not watcher.has_changed():
                callbacks.on_idle()
            watcher.wait_for_change()


def _build_once(watcher: InputWatcher, pool: WorkerPool, callbacks: WatchCallbacks) -> None:
    # An empty file is a valid part of a catalog, but building would remove its ships' files.
    message = "is now empty, perhaps from an incomplete save. Save it again, or delete it."
    raise_errors([Diagnostic(message, str(file)) for file in sorted(watcher.truncated_files)])
    catalog, options = callbacks.load_inputs()
    result = callbacks.run_build(catalog, options, watcher.has_changed)
    if result is None:
        return
    if result.is_interrupted:
        raise KeyboardInterrupt
    own_changes = (*result.written, *result.removed, *result.moved, *result.moved.values())
    watcher.ignore_changes_to(options.output_directory / path for path in own_changes)
    if not watcher.has_changed():
        pool.warm_up_workers(partial(warm_up_renderers, result.sample_jobs))
