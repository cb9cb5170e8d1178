import pytest

from packager.page import render_page


@pytest.fixture(scope="session")
def app_path(tmp_path_factory):
    """The path of `bogey.html`, alone in its directory."""
    path = tmp_path_factory.mktemp("app") / "bogey.html"
    path.write_text(render_page(), encoding="utf-8")
    return path
