"""The worker's entry point, which takes a request and returns a response, both as JSON."""

import json
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module

from generator.app.campaign import Campaign
from generator.errors import UserError

# The module of each method of `PythonApi`. Each is imported on first use, to start sooner.
_MODULES_BY_METHOD = {
    **dict.fromkeys(("load_previews", "check_campaign"), "previews"),
    **dict.fromkeys(("preview_ship", "preview_scene", "list_participant_values"), "previews"),
    **dict.fromkeys(("rename_ship", "list_dependents"), "references"),
    **dict.fromkeys(
        ("render_page", "render_named_handout", "render_scene_tracker", "export_file"), "exporting"
    ),
    "open_files": "opening",
    "preview_import": "importing",
    "serialize_campaign": "saving",
}


class Dispatcher:
    """Holds a copy of the page's campaign, which each request first brings up to date."""

    def __init__(self) -> None:
        self._campaign = Campaign()

    def __call__(self, request_json: str) -> str:
        """Return the `result`, the `error` for the user, or the `traceback` of a fault.

        `request_json` has `method`, `arguments` and `changes`. Unless `changes` is null, the
        campaign with `changes` applied is passed before `arguments`.
        """
        request = json.loads(request_json)
        try:
            arguments = request["arguments"]
            if (changes := request["changes"]) is not None:
                self._campaign = (
                    self._campaign.apply_changes(changes) if changes else self._campaign
                )
                arguments = [self._campaign, *arguments]
            return json.dumps({"result": _load_method(request["method"])(*arguments)})
        except UserError as error:
            return json.dumps({"error": str(error)})
        except Exception:
            return json.dumps({"traceback": traceback.format_exc()})


@cache
def _load_method(name: str) -> Callable[..., object]:
    method: Callable[..., object] = getattr(
        import_module(f"generator.app.{_MODULES_BY_METHOD[name]}"), name
    )
    return method
