"""A client of the app's Python that runs it in this process, and random campaigns for it."""

import json
from base64 import b64decode, b64encode
from pathlib import Path

from generator.app.dispatch import Dispatcher
from generator.catalog.scene_serialization import serialize_scene
from generator.errors import UserError
from tests.support import SPECIAL_NAMES
from tests.support.random_inputs import generate_catalog
from tests.support.scenes import generate_scene

HOSTILE_NAMES = ("</script><script>window.wasRun=1</script>", '<img src=x onerror="wasRun=1">')


def encode_file(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "data": b64encode(data).decode()}


def send_request(dispatcher, changes, method, *arguments):
    request = {"changes": changes, "method": method, "arguments": arguments}
    response = json.loads(dispatcher(json.dumps(request)))
    assert "traceback" not in response, response["traceback"]
    if "error" in response:
        raise UserError(response["error"])
    return response["result"]


def open_file(content, name="campaign.yaml"):
    return send_request(Dispatcher(), None, "open_files", [encode_file(name, content)])


class AppClient:
    """Holds `campaign` as the page does. Each call sends all of it, so tests may mutate it."""

    def __init__(self, content, name="campaign.yaml"):
        self.opened = open_file(content, name)
        self.campaign = self.opened["campaign"]
        assert self.campaign, self.opened["errors"]

    def call_method(self, method, *arguments):
        return send_request(Dispatcher(), self.campaign, method, *arguments)

    def get_ship(self, name):
        return next(ship for ship in self.campaign["ships"] if ship["fields"].get("name") == name)

    def get_scene(self):
        return self.campaign["scenes"][0]["document"]

    def preview_ship(self, name, ruleset_name="mgt2"):
        return self.call_method("preview_ship", self.get_ship(name)["id"], ruleset_name)

    def rename_ship(self, name, new_name):
        """Return whether `new_name` was accepted."""
        changes = self.call_method("rename_ship", self.get_ship(name)["id"], new_name)
        for section, key in (("ships", "fields"), ("scenes", "document")):
            for entry in self.campaign[section]:
                entry[key] = changes[section].get(entry["id"], entry[key])
        return bool(changes["ships"])

    def export_file(self, kind, ruleset_name, **request):
        request |= {"kind": kind, "ruleset": ruleset_name}
        return b64decode(self.call_method("export_file", request)["data"])

    def save_file(self, name="saved.yaml"):
        Path(name).write_text(self.call_method("serialize_campaign"), encoding="utf-8")
        return Path(name)


def generate_campaign(ruleset, rng):
    """Return a catalog with awkward names, `like`, a player's ship, house rules and a scene."""
    ships = generate_catalog(ruleset, 4, rng)
    for ship, name in zip(ships, [*HOSTILE_NAMES, *rng.sample(SPECIAL_NAMES, 2)], strict=True):
        ship |= {"name": name, "gm_notes": "SECRET\nplan: #1", "clues": ["SECRET, one", "no"]}
    ships[0] |= {"class": "SECRET", "appears_as": "SECRET", "notes": "SECRET"}
    ships.append(
        {"name": "Our ship", "like": ships[0]["name"], "player": True, "transponder_name": "SECRET"}
    )
    scene = serialize_scene(generate_scene(ruleset, rng))
    for participant in scene["ships"]:
        participant.pop("when", None)
    scene["ships"][0]["ship"] = "Our ship"
    return {
        "game": ruleset.game,
        "paper": rng.choice(("a4", "letter")),
        "rules": {ruleset.name: scene.pop("rules", {})},
        "ships": ships,
        "scenes": [scene | {"gm_notes": "SECRET"}],
    }
