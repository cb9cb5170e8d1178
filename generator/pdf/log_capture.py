"""Capture of WeasyPrint's warnings."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import override

from generator.messages import escape_unprintable

_MISSING_GLYPH = re.compile(r'\.notdef glyph .*"(.+)" \((U\+\w+)\)')


class _WarningCollector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    @override
    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if match := _MISSING_GLYPH.search(message):
            message = f'no installed font has "{match[1]}" ({match[2]}), so it prints as a box.'
        if (message := escape_unprintable(message)) not in self.messages:
            self.messages.append(message)


@contextmanager
def capture_warnings() -> Iterator[list[str]]:
    """Provide a list that receives each distinct warning that WeasyPrint logs in the block."""
    logger, handler = logging.getLogger("weasyprint"), _WarningCollector()
    logger.addHandler(handler)
    try:
        yield handler.messages
    finally:
        logger.removeHandler(handler)
