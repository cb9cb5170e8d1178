"""Book 2 computer programs, and the CPU space that they take."""

import re
from functools import lru_cache
from typing import NamedTuple, override

from generator.errors import UserError
from generator.formula.expression import Value
from generator.formula.field_types import Text
from generator.formula.normalization import normalize_key
from generator.messages import format_suggestion, quote_value


class Program(NamedTuple):
    name: str
    space: int
    mcr: float | None = None


def _build_series(name: str, first_level: int, *rows: tuple[int, float]) -> list[Program]:
    return [Program(f"{name}-{level}", *row) for level, row in enumerate(rows, first_level)]


# From fan references.
PROGRAMS = (
    Program("Maneuver", 1, 0.1),
    Program("Target", 1, 1),
    Program("Gunner Interact", 1, 1),
    Program("Launch", 1, 2),
    Program("Auto/Evade", 1, 0.5),
    Program("Return Fire", 1, 0.5),
    Program("Anti-Missile", 2, 1),
    Program("ECM", 3, 4),
    *_build_series("Predict", 1, (1, 2), (2, 4), (1, 6), (3, 8), (2, 10)),
    *_build_series("Select", 1, (1, 0.5), (2, 0.8), (1, 1)),
    *_build_series("Multi-Target", 2, (1, 1), (2, 2), (4, 3)),
    *_build_series("Maneuver/Evade", 1, (1, 1), (2, 2), (3, 3), (4, 4), (2, 5), (3, 6)),
    Program("Jump-1", 1, 0.1),
    Program("Double Fire", 4, 4),
    Program("Navigation", 1, 0.4),
    Program("Anti-Hijack", 1, 0.1),
    Program("Library", 1, 0.3),
)
_PROGRAMS_BY_KEY = {normalize_key(program.name): program for program in PROGRAMS}


class ProgramListType(Text):
    """A list of programs, stored as their canonical names with commas."""

    def __init__(self) -> None:
        super().__init__(300, is_multiline=True)
        self.expected = "names with commas; one not in Book 2 with its space, as Homebrew (2)"

    @override
    def redact_value(self, value: Value) -> Value:
        """Return `value` with the user's own programs unnamed. They keep their space."""
        return ", ".join(
            program.name if program in PROGRAMS else f"Unnamed ({program.space})"
            for program in parse_programs(str(value))
        )

    @override
    def _convert_value(self, raw: object) -> str:
        programs = parse_programs(super()._convert_value(raw))
        return super()._convert_value(", ".join(program.name for program in programs))


@lru_cache(maxsize=1024)
def parse_programs(text: str) -> tuple[Program, ...]:
    entries = (entry.strip() for entry in re.split(r"[,;\n]", text))
    return tuple(
        _parse_program(entry) for entry in entries if normalize_key(entry) not in ("", "none")
    )


def sum_program_space(text: str) -> int:
    return sum(program.space for program in parse_programs(text))


def _parse_program(entry: str) -> Program:
    key = normalize_key(entry)
    if program := _PROGRAMS_BY_KEY.get(key.replace("manoeuvre", "maneuver")):
        return program
    if re.match(r"detect\d", key):
        raise UserError(f"found {quote_value(entry)}. Give its level in the detect field instead.")
    if match := re.fullmatch(r"(.+?) ?\((\d{1,2})\)", entry):
        return Program(f"{match[1]} ({match[2]})", int(match[2]))
    hint = format_suggestion(entry, (program.name for program in PROGRAMS))
    raise UserError(
        f"{quote_value(entry)} is not a Book 2 program.{hint}"
        ' Give one of your own with its space, as "Homebrew (2)".'
    )
