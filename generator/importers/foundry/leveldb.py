"""Detection of the binary compendium packs of Foundry 11 and later."""

import re
from pathlib import Path

from generator.errors import UserError

_FILE_NAME = re.compile(r".*\.ldb|\d{6}\.log|MANIFEST-\d{6}", re.IGNORECASE)


def reject_leveldb_pack(path: Path) -> None:
    """Raise a `UserError` if `path` is the directory of a LevelDB pack, or one of its files."""
    if any(_FILE_NAME.fullmatch(item.name) for item in (path, *path.glob("*"))):
        raise UserError(
            "is a LevelDB pack, which Bogey does not read. In Foundry, import the ships from the"
            " compendium, export each actor (right-click, Export Data), and import the JSON files."
        )
