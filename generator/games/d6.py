"""Star Wars D6 ships."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, NamedTuple, override

from generator.errors import UserError
from generator.formula.expression import Expr
from generator.formula.field_types import Choice, Real
from generator.formula.fields import Field, Values
from generator.formula.formatting import format_number
from generator.formula.lookups import LookupTable
from generator.formula.normalization import normalize_key
from generator.games.ship import MAX_DICE, CompoundField, ShipSchema
from generator.messages import quote_value

MODES = ("passive", "scan", "search", "focus")
MAX_MASK_DICE = 10


class Pool(NamedTuple):
    dice: int
    pips: int


# The sum of two codes can exceed +2. Those pools are listed last, at the end of a dropdown.
_POOLS = [
    Pool(dice, pips)
    for pip_counts in ((0, 1, 2), (3, 4, 5))
    for dice in range(MAX_DICE + 1)
    for pips in pip_counts
]
DIE_CODES = LookupTable(
    "die_codes",
    {"none": Pool(0, 0)}
    | {f"{pool.dice}D+{pool.pips}" if pool.pips else f"{pool.dice}D": pool for pool in _POOLS},
)


def get_dice(die_code: Expr[str]) -> Expr[int]:
    return DIE_CODES.look_up(die_code, lambda pool: pool.dice)


def get_pips(die_code: Expr[str]) -> Expr[int]:
    return DIE_CODES.look_up(die_code, lambda pool: pool.pips)


class DieCode(Choice):
    """A code such as `4D+1`, with `min_dice` to `max_dice` dice, or `none` if `optional`."""

    rewrites = (
        (" ?d ?", "D"),
        (r" ?\+ ?", "+"),
        (r"(?<=D)6|\+0$", ""),
        # Books write 0 for no dice, and +1 for a pip alone.
        (r"^0$|^0?(?=\+\d$)", "0D"),
        (r"^\+(?=\d+D)", ""),
        ("^none$", "none"),
    )

    def __init__(
        self, min_dice: int = 0, max_dice: int = MAX_DICE, *, optional: bool = False
    ) -> None:
        codes = [
            code
            for code, pool in DIE_CODES.rows.items()
            if (optional if code == "none" else min_dice <= pool.dice <= max_dice)
        ]
        expected = f"a die code such as 2D or 4D+1, with {min_dice} to {max_dice} dice"
        super().__init__(codes, f"{expected}, or none" if optional else expected)

    @override
    def _convert_value(self, raw: object) -> str:
        if (code := self._rewrite_text(raw)) not in self.spellings:
            raise self._create_error(raw)
        return code


MODE_RANGE = Real(0, 10**6)
MODE_DICE = DieCode(optional=True)
MASK = DieCode(max_dice=MAX_MASK_DICE, optional=True)


def _split_mode(mode: str, raw: object) -> Values:
    if normalize_key(raw) in ("none", "-", "na"):
        return {f"{mode}_dice": "none"}
    reach, slash, dice = str(raw).partition("/")
    if not slash:
        raise UserError(f"found {quote_value(raw)}; it should be range/dice, as 25/1D, or none.")
    return {
        f"{mode}_range": MODE_RANGE.parse_value(reach),
        f"{mode}_dice": MODE_DICE.parse_value(dice),
    }


def _join_mode(mode: str, values: Values) -> str | None:
    if f"{mode}_range" not in values:
        return None
    reach = format_number(values[f"{mode}_range"]).replace(",", "")
    return f"{reach}/{values[f'{mode}_dice']}"


def _declare_range(mode: str) -> Field[float | None]:
    return Field(f"{mode.title()} range", MODE_RANGE, description=f"The first half of {mode}.")


def _declare_dice(mode: str) -> Field[str]:
    description = f"The second half of {mode}."
    return Field(f"{mode.title()} dice", MODE_DICE, "none", description, assumed=True)


def _build_general_target(scale: str, mask: str, *modes: str) -> Values:
    values: Values = {"scale": scale, "mask": mask}
    for mode, text in zip(MODES, modes, strict=True):
        values |= _split_mode(mode, text)
    return values


class D6ShipSchema(ShipSchema):
    game = "d6"

    passive_range, passive_dice = _declare_range("passive"), _declare_dice("passive")
    scan_range, scan_dice = _declare_range("scan"), _declare_dice("scan")
    search_range, search_dice = _declare_range("search"), _declare_dice("search")
    focus_range, focus_dice = _declare_range("focus"), _declare_dice("focus")
    scale = Field("Scale", Choice(("starfighter", "capital", "death-star")), "starfighter")
    mask = Field("Mask", MASK, "none", "The die code of its sensor mask.")
    skill = Field("Sensors skill", DieCode(), "3D", "The operator's sensors.", assumed=True)
    comms = Field("Comms skill", DieCode(1), "3D", "The operator's communications.", assumed=True)
    space = Field("Space", Real(0, 1000), description="Its speed. Printed only.")

    compound_fields: ClassVar[Mapping[str, CompoundField]] = {
        mode: CompoundField(
            "Range and dice, as 25/1D. A ship needs at least one of the four modes.",
            (f"{mode}_range", f"{mode}_dice"),
            partial(_split_mode, mode),
            partial(_join_mode, mode),
        )
        for mode in MODES
    }
    operator_fields = ("skill", "comms")
    general_targets: ClassVar[Mapping[str, Values]] = {
        f"{size}, {'no' if mask == 'none' else mask} mask": _build_general_target(
            scale, mask, *modes
        )
        for size, scale, modes in (
            ("Small craft", "starfighter", ("20/0D", "40/1D", "60/2D", "3/3D")),
            ("Capital scale", "capital", ("40/1D", "80/2D", "120/3D", "5/4D")),
        )
        for mask in ("none", "1D", "2D", "3D")
    }
