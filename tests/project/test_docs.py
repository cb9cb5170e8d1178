import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from docs.make import render_ruleset_page
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def extract_shell_commands(page):
    return "".join(re.findall(r"(?s)```sh\n(.*?)```", page.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "page", list(filter(extract_shell_commands, PAGES)), ids=lambda page: page.name
)
def test_documented_commands_succeed(page):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    script = ["bash", "-euo", "pipefail", "-c", extract_shell_commands(page)]
    result = subprocess.run(script, capture_output=True, text=True, env=os.environ | path)
    assert result.returncode == 0, result.stderr


def test_generated_reference_is_up_to_date(ruleset):
    path, text = render_ruleset_page(ruleset)
    assert path.read_text(encoding="utf-8") == text, "remake it with ./run docs"
    assert [key for key in ruleset.answer_keys if f"`{key}`" not in text] == []


def test_links_resolve_and_readme_lists_every_page():
    def list_link_targets(page):
        targets = re.findall(
            r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text(encoding="utf-8")
        )
        return {(page.parent / link).resolve() for link in targets}

    assert [link for page in PAGES for link in list_link_targets(page) if not link.exists()] == []
    assert set(PAGES[1:]) <= list_link_targets(PAGES[0])
