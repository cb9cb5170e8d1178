"""A catalog file of random ships, for benchmarks that rebuild after an edit."""

import json
from pathlib import Path
from random import Random

from generator.presentation.ruleset import Ruleset
from tests.support import random_inputs


class EditableCatalog:
    def __init__(self, path: Path, ruleset: Ruleset, ship_count: int, rng: Random) -> None:
        self.path, self._ruleset, self._rng = path, ruleset, rng
        self._ships = random_inputs.generate_catalog(ruleset, ship_count, rng)
        path.write_text(json.dumps(self._ships))

    def replace_random_ship(self) -> str:
        """Give one ship new values, save the file, and return the ship's name."""
        index = self._rng.randrange(len(self._ships))
        previous = self._ships[index]
        identity = {key: previous[key] for key in ("game", "name")}
        while self._ships[index] == previous:
            self._ships[index] = identity | random_inputs.generate_ship(self._ruleset, self._rng)
        self.path.write_text(json.dumps(self._ships))
        return str(identity["name"])
