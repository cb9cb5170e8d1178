"""A driver for the tracker's state and summaries, which runs them under Node.js with no views."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.rulesets import get_ruleset
from generator.tracker.page_data import export_scene
from tests.support.scenes import parse_scene_document
from tests.support.tracker import write_page

_SERVER_PATH = Path(__file__).with_name("engine_server.ts")


class RefusalError(Exception):
    """The tracker refused its input, with this message."""


class Engine:
    """One page with the bundled ships. Methods take ships by their names on the board."""

    def __init__(self, ruleset):
        with TemporaryDirectory() as directory:
            page = write_page(ruleset, path=Path(directory, "tracker.html"))
            self._process = subprocess.Popen(
                ["node", "--no-warnings", _SERVER_PATH, page],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
            atexit.register(self._process.communicate)
            # The exported ruleset, without its expressions.
            self.ruleset = self.call("getRuleset")

    def call(self, name, *values):
        """Return the result of the tracker's function `name`."""
        return self._send_request("call", name, values)

    def select(self, name, *values):
        """Return the result of the function `name`, whose first parameter is the encounter."""
        return self._send_request("select", name, values)

    def change(self, name, *values):
        """Apply the command `name` as one change."""
        self._send_request("change", name, values)

    def open_scene(self, scene):
        self.call("seedRandom", 1)
        self.call("openScene", export_scene(scene))

    def get_encounter(self):
        return self.call("getEncounter")

    def get_ship(self, name):
        ships = self.get_encounter()["participants"]
        [ship] = [ship for ship in ships if ship["name"] == name and not ship["isRemoved"]]
        return ship

    def get_id(self, name):
        return self.get_ship(name)["id"]

    def get_distance(self, name):
        return self.summarize_ship(name)["distance"]

    def change_ship(self, command, name, *values):
        self.change(command, self.get_id(name), *values)

    def set_state(self, name, **values):
        self.change_ship("setShipValues", name, "state", values)

    def set_fields(self, name, **values):
        self.change_ship("setShipValues", name, "fieldOverrides", values)

    def set_status(self, observer, target, status, value=True):
        self.change_ship("setStatus", observer, self.get_id(target), status, value)

    def build_attempt(self, observer, label, target=None):
        labels = [action["label"] for action in self.ruleset["actions"]]
        return {
            "actionIndex": labels.index(label),
            "observerId": self.get_id(observer),
            "targetId": target and self.get_id(target),
        }

    def perform_action(self, observer, label, target=None, **totals):
        self.change("performAction", self.build_attempt(observer, label, target), totals)

    def summarize_ship(self, name):
        return self.select("summarizeShip", self.get_id(name))

    def summarize_direction(self, observer, target):
        return self.select("summarizeDirection", self.get_id(observer), self.get_id(target))

    def inspect_action(self, observer, label, target):
        inspection = self.select("inspectDirection", self.get_id(observer), self.get_id(target))
        [action] = [action for action in inspection["actions"] if action["label"] == label]
        return action

    def list_statuses(self, observer, target):
        return [status["text"] for status in self.summarize_direction(observer, target)["statuses"]]

    def list_log_lines(self):
        entries = self.get_encounter()["log"]
        return [f"{entry['text']} {entry['detail']}".strip() for entry in entries]

    def get_players_view(self):
        return self.select("buildPlayersView")

    def get_players_text(self):
        return self.call("formatPlayersText", self.get_players_view())

    def _send_request(self, mode, name, values):
        print(json.dumps([mode, name, values]), file=self._process.stdin, flush=True)
        response = json.loads(self._process.stdout.readline())
        if "refusal" in response:
            raise RefusalError(response["refusal"])
        assert "result" in response, response["error"]
        return response["result"]


@cache
def get_engine(ruleset_name):
    """Return the one engine of a ruleset, which holds whatever the last test left in it."""
    return Engine(get_ruleset(ruleset_name))


def start_scene(ruleset_name, *ships, **sections):
    """Return the ruleset's engine on a new encounter. The arguments are as in a scene file."""
    engine = get_engine(ruleset_name)
    engine.open_scene(
        parse_scene_document({"ruleset": ruleset_name, "ships": list(ships), **sections})
    )
    return engine
