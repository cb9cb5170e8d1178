"""Bad files and storage failures each show a message on screen, and lose nothing."""

import re

import pytest

from generator.games import GAMES
from generator.rulesets import get_ruleset
from packager.payloads import build_payloads, encode_payload
from tests.support.app_screens import AppScreens, expect, open_app

SHIP_TEXT = "game: mongoose\nships:\n  - name: Petrel\n    tl: 12\n    sensors: civilian\n"
REFUSE_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# The handle is a real one, to a file in the browser's private file system.
PICK_PRIVATE_FILE = """() => {
  window.showSaveFilePicker = async ({ suggestedName }) => {
    const directory = await navigator.storage.getDirectory();
    return (window.pickedFile = await directory.getFileHandle(suggestedName, { create: true }));
  };
}"""
READ_PICKED_FILE = "async () => (await pickedFile.getFile()).text()"


@pytest.fixture(scope="module")
def app(browser, app_url):
    with open_app(browser, app_url) as app:
        yield app


def open_bytes(app, directory, name, contents):
    (directory / name).write_bytes(contents)
    app.open_file(directory / name)


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("empty.yaml", b"", "no ships"),
        ("damaged.xlsx", b"PK\x03\x04\x00\x00truncated", "damaged.xlsx: .*workbook"),
        ("large.yaml", b"#" * 25_000_000, r"large.yaml: .*\d+ MB"),
    ],
    ids=["empty", "damaged", "large"],
)
def test_unreadable_file_shows_its_cause(app, tmp_path, name, contents, message):
    open_bytes(app, tmp_path, name, contents)
    expect(app.dialog.locator(".problems")).to_contain_text(re.compile(message))
    app.click_button("Close")
    expect(app.find_button("Open a file")).to_be_visible()


def test_syntax_error_is_corrected_on_screen(app, tmp_path):
    open_bytes(app, tmp_path, "ships.yaml", SHIP_TEXT.replace("12", "[12").encode())
    expect(app.dialog.locator(".problems")).to_contain_text(re.compile(r"ships.yaml:\d"))
    text_box = app.dialog.get_by_role("textbox")
    text_box.fill(text_box.input_value().replace("[", ""))
    app.click_button("Open the corrected text")
    expect(app.preview).to_contain_text("Petrel")


def test_wrong_value_and_unknown_key_are_corrected_in_the_form(app, tmp_path):
    text = SHIP_TEXT.replace("civilian", "psychic") + "    colour: red\n"
    open_bytes(app, tmp_path, "ships.yaml", text.encode())
    expect(app.find_entry("Petrel")).to_contain_text("2 errors")
    expect(app.find_field("Sensors")).to_have_accessible_description(re.compile("psychic"))
    app.set_field("Sensors", "military")
    app.click_button("Remove colour")
    expect(app.preview).to_contain_text("Military")


def test_comments_are_saved_in_a_download(app, tmp_path):
    open_bytes(app, tmp_path, "ships.yaml", SHIP_TEXT.replace("12", "12 # p. 40").encode())
    app.set_field("Tech level", "13")
    expect(app.save_status).to_have_text("Changes not saved")
    assert "# p. 40" in app.download_file("Save", tmp_path).read_text(encoding="utf-8")
    expect(app.notices).to_contain_text("may add a number to the name ships.yaml")


def test_spreadsheet_is_saved_to_another_file(app, tmp_path):
    open_bytes(app, tmp_path, "ships.csv", b"name,tl,sensors\nPetrel,12,civilian\n")
    expect(app.notices).to_contain_text("Save writes another file")
    assert app.download_file("Save", tmp_path).name == "ships.yaml"


def test_screens_work_before_python_has_started(browser, app_path):
    with open_app(browser, app_path.as_uri(), "Worker = class { postMessage() {} }") as app:
        expect(app.page.get_by_text("The rest is loading")).to_be_visible()
        expect(app.page.locator(".game")).to_have_count(len(GAMES))
        app.start_campaign("d6")
        app.set_field("Name", "Last Chance")
        app.select_view("Scenes")
        app.add_scene_ship("Last Chance")
        expect(app.form.locator(".participant")).to_have_count(3)


@pytest.mark.parametrize("payload", ["wasm", "standardLibrary"])
def test_failure_to_start_python_is_reported(browser, app_path, tmp_path, payload):
    """The assertion times out long before a worker that does not respond would."""
    text = app_path.read_text(encoding="utf-8")
    path = tmp_path / "damaged.html"
    path.write_text(text.replace(build_payloads()[payload], encode_payload(b"?")), encoding="utf-8")
    with open_app(browser, path.as_uri()) as app:
        expect(app.notices).to_contain_text("Bogey could not start")
        assert app.page.evaluate("bogey.ready.then(() => 'ready', () => 'rejected')") == "rejected"


def test_refused_storage_is_reported_and_saving_works(browser, app_path, tmp_path):
    with open_app(browser, app_path.as_uri(), REFUSE_STORAGE) as app:
        app.start_campaign("d6")
        app.set_field("Class", "Smuggler")
        expect(app.notices).to_contain_text("will not keep a draft")
        assert "Smuggler" in app.download_file("Save", tmp_path).read_text(encoding="utf-8")
        assert app.errors == []


def test_reload_keeps_invalid_text_and_the_running_encounter(app):
    app.start_campaign("mongoose")
    app.select_view("Scenes")
    app.click_button("Run")
    app.click_button("Next round", app.tracker)
    app.select_view("Ships")
    app.find_field("Tech level").fill("1x")
    app.page.reload()
    expect(app.find_field("Tech level")).to_have_value("1x")
    app.set_field("Tech level", "15")
    app.select_view("Tracker")
    expect(app.tracker.locator(".clock")).to_contain_text("Round 2")
    expect(app.tracker.locator(".notices .notice")).to_have_text([re.compile("Second Chance")])
    app.click_button("Use the new fields", app.tracker)
    with app.page.expect_popup() as popup:
        app.click_button("Players' window", app.tracker)
    expect(popup.value.locator("body")).to_contain_text("Round 2")
    accent = "getComputedStyle(document.body).getPropertyValue('--accent-dark').trim()"
    assert popup.value.evaluate(accent) == get_ruleset("mgt2").accent
    # This edit renders the tracker again, after which the players' window must still follow.
    app.select_view("Ships")
    app.set_field("Tech level", "14")
    app.select_view("Tracker")
    app.click_button("Use the new fields", app.tracker)
    app.click_button("Next round", app.tracker)
    expect(popup.value.locator("body")).to_contain_text("Round 3")
    popup.value.close()
    assert app.errors == []


def test_changes_in_two_tabs_are_both_kept(app, app_url):
    app.clear_storage()
    app.start_campaign("mongoose")
    app.set_field("Class", "Trader")
    app.page.wait_for_function("() => Object.values(localStorage).join().includes('Trader')")
    other_tab = AppScreens(app.page.context, app_url)
    other_tab.set_field("Tons", "300")
    app.page.wait_for_function("""() => Object.values(localStorage).join().includes('"300"')""")
    other_tab.page.close()
    app.set_field("Tons", "400")
    expect(app.notices).to_contain_text("also changed in another tab")
    app.show_start_screen()
    app.page.locator(".drafts .entry").nth(1).click()
    expect(app.find_field("Tons")).to_have_value("300")


def test_file_changed_elsewhere_is_not_overwritten(app):
    app.start_campaign("mongoose")
    app.page.evaluate(PICK_PRIVATE_FILE)
    app.click_button("Save")
    expect(app.save_status).to_have_text("Saved in campaign.yaml")
    app.page.evaluate(
        """async (text) => {
          const stream = await pickedFile.createWritable();
          await stream.write(text);
          await stream.close();
        }""",
        SHIP_TEXT,
    )
    app.set_field("Class", "Smuggler")
    expect(app.notices).to_contain_text("campaign.yaml was changed by something else")
    assert app.page.evaluate(READ_PICKED_FILE) == SHIP_TEXT
    app.click_button("Save to another file", app.notices)
    expect(app.save_status).to_have_text("Saved in campaign.new.yaml")
    assert "Smuggler" in app.page.evaluate(READ_PICKED_FILE)
    app.page.evaluate("delete window.showSaveFilePicker")
