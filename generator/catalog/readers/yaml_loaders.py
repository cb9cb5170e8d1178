"""The PyYAML loaders. Pyodide has no libyaml, and must accept the same files without it."""

import re
from typing import override

import yaml

_INDENTATION_OR_TAB = re.compile(r"(?m)^([ \t]+)|\t")


class PythonLoader(yaml.SafeLoader):
    """Takes a tab for a space, as libyaml does, except in the indentation of a block."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # The scanner only classifies these characters. It copies values from `self.buffer`.
        self._block_text = _INDENTATION_OR_TAB.sub(lambda match: match[1] or " ", self.buffer)
        self._flow_text = self.buffer.replace("\t", " ")

    @override
    def peek(self, index: int = 0) -> str:
        return (self._flow_text if self.flow_level else self._block_text)[self.pointer + index]


FASTEST_LOADER = getattr(yaml, "CSafeLoader", PythonLoader)
