"""Rendering of jobs to files. A renderer is imported only if it is needed."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.build.jobs import RenderJob
from generator.build.pdf_tasks import WarningsByPath, print_batch, write_files
from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.pdf.pango import PangoUnavailableError, require_pango
from generator.presentation.precomputed_rows import precompute_rows
from generator.presentation.ruleset import Ruleset
from generator.rulesets import get_ruleset

if TYPE_CHECKING:
    from generator.html.documents import HtmlDocument

type Task = Callable[[], WarningsByPath]

# The ruleset name and suffix of each job that this process has warmed up with.
_warm_renderers: set[tuple[str, str]] = set()


def prepare_task(jobs_by_path: Mapping[Path, RenderJob]) -> Task:
    """Return a worker's task that writes `jobs_by_path`, one batch of `split_into_batches`.

    The HTML of a PDF is rendered here, while the workers are importing WeasyPrint.
    """
    jobs, paths = list(jobs_by_path.values()), list(jobs_by_path)
    if jobs[0].suffix != "pdf" or jobs[0].is_large:
        return partial(_render_files, jobs, paths)
    from generator.html.documents import concatenate_documents

    documents = list(map(_build_document, jobs))
    source = concatenate_documents(documents).render_print_source()
    return partial(print_batch, source, [document.title for document in documents], paths)


def warm_up_renderers(jobs: Iterable[RenderJob]) -> None:
    """Load the libraries, templates and tables for `jobs`, by rendering and discarding each."""
    for job in jobs:
        if (key := (job.ruleset_name, job.suffix)) not in _warm_renderers:
            _warm_renderers.add(key)
            with suppress(PangoUnavailableError):
                prepare_task({Path(os.devnull): job})()


def _render_files(jobs: Sequence[RenderJob], paths: Sequence[Path]) -> WarningsByPath:
    return write_files(paths, map(render_file, jobs))


def render_file(job: RenderJob, *, stores_results: bool = True) -> bytes:
    """Return the file of `job`. The only PDF that `prepare_task` leaves to it is a large roster.

    If `stores_results` is false, a workbook holds no results of its formulas. Every format but PDF
    can then be rendered in a browser.
    """
    match job.suffix:
        case "pdf":
            return _render_large_roster(job)
        case "html" if job.document_type == "tracker":
            return _render_tracker(job)
        case "html":
            from generator.html.standalone import render_standalone_html

            return render_standalone_html(_build_document(job))
        case "xlsx":
            return _render_workbook(job, stores_results=stores_results)
        case _:
            return _render_csv(job)


def _load_ruleset_and_ships(job: RenderJob) -> tuple[Ruleset, list[Ship]]:
    ruleset = get_ruleset(job.ruleset_name)
    return ruleset, _create_ships(ruleset, job.ships)


def _create_ships(ruleset: Ruleset, ship_values: Iterable[Values]) -> list[Ship]:
    return [Ship(ruleset.ship_schema, values) for values in ship_values]


def _render_tracker(job: RenderJob) -> bytes:
    from generator.tracker.page import render_tracker

    ruleset, ships = _load_ruleset_and_ships(job)
    scenes = [record.create_scene(ruleset) for record in job.scenes]
    bundled_ships = _create_ships(ruleset, job.bundled_ships)
    return render_tracker(ruleset, ships, bundled_ships, job.rules[ruleset.name], scenes)


def _build_document(job: RenderJob) -> HtmlDocument:
    from generator.html import documents

    ruleset, ships = _load_ruleset_and_ships(job)
    rules = job.rules[ruleset.name]
    if job.document_type == "screen":
        return documents.build_screen(ruleset, rules, job.paper)
    if job.document_type == "roster":
        return documents.build_roster(ruleset, ships, rules, job.paper)
    return documents.build_handout(ruleset, ships[0], rules, job.paper)


def _render_large_roster(job: RenderJob) -> bytes:
    require_pango()
    from generator.pdf.chunked_documents import render_roster_pdf

    ruleset, ships = _load_ruleset_and_ships(job)
    return render_roster_pdf(ruleset, ships, job.rules[ruleset.name], job.paper)


def _render_workbook(job: RenderJob, *, stores_results: bool) -> bytes:
    from generator.workbook.builder import build_workbook
    from generator.workbook.spec import create_players_spec, create_referee_spec

    ruleset, ships = _load_ruleset_and_ships(job)
    if job.document_type == "players-workbook":
        spec = create_players_spec(ruleset, ships[0], job.rules[ruleset.name], job.paper)
    else:
        spec = create_referee_spec(
            ruleset,
            ships,
            job.rules,
            job.paper,
            selected_rulesets=job.selected_rulesets,
            bundled_ships=_create_ships(ruleset, job.bundled_ships),
            scene=job.scenes[0].create_scene(ruleset) if job.scenes else None,
        )
    if not stores_results:
        return build_workbook(spec)
    from generator.build.workbook_file import build_calculated_workbook

    return build_calculated_workbook(spec)


def _render_csv(job: RenderJob) -> bytes:
    ruleset, ships = _load_ruleset_and_ships(job)
    columns, rows = precompute_rows(ruleset, ships, job.rules[ruleset.name], ships)
    # Extra columns go last, so that the others keep their indexes for users' programs.
    indexes = sorted(range(len(columns)), key=lambda index: columns[index].is_extra)
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(columns[index].name for index in indexes)
    writer.writerows([_escape_csv_formula(row[index]) for index in indexes] for row in rows)
    # Excel needs the byte order mark to recognise UTF-8.
    return stream.getvalue().encode("utf-8-sig")


def _escape_csv_formula(value: object) -> object:
    """Prevent formula injection: insert an apostrophe before a leading `=`, `+`, `-` or `@`.

    The same applies after a semicolon, which is Excel's delimiter in some locales.
    """
    return re.sub(r"(^|;)(?= *[=+\-@])", r"\1'", value) if isinstance(value, str) else value
