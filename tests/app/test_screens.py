"""A week's preparation in each game, through the screens, and the main path in other browsers."""

import json
import re
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import pytest
import yaml

from generator.games import GAMES
from generator.rulesets import list_rulesets
from tests.support import list_ships, run_cli
from tests.support.app_screens import RECORD_PRINTING, expect, get_game_title, open_app
from tests.support.browsers import Keys, launch_browser, wait_until
from tests.support.pdfs import list_page_texts


class GameCase(NamedTuple):
    # A stat block of a ship named Petrel, or None if the game has no format to import.
    stat_block: str | None
    # Values for the ship's form, by label. The last one changes a throw.
    field_values: dict[str, str]


GAME_CASES = {
    "classic": GameCase("Petrel PE-41245R2-030000-20002-0 400 tons", {"Computer": "5"}),
    "mongoose": GameCase(
        "PETREL\n\nTL13 Tons Cost (MCr)\nHull 400 tons — 24\nSensors Military Grade 2 4.1",
        {"Sensors": "advanced"},
    ),
    "d6": GameCase(
        "Craft: Petrel\nScale: Starfighter\nSensors:\nPassive: 12/0D\nScan: 35/1D",
        {"Scan": "40/3D"},
    ),
    "cold-dark": GameCase(None, {"Scanner type": "advanced", "Brains": "4"}),
}


# WebKitGTK's browser asks for a download's directory in a dialog, which no driver can answer.
RECORD_DOWNLOAD = """void (URL.createObjectURL = (blob) => {
  blob.text().then((text) => { window.downloadedText = text; });
  HTMLAnchorElement.prototype.click = () => {};
})"""


@pytest.fixture(scope="module")
def apps(browser, app_path, app_url):
    """The app from a file and from a server, each in a browser profile of its own."""
    with open_app(browser, app_path.as_uri()) as local, open_app(browser, app_url) as hosted:
        yield {"file": local, "server": hosted}


def prepare_ship(app, case):
    if case.stat_block:
        app.paste_ships(case.stat_block)
        app.click_button("Add 1 ship")
    else:
        app.click_button("New ship")
    app.set_field("Name", "Storm Petrel")
    *first_values, last_value = case.field_values.items()
    for label, text in first_values:
        app.set_field(label, text)
    expect(app.preview).to_contain_text("Storm Petrel")
    throws = app.preview.locator(".tiles, .throw").first
    previous_throws = throws.text_content()
    app.set_field(*last_value)
    expect(throws).not_to_have_text(previous_throws)
    app.set_field("GM notes", "A pirate in disguise.")


def prepare_scene(app):
    expect(app.find_entry("Second Chance")).to_contain_text("Players")
    app.select_view("Scenes")
    app.click_button("New scene")
    app.set_field("Name", "At the gas giant")
    app.add_scene_ship("Storm Petrel")
    app.set_field("Count", "2")
    expect(app.page.locator(".pair")).to_contain_text(re.compile("Second Chance.*Storm Petrel.*2"))


@pytest.mark.parametrize("origins", [("file", "server"), ("server", "file")], ids="-to-".join)
@pytest.mark.parametrize("game", GAMES)
def test_campaign_is_prepared_run_printed_saved_and_reopened(apps, origins, game, tmp_path):
    app, reopened = (apps[origin] for origin in origins)
    ruleset = list_rulesets(game)[0]
    app.start_campaign(game)
    prepare_ship(app, GAME_CASES[game])
    with app.print_page() as handout:
        assert "Storm Petrel" in handout.inner_text("h1")
        assert "pirate" not in handout.content()

    prepare_scene(app)
    with app.print_page() as encounter_page:
        assert "At the gas giant" in encounter_page.inner_text("h1")
    app.click_button("Run")
    expect(app.tracker.locator("body")).to_contain_text("Storm Petrel")
    app.click_button("Roll for our side", app.tracker)
    app.click_button("Next round", app.tracker)
    expect(app.tracker.locator(".clock")).to_contain_text(re.compile(r"^\w+ 2\b"))

    app.select_view("Print and export")
    app.page.get_by_label("Paper").select_option("a4")
    players_zip = app.download_file("Download Everything for the players", tmp_path)
    assert {name.rpartition(".")[2] for name in ZipFile(players_zip).namelist()} == {"html", "xlsx"}

    expect(app.save_status).to_have_text("Not saved to a file yet")
    path = app.download_file("Save", tmp_path)
    expect(app.save_status).to_have_text(f"Saved in {path.name}")
    assert "Storm Petrel" in [ship["name"] for ship in list_ships(path)]
    answers = json.loads(
        run_cli("encounter", "At the gas giant", "--catalog", path, "--json").stdout
    )
    assert {answer["target"] for answer in answers} == {"Second Chance", "Storm Petrel"}

    reopened.clear_storage()
    reopened.open_file(path)
    reopened.find_entry("Storm Petrel").click()
    expect(reopened.find_field("GM notes")).to_have_value("A pirate in disguise.")
    for label, text in GAME_CASES[game].field_values.items():
        expect(reopened.find_field(label)).to_have_value(text)
    reopened.select_view("Scenes")
    expect(reopened.find_entry("At the gas giant")).to_contain_text("Second Chance, Storm Petrel")
    assert reopened.page.evaluate("bogey.getCampaign()") == path.read_text(encoding="utf-8")
    saved = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert (saved["paper"], saved["scenes"][-1]["ruleset"]) == ("a4", ruleset.name)
    assert app.errors + reopened.errors == []


def run_main_path(browser, app_path):
    """Import and rename the ship Storm Petrel, run a scene with it, and print its handout."""
    browser.open_url(app_path)
    browser.click_element(f"//button[contains(., '{get_game_title('d6')}')]")
    browser.click_button("Paste a ship")
    browser.type_text("#import-text", GAME_CASES["d6"].stat_block.replace("\n", Keys.ENTER))
    browser.wait_for_text("1 ship found", "dialog")
    browser.click_element("//dialog//button[.='Add 1 ship' and not(@aria-disabled)]")
    browser.wait_for_script("document.activeElement.textContent === 'Print'")
    browser.replace_text(".is-form [name=name]", "Storm Petrel" + Keys.ENTER)
    browser.wait_for_script(
        "document.querySelector('.preview-frame')?.contentDocument.body.innerText"
        ".includes('Storm Petrel')"
    )

    browser.wait_for_text("Players", ".is-list")
    browser.click_button("Scenes")
    browser.click_button("New scene")
    browser.click_button("Add a ship")
    picker = "//*[@class='ship-picker']"
    browser.wait_for_text("Storm Petrel", picker)
    assert browser.evaluate_script("document.querySelector(':popover-open').offsetHeight") < 400
    browser.click_button("Storm Petrel", picker)
    browser.wait_for_text("Storm Petrel", ".pair")
    browser.click_button("Run")
    browser.switch_to_frame(".tracker-frame")
    browser.click_button("Next round")
    browser.wait_for_text("2", ".clock")
    browser.switch_to_frame(None)

    browser.click_button("Ships")
    browser.evaluate_script(RECORD_PRINTING)
    browser.click_button("Print")
    printed_text = browser.wait_for_script("window.printedText")
    assert "Storm Petrel" in printed_text
    assert browser.list_errors() == []


def assert_hosted_app_starts(browser, app_url):
    browser.open_url(app_url)
    browser.wait_for_script("Boolean(window.bogey)")
    browser.evaluate_script("bogey.importShips(arguments[0])", GAME_CASES["d6"].stat_block)
    assert "Petrel" in browser.evaluate_script("bogey.renderHandout('d6', 'Petrel')")
    assert browser.list_errors() == []


def print_in_firefox(firefox, button_name, paper, orientation):
    """Return the text of each page that Firefox prints, and the number of pages in the HTML."""
    firefox.click_button(button_name)
    firefox.wait_for_script("window.printedText")
    firefox.switch_to_window(1)
    data = firefox.print_pdf(paper, orientation=orientation)
    sheet_count = firefox.evaluate_script("document.querySelectorAll('.page').length")
    close_print_window(firefox)
    return list_page_texts(data), sheet_count


def close_print_window(browser):
    browser.switch_to_window(1)
    browser.driver.close()
    browser.switch_to_window(0)


def test_firefox_runs_the_main_path_prints_and_saves(app_path, app_url):
    with launch_browser("firefox") as firefox:
        run_main_path(firefox, app_path)
        close_print_window(firefox)
        firefox.click_button("Print and export")
        for paper, button_name, orientation in (
            ("a4", "Print Handout: Second Chance", "portrait"),
            ("letter", "Print GM screen", "landscape"),
        ):
            firefox.click_element(f".paper-select [value={paper}]")
            texts, sheet_count = print_in_firefox(firefox, button_name, paper, orientation)
            assert ["no house rules" in text for text in texts] == [True] * sheet_count
        firefox.click_button("Save")
        firefox.wait_for_text("Saved in campaign.yaml")
        path = Path(firefox.driver.session_capabilities["moz:profile"], "campaign.yaml")
        wait_until(lambda: path.exists() and path.stat().st_size, "the download")
        assert "Storm Petrel" in [ship["name"] for ship in list_ships(path)]
        assert_hosted_app_starts(firefox, app_url)


def test_webkit_runs_the_main_path_and_saves(app_path, app_url, tmp_path):
    with launch_browser("webkit") as webkit:
        run_main_path(webkit, app_path)
        close_print_window(webkit)
        webkit.evaluate_script(RECORD_DOWNLOAD)
        webkit.click_button("Save")
        webkit.wait_for_text("Saved in campaign.yaml")
        path = tmp_path / "campaign.yaml"
        path.write_text(webkit.wait_for_script("window.downloadedText"), encoding="utf-8")
        assert "Storm Petrel" in [ship["name"] for ship in list_ships(path)]
        assert_hosted_app_starts(webkit, app_url)
