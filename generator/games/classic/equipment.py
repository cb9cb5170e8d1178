"""Computers, power plants and sensor arrays."""

from typing import NamedTuple

from generator.formula.field_types import Choice
from generator.formula.lookups import LookupTable


class Computer(NamedTuple):
    rating: int
    mcr: int | None
    tons: int | None
    cpu: int
    storage: int
    tl: int | None


class PowerPlant(NamedTuple):
    dm: int
    next_larger: str


class ArrayQuality(NamedTuple):
    target_number: int


# From fan references. The capacity of models 8 and 9 is unconfirmed.
MODELS = {
    "1": Computer(1, 2, 1, 2, 4, 5),
    "1bis": Computer(1, 4, 1, 4, 0, 6),
    "2": Computer(2, 9, 2, 3, 6, 7),
    "2bis": Computer(2, 18, 2, 6, 0, 8),
    "3": Computer(3, 18, 3, 5, 9, 9),
    "4": Computer(4, 30, 4, 8, 15, 10),
    "5": Computer(5, 45, 5, 12, 25, 11),
    "6": Computer(6, 55, 7, 15, 35, 12),
    "7": Computer(7, 80, 9, 20, 50, 13),
    "8": Computer(8, 110, 11, 30, 70, 14),
    "9": Computer(9, 140, 13, 40, 90, 15),
}
_FIB_MODELS = {
    f"{rating}fib": MODELS[str(rating)]._replace(mcr=None, tons=None, tl=None)
    for rating in range(1, 10)
}
COMPUTERS = LookupTable("computers", MODELS | _FIB_MODELS | {"none": Computer(0, 0, 0, 0, 0, None)})
COMPUTER_CHOICE = Choice(
    COMPUTERS.rows,
    "1 to 9, 1bis, 2bis, 1fib to 9fib, or none",
    aliases={f"Model/{model}": model for model in MODELS | _FIB_MODELS},
)

DRIVE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_LETTERED_PLANTS = {
    letter: PowerPlant(10 + index, DRIVE_LETTERS[index + 1 : index + 2] or letter)
    for index, letter in enumerate(DRIVE_LETTERS)
}
_NUMBERED_PLANTS = {str(dm): PowerPlant(dm, str(min(dm + 1, 99))) for dm in range(100)}
POWER_PLANTS = LookupTable(
    "power_plants", _LETTERED_PLANTS | _NUMBERED_PLANTS | {"none": PowerPlant(0, "A")}
)
POWER_PLANT_CHOICE = Choice(
    POWER_PLANTS.rows, "a drive letter from A to Z (no I or O), or its DM as a number"
)

_QUALITIES = "easy routine standard difficult challenging formidable insane impossible"
ARRAYS = LookupTable(
    "arrays",
    {quality: ArrayQuality(4 + 2 * index) for index, quality in enumerate(_QUALITIES.split())},
)


def format_model_name(computer: str) -> str:
    return "None" if computer == "none" else f"Model/{computer}"
