"""Rounds played from a file in each browser engine, with reloads and the players' window."""

import pytest

from generator.rulesets import MODULES, get_ruleset
from tests.support.browsers import BROWSER_NAMES, Keys, launch_browser
from tests.support.tracker import build_fight, load_example, write_page

GET_MATRIX_OVERFLOW = """
[document.querySelector(".matrix")].map((item) => item.scrollWidth - item.clientWidth)[0]
"""


@pytest.fixture(scope="module", params=BROWSER_NAMES)
def driver(request):
    with launch_browser(request.param) as browser:
        yield browser


# The fixture `ruleset` would start each browser again for every ruleset.
@pytest.mark.parametrize("ruleset_name", MODULES)
def test_each_ruleset_plays_a_round(driver, ruleset_name):
    ruleset = get_ruleset(ruleset_name)
    driver.open_url(write_page(ruleset, [build_fight(ruleset, 3, 5)]))
    for label in ("Roll for our side", "Roll for their side", "Next round"):
        driver.click_button(label)
    driver.wait_for_text("Round 2", ".clock")
    assert "Rolled" in driver.read_text(".log")
    assert driver.evaluate_script(GET_MATRIX_OVERFLOW) == 0
    assert driver.list_errors() == []


def test_players_window_follows_two_rounds_and_both_reloads(driver):
    driver.open_url(write_page(get_ruleset("mgt2"), [load_example("mgt2-false-merchant")]))
    driver.click_button("Players' window")
    driver.click_button("Patrol Corvette: closer")
    driver.replace_text('th[aria-label="Nightjar"] input', "far" + Keys.ENTER)
    driver.wait_for_text('"far"', ".field-message")
    driver.replace_text('th[aria-label="Nightjar"] input', "30k" + Keys.ENTER)
    driver.click_element('th[aria-label="Nightjar"] .state-menu')
    driver.click_button("Drifting", '//th[@aria-label="Nightjar"]//*[@popover]')
    driver.type_text('th[aria-label="Long Listener"] input', "7" + Keys.ENTER)
    driver.click_button("Roll for their side")
    driver.click_button("Next round")
    driver.wait_for_text("Round 2", ".clock")
    assert driver.list_errors() == []
    scene = driver.evaluate_script("bogey.getScene()")
    assert (scene["ships"][2]["distance"], scene["ships"][2]["state"]) == (30_000, "drifting")

    driver.reload_page()
    assert driver.evaluate_script("bogey.getScene()") == scene
    driver.click_element('//*[@aria-label="Actions of Long Listener"]/button[contains(., "Scan")]')
    driver.type_text(".inspector input", "14" + Keys.ENTER)
    driver.switch_to_window(1)
    driver.wait_for_text("It runs far too hot")
    driver.reload_page()
    driver.wait_for_text("Lady Margaret")
    assert "Nightjar" not in driver.evaluate_script("document.documentElement.outerHTML")

    driver.switch_to_window(0)
    driver.click_button("Next round")
    assert driver.list_errors() == []
    driver.switch_to_window(1)
    driver.wait_for_text("Round 3")
    assert driver.list_errors() == []
    driver.switch_to_window(0)
