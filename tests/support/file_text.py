"""Extraction of the text that an output file holds, for tests of what reaches the players."""

import html
import re
import zipfile

import pikepdf

from tests.support.pdfs import extract_pdf_text


def extract_all_text(path):
    """Return all text in the file at `path`, including hidden parts and metadata."""
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as archive:
            return "".join(
                html.unescape(archive.read(name).decode()) for name in archive.namelist()
            )
    if path.suffix == ".html":
        return html.unescape(re.sub(r"base64,[^\"]*", "", path.read_text(encoding="utf-8")))
    with pikepdf.open(path) as pdf:
        streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
        metadata = [s.read_bytes().decode() for s in streams if s.get("/Type") == "/Metadata"]
        return extract_pdf_text(path) + "".join(map(repr, pdf.objects)) + "".join(metadata)
