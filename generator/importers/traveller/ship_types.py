"""The words that mark a title as the name of a ship: a type of ship, or a class."""

import re

# Plurals are absent, as they head chapters. So are pod and station, which deck plans list.
_SHIP_TYPE = (
    r"(?:\w*(?:ship|boat|cruiser|freighter|fighter|liner)|barge|bomber|carrier|clipper|corsair"
    r"|corvette|courier|cutter|destroyer|dreadn[ao]ught|escort|explorer|ferry|frigate|gig|hauler"
    r"|interceptor|launch|lighter|merchant|miner|monitor|packet|patroller|picket|pinnace"
    r"|privateer|prospector|raider|rider|runner|scout|seeker|shuttle|sloop|smuggler|surveyor"
    r"|tanker|tender|trader|transport|tug|vessel|yacht)"
)
_MARK = r"(?:\W++(?:mk|mark|[ivx]+|\w*\d\w*)\b){0,3}(?: ?\(.*\))?"
_FINAL_SHIP_TYPE = re.compile(rf"\b{_SHIP_TYPE}{_MARK}$", re.IGNORECASE)
_CLASS_PREFIX = re.compile(r"(?:the )?(.+?)([- ])class (\w.*)", re.IGNORECASE)


def has_ship_type(name: str) -> bool:
    """Return whether `name` ends with a type of ship, before any mark such as `Mk II`."""
    return bool(_FINAL_SHIP_TYPE.search(name))


def split_class_prefix(title: str) -> tuple[str, str]:
    """Return the class and the name in a `title` such as `Petrel-class Sloop`, or "" and `title`.

    Without the hyphen, a type of ship must follow: `Middle Class Passage` has no class.
    """
    match = _CLASS_PREFIX.fullmatch(title)
    if not match or not (match[2] == "-" or has_ship_type(match[3])):
        return "", title
    return match[1], match[3][0].upper() + match[3][1:]
