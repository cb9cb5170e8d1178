"""Reading of the documents in a JSON file or a pack, each with its line number."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

# Wiki source also starts with brackets: [[link]], {{template}} and {| table.
_JSON_START = re.compile(
    r"\s*+(?:\{(?![{|])|\[\s*+(?:\{(?!\{)|\]?\s*+$|\[\s*+[\[{]"
    r"|(?:null|true|false|NaN|-?\d++|\"[^\"]*+\")\s*+(?:,|\]\s*+$)))"
)
_WHITESPACE = re.compile(r"\s*+")
_ITEM_DELIMITER = re.compile(r"\s*+(?:,\s*+|(\]\s*+$))")
_PACK_LINE_END = re.compile(r"\n(?=\{)|\Z")
_DECODER = json.JSONDecoder()


class InvalidJson(NamedTuple):
    message: str


# A line number, the decoded document, and its source text.
type LocatedDocument = tuple[int, object, str]


def is_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def read_documents(text: str) -> Iterator[LocatedDocument]:
    """Yield each document in `text`.

    An `InvalidJson` replaces a corrupted line of a pack, or the remainder of a corrupted list.
    """
    if text.lstrip().startswith("["):
        yield from _read_list_items(text)
        return
    line_number, start = 1, 0
    for line_end in _PACK_LINE_END.finditer(text):
        part = text[start : line_end.end()]
        yield from _read_concatenated_documents(part, line_number)
        line_number, start = line_number + part.count("\n"), line_end.end()


def get_nested_value(document: object, *path: str) -> object:
    """Return the value at `path`, or None. Before Foundry 10, `system` was named `data`."""
    for key in path:
        if not isinstance(document, dict):
            return None
        document = document.get("data" if key == "system" and key not in document else key)
    return document


def _read_concatenated_documents(text: str, line_number: int) -> Iterator[LocatedDocument]:
    start = end = 0
    while (end := _skip_whitespace(text, end)) < len(text):
        line_number, start = line_number + text.count("\n", start, end), end
        document, end, line_offset = _decode_document(text, start)
        yield line_number + line_offset, document, text[start:end]


def _read_list_items(text: str) -> Iterator[LocatedDocument]:
    line_number, start = 1, 0
    end = _skip_whitespace(text, text.index("[") + 1)
    if text[end:].strip() == "]":
        return
    while True:
        line_number, start = line_number + text.count("\n", start, end), end
        document, end, line_offset = _decode_document(text, start)
        yield line_number + line_offset, document, text[start:end]
        delimiter = _ITEM_DELIMITER.match(text, end)
        if isinstance(document, InvalidJson) or (delimiter and delimiter[1]):
            return
        if not delimiter:
            line_number += text.count("\n", start, end)
            message = "the list needs a comma or its closing bracket here."
            yield line_number, InvalidJson(message), text[end:]
            return
        end = delimiter.end()


def _decode_document(text: str, start: int) -> tuple[object, int, int]:
    """Return the document at `start`, its end offset, and the line offset of any syntax error."""
    try:
        return *_DECODER.raw_decode(text, start), 0
    except json.JSONDecodeError as error:
        line_offset = text[start : error.pos].rstrip().count("\n")
        return InvalidJson(f"is not JSON from here on: {error.msg}."), len(text), line_offset
    except ValueError, RecursionError:
        message = "exceeds the JSON parser's limit on the length of a number or on nesting depth."
        return InvalidJson(message), len(text), 0


def _skip_whitespace(text: str, start: int) -> int:
    whitespace = _WHITESPACE.match(text, start)
    return whitespace.end() if whitespace else start
