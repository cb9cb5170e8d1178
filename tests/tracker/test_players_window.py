"""The players' window, its link to the referee's page, and "Copy for players"."""

import pytest
from playwright.sync_api import expect

from generator.rulesets import get_ruleset
from tests.support import ROOT
from tests.support.tracker import Tracker, build_fight, write_page

SECRETS = ("Nightjar", "Corvette", "Light Fighter", "turret covers", "false merchant", "waits")
LIST_OVERFLOWS = """
[document.documentElement, document.querySelector(".readouts")].flatMap((item) => [
  ...(item.scrollWidth > item.clientWidth ? ["x"] : []),
  ...(item.scrollHeight > item.clientHeight ? ["y"] : []),
])
"""


@pytest.fixture
def tracker(start_tracker):
    return start_tracker(ROOT / "examples" / "mgt2-false-merchant.yaml")


def test_window_holds_only_what_the_players_have_found(tracker):
    window = tracker.open_players_window()
    assert "No contacts." in window.inner_text("body")
    tracker.toggle_status("Long Listener", "Patrol Corvette", "Detected")
    expect(window.locator(".readout h2")).to_have_text(["Lady Margaret (Bogey 1)"])
    assert "Very long · 50,000 km · bearing 35° · closing" in window.inner_text("body")
    assert window.locator(".scope-marker").count() == 2
    assert [secret for secret in SECRETS if secret in window.content()] == []


def test_clue_is_marked_new_for_one_round_and_can_be_taken_back(tracker):
    tracker.toggle_status("Long Listener", "Patrol Corvette", "Detected")
    window, clue = tracker.open_players_window(), "It runs far too hot for a merchant."
    tracker.choose_action("Long Listener", "Patrol Corvette", "Scan")
    tracker.type_keys(14, "Enter")
    expect(window.locator(".readout-clue")).to_have_text([f"{clue} New"])
    tracker.tap_button("Next round")
    expect(window.locator(".readout-clue")).to_have_text([clue])
    tracker.tap_button("Clues: 1 of 2")
    tracker.tap_button(clue)
    expect(window.locator(".readout-clue")).to_have_count(0)


def test_lock_by_a_hidden_ship_is_a_warning_only_if_the_referee_agrees(tracker):
    window = tracker.open_players_window()
    tracker.toggle_status("Nightjar", "Long Listener", "Locked")
    assert "lock" not in tracker.page.evaluate("bogey.getPlayersText()")
    tracker.page.locator(".questions button").first.click()
    expect(window.locator(".readout-warnings")).to_contain_text("Long Listener")
    assert window.locator(".scope-link, .readout").count() == 0


def test_copied_text_has_every_line_of_the_window(context, tracker):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    tracker.toggle_status("Long Listener", "Patrol Corvette", "Locked")
    tracker.tap_button("Copy for players")
    expect(tracker.page.locator(".notices")).to_contain_text("on the clipboard")
    text = tracker.page.evaluate("navigator.clipboard.readText()")
    assert text == tracker.page.evaluate("bogey.getPlayersText()")
    window_text = tracker.open_players_window().locator(".players").text_content()
    lines = [line.removeprefix("- ").removesuffix(" (new)") for line in text.splitlines()]
    assert len(lines) > 5
    assert [line for line in lines if line not in window_text] == []


def test_text_is_shown_when_the_clipboard_is_refused(tracker):
    tracker.page.evaluate("delete Navigator.prototype.clipboard")
    tracker.tap_button("Copy for players")
    expected = tracker.page.evaluate("bogey.getPlayersText()")
    expect(tracker.dialog.get_by_label("Text to copy")).to_have_value(expected)


def test_window_says_when_it_has_lost_the_referee_and_follows_a_new_tab(context, tracker):
    window = tracker.open_players_window()
    tracker.tap_button("Next round")
    tracker.page.close()
    expect(window.get_by_role("alert")).to_contain_text("No link to the referee", timeout=20_000)
    Tracker(context, "tracker.html").tap_button("Next round")
    expect(window.locator("header").first).to_contain_text("Round 3")
    expect(window.get_by_role("alert")).to_have_count(0)


def test_window_follows_the_tab_in_which_the_referee_continues(context, tracker):
    window = tracker.open_players_window()
    Tracker(context, "tracker.html").tap_button("Next round")
    expect(window.locator("header").first).to_contain_text("Round 2")
    tracker.tap_button("Players' window")
    assert len(context.pages) == 3


@pytest.mark.parametrize(("width", "height", "expected"), [(1920, 1080, []), (390, 700, ["y"])])
def test_eight_contacts_fit_a_television_and_a_phone(context, width, height, expected):
    ruleset = get_ruleset("mgt2")
    scene = build_fight(ruleset, 1, 8)
    tracker = Tracker(context, write_page(ruleset, [scene]))
    tracker.call_totals(next(iter(scene.labels.values())), 20)
    window = tracker.open_players_window()
    window.set_viewport_size({"width": width, "height": height})
    expect(window.locator(".readout")).to_have_count(8)
    window.evaluate("new Promise(requestAnimationFrame)")
    assert window.evaluate(LIST_OVERFLOWS) == expected
