"""A complete ruleset: its rules, and what its pages show."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.formula.fields import Overrides
from generator.model.declarations import Outcome
from generator.model.query import Query
from generator.model.ruleset import RuleModel
from generator.presentation.cells import OddsCell
from generator.presentation.tables import RosterSpec, Table

type ContextBuilder = Callable[[Query], Mapping[str, object]]


class EncounterPageSpec(NamedTuple):
    """What a ruleset adds to the encounter page. Each query is one direction of a pair."""

    # Returns facts about the query's ship, such as its speed, or "".
    describe_ship: Callable[[Query], str] = lambda query: ""
    # Returns the name of the query's task, or "" if the column's heading says it.
    describe_task: Callable[[Query], str] = lambda query: ""
    # Returns what replaces the encounter's note. The second parameter is true on a crowded page.
    describe_note: Callable[[Query, bool], str] | None = None
    # Returns the ship's other throws against the target, each with a short label.
    list_actions: Callable[[Query], list[tuple[str, OddsCell]]] = lambda query: []
    # Returns a table for all of the scene's queries, which is shown where there is room.
    build_reference_table: Callable[[Sequence[Query]], Table | None] = lambda queries: None
    footnote: str = ""
    # On a crowded page, these replace the outcome of the alternatives, and add to the footnote.
    crowded_outcome: Outcome | None = None
    crowded_footnote: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset(RuleModel):
    # As #rrggbb.
    accent: str
    # Our choices where the source leaves one.
    readings: Sequence[str]
    # Yield the overrides of each of a ship's rows on the Tables sheet and in tables.csv. Users'
    # programs read the standard rows, so any further row is an extra one.
    list_table_rows: Callable[[Query], Iterable[Overrides]]
    list_extra_table_rows: Callable[[Query], Iterable[Overrides]] = lambda query: ()
    # Returns the tables of the workbook's General odds sheet, which depend on no ship.
    build_general_tables: Callable[[Query], Sequence[Table]] = lambda query: ()
    # Return the variables of the templates `handout.html` and `screen.html`.
    build_handout_context: ContextBuilder
    build_screen_context: ContextBuilder
    roster: RosterSpec
    encounter_page: EncounterPageSpec = field(default_factory=EncounterPageSpec)
