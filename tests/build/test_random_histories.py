"""After any history of edits and builds, no directory that is called safe holds a private value.

Each text in the catalog is a unique marker. A marker is public only while it is in a public field
of a player's ship, so a file that was safe becomes a leak when its marker is moved.
"""

import re
import shutil
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from random import Random

import pytest

from generator.build.worker_pool import WorkerPool
from tests.support import run_cli, write_json
from tests.support.file_text import extract_all_text

PUBLIC_FIELDS = ("notes", "class", "operator", "source")
PRIVATE_FIELDS = ("gm_notes", "appears_as", "transponder_name", "clues")
RULESETS_BY_GAME = {"classic": ("ct-simple", "ct-detailed"), "cold-dark": ("cold-dark",)}
SHIP_FIGURES_BY_GAME = {"classic": {"like": "Corsair"}, "cold-dark": {"scanners": 2}}
# The slow formats are rarer.
FORMAT_WEIGHTS = {"html": 12, "csv": 4, "tracker": 1, "xlsx": 1, "pdf": 1}
MARKER_PATTERN = re.compile(r"zq\d{4}")
BUILD_COUNT = 15


class History:
    """A catalog and an output directory, with the random actions that a referee may take."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.markers = (f"zq{number:04}" for number in count())
        # It is absolute because the workers outlive each test's working directory.
        self.output_directory = Path("output").resolve()
        self.ships = [self.create_ship(game) for game in ("classic", "classic", "cold-dark")]
        self.scenes, self.settings, self.backups = [], {}, []
        self.markers_by_content = {}

    def create_ship(self, game):
        texts = {key: next(self.markers) for key in ("name", *PUBLIC_FIELDS, *PRIVATE_FIELDS)}
        return {"game": game, "player": True, **SHIP_FIGURES_BY_GAME[game], **texts}

    def get_public_markers(self):
        players = [ship for ship in self.ships if ship["player"]]
        return {ship[key] for ship in players for key in ("name", *PUBLIC_FIELDS)}

    def list_ruleset_names(self):
        return sorted({name for ship in self.ships for name in RULESETS_BY_GAME[ship["game"]]})

    def find_private_markers(self, path):
        content = (path.suffix, path.read_bytes())
        if content not in self.markers_by_content:
            text = extract_all_text(path).lower()
            self.markers_by_content[content] = set(MARKER_PATTERN.findall(text))
        markers = self.markers_by_content[content] | set(MARKER_PATTERN.findall(path.name))
        return markers - self.get_public_markers()

    def choose_files(self, pattern):
        """Return a list of one random output file that matches `pattern`, or of none."""
        paths = sorted(self.output_directory.glob(pattern))
        return self.rng.sample(paths, min(len(paths), 1))

    def make_text_private(self):
        ship, key = self.rng.choice(self.ships), self.rng.choice(PUBLIC_FIELDS)
        ship[self.rng.choice(PRIVATE_FIELDS)], ship[key] = ship[key], next(self.markers)

    def move_text_to_scene(self):
        ship, key = self.rng.choice(self.ships), self.rng.choice(PUBLIC_FIELDS)
        overrides = {self.rng.choice(PRIVATE_FIELDS): next(self.markers)}
        scene = {
            "name": next(self.markers),
            "ruleset": self.rng.choice(RULESETS_BY_GAME[ship["game"]]),
            "gm_notes": ship[key],
            "ships": [{"ship": ship["name"], "set": overrides}, {"ship": ship["name"]}],
        }
        self.scenes.insert(0, scene)
        ship[key] = next(self.markers)

    def toggle_player(self):
        ship = self.rng.choice(self.ships)
        ship["player"] = not ship["player"]

    def replace_ship(self):
        name = self.ships.pop(self.rng.randrange(len(self.ships)))["name"]
        self.scenes = [scene for scene in self.scenes if scene["ships"][0]["ship"] != name]
        self.ships.append(self.create_ship(self.rng.choice(list(RULESETS_BY_GAME))))

    def change_settings(self):
        self.settings = self.rng.choice(
            [{}, {"rulesets": ["ct-simple"]}, {"rulesets": ["ct-detailed"]}, {"paper": "a4"}]
        )

    def overwrite_with_referees_file(self):
        for path in self.choose_files("*/players/*"):
            for source in self.choose_files(f"*/*{path.suffix}"):
                source.copy(path)

    def add_referees_file(self):
        for directory in self.choose_files("*/players"):
            for source in self.choose_files("*/roster.*"):
                source.copy_into(directory)

    def restore_old_file(self):
        backup = self.rng.choice(self.backups)
        for source in sorted(backup.glob("*/players/*"))[:1]:
            path = self.output_directory / source.relative_to(backup)
            path.parent.mkdir(parents=True, exist_ok=True)
            source.copy(path)

    def restore_old_output(self):
        shutil.copytree(self.rng.choice(self.backups), self.output_directory, dirs_exist_ok=True)

    def delete_file(self):
        for path in self.choose_files(self.rng.choice(["*/players/*", ".bogey.json"])):
            path.unlink()

    def apply_random_edits(self):
        weights = {
            self.make_text_private: 5,
            self.move_text_to_scene: 2,
            self.toggle_player: 1,
            self.replace_ship: 2,
            self.change_settings: 2,
            self.overwrite_with_referees_file: 2,
            self.add_referees_file: 1,
            self.restore_old_file: 2,
            self.restore_old_output: 1,
            self.delete_file: 1,
        }
        for apply_edit in self.rng.choices(list(weights), weights.values(), k=2):
            apply_edit()

    def choose_build_options(self):
        formats = self.rng.choices(list(FORMAT_WEIGHTS), FORMAT_WEIGHTS.values(), k=2)
        options = ["--format", ",".join(formats)]
        for option, values in {
            "--ruleset": self.list_ruleset_names(),
            "--ship": [ship["name"] for ship in self.ships],
            "--paper": ["a4", "letter"],
        }.items():
            options += [option, self.rng.choice(values)] if self.rng.random() < 0.25 else []
        return options

    def run_build(self, *options):
        path = Path(self.rng.choice(["ships.json", "ships.json", "copy.json"]))
        write_json(path, {"ships": self.ships, "scenes": self.scenes, **self.settings})
        result = run_cli("build", path, "-o", self.output_directory, *options, status=None)
        self.backups.append(self.output_directory.copy(f"backup-{len(self.backups)}"))
        return result


@pytest.fixture(scope="module")
def worker_pool():
    """Share one worker among all builds, because starting it takes longer than a build."""
    with WorkerPool(1) as pool, pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.cli.build_runner.WorkerPool", lambda *_, **__: nullcontext(pool))
        yield


@pytest.mark.usefixtures("worker_pool")
@pytest.mark.parametrize("seed", range(6))
def test_private_value_is_never_in_a_safe_directory_or_an_unnamed_file(seed):
    history, safe_file_count = History(seed), 0
    first_result = history.run_build("--format", "html")
    assert first_result.exit_code == 0, first_result.output
    for _ in range(BUILD_COUNT):
        history.apply_random_edits()
        result = history.run_build(*history.choose_build_options())
        if result.exit_code:
            # The random --ship and --ruleset may exclude each other, or every requested format.
            assert re.search("nothing to build|no .*ship", result.stderr), result.stderr
            continue
        safe_lines = result.stdout.partition("Safe to send")[2].splitlines()[1:]
        for path in (path for line in safe_lines for path in Path(line.strip()).iterdir()):
            assert history.find_private_markers(path) == set(), path
            safe_file_count += 1
        for ruleset_name in history.list_ruleset_names():
            for path in sorted(history.output_directory.glob(f"{ruleset_name}/players/*")):
                is_named = bool(re.search(f"warning: .*{re.escape(str(path))}", result.stderr))
                assert is_named or history.find_private_markers(path) == set(), path
                # A referee usually deletes a file that the build warns about.
                if is_named and history.rng.random() < 0.7:
                    path.unlink()
    assert safe_file_count > 0
