"""A scene as the initial values of the input cells of Contacts."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.scene import Participant, Scene
from generator.presentation.ruleset import Ruleset
from generator.presentation.scene_text import describe_arrival
from generator.workbook.sheet_writer import escape_text
from generator.workbook.sheets.contacts.fields import (
    CONTACT_COUNT,
    OUR_PREFIX,
    RULE_PREFIX,
    SHARED_PREFIX,
    format_condition_prefix,
    format_contact_prefix,
)
from generator.workbook.sheets.contacts.scene_limits import describe_omitted_ships
from generator.workbook.ships.ships_sheet import list_rule_columns


class SceneInputs(NamedTuple):
    """The defaults are those of a workbook with no scene."""

    name: str = ""
    # The rows of the Scene ships sheet.
    ships: Sequence[Ship] = ()
    # By the prefix of the cells' defined names, and then by field name.
    values: Mapping[str, Values] = {}
    # Sentences about what no cell holds.
    notes: Sequence[str] = ()


def extract_scene_inputs(
    scene: Scene[Ruleset], listed_ships: Iterable[Ship], rules: Values
) -> SceneInputs:
    """Return the inputs for `scene`, in a workbook that has `listed_ships` and house `rules`."""
    ours, contacts = scene.participants[0], scene.list_side("theirs")[:CONTACT_COUNT]
    names, scene_ships = _assign_rows([ours, *contacts], listed_ships)
    defaults = scene.ruleset.rules.defaults
    their_conditions = _intersect_values([contact.when for contact in contacts])
    values = {
        RULE_PREFIX: _subtract_values(defaults | scene.rules, defaults | rules),
        # Each contact has a cell for the distance.
        SHARED_PREFIX: {name: value for name, value in scene.when.items() if name != "distance"},
        format_condition_prefix("ours"): ours.when,
        format_condition_prefix("theirs"): their_conditions,
        OUR_PREFIX: {"ship": names[ours], **ours.state},
    }
    for number, contact in enumerate(contacts, 1):
        prefix, has_distance = format_contact_prefix(number), scene.has_distance(ours, contact)
        values[format_condition_prefix(prefix)] = _subtract_values(contact.when, their_conditions)
        values[prefix] = {
            "ship": names[contact],
            "distance": scene.compute_distance(ours, contact) if has_distance else None,
            "bearing": scene.compute_bearing(ours, contact),
            "count": contact.ship_count if contact.ship_count > 1 else None,
            **contact.state,
        }
    notes = describe_omitted_ships(scene)
    for number, (participant, name) in enumerate(names.items()):
        if arrival := describe_arrival(participant):
            title = f"Contact {number}" if number else "Our ship"
            notes.append(f"{title}, {name}, {arrival}. Its throws apply from then.")
    if ours.ship_count > 1:
        notes.append(f"Our ship is a group of {ours.ship_count:,}. Each chance is for one of them.")
    return SceneInputs(scene.name, scene_ships, values, notes)


def _assign_rows(
    participants: Iterable[Participant], listed_ships: Iterable[Ship]
) -> tuple[dict[Participant, str], list[Ship]]:
    """Return the name that selects each of `participants`, and the ships that need a new row.

    A participant needs a row unless one of `listed_ships` has the same name and rule fields.
    """
    ships_by_name = {ship.name.casefold(): ship for ship in listed_ships}
    names, new_ships = {}, []
    for participant in participants:
        ship = _remove_escape_sequences(participant.ship.replace_values({"name": participant.name}))
        fields = list_rule_columns(ship.schema)[1:]
        for number in count():
            suffix = f" (scene {number})" if number > 1 else " (scene)" * number
            candidate = ship.replace_values({"name": ship.name + suffix})
            row = ships_by_name.setdefault(candidate.name.casefold(), candidate)
            if all(row.values[field.name] == ship.values[field.name] for field in fields):
                break
        names[participant] = row.name
        if row is candidate:
            new_ships.append(row)
    return names, new_ships


def _remove_escape_sequences(ship: Ship) -> Ship:
    """Replace the underscores in text such as `_x0041_`, which formualizer cannot store."""
    texts = ((name, value) for name, value in ship.values.items() if isinstance(value, str))
    return ship.replace_values(
        {name: text.replace("_", "-") for name, text in texts if escape_text(text) != text}
    )


def _intersect_values(all_values: Sequence[Values]) -> Values:
    """Return the items that every one of `all_values` has."""
    return {
        name: value
        for values in all_values[:1]
        for name, value in values.items()
        if all(other.get(name) == value for other in all_values)
    }


def _subtract_values(values: Values, base: Values) -> Values:
    return {name: value for name, value in values.items() if value != base.get(name)}
