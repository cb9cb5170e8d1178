"""Moved to `chunked_documents`."""

from generator.pdf.chunked_documents import render_roster_pdf

__all__ = ["render_roster_pdf"]
