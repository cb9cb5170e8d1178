"""Undo, the draft and the campaign's file, in Chromium.

The file pickers cannot be driven, so they return real handles from the origin's private directory.
"""

import pytest

from tests.support.app_screens import TIMEOUT_MS
from tests.support.static_server import serve_directory

CAMPAIGN = """\
game: d6
ships:
  - {name: Skiff, scan: 35/1D}  # ours
  - {name: Copy, like: Skiff}
scenes:
  - {name: Chase, ruleset: d6, ships: [Skiff, {ship: Copy, distance: 20}]}
"""
_PROVIDE_FILES = """
window.getHandle = async (name) =>
  (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
window.readFile = async (name) => (await (await getHandle(name)).getFile()).text();
window.writeFile = async (name, text) => {
  const stream = await (await getHandle(name)).createWritable();
  await stream.write(text);
  await stream.close();
};
window.deleteFiles = async () => {
  const directory = await navigator.storage.getDirectory();
  for (const name of await Array.fromAsync(directory.keys())) await directory.removeEntry(name);
};
window.showOpenFilePicker = async () => [await getHandle(window.chosenName)];
window.showSaveFilePicker = ({ suggestedName }) => getHandle(suggestedName);
"""


@pytest.fixture(scope="module")
def server(store_page_path):
    with serve_directory(store_page_path.parent) as server:
        yield server


@pytest.fixture(scope="module")
def shared_page(browser, server):
    with browser.new_context() as context:
        context.set_default_timeout(TIMEOUT_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(_PROVIDE_FILES)
        page.goto(f"{server.url}/bogey.html")
        page.wait_for_function("() => window.store")
        yield page
    assert errors == []


@pytest.fixture
def page(shared_page):
    """The page with no campaign, no draft and no file."""
    shared_page.evaluate("store.closeCampaign(), localStorage.clear(), deleteFiles()")
    return shared_page


def open_file(page, name="mine.yaml", text=CAMPAIGN):
    page.evaluate("([name, text]) => writeFile(window.chosenName = name, text)", [name, text])
    assert page.evaluate("store.chooseAndOpenFiles()")


def set_field(page, key, text):
    page.evaluate("([key, text]) => store.setShipField('ship-0', key, text)", [key, text])


def get_state(page, path):
    return page.evaluate(f"store.getState().{path}")


def get_status(page):
    return page.evaluate("store.describeSaveStatus(store.getState())")


def wait_for_state(page, condition):
    page.wait_for_function(f"() => window.store?.getState().{condition}")


def wait_until_saved(page):
    page.wait_for_function("() => !store.hasUnsavedChanges(store.getState())")


def read_file(page, name="mine.yaml"):
    return page.evaluate("readFile", name)


def warns_before_closing(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_typing_and_its_rename_are_one_undo_step(page):
    open_file(page)
    original = page.evaluate("bogey.getCampaign()")
    for text in ("", "Co", "Copy", "Copycat"):
        set_field(page, "name", text)
    renamed = page.evaluate("bogey.getCampaign()")
    assert renamed == original.replace("Skiff", "Copycat")
    page.evaluate("store.runAction(() => store.deleteShip('ship-0'))")
    assert get_state(page, "notices[0].details") == [
        "Copy is like this ship.",
        "The scene Chase has this ship.",
    ]
    page.evaluate("store.deleteScene('scene-0'), store.deleteShip('ship-1')")
    assert "Copy\n" not in page.evaluate("bogey.getCampaign()")
    for expected, steps in (
        (renamed, "store.undoChange()," * 2),
        (original, "store.undoChange(),"),
    ):
        assert page.evaluate(f"{steps} bogey.getCampaign()") == expected
    assert page.evaluate("store.redoChange(), bogey.getCampaign()") == renamed


def test_file_is_saved_as_it_changes_and_after_a_reload(page):
    open_file(page)
    assert (read_file(page), warns_before_closing(page)) == (CAMPAIGN, False)
    page.evaluate("store.setShipField('ship-0', 'notes', 'First')")
    wait_until_saved(page)
    assert "Skiff  # ours\n    scan: 35/1D\n    notes: First\n" in read_file(page)
    assert get_status(page) == "Saved in mine.yaml"
    set_field(page, "scan", "35/")
    set_field(page, "name", "")
    assert warns_before_closing(page)
    page.reload()
    wait_for_state(page, "fileHandle")
    ship = get_state(page, "campaign.ships[0]")
    assert (ship["pendingName"], ship["fields"]["scan"]) == ("", "35/")
    set_field(page, "name", "Sloop")
    page.evaluate("store.saveCampaign()")
    assert "like: Sloop" in read_file(page)
    assert not warns_before_closing(page)


def test_file_that_was_changed_elsewhere_is_not_overwritten(page):
    open_file(page)
    changed = CAMPAIGN.replace("35", "36")
    page.evaluate("text => writeFile('mine.yaml', text)", changed)
    set_field(page, "notes", "Mine")
    wait_for_state(page, "notices.length")
    assert "changed by something else" in get_state(page, "notices[0].text")
    assert warns_before_closing(page)
    page.evaluate("store.saveCampaign()")
    assert read_file(page) == changed
    assert "notes: Mine" in read_file(page, "mine.new.yaml")
    assert get_status(page) == "Saved in mine.new.yaml"


def test_spreadsheet_is_never_written_over(page):
    table = "name,scan,my column\nSkiff,35/1D,mine\n"
    open_file(page, "mine.csv", table)
    assert "Save writes another file" in get_state(page, "notices[0].text")
    set_field(page, "notes", "Mine")
    page.evaluate("store.autosaveCampaign().then(store.saveCampaign)")
    assert read_file(page, "mine.csv") == table
    assert "notes: Mine" in read_file(page)


def test_encounter_outlives_reopening_its_file_and_is_offered_changes(page):
    tracker = page.frame_locator(".tracker-frame")
    open_file(page)
    page.evaluate("store.setViewValue('sceneId', 'scene-0')")
    tracker.get_by_role("button", name="Next round").click()
    page.evaluate("store.closeCampaign()")
    assert page.evaluate("store.chooseAndOpenFiles()")
    tracker.get_by_text("Round 2").first.wait_for()
    set_field(page, "scan", "50/2D")
    tracker.get_by_role("button", name="Use the new fields").click()
    scene = page.frames[1].evaluate("bogey.getScene()")
    assert scene["tracker"]["round"] == 2
    assert scene["tracker"]["ships"][0]["fields"]["scan_range"] == 50
    assert page.evaluate("store.listDrafts().length") == 1


def test_policy_stops_requests_from_the_page_and_the_worker(page, server):
    page.evaluate("bogey.ready")
    send_request = """url => new Promise((resolve) => {
        const request = Object.assign(new XMLHttpRequest(), { onloadend: resolve });
        request.open("GET", url);
        request.send();
    })"""
    [worker] = page.workers
    for target in (page, worker):
        target.evaluate(send_request, f"{server.url}/probe")
    assert set(server.requested_paths) == {"/bogey.html"}


def test_unreadable_file_leaves_the_current_campaign_open(page):
    open_file(page)
    assert not page.evaluate("store.openFiles([new File(['ships: ['], 'bad.yaml')])")
    assert get_state(page, "openFailure.text") == "ships: ["
    assert get_status(page) == "Saved in mine.yaml"
