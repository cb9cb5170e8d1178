"""Every file that a catalog yields, with the job that renders it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from generator.build.file_names import assign_file_stems
from generator.build.jobs import DocumentType, FleetBookJob, Job, RenderJob
from generator.build.scene_record import SceneRecord
from generator.catalog.loader import list_bundled_ships
from generator.catalog.model import Catalog
from generator.games.ship import Ship
from generator.manifest import PLAYERS_DIRECTORY
from generator.model.query import list_supported_ships
from generator.model.scene import Scene
from generator.presentation.ruleset import Ruleset
from generator.rulesets import list_rulesets


@dataclass
class BuildTarget:
    """A planned file. Its job is created on first use, as a build may request few of the files."""

    # Relative to the output directory.
    path: str
    create_job: Callable[[], Job]
    # The values of `--format` that request the file.
    formats: tuple[str, ...]
    # The ship of a handout or a players' workbook. None for any other file.
    ship: Ship | None = None
    # The scenes of a tracker. Empty for any other file.
    scene_names: tuple[str, ...] = ()

    @cached_property
    def job(self) -> Job:
        return self.create_job()

    @cached_property
    def digest(self) -> str:
        return self.job.compute_digest()

    def matches_filters(self, formats: Collection[str], ships: Sequence[Ship]) -> bool:
        return any(name in formats for name in self.formats) and (not ships or self.ship in ships)


def plan_targets(
    ruleset: Ruleset, catalog: Catalog, paper: str, scenes: Sequence[Scene[Ruleset]] = ()
) -> Iterator[BuildTarget]:
    """Yield the targets of `ruleset`, in the order in which to render them.

    Handouts precede the other pages, so that the fleet book is merged while those are rendered.
    The tracker and the workbook get the scenes of `list_scenes`.
    """
    rules = catalog.get_rules(ruleset)
    all_ships = catalog.list_ships(ruleset.game)
    ships = list_supported_ships(ruleset, all_ships, rules)
    if not ships:
        return
    stems = assign_file_stems(ship.name for ship in all_ships)
    player_ships = [ship for ship in ships if ship.values["player"]]
    own_scenes = list_scenes(ruleset, catalog, scenes)
    records = tuple(map(SceneRecord.from_scene, own_scenes))

    def create_job(document_type: DocumentType, suffix: str, *job_ships: Ship) -> RenderJob:
        values = tuple(map(Ship.export_values, job_ships))
        return RenderJob(document_type, suffix, ruleset.name, paper, {ruleset.name: rules}, values)

    def create_interactive_job(document_type: DocumentType, suffix: str) -> RenderJob:
        bundled = tuple(map(Ship.export_values, list_bundled_ships(ruleset.game)))
        job = create_job(document_type, suffix, *all_ships)
        return job._replace(bundled_ships=bundled, scenes=records)

    def create_workbook_job() -> RenderJob:
        game_rules = {other.name: catalog.get_rules(other) for other in list_rulesets(ruleset.game)}
        selected = tuple(name for name in game_rules if name in catalog.settings.rulesets)
        return create_interactive_job("workbook", "xlsx")._replace(
            rules=game_rules, selected_rulesets=selected, scenes=records[:1]
        )

    def create_target(
        stem: str, document_type: DocumentType, suffix: str, *job_ships: Ship
    ) -> BuildTarget:
        path = f"{ruleset.name}/{stem}.{suffix}"
        return BuildTarget(path, partial(create_job, document_type, suffix, *job_ships), (suffix,))

    def create_ship_target(
        directory: str, document_type: DocumentType, suffix: str, ship: Ship
    ) -> BuildTarget:
        stem = f"{directory}/{stems[ship.name]}"
        return replace(
            create_target(stem, document_type, suffix, ship.remove_private_values()), ship=ship
        )

    yield BuildTarget(f"{ruleset.name}/{ruleset.name}.xlsx", create_workbook_job, ("xlsx",))
    for ship in player_ships:
        yield create_ship_target(PLAYERS_DIRECTORY, "players-workbook", "xlsx", ship)
    for suffix in ("pdf", "html"):
        handouts = {
            ship.name: create_ship_target("handouts", "handout", suffix, ship) for ship in ships
        }
        yield from handouts.values()
        for ship in player_ships:
            # A player gets the phone page with the printed one.
            target = create_ship_target(PLAYERS_DIRECTORY, "handout", suffix, ship)
            yield replace(target, formats=("pdf", suffix))
        yield create_target("gm-screen", "screen", suffix)
        yield create_target("roster", "roster", suffix, *ships)
        if suffix == "pdf":
            create_book_job = partial(_create_fleet_book_job, ruleset, handouts)
            yield BuildTarget(f"{ruleset.name}/fleet.pdf", create_book_job, ("pdf",))
    create_tracker_job = partial(create_interactive_job, "tracker", "html")
    yield BuildTarget(
        f"{ruleset.name}/tracker.html",
        create_tracker_job,
        ("tracker",),
        scene_names=tuple(scene.name for scene in own_scenes),
    )
    yield create_target("tables", "tables", "csv", *ships)


def list_scenes(
    ruleset: Ruleset, catalog: Catalog, first_scenes: Sequence[Scene[Ruleset]]
) -> list[Scene[Ruleset]]:
    """Return the scenes of `ruleset` in `first_scenes`, and then its other scenes in `catalog`."""
    scenes = dict.fromkeys([*first_scenes, *catalog.scenes])
    return [scene for scene in scenes if scene.ruleset is ruleset]


def _create_fleet_book_job(ruleset: Ruleset, handouts: Mapping[str, BuildTarget]) -> FleetBookJob:
    digests = {ship_name: target.digest for ship_name, target in handouts.items()}
    return FleetBookJob(f"Fleet book: {ruleset.title}", digests)
