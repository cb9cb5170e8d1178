"""Operates the app through its screens, as a user does, in Playwright's Chromium."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Expect

from generator.rulesets import list_rulesets

TIMEOUT_MS = 90_000
# Playwright cannot answer these pickers. Without them the app uses a file input and a download.
_REMOVE_FILE_PICKERS = "delete window.showOpenFilePicker; delete window.showSaveFilePicker"
# No driver can dismiss a print dialog, so this stores the text of what would be printed.
RECORD_PRINTING = """void ((open) => {
  window.open = (...options) => {
    const opened = open(...options);
    window.printedText = "";
    opened.print = () => { window.printedText = opened.document.body.textContent; };
    return opened;
  };
})(window.open)"""

# An instance of its own, because the timeout of Playwright's `expect` applies to the whole process.
expect = Expect()
expect.set_options(timeout=TIMEOUT_MS)


def get_game_title(game):
    return list_rulesets(game)[0].title.partition(",")[0]


class AppScreens:
    """One tab of the app. `errors` collects its uncaught errors and policy violations."""

    def __init__(self, context, url):
        self.page, self.errors = context.new_page(), []
        self.prompt_answer = ""
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.add_init_script(f"{_REMOVE_FILE_PICKERS}; {RECORD_PRINTING}")
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._record_error)
        self.page.on("dialog", lambda dialog: dialog.accept(self.prompt_answer))
        self.page.goto(url)
        self.form = self.page.locator(".pane.is-form")
        self.dialog = self.page.get_by_role("dialog")
        self.notices = self.page.locator(".notices")
        self.save_status = self.page.locator(".save-status")
        self.preview = self.page.frame_locator(".preview-frame").locator("body")
        self.tracker = self.page.frame_locator(".tracker-frame")

    def _record_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def find_button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True).first

    def click_button(self, name, within=None):
        self.find_button(name, within).click()

    def find_field(self, label, within=None):
        return (within or self.form).get_by_label(label, exact=True).first

    def set_field(self, label, text, within=None):
        """Type `text` into the field `label`, or choose the option with that value."""
        field = self.find_field(label, within)
        if field.evaluate("element => element.tagName") == "SELECT":
            field.select_option(text)
        else:
            field.fill(text)
            field.blur()

    def select_view(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).click()

    def find_entry(self, name):
        """Return the button of the ship or scene `name` in the list."""
        title = self.page.locator("b").and_(self.page.get_by_text(name, exact=True))
        return self.page.locator(".is-list .entry").filter(has=title)

    def show_start_screen(self):
        if self.page.locator(".app").count():
            self.choose_menu_item("Start screen")

    def clear_storage(self):
        self.show_start_screen()
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")

    def choose_menu_item(self, name):
        self.page.get_by_title("Campaign menu").click()
        self.click_button(name)

    def start_campaign(self, game):
        self.show_start_screen()
        self.page.locator(".game", has_text=get_game_title(game)).click()

    def paste_ships(self, text):
        self.click_button("Paste a ship")
        self.dialog.locator("textarea").fill(text)

    def add_scene_ship(self, name):
        self.click_button("Add a ship")
        self.click_button(name, self.page.locator(".ship-picker"))

    def open_file(self, path):
        self.show_start_screen()
        with self.page.expect_file_chooser() as chooser:
            self.click_button("Open a file")
        chooser.value.set_files(path)

    def download_file(self, button_name, directory):
        """Click a button that downloads a file, and return that file's path in `directory`."""
        with self.page.expect_download() as download:
            self.click_button(button_name)
        path = Path(directory) / download.value.suggested_filename
        download.value.save_as(path)
        return path

    @contextmanager
    def print_page(self, button_name="Print"):
        """Click a button that prints, and yield the window once it has asked to be printed."""
        with self.page.expect_popup() as popup:
            self.click_button(button_name)
        self.page.wait_for_function("() => window.printedText", polling=50)
        yield popup.value
        popup.value.close()


@contextmanager
def open_app(browser, url, init_script="", **context_options):
    """Yield the app at `url` in a new profile, which is offline unless `url` is a server's."""
    options = {"viewport": {"width": 1366, "height": 768}, "offline": url.startswith("file:")}
    with browser.new_context(**options | context_options) as context:
        context.add_init_script(init_script)
        yield AppScreens(context, url)


def capture_app(browser, page_path):
    """Return a PNG of the app at `page_path`, which shows a ship's form beside its handout."""
    with open_app(browser, page_path.resolve().as_uri()) as app:
        app.start_campaign("mongoose")
        app.click_button("Paste a ship")
        app.click_button("Try an example")
        app.click_button("Add 1 ship")
        app.find_entry("Second Chance").click()
        app.click_button("Save")
        expect(app.preview).to_contain_text("Second Chance")
        expect(app.save_status).to_contain_text("Saved")
        app.page.mouse.move(0, 0)
        app.page.wait_for_timeout(500)
        return app.page.screenshot()
