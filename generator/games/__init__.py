"""The ship schema of each game."""

from generator.formula.field_types import Choice
from generator.games.classic import ClassicShipSchema
from generator.games.cold_dark import ColdDarkShipSchema
from generator.games.d6 import D6ShipSchema
from generator.games.mongoose import MongooseShipSchema
from generator.games.ship import ShipSchema

GAMES: dict[str, type[ShipSchema]] = {
    schema.game: schema
    for schema in (ClassicShipSchema, MongooseShipSchema, D6ShipSchema, ColdDarkShipSchema)
}
GAME_CHOICE = Choice(GAMES)
