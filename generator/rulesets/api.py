"""Everything that a ruleset imports from the rest of Bogey, apart from its game's tables."""

from generator.formula.dice import (
    DiceTable,
    compute_mean_excesses,
    compute_tail_probabilities,
    count_d6_totals,
)
from generator.formula.expression import Constant, Expr, Operand, Step, Value, to_expression
from generator.formula.field_types import Boolean, Choice, Kilometres, Number, Real
from generator.formula.fields import Field, Input, Overrides, Scope
from generator.formula.formatting import (
    compute_at_least_once_probability,
    format_compact_number,
    format_light_seconds,
    format_number,
    format_percent,
    format_signed,
    format_title,
    round_half_up,
)
from generator.formula.functions import (
    Modifiers,
    apply_if,
    format_text,
    round_down,
    round_to_digits,
    round_up,
    select_by_key,
    select_first_match,
    select_if,
    take_maximum,
    take_minimum,
)
from generator.formula.lookups import LookupTable, ModifierRow, TextMetric
from generator.formula.probability import EPSILON, OpposedRoll, RollDistribution, clamp_probability
from generator.formula.quantities import format_quantity
from generator.formula.schema import Schema
from generator.games.classic import ClassicShipSchema
from generator.games.cold_dark import ColdDarkShipSchema
from generator.games.d6 import D6ShipSchema
from generator.games.mongoose import MongooseShipSchema
from generator.games.ship import MAX_DICE
from generator.model.declarations import (
    Constraint,
    EncounterSpec,
    Outcome,
    Task,
    Upgrade,
    UpgradeSpec,
    Variant,
    VariantSeries,
)
from generator.model.geometry import DIRECTION_ALIASES, DIRECTION_BEARINGS
from generator.model.query import Query
from generator.model.readouts import (
    ContactLevel,
    ReadoutLine,
    ReadoutSpec,
    build_size_line,
    target_counts,
)
from generator.model.scene import TRY_COUNTS
from generator.model.tracking import (
    Action,
    Check,
    Roll,
    Status,
    TrackerSpec,
    build_flag_status,
    declare_roll_total,
    faces,
    group_roll,
)
from generator.presentation.cells import (
    Cell,
    OddsCell,
    RollTile,
    TextCell,
    build_bold_cell,
    build_odds_cell,
    build_throw_cell,
    merge_extreme_cells,
)
from generator.presentation.charts import (
    Chart,
    ChartBuilder,
    Series,
    Shape,
    StrokeStyle,
    plot_chance_by_distance,
)
from generator.presentation.ruleset import EncounterPageSpec, Ruleset
from generator.presentation.tables import RosterSpec, Table, get_centred_range
from generator.rulesets.common import two_dice

__all__ = [
    "DIRECTION_ALIASES",
    "DIRECTION_BEARINGS",
    "EPSILON",
    "MAX_DICE",
    "TRY_COUNTS",
    "Action",
    "Boolean",
    "Cell",
    "Chart",
    "ChartBuilder",
    "Check",
    "Choice",
    "ClassicShipSchema",
    "ColdDarkShipSchema",
    "Constant",
    "Constraint",
    "ContactLevel",
    "D6ShipSchema",
    "DiceTable",
    "EncounterPageSpec",
    "EncounterSpec",
    "Expr",
    "Field",
    "Input",
    "Kilometres",
    "LookupTable",
    "ModifierRow",
    "Modifiers",
    "MongooseShipSchema",
    "Number",
    "OddsCell",
    "Operand",
    "OpposedRoll",
    "Outcome",
    "Overrides",
    "Query",
    "ReadoutLine",
    "ReadoutSpec",
    "Real",
    "Roll",
    "RollDistribution",
    "RollTile",
    "RosterSpec",
    "Ruleset",
    "Schema",
    "Scope",
    "Series",
    "Shape",
    "Status",
    "Step",
    "StrokeStyle",
    "Table",
    "Task",
    "TextCell",
    "TextMetric",
    "TrackerSpec",
    "Upgrade",
    "UpgradeSpec",
    "Value",
    "Variant",
    "VariantSeries",
    "apply_if",
    "build_bold_cell",
    "build_flag_status",
    "build_odds_cell",
    "build_size_line",
    "build_throw_cell",
    "clamp_probability",
    "compute_at_least_once_probability",
    "compute_mean_excesses",
    "compute_tail_probabilities",
    "count_d6_totals",
    "declare_roll_total",
    "faces",
    "format_compact_number",
    "format_light_seconds",
    "format_number",
    "format_percent",
    "format_quantity",
    "format_signed",
    "format_text",
    "format_title",
    "get_centred_range",
    "group_roll",
    "merge_extreme_cells",
    "plot_chance_by_distance",
    "round_down",
    "round_half_up",
    "round_to_digits",
    "round_up",
    "select_by_key",
    "select_first_match",
    "select_if",
    "take_maximum",
    "take_minimum",
    "target_counts",
    "to_expression",
    "two_dice",
]
