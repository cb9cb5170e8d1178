"""One small interface to Chromium, Firefox and WebKitGTK, with real clicks and keystrokes.

Playwright drives only Chromium here, as it needs builds of its own for the other two. A selector is
CSS, or XPath if it starts with a slash or a bracket.
"""

import json
import os
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from marionette_driver import errors as marionette_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as selenium_errors
from selenium.webdriver.common.keys import Keys

from generator.paper import PAPER_SIZES
from tests.support.external_commands import get_chromium_launch_options

__all__ = ["BROWSER_NAMES", "Keys", "launch_browser"]

BROWSER_NAMES = ("chromium", "firefox", "webkit")
_TIMEOUT_SECONDS = 90
_POLL_SECONDS = 0.05
_CM_PER_POINT = 2.54 / 72
_WINDOW_SIZE = (1366, 900)
# A page may replace or cover an element between the search for it and the action on it.
_TRANSIENT_ERRORS = (
    marionette_errors.NoSuchElementException,
    marionette_errors.StaleElementException,
    marionette_errors.ElementNotInteractableException,
    marionette_errors.ElementClickInterceptedException,
    selenium_errors.NoSuchElementException,
    selenium_errors.StaleElementReferenceException,
    selenium_errors.ElementNotInteractableException,
    selenium_errors.ElementClickInterceptedException,
)
_FIREFOX_PREFERENCES = {
    # Automation relaxes these two, which users have switched on.
    "security.fileuri.strict_origin_policy": True,
    "dom.disable_open_during_load": True,
    "network.dns.disabled": True,
    "browser.download.folderList": 2,
}
_RECORD_ERRORS_SCRIPT = """
window.pageErrors ??= (() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
  return errors;
})()
"""


def wait_until(get_result, description):
    """Call `get_result` until it returns a true value, and return that value."""
    deadline, last_error = time.monotonic() + _TIMEOUT_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if result := get_result():
                return result
        except _TRANSIENT_ERRORS as error:
            last_error = error
        time.sleep(_POLL_SECONDS)
    raise TimeoutError(f"timed out waiting for {description}") from last_error


class Browser:
    """A browser that Selenium drives. Every action waits for its element."""

    def __init__(self, driver):
        self.driver, self._window_handles = driver, list(driver.window_handles)
        driver.set_window_rect(width=_WINDOW_SIZE[0], height=_WINDOW_SIZE[1])

    def open_url(self, url):
        """Load `url`, which may be a `Path`."""
        self._navigate(url.resolve().as_uri() if isinstance(url, Path) else url)
        self.list_errors()

    def reload_page(self):
        self.driver.refresh()
        self.list_errors()

    def evaluate_script(self, expression, *arguments):
        """Return the awaited value of the JavaScript `expression`, which may read `arguments`."""
        return self._execute_script(f"return ({expression.strip()});", list(arguments))

    def wait_for_script(self, expression, *arguments):
        return wait_until(lambda: self.evaluate_script(expression, *arguments), expression)

    def list_errors(self):
        """Return the uncaught errors and policy violations of this window since it was loaded."""
        return self.evaluate_script(_RECORD_ERRORS_SCRIPT)

    def click_element(self, selector):
        wait_until(lambda: self._find_element(selector).click() or True, selector)

    def click_button(self, name, within=""):
        """Click the first button whose text or label is `name`, under the XPath `within`."""
        literal = json.dumps(name, ensure_ascii=False)
        self.click_element(
            f"{within}//button[normalize-space()={literal} or @aria-label={literal}]"
        )

    def type_text(self, selector, text):
        """Send `text`, which may include `Keys`, to an element. For a file input it is a path."""
        wait_until(lambda: self._find_element(selector).send_keys(text) or True, selector)

    def replace_text(self, selector, text):
        """Select the contents of a text box, and type `text` over them."""
        self.type_text(selector, Keys.CONTROL + "a")
        self.type_text(selector, Keys.BACKSPACE + text)

    def read_text(self, selector="body"):
        element = wait_until(lambda: self._find_element(selector), selector)
        return self.evaluate_script("arguments[0].innerText", element)

    def wait_for_text(self, text, selector="body"):
        wait_until(lambda: text in self.read_text(selector), f"{text!r} in {selector}")

    def switch_to_window(self, index):
        """Wait for the window at `index`, counted in the order of opening, and act on it."""
        handles = wait_until(lambda: self._list_window_handles()[index:], f"window {index}")
        self._get_switch("window")(handles[0])
        self.list_errors()

    def switch_to_frame(self, selector):
        """Act on an iframe of the current page, or with None on the top-level page."""
        frame = selector and wait_until(lambda: self._find_element(selector), selector)
        self._get_switch("frame")(frame)

    def save_screenshot(self, path):
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def _list_window_handles(self):
        """Return the open windows in the order of opening, which WebKit's driver does not keep."""
        current = self.driver.window_handles
        known = [handle for handle in self._window_handles if handle in current]
        self._window_handles = list(dict.fromkeys([*known, *current]))
        return self._window_handles

    def _find_element(self, selector):
        return self.driver.find_element(
            "xpath" if selector[0] in "/(" else "css selector", selector
        )

    def _navigate(self, url):
        self.driver.get(url)

    def _execute_script(self, script, arguments):
        return self.driver.execute_script(script, *arguments)

    def _get_switch(self, kind):
        return getattr(self.driver.switch_to, kind)


class Firefox(Browser):
    """Marionette has Selenium's commands, some under other names."""

    def print_pdf(self, paper, **options):
        """Return the page as printed on `paper`. `options` are those of WebDriver's Print."""
        width, height, _ = PAPER_SIZES[paper]
        size = {"width": width * _CM_PER_POINT, "height": height * _CM_PER_POINT}
        parameters = {"page": size, **options}
        return b64decode(self.driver._send_message("WebDriver:Print", parameters, key="value"))

    def save_screenshot(self, path):
        Path(path).write_bytes(self.driver.screenshot(format="binary", full=False))

    def _navigate(self, url):
        self.driver.navigate(url)

    def _execute_script(self, script, arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def _get_switch(self, kind):
        return getattr(self.driver, f"switch_to_{kind}")


@contextmanager
def launch_browser(name):
    """Yield the browser `name`, one of `BROWSER_NAMES`, with an empty profile."""
    start_browser = {
        "chromium": _start_chromium,
        "firefox": _start_firefox,
        "webkit": _start_webkit,
    }
    with ExitStack() as stack:
        directory = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        yield start_browser[name](stack, directory)


def _start_chromium(stack, directory):
    launch_options, options = get_chromium_launch_options(), webdriver.ChromeOptions()
    options.binary_location = launch_options["executable_path"]
    for flag in ("--headless", f"--user-data-dir={directory}", *launch_options["args"]):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(directory)})
    driver = webdriver.Chrome(options, webdriver.ChromeService(which("chromedriver")))
    stack.callback(driver.quit)
    driver.set_script_timeout(_TIMEOUT_SECONDS)
    return Browser(driver)


def _start_firefox(stack, directory):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    own_preferences = {"marionette.port": port, "browser.download.dir": str(directory)}
    (directory / "user.js").write_text(
        "".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in (_FIREFOX_PREFERENCES | own_preferences).items()
        )
    )
    program = which("firefox-esr") or "firefox"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", directory]
    _start_process(stack, command, env=os.environ | {"HOME": str(directory)})
    driver = Marionette("127.0.0.1", port)
    driver.start_session(timeout=_TIMEOUT_SECONDS)
    stack.callback(driver.delete_session)
    driver.timeout.script = _TIMEOUT_SECONDS
    return Firefox(driver)


def _start_webkit(stack, directory):
    # Xvfb chooses a free display, and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    display = _start_process(stack, command, stdout=subprocess.PIPE).stdout.readline().decode()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": f":{display.strip()}", "HOME": str(directory)}
    driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=environment))
    stack.callback(driver.quit)
    driver.set_script_timeout(_TIMEOUT_SECONDS)
    return Browser(driver)


def _start_process(stack, command, stdout=subprocess.DEVNULL, env=None):
    process = subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL, env=env)
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process
