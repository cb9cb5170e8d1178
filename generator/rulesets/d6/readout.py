"""What the players are shown of a d6 contact."""

from generator.rulesets.api import ContactLevel, ReadoutSpec, build_size_line
from generator.rulesets.d6.tracker import contact

READOUT = ReadoutSpec(
    shows_type=contact.identified,
    shows_transponder=contact.transponder_read,
    lines=[build_size_line(contact.identified)],
    clue_milestones=(contact.identified, contact.transponder_read),
    clue_rule="The first identification earns a clue, and the first reading of the transponder"
    " another.",
    levels=(
        ContactLevel("Detected", {contact.detected: True}),
        ContactLevel("Identified", {contact.detected: True, contact.identified: True}),
        ContactLevel(
            "Transponder read",
            {contact.detected: True, contact.identified: True, contact.transponder_read: True},
        ),
    ),
    reading="A detection shows only that something is there. Identifying it shows its type and the"
    " number of ships. Its transponder shows once that is read.",
)
