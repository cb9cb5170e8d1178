"""Units of work for the worker processes, and the digests that identify their inputs."""

import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, TypeGuard

from generator.build.scene_record import SceneRecord
from generator.formula.fields import Values
from generator.resources import PACKAGE_DIRECTORY, get_resource_directory

type DocumentType = Literal[
    "screen", "roster", "handout", "workbook", "players-workbook", "tables", "tracker"
]
# Called with the number of finished jobs, and the total.
type ProgressCallback = Callable[[int, int], None]

# A job with more ships takes seconds and may need over 100 MB, so it gets a process of its own.
MAX_SHARED_WORKER_SHIP_COUNT = 200
_HASH_LENGTH = 32


class RenderJob(NamedTuple):
    """All inputs of one file. They are plain values, because expressions cannot be pickled."""

    document_type: DocumentType
    suffix: str
    ruleset_name: str
    paper: str
    # By ruleset name. A referee's workbook also stores those of its game's other rulesets.
    rules: dict[str, Values]
    # The explicit values of each ship.
    ships: tuple[Values, ...] = ()
    # The catalog's `rulesets` setting, which a referee's workbook stores.
    selected_rulesets: tuple[str, ...] = ()
    # What a tracker and a referee's workbook offer besides `ships`.
    bundled_ships: tuple[Values, ...] = ()
    scenes: tuple[SceneRecord, ...] = ()

    @property
    def is_large(self) -> bool:
        return len(self.ships) > MAX_SHARED_WORKER_SHIP_COUNT

    def compute_digest(self) -> str:
        return _compute_digest(repr(self))


class FleetBookJob(NamedTuple):
    """A PDF that is merged from rendered handouts."""

    title: str
    # The digest of each handout's job, by its bookmark.
    handout_digests: dict[str, str]

    @property
    def is_large(self) -> bool:
        return len(self.handout_digests) > MAX_SHARED_WORKER_SHIP_COUNT

    def compute_digest(self) -> str:
        return _compute_digest(repr(self))


type Job = RenderJob | FleetBookJob


def is_handout_job(job: Job) -> TypeGuard[RenderJob]:
    return isinstance(job, RenderJob) and job.document_type == "handout"


def is_pdf_handout_job(job: Job) -> bool:
    return is_handout_job(job) and job.suffix == "pdf"


def get_data_digest(input_digest: str) -> str:
    """Return the part of `input_digest` that does not depend on Bogey's code."""
    return input_digest.rpartition("-")[2]


def _compute_digest(data: str) -> str:
    return f"{_hash_program()}-{sha256(data.encode()).hexdigest()[:_HASH_LENGTH]}"


@cache
def _hash_program() -> str:
    """Hash the code, the tracker's bundle, the templates, and every library's name and version."""
    files = [
        *PACKAGE_DIRECTORY.rglob("*.py"),
        *PACKAGE_DIRECTORY.glob("tracker/bundle/*.*"),
        *get_resource_directory("templates").rglob("*.*"),
    ]
    digest = sha256(b"\0".join(file.read_bytes() for file in sorted(files, key=str)))
    # The names of these directories give the versions without the cost of any import.
    libraries = {item.name for entry in sys.path for item in Path(entry).glob("*.dist-info")}
    digest.update(repr(sorted(libraries)).encode())
    return digest.hexdigest()[:_HASH_LENGTH]
