from pathlib import Path

import pytest

from packager.page import render_page
from tests.support.static_server import serve_directory


@pytest.fixture(scope="session")
def app_path(tmp_path_factory):
    """The path of `bogey.html`, alone in its directory."""
    path = tmp_path_factory.mktemp("app") / "bogey.html"
    path.write_text(render_page(), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def app_url(app_path):
    """The URL of `bogey.html` on a static server."""
    with serve_directory(app_path.parent) as server:
        yield f"{server.url}/bogey.html"


@pytest.fixture(scope="session")
def store_page_path(tmp_path_factory):
    """The path of the app with `store_page.tsx` in place of its screens."""
    path = tmp_path_factory.mktemp("store") / "bogey.html"
    path.write_text(render_page(Path(__file__).with_name("store_page.tsx")), encoding="utf-8")
    return path
