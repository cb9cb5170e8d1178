"""Detection of the binary compendium packs of Foundry 11 and later."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from generator.errors import UserError

_FILE_NAME = re.compile(r".*\.ldb|\d{6}\.log|MANIFEST-\d{6}", re.IGNORECASE)


def reject_leveldb_files(file_names: Iterable[str]) -> None:
    """Raise a `UserError` if any of `file_names` is that of a file in a LevelDB pack."""
    if any(_FILE_NAME.fullmatch(PurePath(name).name) for name in file_names):
        raise UserError(
            "is a LevelDB pack, which Bogey does not read. In Foundry, import the ships from the"
            " compendium, export each actor (right-click, Export Data), and import the JSON files."
        )
