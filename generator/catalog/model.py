"""A validated catalog."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.catalog.raw_catalog import RawScene
from generator.catalog.settings import CatalogSettings
from generator.catalog.ship_resolver import normalize_name
from generator.errors import Diagnostic, UserError
from generator.formula.fields import Values
from generator.games.ship import Ship
from generator.model.ruleset import RuleModel
from generator.model.scene import Scene
from generator.paper import DEFAULT_PAPER
from generator.presentation.ruleset import Ruleset
from generator.rulesets import MODULES, get_ruleset, list_rulesets


@dataclass
class Catalog:
    # The files and directories that were given, and the files that were read from them.
    paths: Sequence[Path]
    files: Sequence[Path]
    ships: list[Ship]
    settings: CatalogSettings
    warnings: list[Diagnostic]
    # Returns the ships of a game in which to look up a name that is not among `ships`.
    list_bundled_ships: Callable[[str], Sequence[Ship]]
    raw_scenes: Sequence[RawScene] = ()
    # `raw_scenes`, parsed. Empty in a catalog that was loaded without validation.
    scenes: list[Scene[Ruleset]] = field(default_factory=list)

    @cached_property
    def ships_by_game_and_name(self) -> dict[tuple[str, str], Ship]:
        """Each of `ships`, by its game and its normalized name."""
        return {(ship.schema.game, normalize_name(ship.name)): ship for ship in self.ships}

    def require_ships(self) -> None:
        if not self.ships:
            paths = ", ".join(map(str, self.paths))
            raise UserError(
                f"there are no ships in {paths}. `bogey init` writes some to start from."
            )

    def compute_id(self, output_directory: Path) -> str:
        """Return an ID that is unchanged if the catalog and `output_directory` move together."""

        def make_relative(path: Path) -> str:
            # On Windows, there is no relative path to another drive.
            with suppress(ValueError):
                return path.relative_to(output_directory.resolve(), walk_up=True).as_posix()
            return str(path)

        return "|".join(sorted({make_relative(path.resolve()) for path in self.paths}))

    def list_ships(self, game: str) -> list[Ship]:
        return [ship for ship in self.ships if ship.schema.game == game]

    def select_paper(self, requested: str | None) -> str:
        return requested or self.settings.paper or DEFAULT_PAPER

    def get_rules(self, ruleset: RuleModel, scene_rules: Values | None = None) -> Values:
        """Return the catalog's house rules, overridden by `scene_rules` and then by `--rules`."""
        rules = self.settings.rules.get(ruleset.name, {})
        if not scene_rules:
            return rules
        return rules | scene_rules | self.settings.overriding_rules.get(ruleset.name, {})

    def select_rulesets(self, requested: Sequence[Ruleset] = ()) -> list[Ruleset]:
        """Return the rulesets that have ships, limited to `requested` or else by the settings."""
        games = {ship.schema.game for ship in self.ships}
        if requested:
            # Listing the other rulesets would import them.
            names = {ruleset.name for ruleset in requested if ruleset.game in games}
            return [get_ruleset(name) for name in MODULES if name in names]
        candidates = [ruleset for ruleset in list_rulesets() if ruleset.game in games]
        named = [ruleset for ruleset in candidates if ruleset.name in self.settings.rulesets]
        limited_games = {ruleset.game for ruleset in named}
        return [
            ruleset
            for ruleset in candidates
            if ruleset in named or ruleset.game not in limited_games
        ]
