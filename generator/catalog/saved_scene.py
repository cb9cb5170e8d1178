"""What the command line reads from the key `tracker` of a scene that the tracker saved."""

from dataclasses import replace

from generator.catalog.query_parser import QueryParser
from generator.catalog.scene_distances import parse_signed_distance
from generator.catalog.ship_lookup import find_exact_ship
from generator.errors import Diagnostic, UserError
from generator.formula.fields import Values
from generator.games.ship import Ship, ShipSchema
from generator.messages import format_name_list, quote_value
from generator.model.ruleset import RuleModel
from generator.model.scene import Participant

_FORMATS = (1, 2)


class SavedShips:
    """The records at `tracker.ships`, each of which has a ship's `name` and a copy of its `fields`.

    Records are matched by name, because format 1 also lists removed ships, in another order.
    """

    def __init__(self, tracker_state: object, ruleset: RuleModel, parser: QueryParser) -> None:
        self._ruleset, self._parser = ruleset, parser
        match tracker_state:
            case {"format": version, "ships": list(records)} if version in _FORMATS:
                self._format = version
            case {"format": version} if version not in _FORMATS:
                raise UserError(f"has format {quote_value(version)}, which needs a later Bogey.")
            case _:
                raise UserError("is not as the tracker saved it.")
        self._records_by_name = {
            str(record.get("name")): record
            for record in records
            if isinstance(record, dict) and "removed" not in record
        }

    def find_ship(self, keys: Values) -> Ship | None:
        """Return the saved copy of the ship that the raw `keys` name, or None if there is none."""
        match self._find_record(keys):
            case {"fields": dict(fields)} if fields.get("name") == keys["ship"]:
                return self._parser.parse_ship(self._ruleset, fields)
        return None

    def restore_movement(self, keys: Values, participant: Participant) -> Participant:
        """Apply the movement of format 1, which is in the record and runs along our heading."""
        movement = self._find_record(keys).get("movement") if self._format == 1 else None
        if not movement or participant.movement:
            return participant
        return replace(
            participant, movement=parse_signed_distance(self._ruleset, movement), course=0
        )

    def compare_with_catalog(self, saved: Ship) -> list[Diagnostic]:
        """Return a warning if the catalog has a ship of the same name with other figures."""
        current = find_exact_ship(self._parser.catalog, self._ruleset.game, saved.name)
        changed = [
            name
            for name, value in saved.values.items()
            if current and name not in ShipSchema.fields and current.values[name] != value
        ]
        message = (
            f"differs from the catalog's ship in {format_name_list(changed)}. The saved figures are"
            " used."
        )
        return [Diagnostic(message, ship=saved.name)] if changed else []

    def _find_record(self, keys: Values) -> Values:
        ship = keys["ship"]
        name = keys.get("name") or (ship.get("name") if isinstance(ship, dict) else ship)
        return self._records_by_name.get(str(name), {})
