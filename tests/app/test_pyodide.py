"""The package under Pyodide, in the built page, beside the command line."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from lxml import html

from generator.build.file_names import assign_file_stems
from packager.licences import list_licences
from packager.sources import COMPILED_DISTRIBUTION, PURE_DISTRIBUTIONS
from tests.support import ROOT, RULESETS, list_ships, run_cli, write_json
from tests.support.app_client import HOSTILE_NAMES, encode_file, generate_campaign
from tests.support.sheets import Book, recalculate_with_libreoffice

PREVIEW_NOTICE = "No answers? This is a preview: enable editing. "
STAT_BLOCK = "Craft: Skiff\nSensors:\n  Scan: 35/1D"


@pytest.fixture(scope="module")
def page(browser, store_page_path):
    """One page for the module, opened from a file with the network off."""
    context = browser.new_context(offline=True)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.goto(store_page_path.as_uri())
    yield page
    context.close()
    assert errors == []


def open_random_campaign(page, ruleset):
    """Open a random campaign in `page`, and return the path of the same campaign."""
    campaign = generate_campaign(ruleset, Random(ruleset.name))
    page.evaluate("text => bogey.openCampaign(text)", json.dumps(campaign))
    return write_json(Path(f"{ruleset.name}.json"), campaign)


def download_file(page, **request):
    with page.expect_download() as download:
        page.evaluate("request => store.downloadFile(request)", request)
    return download.value.path().read_bytes()


def extract_text(source):
    return html.fromstring(source).body.text_content().split()


def test_pages_have_the_text_of_a_build(page, ruleset):
    path = open_random_campaign(page, ruleset)
    run_cli("build", path, "--ruleset", ruleset.name, "--format", "html", "-o", "output")
    directory = Path("output", ruleset.name)
    run_cli("encounter", "Random", "--catalog", path, "-o", directory / "encounter.html")
    pages = {
        stem: page.evaluate(
            "request => store.queryCampaign('render_page', request)",
            {"kind": stem.removeprefix("gm-"), "ruleset": ruleset.name, "sceneId": "scene-0"},
        )
        for stem in ("gm-screen", "roster", "encounter", "fleet")
    }
    fleet_text = " ".join(extract_text(pages.pop("fleet")))
    for name, stem in assign_file_stems(ship["name"] for ship in list_ships(path)).items():
        pages[f"handouts/{stem}"] = page.evaluate(
            "([ruleset, name]) => bogey.renderHandout(ruleset, name)", [ruleset.name, name]
        )
        assert name in fleet_text
    for stem, source in pages.items():
        assert extract_text(source) == extract_text((directory / f"{stem}.html").read_text())
        assert not html.fromstring(source).xpath("//script | //img")
    Path("saved.yaml").write_text(page.evaluate("bogey.getCampaign()"), encoding="utf-8")
    assert list_ships("saved.yaml") == list_ships(path)


def test_workbooks_give_the_answers_of_a_build_in_libreoffice(page, tmp_path):
    workbooks, expected_books = [], []
    for ruleset in RULESETS:
        path = open_random_campaign(page, ruleset)
        workbooks.append(download_file(page, kind="workbook", ruleset=ruleset.name))
        run_cli("build", path, "--ruleset", ruleset.name, "--format", "xlsx", "-o", ruleset.name)
        built = Path(ruleset.name, ruleset.name, f"{ruleset.name}.xlsx")
        expected_books.append(Book(built, results=True))
    paths = recalculate_with_libreoffice(workbooks, tmp_path)
    for path, expected in zip(paths, expected_books, strict=True):
        actual = Book(path, results=True)
        assert actual.list_errors() == []
        for sheet in ("Lookup", "Contacts", "Upgrades"):
            rows = zip(actual.list_rows(sheet), expected.list_rows(sheet), strict=True)
            for actual_row, expected_row in rows:
                if isinstance(actual_row[0], str):
                    actual_row[0] = actual_row[0].removeprefix(PREVIEW_NOTICE)
                assert actual_row == pytest.approx(expected_row, abs=1e-9), (path.name, sheet)


def test_workbook_utf16_file_and_files_with_tabs_open_under_pyodide(page):
    workbook = ROOT / "tests/workbook/released/1.0.0-d6.xlsx"
    table = Path("ships.csv")
    table.write_text("name,tl,sensors\n宇宙戦艦,12,basic", encoding="utf-16")
    tabbed_json, tabbed_yaml = Path("tabs.json"), Path("tabs.yaml")
    tabbed_json.write_text(json.dumps([{"name": "A", "scan": "5/1D"}], indent="\t"))
    tabbed_yaml.write_text("- name:\tA\t# ours\n  scan: 5/1D\t\n  notes: one\ttwo\n")
    for path in (workbook, table, tabbed_json, tabbed_yaml):
        page.evaluate(
            "({name, data}) => store.openFiles([new File([Uint8Array.fromBase64(data)], name)])",
            encode_file(path.name, path.read_bytes()),
        )
        Path("saved.yaml").write_text(page.evaluate("bogey.getCampaign()"), encoding="utf-8")
        assert list_ships("saved.yaml") == list_ships(path)


def test_players_zip_and_tracker_download(page):
    ruleset = RULESETS[0]
    open_random_campaign(page, ruleset)
    assert b"our-ship.xlsx" in download_file(page, kind="players", ruleset=ruleset.name)
    assert b"Our ship" in download_file(page, kind="tracker", ruleset=ruleset.name)


def test_printed_page_opens_in_a_window_and_runs_no_name(page):
    ruleset = RULESETS[0]
    open_random_campaign(page, ruleset)
    with page.expect_popup() as popup:
        request = {"kind": "handout", "ruleset": ruleset.name, "shipId": "ship-0"}
        page.evaluate("request => store.printPage(request)", request)
    assert popup.value.inner_text("h1") == HOSTILE_NAMES[0]
    assert popup.value.evaluate("[window.wasRun, document.compatMode]") == [None, "CSS1Compat"]
    popup.value.close()


def test_crashed_worker_restarts_and_loses_nothing(page):
    page.evaluate("bogey.openCampaign('game: d6')")
    page.evaluate("text => bogey.importShips(text)", STAT_BLOCK)
    expected = page.evaluate("bogey.getCampaign()")
    [worker] = page.workers
    with worker.expect_event("close"):
        worker.evaluate("self.onmessage = () => { throw new Error('crash') }; 0")
        assert page.evaluate("bogey.getCampaign()") == expected
    assert "Skiff" in expected
    assert page.evaluate("store.getState().notices") == []


def test_programs_need_not_open_a_campaign_first(page):
    page.evaluate("store.closeCampaign()")
    assert "X-wing" in page.evaluate("bogey.renderHandout('d6', 'X-wing')")
    page.evaluate("text => bogey.importShips(text)", STAT_BLOCK)
    assert page.evaluate("bogey.getCampaign()").startswith("game: d6\n\nships:\n  - name: Skiff\n")


def test_page_lists_a_licence_for_each_library(app_path):
    licences = list_licences()
    names = {re.sub("[-_]", "", licence["name"]).lower() for licence in licences}
    libraries = (*PURE_DISTRIBUTIONS, COMPILED_DISTRIBUTION, "pyodide", "python", "preact")
    assert names >= {name.replace("-", "") for name in libraries}
    assert all(len(licence["text"]) > 100 for licence in licences)
    element = re.search(r'id="licences">(.*?)</script>', app_path.read_text(encoding="utf-8"))
    assert json.loads(element[1]) == licences
