"""Whether WeasyPrint can load its system libraries, and what to install if not."""

import ctypes.util
import os
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO

from generator.errors import UserError

_INSTALL_COMMANDS = {
    "darwin": "brew install weasyprint",
    "win32": "install MSYS2 from msys2.org, then in its UCRT64 shell:"
    " pacman -S mingw-w64-ucrt-x86_64-pango",
}
_MACOS_LIBRARY_PATHS = ("/usr/local/lib", "/usr/lib")
_DEBIAN_COMMAND = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


class PangoUnavailableError(UserError):
    """WeasyPrint could not load its system libraries."""


def _add_homebrew_library_paths() -> None:
    """Let ctypes find Homebrew's Pango on macOS.

    The system strips `DYLD_*` variables from the environment of a script, but ctypes reads this
    one when it is called. Setting it replaces ctypes' default list, so its system
    directories are appended; the first is also Homebrew's on an Intel Mac.
    """
    variable = "DYLD_FALLBACK_LIBRARY_PATH"
    prefix = os.environ.get("HOMEBREW_PREFIX", "/opt/homebrew")
    paths = [*os.environ.get(variable, "").split(":"), f"{prefix}/lib", *_MACOS_LIBRARY_PATHS]
    os.environ[variable] = ":".join(dict.fromkeys(filter(None, paths)))


def _import_without_library_search() -> None:
    """Try to import WeasyPrint on Linux with ctypes' library search disabled.

    cffi falls back on that search for each Windows or macOS library name that WeasyPrint tries.
    It runs `ldconfig`, `gcc` and `ld` each time: 0.11 s of the import's 0.37 s of CPU time, and
    over a tenth of a command that renders one page. The Linux names need no search.
    """
    find_library = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        with suppress(OSError):
            import weasyprint  # noqa: F401
    finally:
        ctypes.util.find_library = find_library


def require_pango() -> None:
    """Import WeasyPrint, or raise a `PangoUnavailableError` that says what to install."""
    if sys.platform == "darwin":
        _add_homebrew_library_paths()
    try:
        # When it fails, WeasyPrint prints advice of its own.
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            if sys.platform == "linux":
                _import_without_library_search()
            import weasyprint  # noqa: F401
    except OSError, ImportError:
        command = _INSTALL_COMMANDS.get(sys.platform, _DEBIAN_COMMAND)
        raise PangoUnavailableError(
            f"PDFs need the Pango library, which did not load. To get it: {command}"
        ) from None
