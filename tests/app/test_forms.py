"""What each screen does with valid and invalid input. The tests share one tab."""

import re

import pytest
import yaml

from tests.support import list_ships, run_cli
from tests.support.app_screens import expect, get_game_title, open_app
from tests.support.pdfs import list_page_texts, open_pdf

STAT_BLOCKS = "\n\n".join(
    f"{name}\n\nTL13 Tons Cost (MCr)\nHull 400 tons — 24\nSensors Military Grade 2 4.1\n{row}"
    for name, row in {
        "PETREL": "Distributed Arrays 2 2",
        "SKUA": "M-Drive Thrust 4 16 32",
        "BROKEN BOAT": "Stealth — 40",
    }.items()
)
MAX_TAB_COUNT = 80
HAS_DOCUMENT = """(html) => document.documentElement.outerHTML
  === new DOMParser().parseFromString(html, "text/html").documentElement.outerHTML"""


@pytest.fixture(scope="module")
def shared_app(browser, app_path):
    with open_app(browser, app_path.as_uri()) as app:
        yield app


@pytest.fixture
def app(shared_app):
    shared_app.start_campaign("mongoose")
    expect(shared_app.find_entry("Second Chance")).to_contain_text("Players")
    yield shared_app
    assert shared_app.errors == []


def read_campaign(app):
    """Return the campaign that Save would write, with every value as text."""
    return yaml.load(app.page.evaluate("bogey.getCampaign()"), yaml.BaseLoader)


def open_section(app, title):
    section = app.form.locator("details", has=app.page.locator("summary", has_text=title))
    section.locator("summary").click()
    return section


def test_inherited_and_default_values_are_shown(app):
    tech_level, sensor_dm = app.find_field("Tech level"), app.find_field("Sensor DM")
    expect(tech_level).to_have_attribute("placeholder", "12")
    expect(tech_level).to_have_accessible_description("inherited")
    expect(sensor_dm).to_have_accessible_description(re.compile("^default"))
    app.set_field("Tech level", "14")
    expect(tech_level).to_have_accessible_description("")
    expect(app.preview).to_contain_text("TL: 14")
    app.set_field("Tech level", "")
    expect(app.preview).to_contain_text("TL: 12")


def test_invalid_value_is_marked_at_its_field_and_refuses_printing(app):
    app.set_field("Tech level", "high")
    expect(app.find_field("Tech level")).to_have_accessible_description(re.compile('"high"'))
    expect(app.find_entry("Second Chance")).to_contain_text("1 error")
    app.click_button("Print")
    expect(app.notices).to_contain_text(re.compile('Second Chance.*"high"'))
    app.set_field("Tech level", "13")
    with app.print_page() as handout:
        assert "TL: 13" in handout.inner_text("body").replace("\N{NO-BREAK SPACE}", " ")
    expect(app.notices).to_be_empty()


def test_rename_updates_scenes_and_refuses_a_name_in_use(app):
    app.set_field("Name", "Red Harrier")
    expect(app.find_field("Name")).to_have_attribute("aria-invalid", "true")
    app.set_field("Name", "Last Chance")
    app.select_view("Scenes")
    expect(app.find_entry("The false merchant")).to_contain_text("Last Chance, Red Harrier")


def test_delete_names_dependents_and_can_be_undone(app):
    app.click_button("Delete")
    expect(app.notices).to_contain_text("The false merchant")
    app.click_button("Duplicate")
    expect(app.find_field("Name")).to_have_value("Second Chance 2")
    assert [ship.get("player") for ship in read_campaign(app)["ships"]] == ["yes", None, None]
    app.click_button("Delete")
    expect(app.find_entry("Second Chance 2")).to_have_count(0)
    app.select_view("Scenes")
    app.page.keyboard.press("Control+z")
    expect(app.find_field("Name")).to_have_value("Second Chance 2")
    app.click_button("Redo")
    assert [ship["name"] for ship in read_campaign(app)["ships"]] == [
        "Second Chance",
        "Red Harrier",
    ]


def test_bundled_ship_is_found_and_added(app):
    app.page.get_by_label("Search ships").fill("nightj")
    expect(app.page.locator(".is-list .entry")).to_have_count(1)
    app.click_button("Add a ship like Nightjar")
    expect(app.find_field("Name")).to_be_focused()
    app.page.keyboard.type("Owl\n")
    expect(app.preview).to_contain_text("Owl")
    assert read_campaign(app)["ships"][-1] == {"name": "Owl", "like": "Nightjar"}


def test_late_focus_does_not_interrupt_typing_in_another_field(app):
    focused_name = app.find_button("New ship").evaluate(
        """async (button) => {
          button.click();
          await Promise.resolve();
          document.querySelector("[name=like]").focus();
          await new Promise((resolve) => setTimeout(resolve));
          return document.activeElement.name;
        }"""
    )
    assert focused_name == "like"


def test_import_shows_notes_sources_and_causes_before_adding(app):
    app.paste_ships(STAT_BLOCKS)
    expect(app.dialog).to_contain_text("3 ships found, 1 not read")
    petrel, _, broken = app.dialog.locator(".candidate").all()
    expect(petrel.locator(".problems")).to_contain_text("Distributed Arrays")
    expect(petrel.locator(".figures")).to_have_text(re.compile("Tech level13.*Military.*Tons400"))
    expect(broken).to_contain_text(re.compile("Not read.*with no grade"))
    petrel.get_by_text("The text that it came from").click()
    expect(petrel.locator("pre")).to_contain_text("Hull 400 tons")
    assert len(read_campaign(app)["ships"]) == 2
    app.set_field("Name", "Storm Petrel", petrel)
    app.dialog.get_by_label("Include Skua").uncheck()
    app.click_button("Add 1 ship")
    expect(app.form).to_contain_text("Distributed Arrays")
    assert [ship["name"] for ship in read_campaign(app)["ships"][2:]] == ["Storm Petrel"]


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_text_pasted_or_files_dropped_on_the_page_are_imported(app, event):
    app.page.evaluate(
        """([type, text]) => {
          const data = new DataTransfer();
          if (type === "paste") data.setData("text/plain", text);
          else for (const part of text.split(/(?=SKUA)/)) {
            data.items.add(new File([part], `${part[0]}.txt`));
          }
          const options = { bubbles: true, cancelable: true };
          document.body.dispatchEvent(type === "paste"
            ? new ClipboardEvent(type, { ...options, clipboardData: data })
            : new DragEvent(type, { ...options, dataTransfer: data }));
        }""",
        [event, STAT_BLOCKS],
    )
    app.click_button("Add 2 ships")
    expect(app.preview).to_contain_text("Petrel")


def test_every_key_of_a_scene_can_be_set(app):
    app.select_view("Scenes")
    app.click_button("New scene")
    app.set_field("GM notes", "They wait.")
    app.set_field("Referee's DM (+ is easier)", "-1", open_section(app, "for every throw"))
    app.set_field("Transponder DM", "4", open_section(app, "House rules"))
    app.add_scene_ship("Light Fighter")
    card = app.form.locator(".participant.is-open")
    for title in ("More about its state", "Movement and arrival"):
        open_section(app, title)
    values = {
        "Name": ("name", "Wasp"),
        "Side": ("side", "theirs"),
        "Distance, km": ("distance", "long"),
        "Bearing": ("bearing", "120"),
        "Movement, km": ("movement", "-2k"),
        "Course": ("course", "90"),
        "Arrives": ("arrives", "later"),
        "Count": ("count", "4"),
        "State": ("state", "dark"),
        "Harder to find": ("harder_to_find", "2"),
    }
    for label, (_, text) in values.items():
        app.set_field(label, text, card)
    figures = open_section(app, "Change its figures")
    expect(app.find_field("Tech level", figures)).to_have_accessible_description("inherited")
    app.set_field("Skill", "3", figures)
    app.set_field("Appears as", "Ore barge", open_section(app, "Disguise"))
    app.set_field("Boon or Bane", "boon", open_section(app, "its own throws"))
    app.set_field("From Second Chance", "30k", open_section(app, "Fixed distances"))
    expect(app.page.locator(".pair")).to_contain_text(re.compile("Wasp.*30,000.*arrives later"))
    assert read_campaign(app)["scenes"][-1] == {
        "name": "New scene",
        "ruleset": "mgt2",
        "gm_notes": "They wait.",
        "when": {"dm": "-1"},
        "rules": {"transponder_dm": "4"},
        "ships": [
            {"ship": "Second Chance"},
            {
                "ship": "Light Fighter",
                **dict(values.values()),
                "set": {"skill": "3", "appears_as": "Ore barge"},
                "when": {"edge": "boon"},
                "distances": {"Second Chance": "30k"},
            },
        ],
    }


def test_scene_error_is_shown_at_its_field_and_refuses_running(app):
    app.select_view("Scenes")
    app.form.get_by_role("button", name=re.compile("^Red Harrier")).click()
    app.set_field("Bearing", "up")
    expect(app.find_field("Bearing")).to_have_accessible_description(re.compile('"up"'))
    app.click_button("Run")
    expect(app.notices).to_contain_text('"up"')
    expect(app.page.locator(".tracker-frame")).to_have_count(0)


def test_scene_error_is_shown_only_in_the_section_that_has_it(app):
    app.select_view("Scenes")
    app.form.get_by_role("button", name=re.compile("^Red Harrier")).click()
    state = open_section(app, "More about its state")
    app.set_field("Thrust", "2", open_section(app, "Change its figures"))
    app.set_field("Thrust in use", "fast", state)
    expect(app.find_field("Thrust in use")).to_have_accessible_description(re.compile('"fast"'))
    expect(app.form.locator("[aria-invalid]")).to_have_count(1)


def test_ship_that_exists_only_in_a_scene_can_be_edited(app):
    app.select_view("Scenes")
    app.click_button("Add a ship")
    app.page.get_by_label("Find a ship").press_sequentially("Drifting wreck\n")
    figures = app.form.locator("details[open]")
    expect(app.find_field("Tech level", figures)).to_have_attribute("aria-invalid", "true")
    for label, text in {"Tech level": "9", "Sensors": "basic"}.items():
        app.set_field(label, text, figures)
    expect(app.page.locator(".pair").last).to_contain_text("Drifting wreck")


def test_dragging_on_the_scope_places_a_ship(app):
    app.select_view("Scenes")
    scope = app.page.locator(".scene-scope").bounding_box()
    app.page.locator(".scope-marker.theirs path").hover()
    app.page.mouse.down()
    centre_x, centre_y = scope["x"] + scope["width"] / 2, scope["y"] + scope["height"] / 2
    app.page.mouse.move(centre_x - 0.25 * scope["height"], centre_y, steps=5)
    app.page.mouse.up()
    moved = read_campaign(app)["scenes"][0]["ships"][1]
    assert float(moved["bearing"]) == pytest.approx(270, abs=2)
    assert 0 < float(moved["distance"]) < 50_000
    expect(app.page.locator(".pair")).to_contain_text(f"{int(moved['distance']):,} km")


def test_house_rule_changes_the_screen_and_reports_an_invalid_value(app):
    app.select_view("House rules")
    field = app.find_field("Transponder DM")
    expect(field).to_have_accessible_description(re.compile("transponder.*Default: 6"))
    expect(app.preview).to_contain_text("no house rules")
    app.set_field("Transponder DM", "lots")
    expect(field).to_have_accessible_description(re.compile('"lots"'))
    app.set_field("Transponder DM", "4")
    expect(app.preview).not_to_contain_text("no house rules")
    assert read_campaign(app)["rules"] == {"mgt2": {"transponder_dm": "4"}}


def test_second_ruleset_of_a_game_can_be_chosen(app):
    app.start_campaign("classic")
    app.page.get_by_label("Ruleset").select_option("ct-detailed")
    expect(app.preview).to_contain_text("ct-detailed")
    app.select_view("Scenes")
    app.set_field("Ruleset", "ct-detailed")
    expect(app.notices).to_contain_text("lacks them: State")
    expect(app.page.locator(".pair")).to_contain_text("Red Harrier")
    app.click_button("Undo")
    assert read_campaign(app)["scenes"][0]["ships"][1]["state"] == "silent"


@pytest.mark.parametrize(("paper", "short_side"), [("letter", 612), ("a4", 595)])
def test_each_page_prints_as_built_on_the_paper_that_its_button_states(
    app, paper, short_side, tmp_path
):
    app.select_view("Print and export")
    app.page.get_by_label("Paper").select_option(paper)
    run_cli("build", app.download_file("Save", tmp_path), "--format", "html", "-o", tmp_path)
    built_paths = {
        "Print Handout: Second Chance": next(tmp_path.glob("mgt2/*/second-chance.html")),
        "Print GM screen": tmp_path / "mgt2/gm-screen.html",
    }
    expect(app.form.locator(".print-control")).to_have_count(5)
    for control in app.form.locator(".print-control").all():
        name = control.get_by_role("button").get_attribute("aria-label")
        with app.print_page(name) as window:
            sheet_count = window.locator(".page").count()
            pdf = open_pdf(data := window.pdf(prefer_css_page_size=True))
            if built_path := built_paths.get(name):
                assert window.evaluate(HAS_DOCUMENT, built_path.read_text(encoding="utf-8")), name
        width, height = pdf.pages[0].width, pdf.pages[0].height
        assert ("landscape" if width > height else "portrait") in control.text_content(), name
        assert min(width, height) == pytest.approx(short_side, abs=1)
        if built_path:
            assert len(pdf.pages) == sheet_count, name
            assert all("no house rules" in text for text in list_page_texts(data)), name


def test_each_file_downloads(app, tmp_path):
    app.select_view("Print and export")
    workbook = app.download_file("Download Referee's workbook", tmp_path)
    assert "Red Harrier" in [ship["name"] for ship in list_ships(workbook)]
    players_workbook = app.download_file("Download Workbook: Second Chance", tmp_path)
    assert "Red Harrier" not in [ship["name"] for ship in list_ships(players_workbook)]
    assert "The false merchant" in app.download_file("Download Tracker", tmp_path).read_text(
        "utf-8"
    )


def test_markup_in_names_stays_text(app):
    name = "</script><img src=x onerror=top.wasRun=1>"
    app.set_field("Name", name)
    expect(app.preview.locator("h1")).to_have_text(name)
    expect(app.find_entry(name)).to_be_visible()
    with app.print_page() as handout:
        assert (handout.text_content("h1"), handout.locator("img").count()) == (name, 0)
    app.select_view("Scenes")
    expect(app.page.locator(".pair")).to_contain_text(name)
    app.click_button("Run")
    expect(app.tracker.locator("body")).to_contain_text(name)
    assert app.page.evaluate("[window.wasRun, document.images.length]") == [None, 0]


def test_shortcuts_print_the_preview_and_save(app):
    with app.page.expect_popup() as popup:
        app.page.keyboard.press("Control+p")
    expect(popup.value.locator("h1")).to_have_text("Second Chance")
    popup.value.close()
    app.page.keyboard.press("Control+s")
    expect(app.save_status).to_have_text("Saved in campaign.yaml")


def test_campaign_file_given_to_the_import_can_be_opened(app, tmp_path):
    path = tmp_path / "reach.yaml"
    path.write_text("game: mongoose\nships: [{name: Owl, like: Nightjar}]", encoding="utf-8")
    app.click_button("Paste a ship")
    with app.page.expect_file_chooser() as chooser:
        app.click_button("Choose files")
    chooser.value.set_files(path)
    app.click_button("Open it as a campaign")
    expect(app.preview).to_contain_text("Owl")


def test_campaign_is_named_by_saving_under_another_name(app, tmp_path):
    app.prompt_answer = "Spinward run"
    app.page.get_by_title("Campaign menu").click()
    assert app.download_file("Save under another name", tmp_path).name == "Spinward run.yaml"
    expect(app.page.get_by_title("Campaign menu")).to_have_text("Spinward run")


@pytest.mark.parametrize("is_saved", [False, True], ids=["draft-of-starter", "downloaded-file"])
def test_encounter_continues_when_its_campaign_is_reopened(app, tmp_path, is_saved):
    app.clear_storage()
    app.start_campaign("mongoose")
    app.select_view("Scenes")
    app.click_button("Run")
    app.click_button("Next round", app.tracker)
    if is_saved:
        app.open_file(app.download_file("Save", tmp_path))
    else:
        app.show_start_screen()
        app.page.locator(".drafts .entry").click()
    expect(app.tracker.locator(".clock")).to_contain_text("Round 2")


def press_button(page, text):
    """Press Tab until the focus is on the button whose text starts with `text`, and then Enter."""
    for _ in range(MAX_TAB_COUNT):
        focused_text = page.evaluate("document.activeElement.closest('button')?.textContent ?? ''")
        if focused_text.startswith(text):
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"{MAX_TAB_COUNT} presses of Tab do not reach {text!r}")


def test_main_path_needs_only_the_keyboard(app):
    app.clear_storage()
    press_button(app.page, get_game_title("d6"))
    press_button(app.page, "Paste a ship")
    expect(app.dialog.locator("textarea")).to_be_focused()
    app.page.keyboard.type("Craft: Petrel\nSensors:\nScan: 35/1D")
    expect(app.find_button("Add 1 ship")).to_be_enabled()
    press_button(app.page, "Add 1 ship")
    expect(app.find_button("Print")).to_be_focused()
    with app.page.expect_popup() as popup:
        app.page.keyboard.press("Enter")
    expect(popup.value.locator("h1")).to_have_text("Petrel")
    popup.value.close()
    press_button(app.page, "Scenes")
    press_button(app.page, "Add a ship")
    expect(app.page.get_by_label("Find a ship")).to_be_focused()
    app.page.keyboard.type("petr\n")
    expect(app.page.locator(".pair").last).to_contain_text("Petrel")


def test_draft_and_its_encounter_are_deleted_only_after_a_warning(app):
    app.clear_storage()
    app.start_campaign("mongoose")
    app.select_view("Scenes")
    app.click_button("Run")
    app.click_button("Next round", app.tracker)
    app.show_start_screen()
    expect(app.page.locator(".drafts > li")).to_contain_text("Not saved to a file")
    app.page.get_by_title("Delete this draft").click()
    expect(app.dialog).to_contain_text(re.compile("They will be lost.*rounds played"))
    app.click_button("Delete the draft")
    expect(app.page.locator(".drafts")).to_have_count(0)
    assert app.page.evaluate("Object.keys(localStorage)") == []


def test_licences_are_listed(app):
    app.choose_menu_item("About and licences")
    app.dialog.locator("summary", has_text=re.compile("preact", re.IGNORECASE)).click()
    expect(app.dialog.locator("details[open]")).to_contain_text("Permission is hereby granted")
    app.click_button("Close")
