"""The ruleset of docs/adding-a-ruleset.md, added to a copy of Bogey by following that page."""

import json
import re
import shutil
import subprocess

from tests.support import CLI_COMMAND, ROOT, list_files
from tests.support.pdfs import extract_pdf_text
from tests.support.sheets import Book, recalculate_with_libreoffice
from tests.support.tracker import Tracker


def test_documented_ruleset_gets_pages_workbook_tracker_and_odds(tmp_path, browser):
    for directory in ("generator", "templates", "ship_catalog"):
        shutil.copytree(ROOT / directory, tmp_path / directory)
    guide = (ROOT / "docs" / "adding-a-ruleset.md").read_text(encoding="utf-8")
    files = re.findall(
        r"(?s)`((?:generator|templates)/\S+)`:\n\n```(?:python|jinja)\n(.*?)```", guide
    )
    assert len(files) == 3
    for path, text in files:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    registry = tmp_path / "generator" / "rulesets" / "__init__.py"
    line = re.search(r'"lookout": "[\w.]+",', guide)[0]
    registry.write_text(registry.read_text().replace("MODULES = {", f"MODULES = {{{line}"))

    def run_copied_cli(*arguments):
        return subprocess.run(
            [*CLI_COMMAND, *arguments], check=True, capture_output=True, text=True
        ).stdout

    assert (
        json.loads(run_copied_cli("odds", "lookout", "Raider", "glare=yes", "--json"))["need"] == 7
    )
    assert "2D for 5+" in run_copied_cli(
        "encounter", "lookout", "Raider", "Grit Mule", "-o", "scene.pdf"
    )
    record, _ = json.loads(run_copied_cli("encounter", "lookout", "Raider", "Grit Mule", "--json"))
    assert record["readouts"][0]["facts"] == {"Type": "Ore barge", "Size": "1 ship"}
    run_copied_cli("build", "--ruleset", "lookout")
    directory = tmp_path / "output" / "lookout"
    assert list_files(directory) > {
        "gm-screen.pdf",
        "roster.pdf",
        "fleet.pdf",
        "players/pale-lantern.xlsx",
    }
    assert "2D for 5+" in extract_pdf_text(directory / "handouts" / "raider.pdf")
    workbook = Book(directory / "lookout.xlsx")
    workbook["ship"], workbook["when_glare"], workbook["rule_number"] = "Raider", "yes", 9
    (saved,) = recalculate_with_libreoffice([workbook.to_bytes()], tmp_path)
    assert Book(saved, results=True)["out_need"] == 8
    run_copied_cli("tracker", "lookout", "Raider", "Grit Mule", "--no-open")
    tracker = Tracker(browser.new_context(offline=True), "tracker.html")
    assert "2D for 5+" in tracker.find_direction("Raider", "Grit Mule").inner_text()
    for total, badges in ((4, []), (5, ["Spotted"])):
        tracker.call_totals("Raider", total)
        assert tracker.list_badges("Raider", "Grit Mule") == badges
        tracker.tap_button("Next round")
