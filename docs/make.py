"""Regenerates each ruleset's reference section, and the images in the docs."""

import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from generator.build.workbook_file import build_calculated_workbook
from generator.catalog.loader import load_catalog
from generator.catalog.query_parser import QueryParser
from generator.catalog.scene_loader import load_scene
from generator.html.documents import HtmlDocument, build_encounter, build_handout, build_screen
from generator.model.scene import Scene
from generator.pdf.layout import write_tagged_pdf
from generator.pdf.renderer import lay_out_document
from generator.presentation.field_reference import REFERENCE_HEADER, build_field_reference
from generator.presentation.ruleset import Ruleset
from generator.resources import get_resource_directory
from generator.rulesets import get_ruleset, list_rulesets
from generator.workbook.spec import create_referee_spec
from tests.support.app_screens import capture_app
from tests.support.external_commands import build_libreoffice_command, get_chromium_launch_options
from tests.support.tracker_pictures import capture_example_fight

DOCS_DIRECTORY = Path(__file__).parent
GENERATED_MARKER = "<!-- Below this line, ./run docs writes the page from the declarations. -->"
CATALOG = load_catalog([get_resource_directory("ship_catalog")])
EXAMPLE_CELL_VALUES = {
    "when_distance": 200_000,
    "ours_state": "active",
    "contact_1_ship": "Corsair",
    "contact_1_state": "silent-orbit",
    "contact_1_distance": "60k",
    "contact_2_ship": "Fighter",
    "contact_2_distance": "300k",
    "contact_2_count": 6,
    "contact_2_lock": "yes",
}


def render_ruleset_page(ruleset: Ruleset) -> tuple[Path, str]:
    """Return the path of the page for `ruleset`, and its text with the reference regenerated."""
    path = DOCS_DIRECTORY / "rulesets" / f"{ruleset.name}.md"
    lines = [
        path.read_text(encoding="utf-8").split(GENERATED_MARKER)[0] + GENERATED_MARKER,
        "",
        "## Readings",
        "",
    ]
    lines += [f"- {reading}" for reading in ruleset.readings]
    for title, rows in build_field_reference(ruleset).items():
        lines += [
            "",
            f"## {title}",
            "",
            f"| {' | '.join(REFERENCE_HEADER)} |",
            "|---" * len(REFERENCE_HEADER) + "|",
        ]
        for name, *cells in rows:
            escaped = (cell.replace("|", r"\|") for cell in cells)
            lines.append(f"| `{name}` | {' | '.join(escaped)} |")
    return path, "\n".join(lines) + "\n"


def _load_example_scene(name: str) -> Scene[Ruleset]:
    return load_scene(DOCS_DIRECTORY.parent / "examples" / f"{name}.yaml", QueryParser(CATALOG), [])


def _build_example_documents() -> Iterator[tuple[str, HtmlDocument]]:
    for ruleset in list_rulesets():
        ship = next(ship for ship in CATALOG.list_ships(ruleset.game) if ship.values["player"])
        yield f"handout-{ruleset.name}", build_handout(ruleset, ship, {}, "letter")
    for name in ("ct-simple", "ct-detailed"):
        yield f"encounter-{name}", build_encounter(_load_example_scene(name), "letter")
    yield "screen-ct-simple", build_screen(get_ruleset("ct-simple"), {}, "letter")


def _render_sheet_images(directory: Path) -> Iterator[tuple[str, Image.Image]]:
    ships = CATALOG.list_ships("classic")
    spec = create_referee_spec(get_ruleset("ct-simple"), ships, {}, "letter")
    workbook = openpyxl.load_workbook(BytesIO(build_calculated_workbook(spec)))
    for name, value in EXAMPLE_CELL_VALUES.items():
        ((sheet, address),) = workbook.defined_names[name].destinations
        workbook[sheet][address] = value
    workbook.save(directory / "book.xlsx")
    subprocess.run(
        build_libreoffice_command([directory / "book.xlsx"], "pdf", directory), check=True
    )
    pdf = pypdfium2.PdfDocument(directory / "saved" / "book.pdf")
    for name, page in zip(("lookup", "contacts", "upgrades"), pdf, strict=False):
        image = page.render(scale=2).to_pil().convert("RGB")
        yield f"sheet-{name}", image.crop(ImageOps.invert(image).getbbox())


def _render_screen_images(directory: Path) -> Iterator[tuple[str, Image.Image]]:
    """Yield screenshots of the app, and of the board and the players' window during a fight."""
    app_path = directory / "bogey.html"
    subprocess.run([sys.executable, "-m", "packager", app_path], check=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**get_chromium_launch_options())
        context = browser.new_context(viewport={"width": 1366, "height": 768}, color_scheme="dark")
        screenshots = capture_example_fight(context, directory / "tracker.html")
        for name, screenshot in (screenshots | {"app": capture_app(browser, app_path)}).items():
            yield name, Image.open(BytesIO(screenshot))


def _save_image(name: str, image: Image.Image) -> None:
    framed = ImageOps.expand(ImageOps.expand(image.convert("RGB"), 8, "white"), 1, "#c5cad0")
    framed.quantize(128).save(DOCS_DIRECTORY / "pictures" / f"{name}.png", optimize=True)


def main() -> None:
    for path, text in map(render_ruleset_page, list_rulesets()):
        path.write_text(text, encoding="utf-8")
    for name, page in _build_example_documents():
        _save_image(
            name,
            pypdfium2.PdfDocument(write_tagged_pdf(lay_out_document(page)))[0]
            .render(scale=1.6)
            .to_pil(),
        )
    with TemporaryDirectory() as directory:
        for render_images in (_render_sheet_images, _render_screen_images):
            for name, image in render_images(Path(directory)):
                _save_image(name, image)


if __name__ == "__main__":
    main()
