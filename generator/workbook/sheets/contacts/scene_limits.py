"""The ships of a scene that Contacts has no row for."""

from generator.errors import Diagnostic
from generator.messages import format_name_list
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.workbook.sheets.contacts.fields import CONTACT_COUNT


def describe_omitted_ships(scene: Scene[Ruleset]) -> list[str]:
    """Return a sentence for each side of `scene` that has more ships than Contacts has rows."""
    omitted_by_limit = {
        "one ship of ours": scene.list_side("ours")[1:],
        f"{CONTACT_COUNT} contacts": scene.list_side("theirs")[CONTACT_COUNT:],
    }
    return [
        f"Contacts has room for {limit}, so it has no figures for"
        f" {format_name_list([scene.labels[participant] for participant in omitted])}."
        for limit, omitted in omitted_by_limit.items()
        if omitted
    ]


def find_contacts_warnings(scene: Scene[Ruleset]) -> list[Diagnostic]:
    """Return `describe_omitted_ships` as the warnings of a build."""
    return list(map(Diagnostic, describe_omitted_ships(scene)))
