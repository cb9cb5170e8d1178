"""The four arcs, of which a Search covers one."""

from generator.rulesets.api import Step, select_first_match
from generator.rulesets.d6.inputs import when

# The front and back arcs include their bounds.
HALF_ARC_DEGREES = 45

_bearing = when.target_bearing.fill_null(0)
# None if the target is in every arc, or has no known position.
target_arc: Step[str | None] = Step(
    "Arc that holds the target",
    select_first_match(
        (~when.target_bearing.is_not_null(), None),
        ((_bearing <= HALF_ARC_DEGREES) | (_bearing >= 360 - HALF_ARC_DEGREES), "front"),
        (_bearing < 180 - HALF_ARC_DEGREES, "right"),
        (_bearing <= 180 + HALF_ARC_DEGREES, "back"),
        default="left",
    ),
)
target_arc_text = target_arc.fill_null("")
searches_known_position = when.mode.is_in("search") & target_arc.is_not_null()
is_outside_arc = Step(
    "The target is outside the Search arc",
    searches_known_position & when.arc.is_not_null() & ~when.arc.is_in(target_arc),
)
